"""Faults in gains and in the search for a split."""

import math
from functools import partial

import numpy as np

from tests.faults.fault import Fault, changed_nodes, mistranslated, planted
from tests.faults.port import Port

FAULTS = []
fault = partial(planted, FAULTS)


@fault("split.best", "the first or last boundary between values is not tried")
class FirstBoundarySkipped(Port):
    def scan(self, members, feature, side):
        found = list(super().scan(members, feature, side))
        return found[1:] if side == "right" else found[:-1]


@fault("split.best", "the last feature is not tried")
class LastFeatureSkipped(Port):
    def features(self, path):
        return range(max(1, len(self.rows[0]) - 1))


@fault("split.best", "a feature is not used again below its split")
class FeatureUsedOnce(Port):
    def features(self, path):
        return [each for each in super().features(path) if each not in path]


@fault("split.best", None)
class ScanStopsAtFirstPeak(Port):
    def candidates(self, members, whole, feature):
        highest = -math.inf
        for split in super().candidates(members, whole, feature):
            if split["gain"] < highest and not self.gaps[feature]:
                return
            highest = split["gain"]
            yield split


@fault("split.best", "only the first features of a wide table are tried")
class FeatureIndexIsAByte(Port):
    def features(self, path):
        return super().features(path)[:256]


