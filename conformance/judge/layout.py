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
    due: float = np.inf  # the gain from which hist and approx would not have left it a leaf


def node_totals(
    nodes: list[Node], leaf_of: Indices, terms: Floats, bins: Indices | None = None, width: int = 1
) -> Floats:
    """[term, node, bin]: the sums over each node's rows. The nodes are in the order of `walk`."""
    cells = leaf_of if bins is None else leaf_of * width + bins
    sums = [np.bincount(cells, each, len(nodes) * width) for each in terms]
    totals: Floats = np.reshape(sums, (len(terms), len(nodes), width))
    splits = [index for index, node in enumerate(nodes) if node.split]
    for rank, index in reversed(list(enumerate(splits))):
        totals[:, index] = totals[:, 2 * rank + 1] + totals[:, 2 * rank + 2]
    return totals


def lay_out(tree: Node, members: list[Indices], leaf_of: Indices, search: Search) -> list[Place]:
    """Every node in the order of `Node.walk`, with its totals, weight and bounds."""
    totals = node_totals([node for _, node in tree.walk()], leaf_of, search.terms)[:, :, 0]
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
