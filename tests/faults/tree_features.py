"""Faults in the cuts of hist and approx, and in how their trees grow."""

from dataclasses import replace

import numpy as np

from conformance.variants import (
    with_grower,
    with_method,
    with_methods,
    with_release,
)
from refimpl.cuts import streamed_cuts
from refimpl.expansion import expand
from refimpl.growing import Grower
from refimpl.methods import Methods
from refimpl.scoring import UNBOUNDED
from refimpl.splitting import Method
from tests.faults.fault import Fault, changed_params

ANOTHER_RELEASE = "it follows another release of xgboost"
EQUALLY_HEAVY = "the sketch takes all rows as equally heavy"
OTHER_BINNING = "the cuts come from another binning"


def setting(name, rule, cause, **params):
    return Fault(name, rule, cause, request=changed_params(lambda _: params))


def ignoring(parameter, rule, value):
    name = f"{parameter.replace('_', '-')}-ignored"
    return setting(name, rule, f"{parameter} is ignored", **{parameter: value})


def one_more(parameter, rule):
    def change(params):
        return {parameter: params[parameter] and params[parameter] + 1}

    name, cause = f"{parameter.replace('_', '-')}-plus-one", f"{parameter} is taken as one more"
    return Fault(name, rule, cause, request=changed_params(change))


def in_histograms(change):
    """A variant that changes the method of hist and approx, and leaves exact alone."""
    variant = with_method(change)
    return lambda trainer: trainer if trainer.params.tree_method == "exact" else variant(trainer)


# Histograms


class MidpointCuts(Method):
    def threshold(self, feature, last, following, upward):
        cuts, place = self.cuts[feature], int(last) + upward
        inner = 1 < place < len(cuts) - 1
        return float((cuts[place - 1] + cuts[place]) / 2 if inner else cuts[place])


class LastCutOfAGap(Method):
    def threshold(self, feature, last, following, upward):
        if upward and not np.isnan(following):
            last = following - 1
        return super().threshold(feature, last, following, upward)


class InfiniteSentinel(Methods):
    def column_cuts(self, values, weights):
        return np.append(super().column_cuts(values, weights)[:-1], np.float32(np.inf))


class DownwardOnly(Method):
    """Without missing values the scan runs downward, as under exact."""

    def scans(self, features, missing):
        return missing.any(axis=1), np.ones(len(features), bool)


class WeightlessRowsCut(Methods):
    def sketch_weights(self, hessians):
        return np.ones(len(self.data), np.float32)


class AlwaysQuantiles(Methods):
    """Even a column that fits in max_bin is cut at quantiles."""

    def column_cuts(self, values, weights):
        cuts, present = super().column_cuts(values, weights), values[~np.isnan(values)]
        if not 0 < len(np.unique(present)) <= self.params.max_bin:
            return cuts
        shares = np.arange(1, self.params.max_bin) / self.params.max_bin
        kept = np.isin(cuts, np.quantile(present, shares, method="higher"))
        kept[[0, -1]] = True
        return cuts[kept]


class UnweightedSketch(Methods):
    def sketch_weights(self, hessians):
        return np.sign(super().sketch_weights(hessians))


class SortedBeforeSketching(Methods):
    def column_cuts(self, values, weights):
        order = np.argsort(values)
        return super().column_cuts(values[order], weights[order])


class HessiansInHist(Methods):
    def sketch_weights(self, hessians):
        return hessians if self.params.tree_method == "hist" else super().sketch_weights(hessians)


class WeightCountedOnce(Methods):
    def sketch_weights(self, hessians):
        return hessians if self.params.tree_method == "approx" else self.data.row_weights


class SketchedOnce(Methods):
    def for_tree(self, hessians):
        return self._method or super().for_tree(hessians)


class ApproxStreams(Methods):
    def column_cuts(self, values, weights):
        return streamed_cuts(values, weights, self.params.max_bin, self.release)


def old_sketch(trainer):
    return with_release(replace(trainer.release, cuts_by_rank_query=False))(trainer)


# Growth


class PrunesLate(Grower):
    def grow(self, members):
        params = self.scorer.params
        self.scorer = replace(self.scorer, params=replace(params, gamma=0.0))
        root = super().grow(members)
        for _, node in reversed(list(root.walk())):
            node.net_gain = node.gain and node.gain - params.gamma
            self.prune(node)
        return root


