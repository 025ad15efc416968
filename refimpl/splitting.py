"""The candidate splits of a node, in the order in which xgboost tries them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32, neighbours, running_sums, sorting_order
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
        """`pairs` is [quantity, member]: g, h, and anything else that is to be summed alike.

        `scorer` is for methods whose candidates depend on weights; those here do not.
        """
        step = 1 + BLOCK // (1 + len(members))
        for start in range(0, len(features), step):
            some = features[start : start + step]
            values = np.array([self.columns[feature].take(members) for feature in some.tolist()])
            yield self.scan(some, values, pairs)

    def scan(self, features: Indices, values: Floats, pairs: Floats) -> Candidates:
        """Put the rows in order of value: each boundary between two values is a candidate."""
        missing, order = np.isnan(values), sorting_order(values)

        # Tables are [feature, boundary], from before the first row to after the last.
        lower, upper = neighbours(values, order)
        below = running_sums(pairs.take(order, axis=1))
        sum_missing = (pairs @ missing.T)[:, :, None] if missing.any() else 0

        # Go up the boundaries with the missing rows on the right, then down with them on the left.
        last, following = up_and_down(lower, upper), up_and_down(upper, lower)
        left = up_and_down(below, below + sum_missing)
        scanned = np.column_stack(self.scans(features, missing)).repeat(lower.shape[1], axis=1)
        tried = scanned & (last != following) & ~np.isnan(last)
        places = np.flatnonzero(tried)

        def split(index: int) -> Split:
            line, step = divmod(int(places[index]), tried.shape[1])
            feature, upward = int(features[line]), step < lower.shape[1]
            threshold = self.threshold(feature, last[line, step], following[line, step], upward)
            return Split(feature, threshold, missing_left=not upward)

        left = left.reshape(len(pairs), -1).take(places, axis=1)
        right = pairs.sum(axis=1, keepdims=True) - left
        return Candidates(features.repeat([*map(np.count_nonzero, tried)]), left, right, split)


def up_and_down(upward: Floats, downward: Floats) -> Floats:
    return np.concatenate([upward, downward[..., ::-1]], axis=-1)


class Exact(Method):
    """Every boundary between two of the node's values.

    All features are scanned downward, so missing values go left by default. One that varies and
    lacks a value in any training row is first scanned upward too.
    """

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
        return midpoint if midpoint > lower else upper  # neighbouring floats have none between
