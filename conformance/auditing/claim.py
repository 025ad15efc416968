"""What an audit tests: that these trees were grown on this data with these parameters."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from conformance.auditing.restarts import Restart, restarting
from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job, drops_trees, samples_columns
from conformance.judge.excuses import excuse_defects
from conformance.judge.verdict import verdict
from refimpl.arrays import Floats, float32, float64
from refimpl.data import Dataset
from refimpl.methods import Methods
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

NUMBERS = ("node.cover", "leaf.value", "objective.leaf-refit", "split.gain")
SHORT = 8  # rounds that are judged again sooner than skipped
_SPELLING = ("split.cut-value", "missing.default")


@dataclass(frozen=True, eq=False)
class Claim:
    params: Params
    data: Dataset
    release: Release
    trees: list[Node]
    tree_weights: Floats | None = None
    dumped: bool = False  # a dump rounds the thresholds of integer columns up
    own_cuts: bool = False  # the cuts cannot be reproduced, so the model's thresholds stand in
    restarts: Mapping[int, Restart] = field(default_factory=dict)  # of the stream, by round
    # The latest sorted or binned rows, by tree_method and max_bin. Derived claims share them.
    prepared: dict[tuple[str, int], Method] = field(default_factory=dict)

    def with_params(self, **values: Any) -> Self:
        stored: dict[str, Any] = {
            name: float(float32(value)) if isinstance(value, float) else value
            for name, value in values.items()
        }
        return replace(self, params=replace(self.params, **stored))

    def with_trees(self, trees: list[Node]) -> Self:
        return replace(self, trees=trees, tree_weights=None)

    @cached_property
    def trainer(self) -> Trainer:
        trainer = Trainer.of(self.params, self.data, self.release)
        trainer = replace(trainer, methods=_remembering(self.prepared))
        return replace(trainer, sampler=restarting(self.restarts)) if self.restarts else trainer

    @property
    def per_round(self) -> int:
        return self.trainer.objective.output_count(self.data) * self.params.num_parallel_tree

    @property
    def rounds(self) -> int:
        return math.ceil(len(self.trees) / self.per_round)

    @property
    def drops_trees(self) -> bool:
        return drops_trees(self.params)

    @property
    def samples_columns(self) -> bool:
        return samples_columns(self.params)

    @property
    def is_random(self) -> bool:
        return self.params.subsample < 1 or self.samples_columns or self.drops_trees

    @property
    def resketches(self) -> bool:
        return self.params.tree_method == "approx" and not self.trainer.objective.constant_hessian

    @cached_property
    def thresholds(self) -> list[Floats]:
        """The distinct finite ones of each feature."""
        found: list[list[float]] = [[] for _ in range(self.data.feature_count)]
        for tree in self.trees:
            for _, node in tree.walk():
                if node.split and math.isfinite(node.split.threshold):
                    found[node.split.feature].append(node.split.threshold)
        return [np.unique(float64(each)) for each in found]

    def output(self, tree: int) -> int:
        return tree % self.per_round // self.params.num_parallel_tree

    def margins(self) -> Iterator[Floats]:
        """Before each round, as xgboost adds them up when no tree is dropped."""
        margins = self.trainer.margins()
        for index, tree in enumerate(self.trees):
            if index % self.per_round == 0:
                yield margins.copy()
            margins[:, self.output(index)] += float32(tree.predict(self.data.rows))

    def until(self, rounds: int) -> Self:
        if rounds >= self.rounds:
            return self
        return self.with_trees(self.trees[: rounds * self.per_round])

    def margins_before(self, index: int) -> Floats:
        return deque(self.until(index + 1).margins(), 1)[0]

    @property
    def can_skip_rounds(self) -> bool:
        """Whether a round needs nothing of the earlier ones but their margins."""
        return not self.is_random and self.params.tree_method != "approx"

    def since(self, index: int, margins: Floats) -> Self:
        later = self.with_trees(self.trees[index * self.per_round :])
        return replace(later, data=replace(self.data, base_margin=margins))

    def judge(self) -> Judgement:
        """At least as far as the first tree with a fault."""
        judgement = self.verdict(quick=True)
        if not judgement.findings:
            return judgement
        reached = (judgement.findings[0].tree or 0) + 1
        index = (reached - 1) // self.per_round
        start = self.until(index + 1)
        if index > SHORT and self.can_skip_rounds and self.faults(judgement):
            # To look for a known defect is to judge again, so try that on this round alone.
            alone = start.since(index, self.margins_before(index))
            findings = alone.excused(alone.verdict()).findings
            if findings and not any(each.defect for each in findings):
                return judgement
        if reached % self.per_round or start is self:  # the rest of the round, and DART's weights
            judgement = start.verdict()
        judgement = start.excused(judgement)
        if start is self or self.faults(judgement):
            return judgement
        return self.excused(self.verdict())

    def verdict(self, quick: bool = False) -> Judgement:
        return verdict(self.trainer, *self._question, quick=quick)

    @np.errstate(all="ignore")
    def excused(self, judgement: Judgement) -> Judgement:
        if not self.faults(judgement):
            return judgement
        return excuse_defects(self.trainer, *self._question, judgement)

    def faults(self, judgement: Judgement) -> list[Finding]:
        """The findings that count against the claim, in the first tree that has any."""
        counted = [each for each in judgement.findings if not (each.defect or self.allows(each))]
        first = min((each.tree for each in counted if each.tree is not None), default=None)
        return [each for each in counted if each.tree in (first, None)]

    def allows(self, finding: Finding) -> bool:
        """Whether this is a stated limit of the proof, and no fault."""
        if self.own_cuts and (finding.quantity == "cuts" or finding.rule in _SPELLING):
            return True
        if not (self.dumped and finding.quantity == "threshold"):
            return False
        return isinstance(finding.expected, float) and finding.actual == np.ceil(finding.expected)

    @cached_property
    def _question(self) -> tuple[Job, Answer]:
        cuts = self.thresholds if self.own_cuts else None
        return (
            Job(self.params, self.data, self.rounds, self.data.rows[:0]),
            Answer(self.trees, cuts=cuts, tree_weights=self.tree_weights),
        )


def _remembering(prepared: dict[tuple[str, int], Method]) -> type[Methods]:
    class Remembering(Methods):
        def for_tree(self, hessians: Floats) -> Method:
            # The cuts of approx depend on the hessians, and a subclass has a defect built in.
            if self.params.tree_method == "approx" or type(self) is not Remembering:
                return super().for_tree(hessians)
            key = self.params.tree_method, self.params.max_bin
            if key not in prepared:
                prepared.clear()
                prepared[key] = super().for_tree(hessians)
            return prepared[key]

    return Remembering


def first_tree(faults: list[Finding]) -> int:
    return next((each.tree for each in faults if each.tree is not None), 0)


def about_numbers(faults: list[Finding]) -> list[Finding]:
    return [each for each in faults if each.rule in NUMBERS]
