"""Growing one tree on given gradients, and pruning it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from refimpl.arrays import Floats, Indices, float32
from refimpl.constraints import Constraints
from refimpl.expansion import expand
from refimpl.scoring import MINIMUM_GAIN, UNBOUNDED, Bounds, Scorer
from refimpl.splitting import Candidates, Method
from refimpl.tree import Node, Split


@dataclass
class Site:
    """A node while it grows."""

    node: Node
    members: Indices  # its training rows
    path: tuple[int, ...]  # the features of its ancestors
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
    sample_features: Callable[[int], Indices]  # for a node at this depth

    def grow(self, members: Indices) -> Node:
        root = self.plant(members, (), UNBOUNDED)
        expand(root, self.search, self.split, self.scorer.params)
        if self.scorer.params.tree_method == "exact":
            self.prune(root.node)
        return root.node

    def plant(self, members: Indices, path: tuple[int, ...], bounds: Bounds) -> Site:
        """A leaf for these rows."""
        sums = self.pairs.take(members, axis=1).sum(axis=1)
        weight = self.scorer.weight(self.scorer.muted(sums), bounds)
        score = float(self.scorer.score(sums, weight))
        leaf = float(weight * float32(self.scorer.learning_rate))
        node = Node(leaf, cover=float(float32(sums[1])), sum_gradients=float(sums[0]), score=score)
        return Site(node, members, path, weight, score, bounds)

    def gains(self, site: Site) -> Iterator[tuple[Candidates, Floats]]:
        """All candidates of a node with their gains, some features at a time."""
        features = self.sample_features(len(site.path))
        features = self.constraints.allowed(features, frozenset(site.path))
        pairs = self.pairs.take(site.members, axis=1)
        for some in self.method.candidates(site.members, features, pairs, self.scorer):
            order = self.constraints.order[some.feature] if self.constraints.order.any() else 0
            yield some, self.scorer.gain(some.left, some.right, site.score, site.bounds, order)

    def search(self, site: Site) -> float | None:
        """Find the first candidate with the highest gain, and say if the node is to be split."""
        for candidates, gains in self.gains(site):
            if np.fmax.reduce(gains, initial=0) > site.gain:
                best = int(np.nanargmax(gains))
                site.best, site.gain = candidates.split(best), float(gains[best])
        params = self.scorer.params
        pruned_early = params.tree_method != "exact" and site.gain < params.gamma
        return site.gain if site.gain > MINIMUM_GAIN and not pruned_early else None

    def split(self, site: Site) -> list[Site]:
        assert site.best
        node, path = site.node, (*site.path, site.best.feature)
        children = [
            self.plant(members, path, site.bounds)
            for members in site.best.divide(self.rows, site.members)
        ]
        left, right = children
        left.bounds, right.bounds = self.constraints.child_bounds(
            site.bounds, site.best.feature, left.weight, right.weight
        )
        node.split, node.children = site.best, (left.node, right.node)
        node.gain, node.net_gain = site.gain, site.gain - self.scorer.params.gamma
        return children

    def prune(self, root: Node) -> None:
        """From the leaves up, undo each split over two leaves whose gain is below gamma."""
        for _, node in reversed(list(root.walk())):
            weak = node.net_gain is not None and node.net_gain < 0
            if weak and not any(child.split for child in node.children):
                node.pruned = replace(node)
                node.split, node.children, node.gain, node.net_gain = None, (), None, None
