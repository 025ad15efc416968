"""Weights and gains with the error that rounding can add. docs/judge.md derives each term.

Totals are sums over rows, along the first axis: G, H, their errors, and a fingerprint of the rows.
A range is three values along the first axis: lowest, exact, highest.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, Self

import numpy as np

from conformance.judge.interval import SMALLEST, UNIT, Interval
from refimpl.arrays import Floats, Indices, Mask, float32, float64
from refimpl.constraints import Constraints
from refimpl.scoring import UNBOUNDED, Bounds, Scorer

U, TINY = UNIT, SMALLEST  # the relative error of one rounding, and the absolute one of an underflow
# The bounds leave out the square of a relative error, which beyond this is more than a rounding.
FIRST_ORDER = U**0.5
U64 = 2.0**-53
SMALLEST_HESSIAN = 1e-300  # stands for any H that is barely above 0
SPREAD = np.array([-1.0, 0.0, 1.0])[:, None]
G, H, G_ERROR, H_ERROR, FINGERPRINT = range(5)


def row_terms(gradients: Interval, hessians: Interval, kept: Mask) -> Floats:
    """What each row adds to the totals. Rows that add nothing leave no fingerprint."""
    terms = np.empty((5, len(kept)))
    terms[G], terms[G_ERROR] = gradients.middle, gradients.radius
    terms[H], terms[H_ERROR] = hessians.middle, hessians.radius
    if not kept.all():
        terms[:, ~kept] = 0
    terms[FINGERPRINT] = _fingerprints(len(kept))
    if terms[H].min() <= 0:
        terms[FINGERPRINT] *= terms[:FINGERPRINT].any(axis=0)
    return terms


@cache
def _fingerprints(count: int) -> Floats:
    """Random whole numbers whose sums are exact: equal sums mean equal sets of rows."""
    return float64(np.random.default_rng(0).integers(1, 2**52 // count, count))


def rounds(values: Floats) -> Mask:
    """Whether float32 cannot hold these exactly."""
    return np.not_equal(float32(values), values)


def widen(ranges: Floats) -> Floats:
    """Allow for one rounding to float32, unless there is nothing to round."""
    return _spread(ranges, 1, rounds(ranges))


def scaled(ranges: Floats, factor: float) -> Floats:
    """Allow for rounding the factor and the product."""
    products = ranges * factor if factor else np.zeros_like(ranges)
    return _spread(products, 2, rounds(products) | rounds(float64(factor)))


def round_weights(ranges: Floats) -> Floats:
    """Only a weight of up to 12 bits counts as exact: xgboost may misread a longer limit."""
    return _spread(ranges, 4, rounds(ranges**2))


def tree_weight_error(rounds: int) -> float:
    """Relative, under DART: each round may change a tree's weight, with three roundings."""
    return 3 * rounds * U


def _spread(ranges: Floats, roundings: int, inexact: Mask) -> Floats:
    return float64(ranges + SPREAD * np.where(inexact, roundings * U * np.abs(ranges) + TINY, 0))


def radius(ranges: Floats) -> Floats:
    return float64(np.maximum(ranges[2] - ranges[1], ranges[1] - ranges[0]))


class MinimumGain(NamedTuple):
    """The ends of its range. It depends on the node's score, and so on rounding."""

    low: float
    high: float


@dataclass(frozen=True)
class Gains:
    value: Floats
    error: Floats  # infinite where nothing can be said
    heavy: tuple[Mask, Mask]  # whether both sides reach min_child_weight: surely, and possibly
    ordered: tuple[Mask, Mask]  # whether the monotone constraint holds: surely, and possibly
    exact_sums: Mask
    shift: Floats  # how far a side's weight may be from the node's; infinite if it surely differs

    @property
    def sure(self) -> Mask:
        return self.heavy[0] & self.ordered[0]

    @property
    def possible(self) -> Mask:
        return self.heavy[1] & self.ordered[1]


