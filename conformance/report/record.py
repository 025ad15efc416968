"""The record of a run: what report.json holds, and the one source of every other view."""

import math
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    ValidationError,
)

from conformance.rules import Level
from conformance.spelling import Real, spell, unspell
from conformance.text import node_name
from conformance.views.nodes import DrawnNode
from refimpl.errors import InvalidInput

Value: TypeAlias = Annotated[
    float | str | None, BeforeValidator(unspell), PlainSerializer(spell, when_used="json")
]

# `partial`: nothing wrong was found, but part of what the user named is unproved, or rules moved.
# `undecided`: nothing could be judged, or the run ended early without a failure.
Verdict: TypeAlias = Literal["pass", "fail", "undecided", "partial"]
# `known`: excused by a defect of xgboost or a known-failures file. `partial`: part of it is
# unproved. `undecided`: answered, but nothing in it could be decided. `skipped`: the case is about
# another release. `moved`: failed, but a release beyond the table may differ by design.
Status: TypeAlias = Literal[
    "passed", "failed", "moved", "unsupported", "known", "partial", "undecided", "skipped"
]
# `unclear`: no finding names the rule, but one of its own cases failed under another rule.
# `partial`: checked and never broken, but only in jobs of which part is unproved.
RuleStatus: TypeAlias = Literal[
    "passed", "failed", "moved", "known", "unclear", "partial", "unchecked"
]
Source: TypeAlias = Literal["case", "example", "model", "audit"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Subject(Record):
    """What was tested, and against what."""

    name: str
    version: str = ""
    release: str  # the xgboost release whose behaviour was required
    release_found: bool = False  # it named none, so its answers decided
    build: str | None = None  # the build whose random stream was required, if that mattered
    operations: list[str] = []  # train, predict or audit
    objectives: list[str] = []
    tree_methods: list[str] = []
    params: list[str] = []
    supports: list[str] = []
    limits: dict[str, int] = {}  # declared in hello: nothing larger was sent

    @property
    def standard(self) -> str:
        return f"xgboost {self.release}" + (
            f" (random stream of {self.build})" if self.build else ""
        )


class Counts(Record):
    """Jobs by status."""

    passed: int = 0
    failed: int = 0
    moved: int = 0
    unsupported: int = 0
    known: int = 0
    partial: int = 0
    undecided: int = 0
    skipped: int = 0

    @property
    def total(self) -> int:
        return sum(count for _, count in self)


class Reach(Record):
    """A level's verdict and the rules behind it. `faithful` includes the `equivalent` rules."""

    verdict: Verdict
    passed: list[str]
    failed: list[str]
    moved: list[str] = []
    known: list[str]
    unclear: list[str]
    partial: list[str] = []
    unchecked: list[str]

    @property
    def summary(self) -> str:
        others = {
            "failed": self.failed,
            "moved": self.moved,
            "with known failures": self.known,
            "unclear": self.unclear,
            "checked in part": self.partial,
            "not checked": self.unchecked,
        }
        total = len(self.passed) + sum(map(len, others.values()))
        rest = [f"{len(ids)} {words}" for words, ids in others.items() if ids]
        return "; ".join([f"passes {len(self.passed)} of {total} rules", *rest])


class RuleResult(Record):
    id: str
    level: Level
    topic: str
    status: RuleStatus
    checks: int = 0  # single comparisons made by the judge
    cases: int = 0  # cases aimed at the rule that bore it out
    failed: int = 0  # jobs that broke it
    failed_examples: int = 0  # those of them that were generated
    known: int = 0  # jobs that broke it and were excused
    worst: Real | None = None  # the largest error, as a share of its bound


def _place(tree: int | None, path: str | None) -> str:
    parts = [] if tree is None else [f"tree {tree}"]
    return ", ".join(parts + ([] if path is None else [f"node {node_name(path)}"]))


class Failure(Record):
    """A finding, and the job that it was made in."""

    case: str
    rule: str
    level: Level
    tree: int | None = None
    path: str | None = None  # "" is the root
    quantity: str
    expected: Value = None
    actual: Value = None
    bound: Real | None = None
    message: str = ""
    cause: str | None = None
    suspects: tuple[str, ...] = ()  # the causes that this job alone cannot tell apart
    defect: str | None = None  # the defect of official xgboost that excuses it
    known: str | None = None  # the reason that a known-failures file gives for it

    @property
    def excused(self) -> bool:
        return self.defect is not None or self.known is not None

    @property
    def place(self) -> str:
        return _place(self.tree, self.path)


class Gap(Record):
    """What is unproved for one reason. `case`, `tree` and `path` give the first place."""

    case: str
    what: str
    why: str
    count: int = 1  # places, in all jobs
    tree: int | None = None
    path: str | None = None
    decisive: bool = False  # it rules out a pass: it lies in an audit, or in what the user named

    @property
    def place(self) -> str:
        return _place(self.tree, self.path)


class Compared(Record):
    """A number of the implementation's beside the reference's. Net gain is gain − gamma."""

    tree: int
    path: str
    quantity: str  # leaf, cover, gain or threshold
    expected: Real
    actual: Real
    bound: Real

    @property
    def share(self) -> float:
        """The error as a share of its bound. Rounding accounts for up to 1."""
        error = abs(self.actual - self.expected)
        if self.actual == self.expected or error == self.bound == math.inf:
            return 0
        return error / self.bound if self.bound else math.inf


class Result(Record):
    """One job. Of the generated examples, only the first to fail are listed."""

    id: str
    source: Source
    status: Status  # at the report's level
    title: str = ""
    topic: str = ""  # a case's folder
    rules: list[str] = []  # those that a case aims at
    notes: list[str] = []  # why it was not judged, or the limits of what was proved
    refitted: bool = False  # run with the implementation's parameters, without its expectation
    nodes: int = 0
    ties: int = 0
    undecided: int = 0
    gamma: Real = 0.0
    comparisons: list[Compared] = []  # the first ones
    findings: list[Failure] = []  # the most telling ones, at either level, excused or not
    finding_count: int = 0
    unproved: list[Gap] = []  # the first reasons
    seconds: float = 0.0


class Example(Record):
    """The smallest job that shows a group's failure."""

    finding: Failure
    others: list[Failure] = []  # the job's first finding about each other quantity
    rows: int | None = None
    features: int | None = None
    feature_names: list[str] = []
    shrunk: bool = False
    command: str = ""  # reruns it; quoted for sh, or on Windows for cmd
    case_file: str | None = None  # where the case was saved
    case_text: str | None = None  # its YAML, unless that is long
    request_file: str | None = None  # where the request was saved, as one line of the protocol
    actual_tree: list[DrawnNode] = []  # the tree of the finding, level by level
    reference_tree: list[DrawnNode] = []  # the same tree of the reference's own model
    stderr: str = ""  # the end of it


class Group(Record):
    """The failures with one cause, or of one rule where no cause is known."""

    cause: str | None
    rules: list[str]
    level: Level  # the lowest level that it breaks
    count: int  # jobs
    cases: list[str]  # the first of them
    example: Example


class KnownDefect(Record):
    id: str
    summary: str
    count: int  # jobs excused by it


class ModelKind(Record):
    """How a runtime did on the saved models of one kind."""

    kind: str
    right: int = 0
    refused: int = 0
    wrong: int = 0  # a wrong number, and no error
    known: int = 0  # wrong, and excused
    partial: int = 0  # right as far as it was probed
    errors: int = 0  # no valid reply


class Report(Record):
    format: Literal[1] = 1
    verdict: Verdict  # at `level`
    newer: str | None = None  # the subject's version of xgboost, if that is beyond the table
    level: Level
    subject: Subject
    levels: dict[Level, Reach]
    counts: Counts
    sources: dict[Source, Counts] = {}
    findings: list[Failure]  # the most telling of those that decide the verdict
    finding_count: int = 0
    unproved: list[Gap] = []  # the decisive first, and then the most frequent
    groups: list[Group] = []  # at either level, those that decide the verdict first
    unexplained: int = 0  # failing jobs that repeat a rule, and were not searched for a cause
    rules: list[RuleResult] = []
    nodes: int = 0
    ties: int = 0
    undecided: int = 0  # nodes
    defects: list[KnownDefect] = []
    model_kinds: list[ModelKind] = []
    unsupported: dict[str, int] = {}  # jobs by reason
    notes: list[str] = []
    stopped: str | None = None  # why the run ended early
    seed: int | None = None
    suite: str = ""  # the version of xgb-conformance
    started: str = ""  # ISO 8601
    seconds: float = 0.0
    results: list[Result] = []
    saved: dict[str, str] | None = None  # in report.json: the SHA-256 of each file under failures/

    @property
    def passed(self) -> bool:
        return self.verdict == "pass"

    @property
    def exit_status(self) -> int:
        return {"pass": 0, "fail": 1, "undecided": 2, "partial": 3}[self.verdict]

    @classmethod
    def load(cls, path: str | Path) -> Self:
        try:
            return cls.model_validate_json(Path(path).read_bytes())
        except OSError as error:
            raise InvalidInput(f"{path}: {error.strerror}") from None
        except ValidationError as error:
            first = error.errors()[0]
            problem = ": ".join([*map(str, first["loc"][:1]), first["msg"]])
            raise InvalidInput(f"{path} is not a report of format 1: {problem}") from None
