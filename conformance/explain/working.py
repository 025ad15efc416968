"""The reference's own working, written down while it trains."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Self

import numpy as np

from conformance.job import Job
from conformance.variants import with_grower
from refimpl.arrays import Floats, Indices, float32
from refimpl.growing import Grower, Site
from refimpl.model import Model
from refimpl.releases import Release
from refimpl.sampling import Sampler
from refimpl.scoring import Bounds, Scorer, Sums
from refimpl.splitting import Candidates
from refimpl.trainer import Trainer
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
    tree_count: int
    trees: list[TreeWorking] = field(default_factory=list)  # the first ones


@dataclass(frozen=True)
class Working:
    trainer: Trainer
    model: Model
    rounds: list[Round]

    @classmethod
    def of(cls, job: Job, release: Release, limits: Limits) -> Self:
        rounds: list[Round] = []
        dropouts: list[tuple[Floats, list[int]]] = []  # of each round, under DART
        trainer = Trainer.of(job.params, job.data, release)
        per_round, indices = trainer.empty_model().trees_per_round, count()

        class NotingSampler(Sampler):
            def dropped_trees(self, tree_weights: Floats) -> list[int]:
                dropouts.append((tree_weights, super().dropped_trees(tree_weights)))
                return dropouts[-1][1]

        class NotingGrower(_Recorder):
            def grow(self, members: Indices) -> Node:
                index = next(indices)
                if index % per_round == 0:
                    weights, dropped = dropouts[-1] if dropouts else (float32([1] * index), [])
                    rounds.append(Round(weights, dropped, per_round))
                if len(rounds) <= limits.rounds and index % per_round < limits.trees:
                    rounds[-1].trees.append(TreeWorking(index, *self.pairs))
                    self.record(rounds[-1].trees[-1], limits)
                return super().grow(members)

        noting = with_grower(NotingGrower)(replace(trainer, sampler=NotingSampler))
        return cls(trainer, noting.fit(job.rounds), rounds)

    def after(self, rounds: int) -> Model:
        """The model as it stood after so many rounds."""
        if rounds == len(self.rounds):
            return self.model
        weights = self.rounds[rounds].weights
        return replace(self.model.sliced(0, len(weights)), tree_weights=weights)

    def loss(self, model: Model) -> float:
        return self.trainer.objective.loss(self.trainer.margins(model), self.trainer.data)

    @cached_property
    def has_missing(self) -> bool:
        return bool(np.isnan(self.trainer.data.rows).any())


class _Recorder(Grower):
    """Notes the first nodes of its tree, once `record` is called."""

    working: TreeWorking | None = None
    steps: Mapping[Node, Step] = {}

    def record(self, working: TreeWorking, limits: Limits) -> None:
        # A row of ones is summed like g and h, and so counts the rows on each side.
        self.pairs = np.vstack([self.pairs, np.ones(len(self.rows))])
        self.working, self.limits, self.next_paths = working, limits, [""]

    def plant(self, members: Indices, ancestry: tuple[int, ...], bounds: Bounds) -> Site:
        site = super().plant(members, ancestry, bounds)
        if self.working:
            self.working.node_count += 1
            if self.next_paths and len(self.steps) < self.limits.nodes:
                self.working.steps.append(Step(self.next_paths.pop(0), site, site.node.leaf))
                self.steps = {step.site.node: step for step in self.working.steps}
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
        real = np.minimum(candidates.left[2], candidates.right[2]) > 0
        real |= gains > self.scorer.minimum_gain(step.site.score)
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
