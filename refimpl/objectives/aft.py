"""Accelerated failure time: log(time) = margin + σ·noise, with the time known to lie in a range.

Each distribution takes the range [low, high] of the noise. It returns the negative logarithm of
its probability (of the density, where low = high) and the first two derivatives of that under a
shift of both ends. They are written so that nothing is lost far out in the tails.
"""

import math

import numpy as np

from refimpl.arrays import Floats, float64
from refimpl.data import Dataset
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives.maths import MIN_HESSIAN, quiet, softplus
from refimpl.objectives.regression import LogLink

LIMIT = 15.0  # on the size of g and h
FAR = 1e100  # stands for an open end
Curve = tuple[Floats, Floats, Floats]


def logistic(low: Floats, high: Floats) -> Curve:
    width = np.where(low == high, 0, np.log(-np.expm1(low - high)))
    below, above = np.exp(-softplus(-low)), np.exp(-softplus(high))
    loss = softplus(low) + softplus(-high) - width
    return loss, below - above, below * np.exp(-softplus(low)) + above * np.exp(-softplus(-high))


def extreme(low: Floats, high: Floats) -> Curve:
    start = np.exp(low)
    gap = np.where(low == high, 0, np.minimum(np.exp(high) * -np.expm1(low - high), FAR))
    ratio = np.where(gap == 0, 1, gap / np.expm1(gap))
    loss = start - np.where(low == high, low, np.log(-np.expm1(-gap)))
    return loss, start - ratio, start + ratio * (ratio + gap - 1)


def normal(low: Floats, high: Floats) -> Curve:
    sign = np.where(low + high < 0, -1, 1)  # mirror the range into the upper tail
    near, far = np.minimum(sign * low, sign * high), np.maximum(sign * low, sign * high)
    (start, hazard, slope), (end, end_hazard, end_slope) = _normal_tail(near), _normal_tail(far)
    odds = 1 / np.expm1(end - start)  # of lying beyond the range rather than in it
    pull = (end_hazard - hazard) * odds
    curvature = slope - (end_slope - slope) * odds + pull * (pull + end_hazard - hazard)
    exact = low == high
    return (
        np.where(exact, (low**2 + math.log(math.tau)) / 2, start + np.log1p(odds)),
        np.where(exact, low, sign * (hazard - pull)),
        np.where(exact, 1, curvature),
    )


def _normal_tail(z: Floats) -> Curve:
    """−log P(noise > z), its derivative (the hazard), and the derivative of that."""
    surprise = (z**2 + math.log(math.tau)) / 2
    tail = np.vectorize(math.erfc, otypes=[float])(z / math.sqrt(2)) / 2
    excess = np.zeros_like(z)  # hazard − z: Laplace's continued fraction, converged from z = 8 on
    for term in range(20, 0, -1):
        excess = term / (z + excess)
    hazard = np.where(z < 8, np.exp(-surprise) / tail, z + excess)
    loss = np.where(z < 8, -np.log(tail), surprise + np.log(hazard))
    return loss, hazard, hazard * np.where(z < 8, hazard - z, excess)


DISTRIBUTIONS = {"normal": normal, "logistic": logistic, "extreme": extreme}


class AcceleratedFailureTime(LogLink):
    name = "survival:aft"

    def output_count(self, data: Dataset) -> int:
        return 1

    @quiet
    def curve(self, margins: Floats, data: Dataset) -> Curve:
        """The loss of the noise, then g and h before clipping and weights, all in float64."""
        scale = self.params.aft_loss_distribution_scale
        noise = np.clip((np.log(float64(data.labels).clip(0)) - margins) / scale, -FAR, FAR)
        distribution = DISTRIBUTIONS[self.params.aft_loss_distribution]
        loss, slope, curvature = distribution(noise[:, :1], noise[:, 1:])
        return loss, -slope / scale, curvature / scale**2

    @quiet
    def loss(self, margins: Floats, data: Dataset) -> float:
        lower, upper = float64(data.labels).T
        stretch = np.where(lower == upper, self.params.aft_loss_distribution_scale * lower, 1)
        return float((self.curve(margins, data)[0][:, 0] + np.log(stretch)) @ data.row_weights)

    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        _, gradients, hessians = self.curve(margins, data)
        return self.clip_and_weigh(gradients, hessians, data)

    @quiet
    def clip_and_weigh(
        self, gradients: Floats, hessians: Floats, data: Dataset
    ) -> tuple[Floats, Floats]:
        weights = data.row_weights[:, None]
        gradients = np.minimum(np.maximum(gradients, -LIMIT), LIMIT)
        hessians = np.minimum(np.maximum(hessians, MIN_HESSIAN), LIMIT)
        return self.real(gradients) * weights, self.real(hessians) * weights

    def intercept(self, data: Dataset) -> Floats:
        return self.real([0.5])

    def check_params(self) -> None:
        if self.params.aft_loss_distribution_scale <= 0:
            raise Unsupported("an aft_loss_distribution_scale of 0 or less has no meaning")

    def check_labels(self, data: Dataset) -> None:
        if data.labels.shape[1:] != (2,):
            raise InvalidInput(f"{self.name} takes a lower and an upper bound a row", "labels")
        lower, upper = data.labels.T
        if (empty := (lower > upper) | (upper < 0) | (lower == np.inf)).any():
            raise Unsupported(f"labels[{empty.argmax()}]: no time lies between these bounds")
