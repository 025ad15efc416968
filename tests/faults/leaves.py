"""Faults in weights, leaves and covers."""

import math
from functools import partial

from tests.faults.fault import mistranslated, planted
from tests.faults.port import Port, single

FAULTS = []
fault = partial(planted, FAULTS)


@fault("leaf.value", "the leaves have the wrong sign")
class LeafHasWrongSign(Port):
    def leaf(self, sums):
        return -super().leaf(sums)


@fault("leaf.value", "leaves are divided by the number of rows, not by H")
class LeafIsMeanGradient(Port):
    def leaf(self, sums):
        return super().leaf((sums[0], sums[2], sums[2]))


@fault("leaf.value", "tiny leaves are set to 0")
class TinyLeafIsZeroed(Port):
    def leaf(self, sums):
        return leaf if abs(leaf := super().leaf(sums)) > 1e-6 else 0.0


@fault("leaf.value", "numbers are rounded to a few decimals")
class LeafIsRoundedToSixDecimals(Port):
    def leaf(self, sums):
        return round(super().leaf(sums), 6)


@fault("leaf.l2", "reg_lambda is missing from the leaves")
class LeafWithoutLambda(Port):
    def leaf(self, sums):
        return self.params.learning_rate * self.clipped(
            -self.shrunk(sums[0]) / (sums[1] or math.inf)
        )


@fault("leaf.l2", "reg_lambda is missing from the gain")
class ScoreWithoutLambda(Port):
    def score(self, sums):
        return self.shrunk(sums[0]) ** 2 / (sums[1] or math.inf)


@fault("leaf.l1", "reg_alpha is missing from the leaves")
class LeafWithoutAlpha(Port):
    def leaf(self, sums):
        return self.params.learning_rate * self.clipped(
            -sums[0] / (sums[1] + self.params.reg_lambda or math.inf)
        )


@fault("leaf.l1", "L1 (reg_alpha) does not stop at 0")
class AlphaOvershoots(Port):
    def shrunk(self, gradient):
        return gradient - math.copysign(self.params.reg_alpha, gradient) if gradient else 0.0

    def score(self, sums):
        return (sums[1] + self.params.reg_lambda) * self.weight(sums) ** 2


@fault("leaf.l1", "reg_alpha acts on one sign only")
class AlphaShrinksOneSign(Port):
    def shrunk(self, gradient):
        return super().shrunk(gradient) if gradient > 0 else gradient


@fault("leaf.max-delta-step", "max_delta_step is applied after learning_rate")
class ClipAfterLearningRate(Port):
    def leaf(self, sums):
        return self.clipped(
            -self.params.learning_rate
            * self.shrunk(sums[0])
            / (sums[1] + self.params.reg_lambda or math.inf)
        )


@fault("leaf.max-delta-step", "max_delta_step acts on one sign only")
class ClipOnlyAbove(Port):
    def clipped(self, weight):
        return min(weight, self.params.max_delta_step or math.inf)


@fault("leaf.learning-rate", "learning_rate is ignored")
class LeafWithoutLearningRate(Port):
    def leaf(self, sums):
        return self.weight(sums)


@fault("leaf.learning-rate", "reported leaves lack learning_rate")
class ReportsBaseWeights(Port):
    def leaf(self, sums):
        return self.weight(sums)

    def reach(self, node, row, goes_left):
        return self.params.learning_rate * super().reach(node, row, goes_left)


@fault("leaf.learning-rate", "learning_rate is applied twice")
class LearningRateTwice(Port):
    def leaf(self, sums):
        return self.params.learning_rate * super().leaf(sums)


@fault("leaf.learning-rate", "learning_rate enters the gain")
class LearningRateInGain(Port):
    def gain(self, left, right, whole):
        return self.params.learning_rate * super().gain(left, right, whole)


@fault("leaf.light-root", "a root lighter than min_child_weight gets no weight")
class LightRootWeighsNothing(Port):
    def leaf(self, sums):
        return super().leaf(sums) if sums[1] >= self.params.min_child_weight else 0.0


@fault("node.cover", "the cover counts rows")
class CoverCountsRows(Port):
    def cover(self, sums):
        return float(sums[2])


@fault("node.cover", "the cover includes reg_lambda")
class CoverWithLambda(Port):
    def cover(self, sums):
        return sums[1] + self.params.reg_lambda


@fault("leaf.value", "the error is that of sums kept in float32")
class SumsInFloat32(Port):
    def sums(self, members):
        gradient = hessian = 0.0
        for row in members:
            gradient = single(gradient + self.pairs[row][0])
            hessian = single(hessian + self.pairs[row][1])
        return gradient, hessian, len(members)


# Slips in an adapter's mapping of the parameters.
FAULTS += [
    mistranslated(
        "lambda-ignored", "leaf.l2", "reg_lambda is ignored", lambda given: {"reg_lambda": 0}
    ),
    mistranslated(
        "lambda-doubled",
        "leaf.l2",
        "reg_lambda is doubled",
        lambda given: {"reg_lambda": 2 * given["reg_lambda"]},
    ),
    mistranslated(
        "lambda-zero-means-default",
        "leaf.l2",
        "reg_lambda is left at xgboost's default",
        lambda given: {"reg_lambda": given["reg_lambda"] or 1},
    ),
    mistranslated(
        "lambda-with-epsilon",
        "leaf.l2",
        "another reg_lambda is used",
        lambda given: {"reg_lambda": given["reg_lambda"] + 1e-3},
    ),
    mistranslated(
        "lambda-and-alpha-swapped",
        "leaf.l1",
        "reg_lambda and reg_alpha are swapped",
        lambda given: {"reg_lambda": given["reg_alpha"], "reg_alpha": given["reg_lambda"]},
    ),
    mistranslated(
        "alpha-ignored", "leaf.l1", "reg_alpha is ignored", lambda given: {"reg_alpha": 0}
    ),
    mistranslated(
        "alpha-halved",
        "leaf.l1",
        "reg_alpha is halved",
        lambda given: {"reg_alpha": given["reg_alpha"] / 2},
    ),
    mistranslated(
        "step-ignored",
        "leaf.max-delta-step",
        "max_delta_step is ignored",
        lambda given: {"max_delta_step": 0},
    ),
    mistranslated(
        "learning-rate-doubled",
        "leaf.learning-rate",
        "learning_rate is doubled",
        lambda given: {"learning_rate": 2 * given["learning_rate"]},
    ),
    mistranslated(
        "learning-rate-of-another-library",
        "leaf.learning-rate",
        "another learning_rate is used",
        lambda given: {"learning_rate": 0.1},
    ),
]