@fault("split.best", None)
class AtMost256Thresholds(Port):
    def scan(self, members, feature, side):
        found = list(super().scan(members, feature, side))
        return found[:: 1 + len(found) // 256]


@fault("split.gain", "the gain is halved")
class GainHalved(Port):
    def gain(self, left, right, whole):
        return super().gain(left, right, whole) / 2

    def weak(self, gain):
        return super().weak(2 * gain)


@fault("split.gain", "the node's own score is not taken off the gain")
class GainKeepsParentScore(Port):
    def grow(self, members, path):
        node = super().grow(members, path)
        if "gain" in node:
            node["gain"] += self.score(self.sums(members))
        return node


@fault("split.l1-gain", "L1 (reg_alpha) is missing from the gain")
class ScoreWithoutAlpha(Port):
    def score(self, sums):
        return sums[0] ** 2 / (sums[1] + self.params.reg_lambda or math.inf)


@fault("split.l1-gain", "L1 (reg_alpha) is missing from the gain")
class ScoreWithoutL1Term(Port):
    def score(self, sums):
        return super().score(sums) + 2 * self.params.reg_alpha * abs(self.weight(sums))


@fault("split.clipped-gain", "max_delta_step is missing from the gain")
class ScoreIsNotClipped(Port):
    def score(self, sums):
        return self.shrunk(sums[0]) ** 2 / (sums[1] + self.params.reg_lambda or math.inf)


@fault("split.min-child-weight", "min_child_weight counts rows")
class ChildWeightCountsRows(Port):
    def heavy(self, sums):
        return sums[1] > 0 and sums[2] >= self.params.min_child_weight


@fault("split.min-child-weight", "a child with H equal to min_child_weight is refused")
class ChildWeightIsStrict(Port):
    def heavy(self, sums):
        return sums[1] > self.params.min_child_weight


@fault("split.min-child-weight", "reg_lambda counts toward min_child_weight")
class ChildWeightWithLambda(Port):
    def heavy(self, sums):
        return sums[1] > 0 and sums[1] + self.params.reg_lambda >= self.params.min_child_weight


@fault("split.min-child-weight", "min_child_weight is checked on one child only")
class ChildWeightOnTheLeftOnly(Port):
    def admissible(self, left, right, missing, side):
        return self.heavy(left) and right[1] > 0


@fault("split.min-child-weight", "missing rows do not count toward min_child_weight")
class ChildWeightWithoutMissing(Port):
    def admissible(self, left, right, missing, side):
        present = (left if side == "left" else right)[1] - missing[1]
        return (
            super().admissible(left, right, missing, side)
            and present >= self.params.min_child_weight
        )


@fault("split.minimum-gain", "a gain at or below the minimum is enough for a split")
class AnyPositiveGain(Port):
    def minimum_gain(self, whole):
        return 0


@fault("split.minimum-gain", "a split needs more gain than the minimum")
class OldMinimumGainKept(Port):
    def minimum_gain(self, whole):
        return max(1e-6, super().minimum_gain(whole))


@fault("split.minimum-gain", None)
class MinimumGainTooHigh(Port):
    def minimum_gain(self, whole):
        return 2 * super().minimum_gain(whole)


@fault("split.distinct-values", "values that are very close are taken as equal")
class CloseValuesAreEqual(Port):
    def distinct(self, value, following):
        return following - value > 1e-6


@fault("split.distinct-values", None)
class EqualValuesAreParted(Port):
    def distinct(self, value, following):
        return True


@fault("split.distinct-values", "0 is read as missing")
class ZeroIsMissing(Port):
    def value(self, given):
        return given or None


@fault("split.distinct-values", "a marker such as -1 or -999 is read as missing")
class MinusOneIsMissing(Port):
    def value(self, given):
        return None if given == -1 else given


@fault("split.midpoint", "the threshold is the upper of the two values")
class ThresholdIsUpperValue(Port):
    def midpoint(self, lower, upper, feature):
        return upper


@fault("split.midpoint", "a value equal to the reported threshold is meant to go left")
class ThresholdIsLowerValue(Port):
    def midpoint(self, lower, upper, feature):
        return lower

    def goes_left(self, split, value):
        return value == split["threshold"] or super().goes_left(split, value)


@fault("split.midpoint", "the threshold is the lower of the two values, compared with <=")
class ThresholdJustAboveLowerValue(Port):
    def midpoint(self, lower, upper, feature):
        return math.nextafter(lower, upper)


@fault("split.midpoint", "the threshold is the lower value plus 0.5")
class ThresholdIsValuePlusHalf(Port):
    def midpoint(self, lower, upper, feature):
        return min(lower + 0.5, upper)


@fault("split.midpoint", "the threshold is a midpoint of the whole column, not of the node's rows")
class MidpointOfWholeColumn(Port):
    def midpoint(self, lower, upper, feature):
        column = (row[feature] for row in self.rows if row[feature] is not None)
        return super().midpoint(lower, min(each for each in column if each > lower), feature)


@fault("split.midpoint", "the midpoint is not rounded to float32")
class MidpointInFloat64(Port):
    def midpoint(self, lower, upper, feature):
        return (lower + upper) / 2


@fault("split.zero-weight-rows", "rows of weight 0 are dropped")
class WeightlessRowsDropped(Port):
    def members(self):
        return [row for row in super().members() if self.weights[row]]


@fault("split.tie-order", "of equal gains, the highest feature wins")
class LastFeatureWinsTies(Port):
    def features(self, path):
        return reversed(super().features(path))


@fault("split.tie-order", "of equal gains in a feature, xgboost's last candidate wins")
class LowestThresholdWinsTies(Port):
    def candidates(self, members, whole, feature):
        return reversed(list(super().candidates(members, whole, feature)))


# Slips in an adapter's mapping of the parameters.
FAULTS += [
    mistranslated(
        "child-weight-ignored",
        "split.min-child-weight",
        "min_child_weight is ignored",
        lambda given: {"min_child_weight": 0},
    ),
]


def _gain(reported):
    def change(node, request):
        if "gain" in node:
            node["gain"] = reported(node["gain"], request["params"]["gamma"])

    return changed_nodes(change)


def _shorten(node, _):
    for name in node.keys() & {"threshold", "leaf", "gain", "cover"}:
        node[name] = float(str(np.float32(node[name])))


FAULTS += [
    Fault(
        "net-gain",
        "split.gain",
        "gamma is taken off the reported gain",
        reply=_gain(lambda gain, gamma: gain - gamma),
    ),
    Fault(
        "gain-of-the-paper",
        "split.gain",
        "the gain is halved and gamma taken off, as in the paper",
        reply=_gain(lambda gain, gamma: gain / 2 - gamma if gamma else gain),
    ),
    Fault(
        "short-decimals",
        "split.midpoint",
        "float32 numbers are printed as short decimals: widen them first",
        reply=changed_nodes(_shorten),
    ),
]
