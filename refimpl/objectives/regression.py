"""Smooth losses for skewed, heavy-tailed and counted targets."""

from abc import abstractmethod
from functools import singledispatch

import numpy as np

from refimpl.arrays import LARGEST, Floats
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives.base import MeanFitting, Objective, Pointwise
from refimpl.objectives.maths import EPSILON, exp, expm1, log, log1p, quiet

ABOVE_MINUS_ONE = 2.0**-24 - 1  # the next float32


class LogError(Pointwise):
    """The squared difference between ln(1 + prediction) and ln(1 + label)."""

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if not self.release.squared_log_starts_at_mean_log:
            return super().intercept(data)
        return np.minimum(expm1(self.mean(log1p(self.real(data.labels)), data)), LARGEST)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        refuse(data.labels <= -1, "labels", "a label must be above -1")


class SquaredLogError(LogError):
    """The margin is the prediction."""

    name = "reg:squaredlogerror"

    @property
    def positive_weight(self) -> float:
        return self.params.scale_pos_weight if self.release.squared_log_scales_positives else 1

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return (log1p(np.maximum(margins, EPSILON - 1)) - log1p(labels)) ** 2 / 2

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        margins = np.maximum(margins, EPSILON - 1)
        error, shifted = log1p(margins) - log1p(labels), margins + 1
        return error / shifted, np.maximum((1 - error) / np.square(shifted), EPSILON)


class SquaredLog1pError(LogError):
    """The margin is ln(1 + prediction)."""

    name = "reg:squaredlog1perror"
    constant_hessian = True

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return (margins - log1p(labels)) ** 2 / 2

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        return margins - log1p(labels), np.ones_like(margins)

    def transform(self, margins: Floats) -> Floats:
        return np.minimum(np.maximum(expm1(margins), ABOVE_MINUS_ONE), LARGEST)

    def to_margin(self, base_score: Floats) -> Floats:
        return log1p(base_score)

    def check_base_score(self, base_score: Floats) -> None:
        if (base_score <= -1).any():
            raise InvalidInput("base_score must be above -1", "base_score")


class PseudoHuber(Pointwise):
    name = "reg:pseudohubererror"

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        slope = self.params.huber_slope
        return slope**2 * (np.sqrt(1 + ((margins - labels) / slope) ** 2) - 1)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        residual, slope = margins - labels, self.real(self.params.huber_slope)
        if self.release.huber_hessian_is_a_bound:  # of a parabola that lies above the loss
            curvature = abs(slope) / np.hypot(slope, residual)
            return residual * curvature, curvature
        squared, slope_squared = np.square(residual), np.square(slope)
        root = np.sqrt(1 + squared / slope_squared)
        return residual / root, slope_squared / ((slope_squared + squared) * root)

    def check_params(self) -> None:
        if self.params.huber_slope == 0:
            raise InvalidInput("huber_slope must not be 0", "huber_slope")


class LogLink(Objective):
    """The margin is the logarithm of the prediction."""

    def transform(self, margins: Floats) -> Floats:
        return exp(margins)

    def to_margin(self, base_score: Floats) -> Floats:
        return log(base_score)

    def check_base_score(self, base_score: Floats) -> None:
        if (base_score < 0).any():
            raise Unsupported(f"a negative base_score gives {self.name} no margin to start from")


class ClippedLogLink(LogLink):
    """A base_score of 0 or less still gives a margin, where the release clips it."""

    def to_margin(self, base_score: Floats) -> Floats:
        clipped = self.release.log_intercept_is_clipped
        return log(np.maximum(base_score, EPSILON) if clipped else base_score)

    def check_base_score(self, base_score: Floats) -> None:
        if not self.release.log_intercept_is_clipped:
            super().check_base_score(base_score)


class Gamma(LogLink, MeanFitting):
    name = "reg:gamma"

    @property
    def positive_weight(self) -> float:
        return 1 if self.release.only_logistic_scales_positives else self.params.scale_pos_weight

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return margins + labels / exp(margins)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        ratio = labels / exp(margins)
        return 1 - ratio, (2 * ratio + 1) / 3 if self.release.gamma_hessian_is_blended else ratio

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        refuse(data.labels <= 0, "labels", "a label must be above 0")

    def check_base_score(self, base_score: Floats) -> None:
        if self.release.gamma_intercept_is_checked and (base_score <= 0).any():
            raise InvalidInput("base_score must be above 0", "base_score")
        super().check_base_score(base_score)


@singledispatch
def weighted_third(values: Floats, weights: Floats) -> Floats:
    return values * weights / 3


class Counts(ClippedLogLink, MeanFitting):
    """The variance is the mean to a power: 1 for Poisson, and from 1 to 2 for Tweedie."""

    @property
    @abstractmethod
    def power(self) -> float: ...

    @property
    @abstractmethod
    def blends_hessian(self) -> bool:
        """If so, h mixes the two terms of g, which keeps every step within ±3."""

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        def integral(rate: float) -> Floats:
            return exp(rate * margins) / rate if rate else margins

        return integral(2 - self.power) - labels * integral(1 - self.power)

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        if not self.blends_hessian:
            return super().gradients(margins, data)
        power, weights = self.power, data.row_weights[:, None]
        observed, fitted = data.labels * exp((1 - power) * margins), exp((2 - power) * margins)
        blend = power * observed + (3 - power) * fitted
        return self.weigh(fitted - observed, data), weighted_third(blend, weights)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        if not self.release.counts_take_several_targets:
            self.require_one_target(data)
        refuse(data.labels < 0, "labels", "a label must not be negative")


class Poisson(Counts):
    name = "count:poisson"
    power = 1

    @property
    def blends_hessian(self) -> bool:
        return self.release.poisson_hessian_is_blended

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        # h is the largest second derivative within one step, which keeps the step safe.
        return exp(margins) - labels, exp(margins + self.params.max_delta_step)


class Tweedie(Counts):
    name = "reg:tweedie"

    @property
    def power(self) -> float:
        return self.params.tweedie_variance_power

    @property
    def blends_hessian(self) -> bool:
        return self.release.tweedie_hessian_is_blended

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        power = self.power
        falling, rising = exp((1 - power) * margins), exp((2 - power) * margins)
        return rising - labels * falling, (2 - power) * rising - labels * (1 - power) * falling

    def check_params(self) -> None:
        if self.power == 2:
            raise InvalidInput("tweedie_variance_power must be below 2", "tweedie_variance_power")
