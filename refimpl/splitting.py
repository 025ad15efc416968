"""The candidate splits of a node, in the order in which xgboost tries them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, sorting_order
from refimpl.scoring import Scorer, Sums
from refimpl.tree import Split

BLOCK = 2**15  # values scanned at a time, few enough to stay in the processor's cache


@dataclass(frozen=True)
class Candidates:
    feature: Indices
    left: Sums
    right: Sums
    split: Callable[[int], Split]  # spells out one of them


class Method(ABC):
    """A tree method: which scans it makes, and where it puts a threshold."""

    def __init__(self, columns: Floats) -> None:
        self.columns = np.ascontiguousarray(columns)  # [feature, row]

    @abstractmethod
    def scans(self, features: Indices, missing: Mask) -> tuple[Mask, Mask]:
        """For each feature: is it scanned upward, and downward? `missing` is [feature, member]."""

    @abstractmethod
    def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
        """Between the last value scanned and the next, which is NaN if there is none."""

    def candidates(
        self, members: Indices, features: Indices, pairs: Floats, scorer: Scorer
    ) -> Iterator[Candidates]:
        """`pairs` holds g and h of each member, and may hold more rows to be summed alike."""
        step = 1 + BLOCK // (1 + len(members))
        for start in range(0, len(features) if len(members) else 0, step):
            some = features[start : start + step]
            values = self.columns.take(some[:, None] * self.columns.shape[1] + members)
            yield self.scan(some, values, pairs)

    def scan(self, features: Indices, values: Floats, pairs: Floats) -> Candidates:
        """Move the rows to one side, a value at a time. Missing values stay on the other."""
        # One line for each scan. A downward scan is an upward scan of the negated values.
        line, downward = np.nonzero(np.column_stack(self.scans(features, np.isnan(values))))
        sign = float32(1 - 2 * downward)
        values = values[line] * sign[:, None]
        order = sorting_order(values)
        values = np.take_along_axis(values, order, axis=1)
        following = np.column_stack([values[:, 1:], np.full(len(values), np.nan, np.float32)])

        ends = np.flatnonzero((values != following) & ~np.isnan(values))
        scanned = pairs.take(order, axis=1).cumsum(axis=2).reshape(len(pairs), -1).take(ends, 1)
        rest = pairs.sum(axis=1, keepdims=True) - scanned
        scan = ends // values.shape[1]
        swapped = downward.take(scan) == 1
        left, right = np.where(swapped, rest, scanned), np.where(swapped, scanned, rest)

        def split(index: int) -> Split:
            end, this = ends[index], scan[index]
            feature, upward = int(features[line[this]]), not downward[this]
            last, after = sign[this] * values.flat[end], sign[this] * following.flat[end]
            return Split(feature, self.threshold(feature, last, after, upward), not upward)

        return Candidates(features[line].take(scan), left, right, split)


class Exact(Method):
    """Every boundary between two of the node's values."""

    def __init__(self, rows: Floats) -> None:
        super().__init__(rows.T)
        varies = np.fmin.reduce(rows) < np.fmax.reduce(rows)
        self.scanned_upward = varies & np.isnan(rows).any(axis=0)

    def scans(self, features: Indices, missing: Mask) -> tuple[Mask, Mask]:
        return self.scanned_upward[features], np.ones(len(features), bool)

    def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
        if np.isnan(following):  # the present values against the missing ones
            gap = np.abs(float32(last)) + float32(1e-6)
            return float(last + gap if upward else last - gap)
        lower, upper = sorted([float(last), float(following)])
        midpoint = float(float32((lower + upper) / 2))
        return midpoint if midpoint > lower else upper