@dataclass(frozen=True)
class Estimator:
    """For the nodes of one tree."""

    scorer: Scorer  # in float64
    constraints: Constraints
    terms: Floats  # of each row
    of_witness: bool = False  # whose sums decide alone whether a node is light

    @classmethod
    def of(
        cls, scorer: Scorer, constraints: Constraints, terms: Floats, of_witness: bool = False
    ) -> Self:
        return cls(replace(scorer, store=float64), constraints, terms, of_witness)

    @cached_property
    def slack(self) -> list[float]:
        """What float64 summation can add to any G, and to any H."""
        slack = []
        for values, errors in zip(self.terms[:2], self.terms[2:4], strict=True):
            step = np.spacing(np.abs(values).sum() + errors.sum())
            off_grid = errors > 0
            if not off_grid.all():
                off_grid |= np.rint(values / step) * step != values
            slack.append(float(4 * step * np.count_nonzero(off_grid)))
        return slack

    @cached_property
    def noisy(self) -> bool:
        """Whether even sums of float32 gradients may be inexact: they have 29 bits to spare."""
        sizes, errors = np.abs(self.terms[:2]), self.terms[2:4]
        smallest = np.min(sizes - errors, axis=1, where=sizes + errors > 0, initial=np.inf)
        roomy = (sizes + errors).sum(axis=1) < 2**29 * smallest
        return not np.all(roomy | np.equal(self.slack, 0))

    def noise_shows(self, totals: Floats, scorer: Scorer) -> bool:
        """Whether the noise of float64 sums can change what `scorer` makes of these two sides."""
        terms = np.vstack([float64(float32(self.terms[:2])), 0 * self.terms[2:]])
        g_noise, h_noise = replace(self, terms=terms).slack
        ends = [
            totals[:2] + np.array([[g], [h]])
            for g in (-g_noise, g_noise)
            for h in (-h_noise, h_noise)
        ]
        seen = [
            [scorer.weight(end), scorer.score(end, scorer.weight(end)), scorer.heavy_enough(end[H])]
            for end in ends
        ]
        if scorer.float64_scores:  # any noise shows in those, so ask the rounded gain
            whole = totals[:2].sum(axis=1)
            scores = np.array([each[1] for each in seen])
            sums = np.array([scores.min(axis=0).sum(), scores.max(axis=0).sum()])
            gains = float32(sums - scorer.score(whole, scorer.weight(whole)))
            if gains[0] != gains[1]:
                return True
            seen = [[float32(weight), heavy] for weight, _, heavy in seen]
        return not all(np.array_equal(each, seen[0]) for each in seen)

    def errors(self, totals: Floats) -> tuple[Floats, Floats]:
        """Of G and of H."""
        return totals[G_ERROR] + self.slack[0], totals[H_ERROR] + self.slack[1]

    def weights(self, totals: Floats, bounds: Bounds = UNBOUNDED, leaf: bool = False) -> Floats:
        """The range of each weight, before it is rounded. `bounds` are ranges too."""
        g_error, h_error = self.errors(totals)
        gradients = totals[G] - SPREAD * g_error
        least = totals[H] - h_error
        vanishes = least <= 0
        if leaf and self.scorer.release.light_nodes_weigh_nothing:
            reach = 0 if self.of_witness else h_error
            vanishes |= totals[H] - reach < self.scorer.params.min_child_weight
            gradients = self.scorer.muted(np.stack([gradients, 0 * SPREAD + totals[H] + reach]))[0]
        # Each end of the range takes the H that pushes it outward, and 0 where that is further out.
        outward = SPREAD * gradients < 0
        hessians = np.where(outward, np.maximum(least, SMALLEST_HESSIAN), totals[H] + h_error)
        hessians[1] = totals[H]
        hessians = np.where(totals[H] + h_error > 0, hessians, 0)
        gradients = np.where(vanishes & (SPREAD * gradients > 0), 0, gradients)
        return self.scorer.weight(np.stack([gradients, hessians]), bounds)

    def gains(
        self, left: Floats, right: Floats, parent: Floats, bounds: Bounds, feature: Indices
    ) -> Gains:
        """Of splits into these totals, under a parent whose weight has this range."""
        sides = left, right = left.copy(), right.copy()
        for side in sides:  # subtraction may have lost a small H, and with it the whole score
            side[H, (side[H] <= 0) & (self.errors(side)[1] > 0)] = SMALLEST_HESSIAN
        weights = [round_weights(self.weights(side, bounds)) for side in sides]
        value, error = self.score(left + right, parent)
        value, shift = -value, np.zeros(len(value))
        for side, weight in zip(sides, weights, strict=True):
            score, score_error = self.score(side, weight)
            g_error, h_error = self.errors(side)
            apart = np.maximum(weight[2] - parent[0], parent[2] - weight[0])
            together = np.maximum(weight[2] + parent[2], -weight[0] - parent[0])
            value = value + score
            error = error + score_error + apart * (2 * g_error + h_error * together)
            differs = (weight[0] > parent[2]) | (weight[2] < parent[0])
            shift = np.maximum(shift, np.where(differs, np.inf, apart))
        (left_g, left_h), (right_g, right_h) = self.errors(left), self.errors(right)
        exact_sums = left_g + left_h + right_g + right_h == 0
        error = error + U * np.abs(value) + TINY * (error > 0)
        if exact_sums.any():
            steps = [*self._steps(left + right, parent), value]
            steps += [*self._steps(left, weights[0]), *self._steps(right, weights[1])]
            steps.append(value + self.scorer.score(left + right, parent[1]))
            error[exact_sums & ~rounds(np.stack(steps)).any(axis=0)] = 0

        heavy_enough, order = self.scorer.heavy_enough, self.constraints.order[feature]
        low, high = (np.where(order > 0, *weights), np.where(order > 0, *weights[::-1]))
        return Gains(
            np.where(np.isfinite(value), value, 0),
            np.where(np.isfinite(value + error), error, np.inf),
            heavy=(
                heavy_enough(np.minimum(left[H] - left_h, right[H] - right_h)),
                heavy_enough(np.minimum(left[H] + left_h, right[H] + right_h)),
            ),
            ordered=((order == 0) | (low[2] <= high[0]), (order == 0) | ~(low[0] > high[2])),
            exact_sums=exact_sums,
            shift=shift,
        )

    def score(self, totals: Floats, weight: Floats) -> tuple[Floats, Floats]:
        """The score at the exact sums, and its error from the weight's and from arithmetic."""
        params, reach = self.scorer.params, radius(weight)
        scores = self.scorer.score(totals, weight[1] + SPREAD * reach)
        size = np.abs(weight[1]) + reach
        moved = np.abs(scores - scores[1]).max(axis=0)
        penalties = 4 * size * (params.reg_alpha + params.reg_lambda * size)
        terms = 4 * size * (np.abs(totals[G]) + np.abs(totals[H]) * size) + 2 * np.abs(scores[1])
        if self.scorer.float64_weights:  # the judge's own roundings then count too
            noise = size * (2 * self.slack[0] + self.slack[1] * size)
            return scores[1], moved + U * penalties + 2 * U64 * terms + noise
        underflow = TINY * (1 + np.abs(totals[H]) + params.reg_lambda) * (size > 0)
        return scores[1], moved + U * (penalties + terms) + underflow

    def minimum_gains(self, totals: Floats, weights: Floats) -> list[MinimumGain]:
        """Of nodes with these totals, whose weights have these ranges."""
        score, error = self.score(totals, weights)
        (g_error, h_error), size = self.errors(totals), np.abs(weights).max(axis=0)
        error = error + size * (2 * g_error + h_error * size)
        ends = np.fmax(np.abs(score) - error, 0), np.nan_to_num(np.abs(score) + error, nan=np.inf)
        return list(map(MinimumGain, *(self.scorer.minimum_gain(end).tolist() for end in ends)))

    def _steps(self, totals: Floats, weight: Floats) -> list[Floats]:
        """Every value on the way to a score, by either of its formulas."""
        params, w = self.scorer.params, weight[1]
        curvature = totals[H] + params.reg_lambda
        linear, square = totals[G] * w, curvature * w**2
        return [
            *(totals[G], totals[H], curvature, *weight, w**2, (curvature * w) ** 2),
            *(linear, square, 2 * linear + square, params.reg_alpha * w),
            np.where(weight[0] == weight[2], self.scorer.score(totals, w), np.nan),
        ]
