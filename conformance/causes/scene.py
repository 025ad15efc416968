"""A hypothesis about a trainer, and the scene in which the judge tests it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np

from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job
from conformance.judge.verdict import verdict
from conformance.variants import Variant
from refimpl.arrays import Indices
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.trainer import Trainer
from refimpl.tree import Node


class Aspect(Flag):
    """What a finding is about. Within a tree, the earlier ones say more about their cause."""

    ROUNDS = auto()
    INTERCEPT = auto()
    STREAM = auto()
    COVER = auto()
    LEAF = auto()
    GAIN = auto()
    CUTS = auto()
    CHOICE = auto()  # of a split, or of none
    TIE = auto()
    THRESHOLD = auto()
    DIRECTION = auto()
    TREE_WEIGHT = auto()
    TRAINED = auto()  # the margins of the training rows, in an answer without trees
    UNSEEN = auto()  # and those of other rows
    MARGIN = auto()  # of the probe rows, against the answer's own trees
    PREDICTION = auto()
    REPLY = auto()
    EVERY_LEAF = auto()  # of no finding: marks a hypothesis that right leaves rule out

    NUMBERS = COVER | LEAF | GAIN
    SPLITS = CHOICE | TIE | TRAINED
    SCORES = GAIN | SPLITS
    WEIGHTS = LEAF | SCORES
    SUMS = COVER | WEIGHTS
    SPELLING = TIE | THRESHOLD | DIRECTION | UNSEEN


_BY_RULE = {
    "boost.rounds": Aspect.ROUNDS,
    "sample.stream": Aspect.STREAM,
    "node.cover": Aspect.COVER,
    "split.gain": Aspect.GAIN,
    "split.tie-order": Aspect.TIE,
    "split.midpoint": Aspect.THRESHOLD,
    "split.cut-value": Aspect.THRESHOLD,
    "missing.alone-threshold": Aspect.THRESHOLD,
    "category.side": Aspect.THRESHOLD,
    "missing.default": Aspect.DIRECTION,
    "dart.weights": Aspect.TREE_WEIGHT,
    "protocol.reply": Aspect.REPLY,
}
_BY_QUANTITY = {
    "leaf": Aspect.LEAF,
    "base_score": Aspect.INTERCEPT,
    "cuts": Aspect.CUTS,
    "margin": Aspect.MARGIN,
    "prediction": Aspect.PREDICTION,
}

Key: TypeAlias = tuple[int | None, str | None, Aspect]  # tree, path: the same under any variant


def key_of(finding: Finding, answer: Answer) -> Key:
    aspect = _BY_QUANTITY.get(finding.quantity) or _BY_RULE.get(finding.rule, Aspect.CHOICE)
    if aspect is Aspect.MARGIN and answer.trees is None:
        aspect = Aspect.UNSEEN if finding.rule == "predict.unseen" else Aspect.TRAINED
    return finding.tree, finding.path, aspect


@dataclass(frozen=True, eq=False)
class Scene:
    """An answer and the rules to judge it by, either of which a hypothesis may have changed."""

    trainer: Trainer
    job: Job
    answer: Answer
    waived: frozenset[Key] = frozenset()  # findings that were accounted for without the judge
    remark: str = ""  # what the last hypothesis adds to a finding's message
    _verdicts: dict[Any, Judgement] = field(default_factory=dict)  # shared by derived scenes

    @property
    def params(self) -> Params:
        return self.trainer.params

    @property
    def data(self) -> Dataset:
        return self.trainer.data

    @property
    def trees(self) -> list[Node]:
        return self.answer.trees or []

    @property
    def outputs(self) -> int:
        return self.trainer.objective.output_count(self.data)

    @property
    def trees_per_round(self) -> int:
        return self.outputs * self.params.num_parallel_tree

    @property
    def judgement(self) -> Judgement:
        asked = self.trainer, self.job, self.answer
        if asked not in self._verdicts:
            self._verdicts[asked] = verdict(*asked, compare=True)
        return self._verdicts[asked]

    @cached_property
    def findings(self) -> dict[Key, Finding]:
        keyed = {key_of(finding, self.answer): finding for finding in self.judgement.findings}
        return {key: finding for key, finding in keyed.items() if key not in self.waived}

    def about(self, aspects: Aspect) -> dict[Key, Finding]:
        return {key: finding for key, finding in self.findings.items() if key[2] in aspects}

    def node_at(self, key: Key) -> tuple[Node, Indices]:
        """With the training rows that reach it."""
        node = self.trees[key[0] or 0]
        members: Indices = np.arange(len(self.data))
        for step in key[1] or "":
            assert node.split
            side = "LR".index(step)
            members = node.split.divide(self.data.rows, members)[side]
            node = node.children[side]
        return node, members

    def up_to(self, rounds: int) -> Self:
        """The first rounds alone, without the probe rows."""
        trees = self.trees[: rounds * self.trees_per_round]
        job = replace(self.job, rounds=rounds, probe=self.job.probe[:0])
        answer = replace(self.answer, trees=trees, margins=None, predictions=None)
        return replace(self, job=job, answer=replace(answer, tree_weights=None))

    def varied(self, *variants: Variant) -> Self:
        trainer = self.trainer
        for variant in variants:
            trainer = variant(trainer)
        return replace(self, trainer=trainer)

    def answering(self, **changes: Any) -> Self:
        return replace(self, answer=replace(self.answer, **changes))

    def edited(self, edit: Callable[[int, str, Node], Node]) -> Self:
        """With each node of the answer, given with its tree and path, replaced from below."""

        def rebuilt(index: int, tree: Node) -> Node:
            done: dict[str, Node] = {}
            for path, node in reversed(list(tree.walk())):
                children = tuple(done[path + side] for side in "LR" if node.children)
                done[path] = edit(index, path, replace(node, children=children))
            return done[""]

        return self.answering(trees=[rebuilt(*each) for each in enumerate(self.trees)])

    def waiving(self, keys: Iterable[Key]) -> Self:
        return replace(self, waived=self.waived | set(keys))

    def remarking(self, remark: str) -> Self:
        return replace(self, remark=remark)


Supposition: TypeAlias = Callable[[Scene], Iterable[Scene]]
OBJECTIVE = "objective"  # stands for the rule of the job's objective


@dataclass(frozen=True)
class Hypothesis:
    cause: str  # short and stable: findings are grouped by it
    rule: str | None  # the one that is then broken, if it says more than the finding's
    affects: Aspect  # the findings that it could account for
    suppose: Supposition  # the forms that it may take: none where it cannot apply
    broad: bool = False  # if so, it is named only where it accounts for more than the others


def hypothesis(
    into: list[Hypothesis], cause: str, rule: str | None, affects: Aspect, broad: bool = False
) -> Callable[[Supposition], Supposition]:
    """A decorator that adds a supposition to a list."""

    def add(suppose: Supposition) -> Supposition:
        into.append(Hypothesis(cause, rule, affects, suppose, broad))
        return suppose

    return add
