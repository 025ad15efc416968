"""A worked solution as a sequence of blocks, which the terminal and the page each show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from conformance.explain.working import Limits, Working
from conformance.job import Answer, Job
from conformance.text import feature_name
from conformance.views.table import Table
from conformance.views.text import condition
from conformance.views.tree import Drawing
from refimpl.tree import Split


@dataclass(frozen=True)
class Heading:
    level: int  # 2 for a round, 3 for a tree, 4 for a step
    text: str


@dataclass(frozen=True)
class Plot:
    """A node's gains against their thresholds."""

    curves: dict[str, list[tuple[Split, float]]]  # by the feature's name
    gamma: float
    chosen: Split | None


Block: TypeAlias = str | Heading | Table | Drawing | Plot


@dataclass(frozen=True)
class Solution:
    title: str
    lead: str
    blocks: list[Block]


@dataclass(frozen=True)
class Material:
    """What a solution is written from."""

    job: Job
    names: Sequence[str]
    working: Working
    official: Answer | None
    limits: Limits

    def name(self, feature: int) -> str:
        return feature_name(feature, self.names)

    def question(self, split: Split) -> str:
        text = condition(self.name(split.feature), split.threshold, split.categories)
        # Two categorical candidates may differ in nothing else, even where no value is missing.
        matters = self.working.has_missing or split.categories is not None
        return f"{text} or missing" if matters and split.missing_left else text
