"""A node's weight and score, and a split's gain.

After Chen and Guestrin, "XGBoost: A Scalable Tree Boosting System" (2016), equations 5 to 7.
The library's score and gain are twice the paper's.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, float64
from refimpl.params import Params
from refimpl.releases import Release

Sums: TypeAlias = Floats  # G and H in float64, along the first axis
Bounds: TypeAlias = tuple[Floats | float, Floats | float]  # on a weight: see monotone constraints

UNBOUNDED = (-np.inf, np.inf)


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

    @property
    def float64_scores(self) -> bool:
        """If so, only the gain is rounded, and not the three scores that it is made of."""
        return self.release.histogram_scores_are_float64 and self.params.tree_method != "exact"

    @property
    def float64_weights(self) -> bool:
        """If so, only a leaf's weight is rounded, and not that of a candidate's side."""
        return self.float64_scores and not any(self.params.monotone_constraints)

    def shrunk(self, sum_gradients: Floats) -> Floats:
        """T: what is left of G once α is taken off its size."""
        alpha = self.params.reg_alpha
        return sum_gradients - np.clip(sum_gradients, -alpha, alpha) if alpha else sum_gradients

    def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
        """The w that minimises G·w + ½(H + λ)·w² + α·|w|, within its limits."""
        sum_gradients, sum_hessians = sums[0], sums[1]
        weight = -self.shrunk(sum_gradients) / (sum_hessians + self.params.reg_lambda)
        weight = _set(weight, sum_hessians <= 0, 0)
        if step := self.params.max_delta_step:
            weight = np.clip(weight, -step, step)
        if bounds is not UNBOUNDED:
            weight = np.clip(weight, *bounds)
        return weight if self.float64_weights else self.store(weight)

    def leaf(self, weight: Floats) -> float:
        return float(self.store(weight) * float32(self.learning_rate))

    def score(self, sums: Sums, weight: Floats) -> Floats:
        """Twice the loss that the weight saves: T² / (H + λ) if nothing limited it."""
        sum_gradients, sum_hessians = sums[0], sums[1]
        curvature = sum_hessians + self.params.reg_lambda
        if self.float64_weights and not self.params.max_delta_step:
            score = self.shrunk(sum_gradients) ** 2 / curvature + np.zeros_like(weight)
        else:
            score = sum_gradients * (-2 * weight) - curvature * weight**2
            if self.params.reg_alpha:
                score -= np.float64(2 * self.params.reg_alpha) * np.abs(weight)
        score = _set(score, sum_hessians <= 0, 0)
        return score if self.float64_scores else self.store(score)

    def gain(
        self, left: Sums, right: Sums, parent_score: float, bounds: Bounds, monotone: Indices | int
    ) -> Floats:
        """−inf if the split is not admissible. `monotone` is −1, 0 or 1 for its feature."""
        left_weight, right_weight = self.weight(left, bounds), self.weight(right, bounds)
        gain = self.score(left, left_weight) + self.score(right, right_weight) - parent_score
        admissible = self.heavy_enough(left[1]) & self.heavy_enough(right[1])
        if any(self.params.monotone_constraints):
            admissible &= monotone * left_weight <= monotone * right_weight
            if self.release.equal_weights_are_refused and self.params.tree_method != "exact":
                admissible &= left_weight != right_weight
        return _set(self.store(gain), ~admissible, -np.inf)

    def minimum_gain(self, score: Floats | float) -> Floats:
        """What a split of a node with this score must exceed: about the score's last digit."""
        if not self.release.minimum_gain_is_relative:
            return np.full(np.shape(score), float(float32(1e-6)))
        return float64(np.abs(score)) * (2.0**-52 if self.float64_scores else 2.0**-23)

    def heavy_enough(self, sum_hessians: Floats) -> Mask:
        """Whether a split may make a child with this H."""
        least = self.params.min_child_weight
        return sum_hessians >= least if least else sum_hessians > 0

    def worth_searching(self, left_hessians: float, right_hessians: float) -> bool:
        """Whether two siblings with these H are searched at all. If not, they draw no columns."""
        skips = self.release.light_siblings_are_skipped and self.params.tree_method != "exact"
        return not skips or max(left_hessians, right_hessians) >= 2 * self.params.min_child_weight

    def for_categories(self) -> "Scorer":
        """The scorer whose leaf weights put a feature's codes in order."""
        if not self.release.categories_sorted_by_ratio:
            return self
        plain = replace(self.params, reg_lambda=0, reg_alpha=0, max_delta_step=0)
        return replace(self, params=plain)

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
