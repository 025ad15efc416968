"""An implementation's tree with the training rows sent through it."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from conformance.judge.search import Contest, Rival, Search, Site
from refimpl.arrays import Floats, Indices
from refimpl.tree import Node


@dataclass(frozen=True)
class Routing:
    """Nodes are numbered level by level, as `Node.walk` gives them."""

    members: list[Indices]  # of each node
    leaf_of: Indices  # of each row

    @classmethod
    def of(cls, tree: Node, rows: Floats) -> Self:
        members, leaf_of = [], np.empty(len(rows), np.intp)
        for index, (node, reached) in enumerate(tree.route(rows)):
            members.append(reached)
            if not node.split:
                leaf_of[reached] = index
        return cls(members, leaf_of)


@dataclass(eq=False)
class Place:
    """One of the implementation's nodes, and what the rules make of it."""

    path: str
    node: Node
    site: Site
    parent: Self | None = None
    children: list[Self] = field(default_factory=list)
    claim: Rival | None = None  # its own split, weighed
    contest: Contest | None = None  # None if the limits keep it from being searched
    sampled: Indices | None = None  # its sample of features


def lay_out(tree: Node, members: list[Indices], leaf_of: Indices, search: Search) -> list[Place]:
    """Every node in the order of `Node.walk`, with its totals, weight and bounds."""
    nodes = [node for _, node in tree.walk()]
    totals: Floats = np.stack([np.bincount(leaf_of, terms, len(nodes)) for terms in search.terms])
    splits = [index for index, node in enumerate(nodes) if node.split]
    for rank, index in reversed(list(enumerate(splits))):
        left, right = totals.T[2 * rank + 1 : 2 * rank + 3]
        totals[:, index] = left + right

    places = [Place("", tree, search.root(members[0], totals[:, 0]))]
    level = places
    while parents := [(place, place.node.split) for place in level if place.node.split]:
        span = slice(len(places), len(places) + 2 * len(parents))
        sites = search.children(
            [place.site for place, _ in parents],
            [split.feature for _, split in parents],
            members[span],
            totals[:, span],
        )
        level = []
        for (parent, _), *pair in zip(parents, sites[::2], sites[1::2], strict=True):
            for side, node, site in zip("LR", parent.node.children, pair, strict=True):
                parent.children.append(Place(parent.path + side, node, site, parent))
            level += parent.children
        places = places + level
    return places
