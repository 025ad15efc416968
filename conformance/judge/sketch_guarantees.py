"""Where a sketch puts its cuts whatever the order of the rows. docs/judge.md derives the widths.

A window is a run of a column's distinct values of which at least one is a cut.
"""

import math
from dataclasses import dataclass

import numpy as np

from conformance.judge.estimates import U
from refimpl import sketch
from refimpl.arrays import Floats, Indices, float64
from refimpl.cuts import summary_capacity
from refimpl.releases import Release


@dataclass(frozen=True)
class Windows:
    """Of one column of hist: a window for each even rank that the sketch is asked for."""

    values: Floats  # distinct and ascending
    first: Indices  # of each window, the position of its first value
    last: Indices
    one_each: bool  # every cut answers a rank of its own; otherwise any value may be one too
    spare_largest: bool  # the largest value may be a cut without answering a rank

    def inner(self, thresholds: Floats) -> Floats:
        """Without those on the outer bounds, which no order of the rows moves."""
        return thresholds.compress((self.values[0] < thresholds) & (thresholds <= self.values[-1]))

    def left_open_by(self, thresholds: Floats) -> list[Floats] | None:
        """The windows that hold none of these ascending thresholds. None if no sketch has them."""
        inner = self.inner(thresholds)
        own = np.searchsorted(self.values, inner)
        if (self.values[own] != inner).any() or len(own) > len(self.first):
            return None
        windows = iter(zip(self.first, self.last, strict=True))  # each serves one threshold
        answers = own[own < len(self.values) - self.spare_largest] if self.one_each else own[:0]
        if not all(any(first <= at <= last for first, last in windows) for at in answers):
            return None
        empty = np.searchsorted(own, self.first) == np.searchsorted(own, self.last, side="right")
        spans = dict.fromkeys(zip(self.first[empty], self.last[empty], strict=True))
        return [self.values[first : last + 1] for first, last in spans]


def streamed_windows(
    column: Floats, weights: Floats, max_bin: int, release: Release
) -> Windows | None:
    """None if every order of the rows gives the same cuts."""
    counted = ~np.isnan(column) & (weights != 0)
    values, which, repeats = np.unique(column[counted], return_inverse=True, return_counts=True)
    if len(values) <= max_bin:
        return None
    weights, rows = float64(weights[counted]), len(which)
    size = summary_capacity(np.count_nonzero(~np.isnan(column)), max_bin, release)
    by_query = release.cuts_by_rank_query
    final_size = summary_capacity(rows, max_bin, release) if by_query else 8 * max_bin
    chunks, thinned = math.ceil(rows / (2 * size)), len(values) > min(size, final_size)
    exact = weights.sum() <= 2**24 and bool((weights == np.rint(weights)).all())
    if (exact and not thinned) or (chunks == 1 and (exact or len(values) == rows)):
        return None

    on = np.bincount(which, weights)
    through = np.cumsum(on)
    below, total = through - on, through[-1]
    thinnings = math.ceil(math.log2(chunks)) + 1
    share = thinned * (thinnings / (size - 1) + (final_size < size) / (final_size - 1))
    additions = 0 if exact else min(rows, 2 * size) * total + repeats @ on
    rounding = U * (2 * additions + 4 * (thinnings + 2) * total)
    gap = share * total + 2 * rounding  # the most weight between two entries of the summary

    start, stop = (0, total) if by_query else (on[0], below[-1])
    ranks = start + np.arange(1, max_bin) * (stop - start) / max_bin
    first = np.searchsorted(through, ranks - gap / 2)
    last = np.searchsorted(below, ranks + gap / 2, side="right") - 1
    # For each value, the furthest that the summary's next entry can be.
    following = np.searchsorted(below, through + gap, side="right") - 1
    taken = 0, 0  # the window of the entry before; the smallest value is never a cut
    for index in range(len(ranks)):
        if first[index] <= taken[1]:  # an entry that is taken gives way to the next
            first[index] = min(max(int(first[index]), taken[0] + 1), len(values) - 1)
            last[index] = max(last[index], following[taken[1]])
        if by_query:
            taken = int(first[index]), int(last[index])
    all_entries = np.sort(on)[-max_bin:].sum() + (max_bin - 1) * gap >= total
    return Windows(values, first, last, not all_entries, not by_query)


def sorted_windows(
    column: Floats, weights: Floats, errors: Floats, max_bin: int, release: Release
) -> list[Floats]:
    """Of one column of approx, whose weights are known only within these errors."""
    present = ~np.isnan(column)
    values, which = np.unique(column[present], return_inverse=True)
    least = np.maximum(weights - errors, 0)[present]
    if release.cuts_by_rank_query:
        size = summary_capacity(np.count_nonzero(least), max_bin, release)
        share = 2 / max_bin + (size <= max_bin) / max(size - 1, 1)
    else:
        share = 1 / max_bin + 2 / max(sketch.capacity(len(which), 2 / max_bin) - 2, 1)
    gap = (share + 32 * U) * (weights + errors)[present].sum()
    through = np.cumsum(np.bincount(which, least))[:-1]  # neither end need be a cut
    windows, start = [], 0
    while start < len(through):
        end = int(np.searchsorted(through, through[start] + gap, side="right"))
        if end < len(through):
            windows.append(values[start + 1 : end + 1])
        start = end
    return windows
