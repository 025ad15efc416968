"""A node's weight and score, and a split's gain.

After Chen and Guestrin, "XGBoost: A Scalable Tree Boosting System" (2016), equations 5 to 7.
The library's score and gain are twice the paper's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, float64
from refimpl.params import Params
from refimpl.releases import Release

Sums: TypeAlias = Floats  # G and H in float64, along the first axis
Bounds: TypeAlias = tuple[Floats | float, Floats | float]  # on a weight: see monotone constraints

UNBOUNDED = (-np.inf, np.inf)
MINIMUM_GAIN = float(float32(1e-6))


@dataclass(frozen=True)
class Scorer:
    """Every method takes one node's sums, or arrays of them."""

    params: Params
    release: Release
    store: Callable[[Floats], Floats] = float32  # how weights and scores are rounded

    @property
    def learning_rate(self) -> float:
        """The trees of a forest share the round's learning rate."""
        return self.params.learning_rate / self.params.num_parallel_tree

    def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
        """The w that minimises G·w + ½(H + λ)·w² + α·|w|, within its limits."""
        sum_gradients, sum_hessians = sums[0], sums[1]
        alpha, step = self.params.reg_alpha, self.params.max_delta_step
        if alpha:
            sum_gradients = sum_gradients - np.clip(sum_gradients, -alpha, alpha)
        weight = -sum_gradients / (sum_hessians + self.params.reg_lambda)
        weight = _set(weight, sum_hessians <= 0, 0)
        if step:
            weight = np.clip(weight, -step, step)
        if bounds is not UNBOUNDED:
            weight = np.clip(weight, *bounds)
        return self.store(weight)

    def leaf(self, weight: Floats) -> float:
        return float(weight * float32(self.learning_rate))

    def score(self, sums: Sums, weight: Floats) -> Floats:
        """Twice the loss that the weight saves: G² / (H + λ) if nothing limited it."""
        sum_gradients, sum_hessians = sums[0], sums[1]
        score = sum_gradients * (-2 * weight) - (sum_hessians + self.params.reg_lambda) * weight**2
        if self.params.reg_alpha:
            score -= np.float64(2 * self.params.reg_alpha) * np.abs(weight)
        return self.store(_set(score, sum_hessians <= 0, 0))

    def gain(
        self, left: Sums, right: Sums, parent_score: float, bounds: Bounds, monotone: Indices | int
    ) -> Floats:
        """−inf if the split is not admissible. `monotone` is −1, 0 or 1 for its feature."""
        left_weight, right_weight = self.weight(left, bounds), self.weight(right, bounds)
        gain = self.score(left, left_weight) + self.score(right, right_weight) - parent_score
        admissible = self.heavy_enough(left[1]) & self.heavy_enough(right[1])
        if np.any(monotone):
            admissible &= monotone * left_weight <= monotone * right_weight
        return _set(gain, ~admissible, -np.inf)

    def heavy_enough(self, sum_hessians: Floats) -> Mask:
        """Whether a split may make a child with this H."""
        least = self.params.min_child_weight
        return sum_hessians >= least if least else sum_hessians > 0

    def muted(self, sums: Sums) -> Sums:
        """The sums that give a leaf its weight: some releases give none to a light one."""
        if not self.release.light_nodes_weigh_nothing:
            return sums
        sum_gradients, sum_hessians = sums[0], sums[1]
        light = sum_hessians < self.params.min_child_weight
        return float64([np.where(light, 0, sum_gradients), sum_hessians])


def _set(values: Floats, where: Mask, value: float) -> Floats:
    """`np.where` in place, which is several times as fast where few are set."""
    values = np.asarray(values)
    np.copyto(values, value, where=where)
    return values
