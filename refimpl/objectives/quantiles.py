"""Absolute error, quantiles and expectiles."""

from abc import abstractmethod
from functools import singledispatch

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float64
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.objectives.base import Objective, Pointwise
from refimpl.objectives.maths import EPSILON, expm1, log, quiet, sigmoid, softplus, tanh, total

SMOOTHING = 0.04  # the width of the rounded corner, as a share of the typical residual
MIN_TANH_RATIO = 3e-4


def quantile(values: Floats, alpha: float, weights: Floats | None) -> Floats:
    """Without weights, interpolate at position α(n + 1), counting from 1."""
    if weights is not None:
        return weighted_quantile(values, alpha, weights)
    ordered = np.sort(values)
    whole, fraction = divmod(min(max(alpha * (len(values) + 1), 1), len(values)), 1)
    below: Floats = ordered[int(whole) - 1]
    return below + fraction * (ordered[int(whole)] - below) if fraction else below


@singledispatch
def weighted_quantile(values: Floats, alpha: float, weights: Floats) -> Floats:
    """The first value at which the running weight reaches α of the whole."""
    order = np.argsort(values, kind="stable")
    running = np.cumsum(weights[order])
    found: Floats = values[order[np.searchsorted(running, alpha * running[-1])]]
    return found


@singledispatch
def tanh_ratio(values: Floats) -> Floats:
    return np.where(values == 0, 1, tanh(values) / values)


class Kinked(Pointwise):
    """A loss with a corner where the residual is 0, and no curvature elsewhere.

    Either the corner is rounded, or the tree grows on the slope alone and its leaves are refitted.
    The exact method does not keep track of a leaf's rows, and so never refits.
    """

    @property
    def constant_hessian(self) -> bool:
        return not self.release.quantiles_are_smooth

    @property
    def refits_leaves(self) -> bool:
        return not self.release.quantiles_are_smooth and self.params.tree_method != "exact"

    def alpha(self, output: int) -> float:
        return 0.5

    def has_scale(self, weight: float) -> bool:
        """Whether rows of this total weight give the residuals a typical size."""
        return weight >= EPSILON

    @abstractmethod
    def smoothed(self, residuals: Floats, scale: Floats) -> tuple[Floats, Floats]:
        """g and h at weight 1 of the rounded loss, given the typical size of a residual."""

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        if not self.release.quantiles_are_smooth:
            return super().gradients(margins, data)
        residuals, weight = margins - data.labels, float(float64(data.row_weights).sum())
        roots = total(self.weigh(np.sqrt(abs(residuals)), data))
        scale = self.real(np.square(roots / weight) if self.has_scale(weight) else 0)
        gradients, hessians = self.smoothed(residuals, scale)
        return self.weigh(gradients, data), self.weigh(hessians, data)

    def label_quantiles(self, data: Dataset) -> Floats:
        """For each output, a label of positive weight. They are 0 if there is none."""
        outputs, kept = self.output_count(data), data.row_weights > 0
        if not kept.any():
            return self.real(np.zeros(outputs))
        labels = self.real(np.broadcast_to(data.labels, (len(data), outputs))[kept])
        weights = float64(data.row_weights[kept])
        return np.stack(
            [weighted_quantile(labels[:, k], self.alpha(k), weights) for k in range(outputs)]
        )

    def refit_leaf(
        self, margins: Floats, data: Dataset, output: int, members: Indices
    ) -> float | None:
        found = self.residual_quantile(margins, data, output, members)
        return None if found is None else float(found)

    @quiet
    def residual_quantile(
        self, margins: Floats, data: Dataset, output: int, members: Indices
    ) -> Floats | None:
        if data.weights is not None:
            members = members[data.weights[members] > 0]
        if len(members) == 0:
            return None
        target = output if data.labels.shape[1] > 1 else 0
        residuals = data.labels[members, target] - margins[members, output]
        weights = None if data.weights is None else data.weights[members]
        return quantile(residuals, self.alpha(output), weights)

    def check_params(self) -> None:
        forest = self.params.num_parallel_tree > 1
        if forest and self.refits_leaves and not self.release.refits_forests:
            raise InvalidInput(f"{self.name} needs num_parallel_tree=1", "num_parallel_tree")


class AbsoluteError(Kinked):
    name = "reg:absoluteerror"

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return abs(margins - labels)

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        return np.sign(margins - labels), np.ones_like(margins)

    def smoothed(self, residuals: Floats, scale: Floats) -> tuple[Floats, Floats]:
        norm = np.hypot(scale, residuals)
        curvature = np.where(norm > 0, scale / norm, 1)
        return residuals * curvature, curvature

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if self.release.quantile_intercept_is_a_label:
            return self.label_quantiles(data)
        weight, outputs = float64(data.row_weights).sum(), self.output_count(data)
        if weight < EPSILON:
            return self.real(np.full(outputs, 0 if self.release.intercept_per_output else 0.5))
        if self.release.quantiles_are_smooth:
            mean = self.mean_label(data)
            margins = mean + np.zeros_like(data.labels)
            return mean + self.newton_step(*self.gradients(margins, data))
        medians = [quantile(self.real(column), 0.5, data.weights) for column in data.labels.T]
        # xgboost averages over its workers by weight, which rounds even when there is one.
        return self.real(self.real(self.shared(np.stack(medians)) * weight) / weight)


