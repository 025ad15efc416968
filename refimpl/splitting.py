"""The candidate splits of a node, in the order in which xgboost tries them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, sorting_order
from refimpl.scoring import Scorer, Sums
from refimpl.tree import Split

BLOCK = 2**14  # values scanned at a time, few enough to stay in the processor's cache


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
            values = np.array([self.columns[feature].take(members) for feature in some.tolist()])
            yield self.scan(some, values, pairs)

    def scan(self, features: Indices, values: Floats, pairs: Floats) -> Candidates:
        """Put the rows in order of value: each boundary between two values is a candidate."""
        missing, order = np.isnan(values), sorting_order(values)
        ordered = np.full((len(values), values.shape[1] + 2), np.nan, np.float32)
        ordered[:, 1:-1] = values.take(order + np.arange(len(values))[:, None] * values.shape[1])
        lower, upper = ordered[:, :-1], ordered[:, 1:]  # on the two sides of each boundary

        # [feature, scan, boundary]. The downward scan runs backward, with the missing rows left.
        distinct, present = lower != upper, ~np.isnan(ordered)
        tried = np.stack([distinct & present[:, :-1], (distinct & present[:, 1:])[:, ::-1]], axis=1)
        tried[~np.column_stack(self.scans(features, missing))] = False
        sums = np.empty((len(pairs), *tried.shape))
        sums[:, :, 0, 0] = 0
        np.cumsum(pairs.take(order, axis=1), axis=2, out=sums[:, :, 0, 1:])
        sums[:, :, 1] = sums[:, :, 0, ::-1]
        if missing.any():
            sums[:, :, 1] += (pairs @ missing.T)[:, :, None]

        places = np.flatnonzero(tried)
        left = sums.reshape(len(pairs), -1).take(places, axis=1)
        right = pairs.sum(axis=1, keepdims=True) - left

        def split(index: int) -> Split:
            line, backward, step = np.unravel_index(places[index], tried.shape)
            at = line, ~step if backward else step
            ends = (upper[at], lower[at]) if backward else (lower[at], upper[at])
            feature = int(features[line])
            return Split(feature, self.threshold(feature, *ends, not backward), bool(backward))

        return Candidates(np.repeat(features, [*map(np.count_nonzero, tried)]), left, right, split)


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
