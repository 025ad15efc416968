"""What an audit tests: that these trees were grown on this data with these parameters."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from conformance.auditing.resumable import Restart, restarting
from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job, drops_trees, samples_columns
from conformance.judge.cuts import thresholds_of
from conformance.judge.defect_patterns import BorrowedCuts
from conformance.judge.defects import DEFECTS
from conformance.judge.excuses import excuse_defects, possible_defects
from conformance.judge.trial import Trial
from conformance.judge.verdict import verdict
from conformance.variants import mixed_in, with_method
from refimpl.arrays import Floats, float32
from refimpl.data import Dataset
from refimpl.methods import Methods
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

_NUMBERS = ("node.cover", "leaf.value", "objective.leaf-refit", "split.gain")
SHORT = 8  # rounds that are judged again sooner than skipped


@dataclass(frozen=True, eq=False)
class Claim:
    params: Params
    data: Dataset
    release: Release
    trees: list[Node]
    tree_weights: Floats | None = None
    dumped: bool = False  # a dump rounds the thresholds of integer columns up
    rounded_up: frozenset[int] = frozenset()  # the features for which it seems to have done so
    own_cuts: bool = False  # the cuts cannot be reproduced, so the model's thresholds stand in
    cuts: list[Floats] | None = None  # of each feature, if they are not those of these rows
    likely: bool = True  # otherwise it is a guess, which is quickest refuted without the witness
    from_ref: bool = False  # those cuts are a ref= matrix's
    any_build: bool = True  # otherwise only the release's own
    on_gpu: bool = False  # the parameters say so
    defects: tuple[str, ...] = ()  # of xgboost, that the judge is to expect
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

    def with_cuts(self, cuts: list[Floats]) -> Self:
        return replace(self, cuts=cuts, prepared={})

    def expecting(self, judgement: Judgement) -> Self:
        """With the defects that this judgement found, too."""
        found = {*self.defects, *(each.defect for each in judgement.findings)}
        return replace(self, defects=tuple(name for name in DEFECTS if name in found))

    @cached_property
    def trainer(self) -> Trainer:
        trainer = Trainer.of(self.params, self.data, self.release)
        borrowed = self.from_ref or (self.own_cuts and self.params.tree_method == "hist")
        trainer = replace(trainer, methods=_remembering(self.prepared, self.cuts, borrowed))
        if self.rounded_up:
            trainer = with_method(_rounding_up(self.rounded_up))(trainer)
        for name in self.defects:
            trainer = DEFECTS[name].build_in(trainer)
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

    @cached_property
    def methods(self) -> Methods:
        return Methods(self.params, self.data, self.trainer.objective)

    @cached_property
    def thresholds(self) -> list[Floats]:
        """The distinct finite ones of each feature."""
        found = thresholds_of(self.trees)
        every = (found[feature] for feature in range(self.data.feature_count))
        return [np.unique(each[np.isfinite(each)]) for each in every]

    def node(self, tree: int, path: str) -> Node:
        node = self.trees[tree]
        for side in path:
            node = node.children[side == "R"]
        return node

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

    def through(self, tree: int, more_rounds: int = 0) -> Self:
        """Up to the end of this tree's round."""
        return self.until(tree // self.per_round + 1 + more_rounds)

    def margins_before(self, round_index: int) -> Floats:
        return deque(self.until(round_index + 1).margins(), 1)[0]

    def hessians(self, tree: int) -> Floats:
        margins = self.margins_before(tree // self.per_round)
        return self.trainer.objective.gradients(margins, self.data)[1][:, self.output(tree)]

    @property
    def can_skip_rounds(self) -> bool:
        """Whether a round needs nothing of the earlier ones but their margins."""
        return not self.is_random and self.params.tree_method != "approx"

    def since(self, round_index: int, margins: Floats) -> Self:
        later = self.with_trees(self.trees[round_index * self.per_round :])
        return replace(later, data=replace(self.data, base_margin=margins))

    def judge(self) -> Judgement:
        """With xgboost's defects excused, and at least as far as the first tree with a fault."""
        judgement = self._verdict(quick=True)
        if not judgement.findings:
            return judgement
        if self.faults(judgement) and not possible_defects(self.trainer, judgement):
            return judgement
        reached = (judgement.findings[0].tree or 0) + 1
        index = (reached - 1) // self.per_round
        start = self.until(index + 1)
        if index > SHORT and self.can_skip_rounds and self.faults(judgement):
            # To look for a known defect is to judge again, so try that on this round alone.
            alone = start.since(index, self.margins_before(index))
            findings = alone._excused(alone._verdict()).findings
            if findings and not any(each.defect for each in findings):
                return judgement
        if reached % self.per_round or start is self:  # the rest of the round, and DART's weights
            judgement = start._verdict()
        judgement = start._excused(judgement)
        if start is self or self.faults(judgement):
            return judgement
        known = [each for each in judgement.findings if each.defect]
        if not known or (wiser := self.expecting(judgement)).defects == self.defects:
            return self._excused(self._verdict())
        rest = wiser.judge()  # expecting the defects spares the search for them in every tree
        return replace(rest, findings=rest.findings + known)

    def first_faults(self) -> list[Finding]:
        return self.faults(self.judge())

    def objections(self) -> list[Finding]:
        """The findings in all the trees, known defects among them."""
        return replace(self, likely=False)._verdict().findings

    def has_a_wrong_number(self) -> bool:
        trial = Trial(self.trainer, *replace(self, likely=False).question)
        return any(about_numbers(trial.judgement.findings) for _ in trial.trees())

    def faults(self, judgement: Judgement) -> list[Finding]:
        """The findings that count against the claim, in the first tree that has any."""
        counted = [each for each in judgement.findings if not each.defect]
        # DART's weights of early trees are set by later rounds, so those must be right first.
        counted = [each for each in counted if each.rule != "dart.weights"] or counted
        first = min((each.tree for each in counted if each.tree is not None), default=None)
        return [each for each in counted if each.tree in (first, None)]

    def _verdict(self, quick: bool = False) -> Judgement:
        return verdict(self.trainer, *self.question, quick=quick)

    @np.errstate(all="ignore")
    def _excused(self, judgement: Judgement) -> Judgement:
        if not self.faults(judgement):
            return judgement
        return excuse_defects(self.trainer, *self.question, judgement)

    @cached_property
    def question(self) -> tuple[Job, Answer]:
        return (
            Job(self.params, self.data, self.rounds, self.data.rows[:0]),
            Answer(
                self.trees,
                tree_weights=self.tree_weights,
                official=True,
                witness_first=self.likely,
                unknown_cuts=self.own_cuts,
                on_gpu=self.on_gpu,
            ),
        )


def _rounding_up(features: frozenset[int]) -> type[Method]:
    class RoundingUp(Method):
        def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
            threshold = super().threshold(feature, last, following, upward)  # type: ignore[safe-super]
            return float(np.ceil(threshold)) if feature in features else threshold

    return RoundingUp


def _remembering(
    prepared: dict[tuple[str, int], Method], given: list[Floats] | None, borrowed: bool
) -> type[Methods]:
    class Remembering(Methods):
        def cuts(self, hessians: Floats) -> list[Floats]:
            return given or super().cuts(hessians)

        def for_tree(self, hessians: Floats) -> Method:
            # The cuts of approx depend on the hessians, and a subclass is a variant.
            if self.params.tree_method == "approx" or type(self) is not Remembering:
                return super().for_tree(hessians)
            key = self.params.tree_method, self.params.max_bin
            if key not in prepared:
                prepared.clear()
                prepared[key] = super().for_tree(hessians)
            return prepared[key]

    return mixed_in(BorrowedCuts, Remembering) if borrowed else Remembering


def first_tree(faults: list[Finding]) -> int:
    return next((each.tree for each in faults if each.tree is not None), 0)


def is_number(finding: Finding) -> bool:
    """A stored cover, leaf or gain is wrong. The other findings are about choices."""
    return finding.rule in _NUMBERS


def about_numbers(faults: list[Finding]) -> list[Finding]:
    return list(filter(is_number, faults))
