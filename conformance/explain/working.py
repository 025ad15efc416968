"""The reference's own working, written down while it trains."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from conformance.job import Job
from refimpl.arrays import Floats, Indices
from refimpl.boost import Trainer
from refimpl.growing import Grower, Site
from refimpl.model import Model
from refimpl.releases import Release
from refimpl.sampling import Sampler
from refimpl.scoring import MINIMUM_GAIN, Bounds, Scorer, Sums
from refimpl.splitting import Candidates
from refimpl.tree import Node, Split

CURVES = 2  # the best features of a node, whose gains are kept for a plot
CURVE_POINTS = 150


@dataclass(frozen=True)
class Limits:
    """How much of the working is kept."""

    rounds: int = 5
    trees: int = 3  # of a round
    nodes: int = 15  # of a tree; odd, so that siblings stay together
    searches: int = 7  # of a tree: the nodes whose candidates are listed
    candidates: int = 6  # of a node
    rows: int = 30
    probes: int = 5


@dataclass(frozen=True)
class Side:
    rows: int
    score: float


@dataclass(frozen=True)
class Candidate:
    split: Split
    left: Side
    right: Side
    gain: float


@dataclass
class Step:
    """One node. The search's fields stay empty if the node was not searched."""

    path: str
    site: Site
    first_leaf: float  # η · w, before an objective refits it
    searched: bool = False
    tried: int = 0  # candidates with rows on both sides
    admissible: int = 0
    best: list[Candidate] = field(default_factory=list)
    curves: dict[int, list[tuple[Split, float]]] = field(default_factory=dict)  # by feature

    @property
    def grown(self) -> Node:
        """The node before any pruning."""
        return self.site.node.pruned or self.site.node


@dataclass
class TreeWorking:
    index: int
    gradients: Floats
    hessians: Floats
    steps: list[Step] = field(default_factory=list)  # the first nodes, in the order of growth
    node_count: int = 0  # as grown


@dataclass
class Round:
    weights: Floats  # of the earlier trees
    dropped: list[int]
    tree_count: int = 0
    trees: list[TreeWorking] = field(default_factory=list)  # the first ones


@dataclass(frozen=True)
class Working:
    trainer: Trainer
    model: Model
    rounds: list[Round]

    @classmethod
    def of(cls, job: Job, release: Release, limits: Limits) -> Self:
        rounds: list[Round] = []

        class NotingSampler(Sampler):
            def dropped_trees(self, tree_weights: Floats) -> list[int]:
                rounds.append(Round(tree_weights, super().dropped_trees(tree_weights)))
                return rounds[-1].dropped

        class NotingGrower(Grower):
            def grow(self, members: Indices) -> Node:
                this = rounds[-1]
                index = len(this.weights) + this.tree_count
                this.tree_count += 1
                if len(rounds) > limits.rounds or this.tree_count > limits.trees:
                    return super().grow(members)
                this.trees.append(TreeWorking(index, *self.pairs))
                return _Recorder(self, this.trees[-1], limits).grow(members)

        trainer = Trainer.of(job.params, job.data, release)
        model = replace(trainer, sampler=NotingSampler, grower=NotingGrower).fit(job.rounds)
        return cls(trainer, model, rounds)

    def after(self, rounds: int) -> Model:
        """The model as it stood after so many rounds."""
        if rounds == len(self.rounds):
            return self.model
        weights = self.rounds[rounds].weights
        return replace(self.model, trees=self.model.trees[: len(weights)], tree_weights=weights)

    def loss(self, model: Model) -> float:
        return self.trainer.objective.loss(self.trainer.margins(model, []), self.trainer.data)

    @cached_property
    def has_missing(self) -> bool:
        return bool(np.isnan(self.trainer.data.rows).any())


class _Recorder(Grower):
    """Grows the tree that `grower` would, and notes its first nodes."""

    def __init__(self, grower: Grower, working: TreeWorking, limits: Limits) -> None:
        vars(self).update(vars(grower))
        # A row of ones is summed like g and h, and so counts the rows on each side.
        self.pairs = np.vstack([self.pairs, np.ones(len(self.rows))])
        self.working, self.limits = working, limits
        self.steps: dict[Node, Step] = {}
        self.next_paths = [""]

    def plant(self, members: Indices, path: tuple[int, ...], bounds: Bounds) -> Site:
        site = super().plant(members, path, bounds)
        self.working.node_count += 1
        if self.next_paths and len(self.steps) < self.limits.nodes:
            self.steps[site.node] = Step(self.next_paths.pop(0), site, site.node.leaf)
            self.working.steps.append(self.steps[site.node])
        return site

    def split(self, site: Site) -> list[Site]:
        step = self.steps.get(site.node)
        self.next_paths = [step.path + "L", step.path + "R"] if step else []
        return super().split(site)

    def gains(self, site: Site) -> Iterator[tuple[Candidates, Floats]]:
        step = self.steps.get(site.node)
        if step:
            step.searched = True
        for candidates, gains in super().gains(site):
            if step:
                self._note(step, candidates, gains)
            yield candidates, gains

    def _note(self, step: Step, candidates: Candidates, gains: Floats) -> None:
        # A scan ends with all rows on one side. That is no split, unless rounding gives it a gain.
        real = (np.minimum(candidates.left[2], candidates.right[2]) > 0) | (gains > MINIMUM_GAIN)
        usable = np.flatnonzero(real & (gains > -np.inf))
        step.tried += int(real.sum())
        step.admissible += len(usable)

        ranked = usable[np.argsort(-gains[usable], kind="stable")]
        for index in ranked[: self.limits.candidates]:
            left, right = (
                _side(sums[:, index], self.scorer, step.site.bounds)
                for sums in (candidates.left, candidates.right)
            )
            step.best.append(Candidate(candidates.split(index), left, right, float(gains[index])))
        step.best = sorted(step.best, key=lambda each: -each.gain)[: self.limits.candidates]

        for feature in list(dict.fromkeys(candidates.feature[ranked].tolist()))[:CURVES]:
            own = usable[candidates.feature[usable] == feature]
            kept = np.union1d(own[:: 1 + len(own) // CURVE_POINTS], own[np.argmax(gains[own])])
            step.curves[feature] = [(candidates.split(each), float(gains[each])) for each in kept]
        peaks = {feature: max(gain for _, gain in each) for feature, each in step.curves.items()}
        for feature in sorted(peaks, key=lambda each: -peaks[each])[CURVES:]:
            del step.curves[feature]


def _side(sums: Sums, scorer: Scorer, bounds: Bounds) -> Side:
    return Side(int(sums[2]), float(scorer.score(sums, scorer.weight(sums, bounds))))
