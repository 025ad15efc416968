"""The weighted quantile summary (Chen and Guestrin 2016, appendix A), in float32.

A summary holds some of a column's values, and bounds the rank of each: the weight of the rows
below it. xgboost's cuts depend on how these ranks round, so the order of operations is its own.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, running_sums


@dataclass(frozen=True)
class Summary:
    values: Floats  # ascending
    below: Floats  # at least this much weight lies strictly below the value
    through: Floats  # at most this much lies at or below it
    weights: Floats  # at least this much lies on it

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, kept: Indices | slice) -> "Summary":
        return Summary(self.values[kept], self.below[kept], self.through[kept], self.weights[kept])

    @property
    def least_through(self) -> Floats:
        return self.below + self.weights

    @property
    def most_below(self) -> Floats:
        return self.through - self.weights


def run_starts(values: Floats | Indices) -> Mask:
    """Where a value differs from the one before it."""
    starts = np.ones(len(values), dtype=bool)
    starts[1:] = values[1:] != values[:-1]
    return starts


def merge_runs(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Join equal neighbours, adding their weights one by one."""
    starts = run_starts(values)
    if starts.all():
        return values, weights
    totals = np.zeros(np.count_nonzero(starts), dtype=weights.dtype)
    np.add.at(totals, np.cumsum(starts) - 1, weights)
    return values[starts], totals


def summarise(ascending: Floats, weights: Floats) -> Summary:
    """The summary that holds every value, with ranks in the precision of the weights."""
    values, weights = merge_runs(ascending, weights)
    ranks = running_sums(weights)
    return Summary(values, ranks[:-1], ranks[1:], weights)


def merge(one: Summary, other: Summary) -> Summary:
    """The summary of both sets of rows: at each value the bounds add up."""
    both = np.concatenate([one.values, other.values])
    order = np.argsort(both, kind="stable")
    both = both[order]
    edges = np.append(np.flatnonzero(run_starts(both)), len(both))
    from_one = np.append(0, np.cumsum(order < len(one)))[edges]
    below, through, weights = _bounds(one, from_one) + _bounds(other, edges - from_one)
    # Rounding may have left the bounds out of order.
    below = _rising(below)
    return Summary(both[edges[:-1]], below, _rising(np.maximum(through, below + weights)), weights)


def _bounds(summary: Summary, passed: Indices) -> Floats:
    """Bounds at value i, given that `passed[i]` entries lie below it and `passed[i + 1]` up to it.

    Odd columns of the table are the entries, and even ones the gaps around them.
    """
    table = np.zeros((3, 2 * len(summary) + 1), dtype=np.float32)
    table[0, 1::2], table[0, 2::2] = summary.below, summary.least_through
    table[1, 1::2], table[1, :-1:2] = summary.through, summary.most_below
    table[2, 1::2], table[1, -1] = summary.weights, summary.through[-1]
    return table.take(passed[:-1] + passed[1:], axis=1)


def _rising(ranks: Floats) -> Floats:
    return np.maximum.accumulate(ranks) if (ranks[1:] < ranks[:-1]).any() else ranks


def nearest(summary: Summary, ranks: Floats, first: int = 0) -> Indices:
    """For each rank, the entry from `first` on that lies nearest to it."""
    doubled = 2 * ranks
    before = np.searchsorted(summary.below + summary.through, doubled, side="right") - 1
    before = np.minimum(np.maximum(before, first), len(summary) - 2)
    halfway = summary.least_through[:-1] + summary.most_below[1:]
    return before + (doubled >= halfway[before])


def thin(summary: Summary, size: int) -> Summary:
    """At most `size` entries: both ends, and those nearest to evenly spaced ranks."""
    if len(summary) <= size:
        return summary
    if size == 1:
        return summary[:1]
    start = summary.through[0]
    ranks = _steps(summary.below[-1] - start, size - 1) + start
    ranks = ranks[2 * ranks < summary.below[-1] + summary.through[-1]]
    kept = np.concatenate([[0], nearest(summary, ranks, first=1), [len(summary) - 1]])
    return summary[kept[run_starts(kept)]]


def thin_around_heavy(summary: Summary, size: int) -> Summary:
    """As `thin`, but heavy entries all stay, and the ranks are spread over the rest."""
    if len(summary) <= size:
        return summary
    last, start = len(summary) - 1, summary.through[0]
    least_through, most_below = summary.least_through, summary.most_below
    span = summary.below[last] - start
    if span == 0 or size <= 2:
        return summary[np.array([0, last])]
    two_steps = 2 * max(span, np.float32(1e-3)) / (size - 2)
    heavy = 1 + np.flatnonzero((least_through > most_below + two_steps)[1:last])
    stretches = list(pairwise([0, *heavy, last]))
    light = sum(most_below[end] - least_through[at] for at, end in stretches if end > at + 1)

    steps, kept = _steps(light, size - 2 - len(heavy)), [0]
    for at, end in stretches:
        if end > at + 1:
            ranks = steps + start
            limit = min(2 * most_below[end], summary.below[end] + summary.through[end])
            ranks = ranks[2 * ranks < limit]
            kept.extend(nearest(summary, ranks, first=at))
            steps = steps[len(ranks) :]
        kept.append(end)
        start = start + (least_through[end] - most_below[end])
    return summary[np.unique(kept)]


def _steps(span: float, parts: int) -> Floats:
    """The points that divide a span into equal parts."""
    return float32(np.arange(1, parts, dtype=np.float32) * span / parts)


def capacity(count: int, precision: float) -> int:
    """How many entries a summary keeps, so that merging `count` rows stays within `precision`."""
    levels = 1
    while (size := min(count, math.ceil(levels / precision) + 1)) << levels < count:
        levels += 1
    return max(size, 1)


def push(levels: dict[int, Summary], summary: Summary, size: int) -> None:
    """Add a chunk's summary as one adds 1 in binary: what overflows a level is carried up."""
    level = 0
    while True:
        summary = thin(summary, size)
        if level in levels:
            summary = merge(summary, levels.pop(level))
        if len(summary) <= size:
            levels[level] = summary
            return
        level += 1
