"""Smooth losses for skewed, heavy-tailed and counted targets."""

import numpy as np

from refimpl.arrays import Floats
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives.base import MeanFitting, Objective, Pointwise
from refimpl.objectives.maths import EPSILON, exp, log, log1p


class SquaredLogError(Pointwise):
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

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        refuse(data.labels <= -1, "labels", "a label must be above -1")


class PseudoHuber(Pointwise):
    name = "reg:pseudohubererror"

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        slope = self.params.huber_slope
        return slope**2 * (np.sqrt(1 + ((margins - labels) / slope) ** 2) - 1)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        residual = margins - labels
        squared, slope_squared = np.square(residual), np.square(self.real(self.params.huber_slope))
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


class Gamma(LogLink, MeanFitting):
    name = "reg:gamma"

    @property
    def positive_weight(self) -> float:
        return self.params.scale_pos_weight

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return margins + labels / exp(margins)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        ratio = labels / exp(margins)
        return 1 - ratio, ratio

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        refuse(data.labels <= 0, "labels", "a label must be above 0")

    def check_base_score(self, base_score: Floats) -> None:
        if self.release.gamma_intercept_is_checked and (base_score <= 0).any():
            raise InvalidInput("base_score must be above 0", "base_score")
        super().check_base_score(base_score)


class Counts(LogLink, MeanFitting):
    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        if not self.release.counts_take_several_targets:
            self.require_one_target(data)
        refuse(data.labels < 0, "labels", "a label must not be negative")


class Poisson(Counts):
    name = "count:poisson"

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return exp(margins) - labels * margins

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        # h is the largest second derivative within one step, which keeps the step safe.
        return exp(margins) - labels, exp(margins + self.params.max_delta_step)


class Tweedie(Counts):
    name = "reg:tweedie"

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        def integral(rate: float) -> Floats:
            return exp(rate * margins) / rate if rate else margins

        power = self.params.tweedie_variance_power
        return integral(2 - power) - labels * integral(1 - power)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        power = self.params.tweedie_variance_power
        falling, rising = exp((1 - power) * margins), exp((2 - power) * margins)
        return rising - labels * falling, (2 - power) * rising - labels * (1 - power) * falling

    def check_params(self) -> None:
        if self.params.tweedie_variance_power == 2:
            raise InvalidInput("tweedie_variance_power must be below 2", "tweedie_variance_power")
