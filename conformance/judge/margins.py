"""Where the margins of a right implementation can be, given the leaves of its trees."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from conformance.judge.estimates import TINY, U64, U
from conformance.judge.interval import Interval
from refimpl.arrays import Floats, Indices, float32, float64

_ODD = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, as in Fibonacci hashing


@dataclass(frozen=True)
class Contribution:
    """What one tree adds to one output."""

    output: int
    leaf_of: Indices  # each row's node
    stored: Floats  # [lowest or highest, node]: as a float32 implementation may hold it
    unrounded: Floats  # likewise in float64

    def compact(self) -> Self:
        """For keeping: with the nodes in the fewest bytes."""
        return replace(self, leaf_of=self.leaf_of.astype(np.min_scalar_type(self.stored.shape[1])))


class RunningMargins:
    """Rounding is monotone, so two float32 running sums enclose all that start between them."""

    def __init__(self, start: Interval) -> None:
        self.wide = np.stack([start.low.T, start.high.T])  # [lowest or highest, output, row]
        self.narrow = float32(self.wide)

    def add(self, tree: Contribution) -> None:
        self.narrow[:, tree.output] += float32(tree.stored).take(tree.leaf_of, axis=1)
        self.wide[:, tree.output] += tree.unrounded.take(tree.leaf_of, axis=1)

    def interval(self, tree_weights: Floats) -> Interval:
        low = np.minimum(self.wide[0], self.narrow[0])
        return Interval(low.T, np.maximum(self.wide[1], self.narrow[1]).T)


class SummedMargins:
    """Weighted sums made afresh and in any order, as in prediction and under DART."""

    def __init__(self, start: Interval) -> None:
        self.start = start
        self.trees: list[Contribution] = []
        self.weights: Floats = np.zeros(0)
        self.sums = np.zeros((3, *start.low.shape))  # lowest, highest, and of the sizes
        self.own_error = np.zeros(start.low.shape)  # which stays when a huge tree is dropped
        self.reweighed = False

    def add(self, tree: Contribution) -> None:
        self.trees.append(tree.compact())

    def interval(self, tree_weights: Floats) -> Interval:
        changes = float64(tree_weights).copy()
        changes[: len(self.weights)] -= self.weights
        self.weights = float64(tree_weights)
        self.reweighed |= bool((self.weights != 1).any())
        before = np.abs(self.sums[2])
        for index in np.flatnonzero(changes):
            tree = self.trees[index]
            values = np.vstack([tree.unrounded, np.abs(tree.unrounded).max(axis=0)])
            self.sums[:, :, tree.output] += changes[index] * values.take(tree.leaf_of, axis=1)
        self.own_error += 2 * U64 * np.count_nonzero(changes) * (before + np.abs(self.sums[2]))
        # One rounding for each term; under DART two more, and three for each change of its weight.
        roundings = len(self.trees) * (6 if self.reweighed else 1)
        start = np.maximum(np.abs(self.start.low), np.abs(self.start.high))
        error = roundings * (U * (start + np.abs(self.sums[2])) + TINY) + self.own_error
        return Interval(
            self.start.low + self.sums[0] - error, self.start.high + self.sums[1] + error
        )


class Histories:
    """Rows share a number if they were given the same leaf values in the same order.

    Ranking needs this: the same values in another order have the same bounds, but round otherwise.
    """

    def __init__(self, row_count: int) -> None:
        self.numbers: Indices = np.zeros(row_count, np.uint64)

    def add(self, tree: Contribution) -> None:
        leaves = tree.stored[0].take(tree.leaf_of)
        hashed = (self.numbers >> 29 ^ self.numbers) * _ODD + leaves.view(np.uint64)
        self.numbers = np.where(leaves == 0, self.numbers, hashed)
