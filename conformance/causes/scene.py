"""The scene in which the judge tests a hypothesis."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from conformance.causes.aspects import Aspect, Key, key_of
from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job
from conformance.judge.verdict import verdict
from conformance.variants import Variant, with_data, with_params
from refimpl.arrays import Floats, Indices
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.trainer import Trainer
from refimpl.tree import Node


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
    def nodes(self) -> list[Node]:
        return [node for tree in self.trees for _, node in tree.walk()]

    @property
    def has_missing(self) -> bool:
        return bool(np.isnan(self.data.rows).any())

    @property
    def intercept(self) -> Floats:
        """The reference's, as a margin."""
        return self.trainer.objective.to_margin(self.trainer.empty_model().base_score)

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

    def breaking(self, rule: str) -> dict[Key, Finding]:
        return {key: finding for key, finding in self.findings.items() if finding.rule == rule}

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

    def with_params(self, **changes: Any) -> Self:
        return self.varied(with_params(**changes))

    def with_data(self, **changes: Any) -> Self:
        return self.varied(with_data(**changes))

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

    def waiving_all(self, aspects: Aspect) -> Self:
        return self.waiving(self.about(aspects))

    def remarking(self, remark: str) -> Self:
        return replace(self, remark=remark)


def figures(finding: Finding) -> tuple[float, float]:
    """The expected and the actual number. One that is absent counts as 0."""
    return float(finding.expected or 0), float(finding.actual or 0)