class GammaMustBeExceeded(Grower):
    def search(self, site):
        gain, params = super().search(site), self.scorer.params
        return None if params.tree_method != "exact" and gain == params.gamma else gain


class RightChildFirst(Grower):
    def split(self, site):
        return super().split(site)[::-1]


class NewestLeafFirst(Grower):
    """Of equal gains, lossguide takes the deeper leaf."""

    def search(self, site):
        gain = super().search(site)
        return gain and gain * (1 + 1e-12 * len(site.ancestry))


class LossguideWithoutDepth(Grower):
    def grow(self, members):
        params = self.scorer.params
        if params.tree_method == "exact" or params.grow_policy != "lossguide":
            return super().grow(members)
        root = self.plant(members, (), UNBOUNDED)
        expand(root, self.search, self.split, replace(params, max_depth=0))
        return root.node


FAULTS = [
    Fault(
        "cuts-at-midpoints",
        "split.cut-value",
        "the threshold is a midpoint, not the cut",
        in_histograms(MidpointCuts),
    ),
    Fault(
        "last-cut-of-a-gap",
        "split.cut-value",
        "the threshold is the upper of the two values",
        in_histograms(LastCutOfAGap),
    ),
    Fault(
        "infinite-sentinel",
        "split.cut-value",
        "missing values alone are split off at another threshold",
        with_methods(InfiniteSentinel),
    ),
    Fault(
        "hist-scans-downward",
        "missing.default",
        "the default direction is left where no row is missing",
        in_histograms(DownwardOnly),
    ),
    Fault(
        "weightless-rows-give-cuts", "cuts.plain", EQUALLY_HEAVY, with_methods(WeightlessRowsCut)
    ),
    Fault(
        "few-values-cut-at-quantiles", "cuts.plain", OTHER_BINNING, with_methods(AlwaysQuantiles)
    ),
    Fault("unweighted-sketch", "cuts.sketch", EQUALLY_HEAVY, with_methods(UnweightedSketch)),
    Fault(
        "sorted-before-sketching", "cuts.sketch", OTHER_BINNING, with_methods(SortedBeforeSketching)
    ),
    Fault("hist-sketches-hessians", "cuts.sketch", OTHER_BINNING, with_methods(HessiansInHist)),
    Fault("old-sketch", "cuts.sketch", ANOTHER_RELEASE, old_sketch),
    ignoring("max_bin", "cuts.sketch", 256),
    one_more("max_bin", "cuts.sketch"),
    Fault("approx-weighs-once", "cuts.approx", OTHER_BINNING, with_methods(WeightCountedOnce)),
    Fault(
        "approx-sketches-once",
        "cuts.approx",
        "approx keeps the cuts of its first tree",
        with_methods(SketchedOnce),
    ),
    Fault("approx-streams-its-rows", "cuts.approx", OTHER_BINNING, with_methods(ApproxStreams)),
    Fault(
        "hist-prunes-late",
        "prune.early",
        "gamma is applied from the leaves up, as under exact",
        with_grower(PrunesLate),
    ),
    Fault(
        "hist-needs-more-than-gamma",
        "prune.early",
        "a gain equal to gamma is pruned",
        with_grower(GammaMustBeExceeded),
    ),
    ignoring("max_leaves", "grow.max-leaves", 0),
    one_more("max_leaves", "grow.max-leaves"),
    Fault("levels-fill-from-the-right", "grow.max-leaves", None, with_grower(RightChildFirst)),
    setting("always-lossguide", "grow.max-leaves", None, grow_policy="lossguide"),
    ignoring("grow_policy", "grow.lossguide", "depthwise"),
    Fault("lossguide-prefers-new-leaves", "grow.lossguide", None, with_grower(NewestLeafFirst)),
    Fault(
        "lossguide-ignores-depth",
        "grow.lossguide",
        "max_depth is ignored",
        with_grower(LossguideWithoutDepth),
    ),
    Fault(
        "no-depth-limit-means-six",
        "grow.max-depth",
        "max_depth is left at xgboost's default",
        request=changed_params(lambda params: {"max_depth": params["max_depth"] or 6}),
    ),
]
