"""The normal distribution's likelihood, with a mean and a variance for each row."""

import math
from functools import singledispatch

import numpy as np

from refimpl.arrays import LARGEST, Floats, float64
from refimpl.data import Dataset
from refimpl.objectives.base import Objective
from refimpl.objectives.maths import exp, quiet, total

NOISE = 2.0**-23  # added to squared residuals, so that a perfect fit has a finite log variance
MAX_EXPONENT = math.log(LARGEST)
MAX_DERIVATIVE = math.sqrt(LARGEST) / 2  # so that a score can square it


@singledispatch
def log_variance(mean: Floats, labels: Floats, weights: Floats) -> Floats:
    deviations, weights = float64(labels) - mean, float64(weights)
    return np.log(total(weights * deviations * deviations) / total(weights) + NOISE)


class Normal(Objective):
    """One label column has two outputs: the mean, and the logarithm of the variance."""

    name = "reg:normal"

    def output_count(self, data: Dataset) -> int:
        return 2

    @quiet
    def loss(self, margins: Floats, data: Dataset) -> float:
        mean, logarithm = float64(margins).T
        squared = (mean - data.labels[:, 0]) ** 2 + NOISE
        return float((logarithm + squared * exp(-logarithm)) @ data.row_weights / 2)

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        margins, weights = margins.astype(np.float64), data.row_weights[:, None]
        residuals = margins[:, :1] - data.labels
        precision = exp(np.minimum(np.maximum(-margins[:, 1:], -MAX_EXPONENT), MAX_EXPONENT))
        standardised = (np.square(residuals) + NOISE) * precision
        is_mean = np.array([True, False])
        gradients = weights * np.where(is_mean, residuals * precision, (1 - standardised) / 2)
        hessians = weights * np.where(is_mean, precision, (1 + 2 * standardised) / 6)
        # Shrinking g and h together keeps the row's own step.
        size = np.maximum(abs(gradients), hessians)
        gradients, hessians = (
            self.real(np.where(size > MAX_DERIVATIVE, each * (MAX_DERIVATIVE / size), each))
            for each in (gradients, hessians)
        )
        return gradients, hessians

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        mean = self.mean_label(data)
        spread = log_variance(mean, data.labels, data.row_weights[:, None])
        return np.concatenate([mean, self.real(spread)])

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)
