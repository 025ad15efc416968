"""A tree's stored numbers beside the data's sums, to search for an explanation of a failure.

Nothing here decides a verdict: what the search finds goes to the judge.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from conformance.judge.estimates import U
from refimpl.arrays import Floats, Indices, Mask, float64
from refimpl.tree import Node

NEAR = 256 * U  # a relative misfit below which a guess is worth the judge's time


@dataclass(frozen=True)
class Leaves:
    """An entry for each leaf."""

    gradients: Floats  # G
    hessians: Floats  # H
    sizes: Floats  # Σ|g|
    values: Floats
    covers: Floats  # NaN in a dump without statistics

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        names = [each.name for each in fields(cls)]
        return cls(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))

    @property
    def are_finite(self) -> bool:
        return bool(np.isfinite(self.sizes + self.hessians + self.values).all())

    @property
    def cover_misfits(self) -> Mask:
        return np.greater(np.abs(self.covers - self.hessians), NEAR * self.hessians)

    @property
    def covers_fit(self) -> bool:
        """All but the few that an edit or a changed row could account for."""
        return bool(self.cover_misfits.sum() <= len(self.covers) // 16)


@dataclass(frozen=True)
class Routed:
    """A tree's leaves, and the one that each row reaches."""

    paths: list[str]
    nodes: list[Node]
    leaf_of: Indices

    @classmethod
    def of(cls, tree: Node, rows: Floats) -> Self:
        paths, nodes, leaf_of = list[str](), list[Node](), np.empty(len(rows), np.intp)
        for (path, node), (_, members) in zip(tree.walk(), tree.route(rows), strict=True):
            if not node.split:
                leaf_of[members] = len(nodes)
                paths.append(path)
                nodes.append(node)
        return cls(paths, nodes, leaf_of)

    def sum(self, terms: Floats) -> Floats:
        return float64(np.bincount(self.leaf_of, terms, len(self.nodes)))

    def leaves(self, gradients: Floats, hessians: Floats, kept: Mask) -> Leaves:
        gradients, hessians = gradients * kept, hessians * kept
        return Leaves(
            self.sum(gradients),
            self.sum(hessians),
            self.sum(np.abs(gradients)),
            float64([node.leaf for node in self.nodes]),
            float64([np.nan if node.cover is None else node.cover for node in self.nodes]),
        )
