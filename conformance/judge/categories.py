"""Categories are sorted by weight, so rounding can decide which partitions are tried at all."""

from dataclasses import replace

import numpy as np

from conformance.judge.estimates import FINGERPRINT, Estimator
from refimpl.arrays import Floats, Indices, Mask, float32
from refimpl.categories import Partitions


def certain_partitions(partitions: Partitions, estimator: Estimator) -> tuple[Mask, Floats | None]:
    """Which of them every right implementation tries, and the ranges of the codes' weights.

    There are no ranges where the order is beyond doubt. That of a code without rows is NaN.
    """
    sorter = replace(estimator, scorer=estimator.scorer.for_categories())
    ranges = sorter.weights(partitions.by_code, leaf=True)
    order, listed = partitions.order, partitions.listed
    present = partitions.by_code[FINGERPRINT] > 0
    certain = _separated(ranges, order)[listed]
    if len(order) <= estimator.scorer.params.max_cat_threshold:
        # Every boundary is tried, so it does not matter where the codes without rows fall.
        before = np.cumsum(present[order])[listed - 1]
        certain |= _separated(ranges, order[present[order]])[before]
    # Codes without rows weigh 0, but for the noise of the sums, which matters without λ.
    noise = np.abs(ranges[:, ~present]).max(initial=0)
    near_zero = (ranges[0] < ranges[2]) & (ranges[0] <= noise) & (ranges[2] >= -noise) & present
    if certain.all() and (present.all() or not near_zero.any()):
        return certain, None
    return certain, np.where(present, ranges, np.nan)


def _separated(ranges: Floats, order: Indices) -> Mask:
    """For each n: whether the first n codes surely sort before the rest, and neither is empty."""
    separated = np.zeros(len(order) + 1, bool)
    separated[1:-1] = True
    for ends in ranges[::2].T, float32(ranges[::2].T):
        # Ranks settle equal weights by code, as the stable sort does.
        ranks = np.argsort(np.argsort(ends, axis=None, kind="stable")).reshape(-1, 2)[order]
        highest = np.maximum.accumulate(ranks.max(axis=1))
        lowest = np.minimum.accumulate(ranks.min(axis=1)[::-1])[::-1]
        separated[1:-1] &= highest[:-1] < lowest[1:]
    return separated


def could_be_sorted(ranges: Floats, listed: frozenset[int] | None) -> bool:
    """Whether some right order of the codes has those `listed` at one end."""
    inside = np.isin(np.arange(ranges.shape[1]), list(listed or ()))
    low, _, high = float32(ranges)
    return any(
        np.fmax.reduce(low[first], initial=-np.inf) <= np.fmin.reduce(high[~first], initial=np.inf)
        for first in (inside, ~inside)
    )
