"""The hinge loss, and softmax over several classes."""

import numpy as np

from refimpl.arrays import Floats, Mask, float64
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput
from refimpl.objectives.base import Objective
from refimpl.objectives.maths import EPSILON, MIN_HESSIAN, average, log, quiet, softmax, total

SMALLEST_NORMAL = 2.0**-126


class Hinge(Objective):
    name = "binary:hinge"

    def loss(self, margins: Floats, data: Dataset) -> float:
        signs = 2 * float64(data.labels) - 1
        return float((np.maximum(1 - signs * margins, 0) * data.row_weights[:, None]).sum())

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        signs, weights = 2 * self.real(data.labels) - 1, self.real(data.row_weights[:, None])
        inside = signs * margins < 1
        return np.where(inside, -signs * weights, 0), np.where(inside, weights, SMALLEST_NORMAL)

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if not self.release.hinge_starts_at_the_majority:
            return super().intercept(data)
        weights = self.real(data.row_weights[:, None])
        share = self.real(total(data.labels * weights) / total(weights))
        return np.sign(share - 0.5)

    def transform(self, margins: Floats) -> Floats:
        return np.where(margins > 0, self.real(1), 0)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        if self.release.hinge_labels_are_binary:
            refuse((data.labels != 0) & (data.labels != 1), "labels", "a label must be 0 or 1")


class Softprob(Objective):
    name = "multi:softprob"

    def output_count(self, data: Dataset) -> int:
        return self.params.num_class

    def is_class(self, data: Dataset) -> Mask:
        matches: Mask = data.labels == np.arange(self.params.num_class)
        return matches

    def loss(self, margins: Floats, data: Dataset) -> float:
        margins = float64(margins)
        losses = np.logaddexp.reduce(margins, axis=1) - (margins * self.is_class(data)).sum(axis=1)
        return float(losses @ data.row_weights)

    def probabilities(self, margins: Floats) -> Floats:
        return softmax(margins)

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        probability, weights = self.probabilities(margins), data.row_weights[:, None]
        residuals = probability - self.is_class(data)
        if self.release.class_hessian_is_the_residual:  # so that no leaf weighs more than 1
            curvature = abs(residuals)
        else:  # the factor 2 makes the diagonal an upper bound on the whole Hessian matrix
            curvature = 2 * probability * (1 - probability)
        return residuals * weights, np.maximum(curvature * weights, MIN_HESSIAN)

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if not self.release.intercept_per_output:
            return self.real(np.full(self.params.num_class, 0.5))
        classes, weights = data.labels[:, 0].astype(np.intp), data.row_weights
        by_class = np.bincount(classes, self.real(weights), self.params.num_class)
        shares = self.real(by_class / float64(weights).sum())
        if not self.release.class_intercept_is_log:
            return shares
        logarithms = log(shares + EPSILON)
        return logarithms - average(logarithms)

    @quiet
    def transform(self, margins: Floats) -> Floats:
        return softmax(margins)

    def check_params(self) -> None:
        if self.params.num_class < 1:
            raise InvalidInput(f"{self.name} needs num_class", "num_class")

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)
        bad = (data.labels < 0) | (data.labels >= self.params.num_class)
        if self.release.class_labels_are_whole:
            bad |= data.labels != np.floor(data.labels)
        refuse(bad, "labels", f"a label must be a class from 0 to {self.params.num_class - 1}")

    def check_weights(self, data: Dataset) -> None:
        super().check_weights(data)
        fitted = self.params.base_score is None and self.release.intercept_per_output
        if fitted and float64(data.row_weights).sum() < EPSILON:
            raise InvalidInput(f"weights must add up to {EPSILON} or more", "weights")


class Softmax(Softprob):
    name = "multi:softmax"

    def transform(self, margins: Floats) -> Floats:
        """The first class with the largest margin."""
        return self.real(np.argmax(margins, axis=1))[:, None]
