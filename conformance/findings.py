"""What the judge says."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

from refimpl.builds import Build

Value: TypeAlias = float | str | None


@dataclass(frozen=True)
class Finding:
    """One broken rule at one place."""

    rule: str
    quantity: str  # such as leaf, cover, gain, threshold, missing, split, margin
    expected: Value = None
    actual: Value = None
    bound: float | None = None  # how far from `expected` rounding could take a right answer
    tree: int | None = None
    path: str | None = None  # "" is the root, "LR" its left child's right child
    message: str = ""  # one sentence that says what is wrong
    cause: str | None = None  # a known explanation that accounts for the numbers
    suspects: tuple[str, ...] = ()  # the explanations that fit equally, where no cause is named
    defect: str | None = None  # the defect of official xgboost that excuses it


@dataclass(frozen=True)
class Unproved:
    """Something that was found neither right nor wrong. With any of these, nothing is a pass."""

    what: str  # a noun phrase, such as "the leaf's value"
    why: str  # a clause, such as "the gradients have no finite bound"
    tree: int | None = None
    path: str | None = None


@dataclass(frozen=True)
class Comparison:
    """One number of the implementation's beside the reference's, right or wrong."""

    tree: int
    path: str
    quantity: str  # leaf, cover, gain or threshold
    expected: float
    actual: float
    bound: float


@dataclass
class Judgement:
    findings: list[Finding] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)  # checks made, by rule
    worst: dict[str, float] = field(default_factory=dict)  # error / bound, by rule
    nodes: int = 0
    ties: set[tuple[int, str]] = field(default_factory=set)  # (tree, path): rounding could choose
    unproved: list[Unproved] = field(default_factory=list)
    # The largest Σ|g| of a tree, and the largest margin: some defects need extreme ones.
    largest_gradients: float = math.inf
    largest_margin: float = math.inf
    comparisons: list[Comparison] = field(default_factory=list)  # kept on request
    build: Build | None = None  # whose random stream it was judged by, if builds differ in the job
    notes: list[str] = field(default_factory=list)  # remarks, on which no verdict depends

    @property
    def faults(self) -> list[Finding]:
        """The findings that no defect of xgboost excuses."""
        return [each for each in self.findings if not each.defect]

    @property
    def undecided(self) -> set[tuple[int, str]]:
        """The nodes of which something is unproved, as (tree, path)."""
        return {(each.tree or 0, each.path) for each in self.unproved if each.path is not None}
