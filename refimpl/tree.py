"""The one tree type: what the reference grows, what a dump is read into, what the judge walks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from refimpl.arrays import Floats, Indices, Mask


@dataclass(frozen=True, slots=True)
class Split:
    feature: int
    threshold: float = np.nan  # of a numerical split: smaller values go left
    missing_left: bool | None = None  # None where an implementation does not say
    categories: frozenset[int] | None = None  # of a categorical split: these go right

    def goes_left(self, values: Floats) -> Mask:
        """For float32 values of this split's feature."""
        if self.categories is not None:
            listed = np.isin(np.trunc(values), list(self.categories)) & (values >= 0)
            return np.where(np.isnan(values), bool(self.missing_left), ~listed)
        threshold = np.float64(self.threshold)  # a bare Python float would be rounded to float32
        return ~(values >= threshold) if self.missing_left else values < threshold

    def divide(self, rows: Floats, members: Indices) -> tuple[Indices, Indices]:
        """The members that go left, and those that go right."""
        left = self.goes_left(rows[:, self.feature].take(members))
        return members.compress(left), members.compress(~left)


@dataclass(slots=True, eq=False)
class Node:
    """A leaf, or a split over two children. A tree is its root."""

    leaf: float = np.nan  # what a leaf adds to the margin, learning rate included
    split: Split | None = None
    children: tuple[Self, ...] = ()  # (left, right) under a split
    gain: float | None = None  # as xgboost dumps it: no factor ½, gamma not taken off
    cover: float | None = None  # H, the sum of hessians

    # The working, kept by the reference only.
    sum_gradients: float | None = None  # G
    score: float | None = None
    net_gain: float | None = None  # gain − gamma
    pruned: Self | None = None  # the subtree that this leaf replaced

    # From a saved model only.
    base_weight: float | None = None  # looks like the leaf value, but may lack the learning rate
    id: int | None = None  # xgboost's node number; without one, the place in `walk` serves

    def walk(self) -> Iterator[tuple[str, Self]]:
        """Every node with its path ("" for the root, "LR" for left then right), level by level."""
        queue = [("", self)]
        for path, node in queue:
            yield path, node
            queue += zip((path + "L", path + "R"), node.children, strict=False)

    def route(self, rows: Floats) -> Iterator[tuple[Self, Indices]]:
        """Every node with the indices of the rows that reach it, in the order of `walk`."""
        queue: list[tuple[Self, Indices]] = [(self, np.arange(len(rows)))]
        for node, members in queue:
            yield node, members
            if node.split:
                queue += zip(node.children, node.split.divide(rows, members), strict=True)

    def predict(self, rows: Floats) -> Floats:
        """The leaf value that each row reaches, in float64."""
        values = np.empty(len(rows))
        for node, members in self.route(rows):
            if not node.split:
                values[members] = node.leaf
        return values