class Quantile(Kinked):
    name = "reg:quantileerror"

    def output_count(self, data: Dataset) -> int:
        return len(self.params.quantile_alpha)

    def alpha(self, output: int) -> float:
        return self.params.quantile_alpha[output]

    def has_scale(self, weight: float) -> bool:
        return weight > 0 if self.release.light_quantiles_have_a_scale else weight >= EPSILON

    def losses(self, margins: Floats, labels: Floats) -> Floats:
        return (margins - labels) * ((margins >= labels) - float64(self.params.quantile_alpha))

    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        alphas = self.real(self.params.quantile_alpha)
        return np.where(margins - labels >= 0, 1 - alphas, -alphas), np.ones_like(margins)

    def smoothed(self, residuals: Floats, scale: Floats) -> tuple[Floats, Floats]:
        scaled = residuals / (SMOOTHING * scale)
        gradients = scale / 2 * (tanh(scaled) + 1 - 2 * self.real(self.params.quantile_alpha))
        hessians = 0.5 / SMOOTHING * np.maximum(tanh_ratio(scaled), MIN_TANH_RATIO)
        return np.where(scale > 0, gradients, 0), np.where(scale > 0, hessians, 0)

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if self.release.quantile_intercept_is_a_label:
            return self.label_quantiles(data)
        labels, alphas = self.real(data.labels[:, 0]), self.params.quantile_alpha
        quantiles = np.stack([quantile(labels, alpha, data.weights) for alpha in alphas])
        if self.release.intercept_per_output:
            return quantiles
        weight = float64(data.row_weights).sum()
        return self.real(self.shared(quantiles) * (weight / (weight + EPSILON)))

    def transform(self, margins: Floats) -> Floats:
        return np.sort(margins) if self.release.quantiles_are_smooth else margins

    def check_params(self) -> None:
        super().check_params()
        ascending = self.release.quantiles_are_smooth
        _check_alphas(self.params.quantile_alpha, "quantile_alpha", ascending)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)


class Expectile(Objective):
    """The first margin is the lowest expectile. Each other one sets the gap to the next."""

    name = "reg:expectileerror"

    def output_count(self, data: Dataset) -> int:
        return len(self.params.expectile_alpha)

    @quiet
    def transform(self, margins: Floats) -> Floats:
        steps = np.where(_is_first(margins), margins, EPSILON + softplus(margins))
        return np.cumsum(steps, axis=1)

    @quiet
    def to_margin(self, base_score: Floats) -> Floats:
        previous = base_score[np.arange(len(base_score)) - 1]
        gaps = np.maximum(base_score - previous - EPSILON, EPSILON)
        return np.where(_is_first(base_score), base_score, gaps + log(-expm1(-gaps)))

    def by_prediction(self, predictions: Floats, data: Dataset) -> tuple[Floats, Floats]:
        """g and h with respect to the predictions."""
        residuals, alphas = predictions - data.labels, self.real(self.params.expectile_alpha)
        side, weights = np.where(residuals >= 0, 1 - alphas, alphas), data.row_weights[:, None]
        return side * residuals * weights, side * weights

    def loss(self, margins: Floats, data: Dataset) -> float:
        predictions = self.transform(float64(margins))
        gradients, _ = self.by_prediction(predictions, data)
        return float((gradients * (predictions - data.labels)).sum() / 2)

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        # A margin moves its own expectile and every higher one. h leaves out the link's curvature.
        gradients, hessians = (
            np.cumsum(each[:, ::-1], axis=1)[:, ::-1]
            for each in self.by_prediction(self.transform(margins), data)
        )
        slope = np.where(_is_first(margins), 1, sigmoid(margins))
        return slope * gradients, np.square(slope) * hessians

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        mean = self.mean_label(data)
        return np.maximum.accumulate(mean + self.newton_step(*self.by_prediction(mean, data)))

    def check_params(self) -> None:
        _check_alphas(self.params.expectile_alpha, "expectile_alpha", ascending=True)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)


def _is_first(outputs: Floats) -> Mask:
    first: Mask = np.arange(outputs.shape[-1]) == 0
    return first


def _check_alphas(alphas: tuple[float, ...], name: str, ascending: bool) -> None:
    if not alphas:
        raise InvalidInput(f"this objective needs {name}", name)
    if ascending and list(alphas) != sorted(alphas):
        raise InvalidInput(f"{name} must be in ascending order", name)
