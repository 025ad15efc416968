"""A cheap upper bound on the two scores of a split, as any right implementation computes them.

No weight scores more than the best one, T² / (H + λ). So the bound holds whatever clips the
weights, and unlike a clipped score of some releases it is convex in (G, H).
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from conformance.judge.estimates import Estimator, G, H, U
from refimpl.arrays import Floats, Indices, Mask
from refimpl.scoring import Scorer


@dataclass(frozen=True)
class Ceiling:
    """For the splits of some nodes. The arrays broadcast against the left sides' sums."""

    gradients: Floats  # the nodes' G
    hessians: Floats  # and H
    g_allowance: Floats  # added to |G|: its error, less α
    h_allowance: Floats  # added to H: λ, less its error
    lightest: Floats  # the least H that could pass for min_child_weight

    @classmethod
    def of(cls, estimator: Estimator, totals: Floats) -> Self:
        params = estimator.scorer.params
        g_error, h_error = estimator.errors(totals)
        # A variant's score may leave α out, and without α the bound holds for any weight.
        alpha = params.reg_alpha * (1 - 8 * U) if type(estimator.scorer) is Scorer else 0
        allowances = g_error - alpha, params.reg_lambda - h_error
        return cls(totals[G], totals[H], *allowances, params.min_child_weight - h_error)

    def __getitem__(self, nodes: Indices) -> Self:
        return replace(self, **{name: each.take(nodes) for name, each in vars(self).items()})

    def scores(self, left: tuple[Floats, Floats]) -> Floats:
        return self._side(*left) + self._side(self.gradients - left[0], self.hessians - left[1])

    def admits(self, left_hessians: Floats) -> Mask:
        return (left_hessians >= self.lightest) & (left_hessians <= self.hessians - self.lightest)

    def reaches(self, left: tuple[Floats, Floats], bar: Floats | float) -> Mask:
        """Whether a split may be admissible and have scores that add up to `bar`."""
        return ~(self.scores(left) < bar) & self.admits(left[1])

    def box_reaches(
        self, start: tuple[Floats, Floats], rise: Floats, fall: Floats, growth: Floats, bar: Floats
    ) -> Mask:
        """Likewise for any G from start + fall to start + rise, and H up to start + growth."""
        ends = start[1], start[1] + growth
        corners = [self.scores((start[0] + step, end)) for step in (rise, fall) for end in ends]
        return ~(np.maximum.reduce(corners) < bar)

    def _side(self, gradients: Floats, hessians: Floats) -> Floats:
        size = np.abs(gradients)
        size += self.g_allowance
        if (self.g_allowance < 0).any():
            np.maximum(size, 0, out=size)
        curvature = hessians + self.h_allowance
        if (self.h_allowance <= 0).any():
            np.maximum(curvature, 0, out=curvature)
        size *= size
        size /= curvature
        return size


def bar_for(estimator: Estimator, totals: Floats, weights: Floats, gains: Floats) -> Floats:
    """What `Ceiling.scores` must reach for a split of these nodes to show `gains`."""
    score, error = estimator.score(totals, weights)
    g_error, h_error = estimator.errors(totals)
    size = np.abs(weights).max(axis=0)
    bar = gains + score - error - size * (2 * g_error + h_error * size)
    return np.where(np.isfinite(bar), bar - 16 * U * np.abs(bar), -np.inf)
