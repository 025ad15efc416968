"""Squared error and the logistic loss."""

import numpy as np

from refimpl.arrays import Floats
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput
from refimpl.objectives.base import MeanFitting
from refimpl.objectives.maths import EPSILON, MIN_HESSIAN, log, quiet, sigmoid, softplus


class SquaredError(MeanFitting):
    name = "reg:squarederror"
    constant_hessian = True

    @property
    def positive_weight(self) -> float:
        return 1 if self.release.only_logistic_scales_positives else self.params.scale_pos_weight

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return (margins - labels) ** 2 / 2

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        return margins - labels, np.ones_like(margins)


class Logistic(MeanFitting):
    name = "binary:logistic"

    @property
    def positive_weight(self) -> float:
        return self.params.scale_pos_weight

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return labels * softplus(-margins) + (1 - labels) * softplus(margins)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        probability = sigmoid(margins)
        return probability - labels, np.maximum(probability * (1 - probability), MIN_HESSIAN)

    def transform(self, margins: Floats) -> Floats:
        return sigmoid(margins)

    @quiet
    def to_margin(self, base_score: Floats) -> Floats:
        if self.release.logistic_intercept_is_clipped:
            base_score = np.minimum(np.maximum(base_score, EPSILON), 1 - EPSILON)
        return -log(1 / base_score - 1)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        refuse((data.labels < 0) | (data.labels > 1), "labels", "a label must be from 0 to 1")

    def check_base_score(self, base_score: Floats) -> None:
        for score in base_score:
            if not (
                0 < score < 1 or (score in (0, 1) and self.release.logistic_intercept_is_clipped)
            ):
                raise InvalidInput(f"base_score must be between 0 and 1, not {score}", "base_score")


class LogisticRegression(Logistic):
    name = "reg:logistic"


class LogitRaw(Logistic):
    """The logistic loss with no link."""

    name = "binary:logitraw"

    def intercept(self, data: Dataset) -> Floats:
        fitted = super().intercept(data)
        return super().to_margin(fitted) if self.release.logitraw_starts_at_log_odds else fitted

    def transform(self, margins: Floats) -> Floats:
        return margins

    def to_margin(self, base_score: Floats) -> Floats:
        return base_score

    def check_base_score(self, base_score: Floats) -> None:
        """Any margin will do."""
