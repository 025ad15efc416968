"""Growing one tree on given gradients, and pruning it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from refimpl.arrays import Floats, Indices, float32
from refimpl.constraints import Constraints
from refimpl.scoring import UNBOUNDED, Bounds, Scorer
from refimpl.splitting import Candidates, Method
from refimpl.tree import Node, Split


@dataclass
class Site:
    """A node while it grows."""

    node: Node
    members: Indices  # its training rows
    ancestry: tuple[int, ...]  # the features of the splits above it
    weight: Floats
    score: float
    bounds: Bounds
    best: Split | None = None
    gain: float = 0


@dataclass
class Grower:
    rows: Floats
    pairs: Floats  # g and h of each row, in float64
    method: Method
    scorer: Scorer
    constraints: Constraints
    features: Callable[[tuple[int, ...]], Indices]  # what a node may split on, by its ancestry

    def grow(self, members: Indices) -> Node:
        """Split level by level for as long as that gains anything, then prune from below."""
        sites = [self.plant(members, (), UNBOUNDED)]
        for site in sites:  # a queue: children join it as it is read
            if len(site.ancestry) < self.scorer.params.max_depth and self.search(site):
                sites += self.split(site)
        for site in reversed(sites):
            self.prune(site.node)
        return sites[0].node

    def plant(self, members: Indices, ancestry: tuple[int, ...], bounds: Bounds) -> Site:
        """A leaf for these rows."""
        sums = self.pairs.take(members, axis=1).sum(axis=1)
        weight = self.scorer.weight(self.scorer.muted(sums), bounds)
        score = float(self.scorer.score(sums, weight))
        node = Node(self.scorer.leaf(weight), cover=float(float32(sums[1])))
        node.sum_gradients, node.score = float(sums[0]), score
        return Site(node, members, ancestry, weight, score, bounds)

    def gains(self, site: Site) -> Iterator[tuple[Candidates, Floats]]:
        """All candidates of a node with their gains, some features at a time."""
        features, pairs = self.features(site.ancestry), self.pairs.take(site.members, axis=1)
        for some in self.method.candidates(site.members, features, pairs, self.scorer):
            monotone = self.constraints.order_of(some.feature)
            yield some, self.scorer.gain(some.left, some.right, site.score, site.bounds, monotone)

    def search(self, site: Site) -> float | None:
        """Find the first candidate with the highest gain. Returns that gain if a split is due."""
        for candidates, gains in self.gains(site):
            if np.fmax.reduce(gains, initial=0) > site.gain:
                best = int(np.nanargmax(gains))
                site.best, site.gain = candidates.split(best), float(gains[best])
        return site.gain if site.gain > self.scorer.minimum_gain(site.score) else None

    def split(self, site: Site) -> list[Site]:
        assert site.best
        node, ancestry = site.node, (*site.ancestry, site.best.feature)
        sides = site.best.divide(self.rows, site.members)
        left, right = (self.plant(members, ancestry, site.bounds) for members in sides)
        left.bounds, right.bounds = self.constraints.child_bounds(
            site.bounds, site.best.feature, left.weight, right.weight
        )
        node.split, node.children = site.best, (left.node, right.node)
        node.gain, node.net_gain = site.gain, site.gain - self.scorer.params.gamma
        return [left, right]

    def prune(self, node: Node) -> None:
        """Undo a split over two leaves whose gain is below gamma."""
        weak = node.net_gain is not None and node.net_gain < 0
        if weak and not any(child.split for child in node.children):
            node.pruned = replace(node)
            node.split, node.children, node.gain, node.net_gain = None, (), None, None
