"""Faults in the boosting loop, the intercept and row weights."""

from functools import partial
from itertools import takewhile

import numpy as np

from tests.faults.fault import mistranslated, planted
from tests.faults.port import Port

FAULTS = []
fault = partial(planted, FAULTS)


@fault("boost.rounds", "the number of rounds is off by one")
class OneRoundShort(Port):
    def boost(self, margins, rounds):
        return super().boost(margins, rounds - 1)


@fault("boost.rounds", "trees without a split are left out")
class StopsAtALoneLeaf(Port):
    def boost(self, margins, rounds):
        return list(takewhile(lambda tree: "left" in tree, super().boost(margins, rounds)))


@fault("boost.rounds", None)
class AtMost64Rounds(Port):
    def boost(self, margins, rounds):
        return super().boost(margins, min(rounds, 64))


@fault("boost.margins", "gradients are not updated between rounds")
class MarginsAreNotUpdated(Port):
    def updated(self, margin, tree, row):
        return margin


@fault("boost.margins", "training margins are updated without learning_rate")
class MarginsLackLearningRate(Port):
    def updated(self, margin, tree, row):
        return margin + super().updated(0, tree, row) / (self.params.learning_rate or 1)


@fault("boost.margins", None)
class MarginsKeepOnlyTheLastTree(Port):
    def updated(self, margin, tree, row):
        return super().updated(self.to_margin(self.base_score), tree, row)


@fault("boost.margins", None)
class MarginsInHalfPrecision(Port):
    def updated(self, margin, tree, row):
        return float(np.float16(max(-6e4, min(super().updated(margin, tree, row), 6e4))))


@fault("intercept.given", "the intercept is missing from the training margins")
class TrainingStartsAtZero(Port):
    def starts(self, base_margin):
        return base_margin or [0.0] * len(self.rows)


@fault("intercept.given", "base_score is used as a margin, without the link")
class BaseScoreIsAMargin(Port):
    def to_margin(self, score):
        return score


@fault("intercept.given", "the first tree's leaves include the intercept")
class InterceptInFirstTree(Port):
    def train(self, request):
        reply = super().train(request)
        nodes = reply["trees"][:1]
        for node in nodes:
            nodes += [node[side] for side in ("left", "right") if side in node]
            node["leaf"] += self.to_margin(self.base_score)
        return reply


@fault("intercept.base-margin", "base_margin is ignored")
class BaseMarginIgnored(Port):
    def starts(self, base_margin):
        return super().starts(None)


@fault("intercept.base-margin", "base_margin is added to the intercept")
class BaseMarginAdded(Port):
    def starts(self, base_margin):
        return [
            each + self.to_margin(self.base_score) for each in base_margin or [0] * len(self.rows)
        ]


@fault("intercept.fitted", "the intercept is not fitted")
class InterceptIsOneHalf(Port):
    def intercept(self):
        return 0.5


@fault("intercept.fitted", "the intercept is fitted without row weights")
class InterceptWithoutWeights(Port):
    def intercept(self):
        weights, self.weights = self.weights, [1.0] * len(self.rows)
        fitted, self.weights = super().intercept(), weights
        return fitted


@fault("intercept.fitted", "the fitted intercept is reported as a margin")
class InterceptReportedAsMargin(Port):
    def train(self, request):
        return super().train(request) | {"base_score": self.to_margin(self.base_score)}


@fault("objective.row-weights", "row weights are ignored")
class WeightsIgnored(Port):
    def row_weight(self, label, weight):
        return super().row_weight(label, 1.0)


@fault("objective.row-weights", "row weights are normalised")
class WeightsNormalised(Port):
    def row_weight(self, label, weight):
        return super().row_weight(label, weight * len(self.rows) / sum(self.weights))


@fault("objective.row-weights", "row weights are missing from the hessian")
class HessianWithoutWeight(Port):
    def pair(self, margin, label, weight):
        return super().pair(margin, label, weight)[0], super().pair(margin, label, 1.0)[1]


@fault("objective.row-weights", "row weights are missing from the gradient")
class GradientWithoutWeight(Port):
    def pair(self, margin, label, weight):
        return super().pair(margin, label, 1.0)[0], super().pair(margin, label, weight)[1]


@fault("objective.scale-pos-weight", "scale_pos_weight is ignored")
class PositiveScaleIgnored(Port):
    def row_weight(self, label, weight):
        return weight


@fault("objective.scale-pos-weight", "scale_pos_weight acts on labels other than 1")
class ScalesEveryPositiveLabel(Port):
    def row_weight(self, label, weight):
        return super().row_weight(label > 0, weight)


@fault("objective.scale-pos-weight", "scale_pos_weight acts on labels other than 1")
class ScalesTheNegatives(Port):
    def row_weight(self, label, weight):
        return super().row_weight(label != 1, weight)


@fault("objective.scale-pos-weight", "scale_pos_weight is missing from the hessian")
class PositiveScaleNotInHessian(Port):
    def pair(self, margin, label, weight):
        return super().pair(margin, label, weight)[0], weight * self.derivatives(margin, label)[1]


# Slips in an adapter's mapping of the parameters.
FAULTS += [
    mistranslated(
        "base-score-always-one-half",
        "intercept.given",
        "base_score is ignored",
        lambda given: {"base_score": 0.5},
    ),
    mistranslated(
        "base-score-zero-means-unset",
        "intercept.given",
        "base_score is ignored",
        lambda given: {"base_score": given["base_score"] or None},
    ),
]
