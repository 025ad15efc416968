"""What came of one job, and how that counts."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from conformance.findings import Finding, Judgement, Unproved
from conformance.job import Job
from conformance.protocol import Message
from conformance.report.known import MUST_ANSWER, KnownFailures
from conformance.report.record import Failure, Gap, Source, Status
from conformance.rules import Level, level_of, within
from conformance.text import with_feature_names
from conformance.views.nodes import DrawnNode, drawn
from refimpl.tree import Node

# Not a rule of the specification: the known-failures file no longer holds.
KNOWN_FAILURES = "known-failures"
GENERATED = "generated-"  # begins the key of a generated job
# A defect of official xgboost as a runtime. Those of its training are the judge's.
NEWER_FILE = "misreads-newer-files"
NEWER_FILE_SUMMARY = "some models that a later release saved are misread, without an error"

FIRST_FINDINGS = 5  # kept whatever they repeat
COMPARISONS = 120


@dataclass(frozen=True, eq=False)
class Outcome:
    id: str
    source: Source
    judgement: Judgement = field(default_factory=Judgement)
    unjudged: Status | None = None  # unsupported, skipped, or undecided if the judge itself failed
    reason: str = ""  # why

    title: str = ""
    path: Path | None = None  # of the case or the saved model
    feature_names: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()  # of a saved model
    aims: tuple[str, ...] = ()  # the rules that its case lists
    shows: tuple[str, ...] = ()  # those of them that a right answer of this form bears out
    refitted: bool = False
    gamma: float = 0.0
    seconds: float = 0.0

    # For known failures.
    content: str = ""  # the digest of a generated job, whose id holds only within its run
    answer: str = "none"  # the digest of an answer that has findings

    # Evidence, for a job with findings.
    job: Job | None = None
    model: bytes | None = None  # the JSON that a runtime was given
    request: Message | None = None
    stderr: str = ""
    trees: Mapping[int, list[DrawnNode]] = field(default_factory=dict)
    finding_count: int = 0
    explained: bool = True  # whether causes were looked for
    broken: bool = False  # no valid reply came
    # A cause moves a finding to its own rule. These pairs are (that rule, the judge's).
    moved: frozenset[tuple[str, str]] = frozenset()

    def judged(self, judgement: Judgement, trees: list[Node] | None = None) -> Self:
        """With this judgement, cut down to what a report shows of it."""
        findings = [_named(each, self.feature_names) for each in _telling(judgement.findings)]
        drawings = {
            index: drawn(trees[index], [each.path for each in findings if each.tree == index])
            for index in {finding.tree for finding in findings}
            if trees and index is not None and index < len(trees)
        }
        kept = replace(
            judgement, findings=findings, comparisons=judgement.comparisons[:COMPARISONS]
        )
        return replace(self, judgement=kept, trees=drawings, finding_count=len(judgement.findings))

    @property
    def key(self) -> str:
        """What a known-failures file calls the job."""
        return GENERATED + self.content if self.content else self.id

    @property
    def refused(self) -> bool:
        """Whether the implementation does not take the job as it stands."""
        return self.unjudged == "unsupported" or self.refitted

    @property
    def answered(self) -> bool:
        """Whether more was checked than the form of the reply."""
        return any(not rule.startswith("protocol.") for rule in +self.judgement.checked)

    @property
    def decided(self) -> bool:
        """Whether anything in the answer was found right or wrong."""
        judgement = self.judgement
        if self.source != "audit" and 0 < judgement.nodes <= len(judgement.undecided):
            return False
        return self.answered


@dataclass(frozen=True)
class Criteria:
    """Which findings count, and what must be proved."""

    level: Level = "faithful"
    rules: frozenset[str] = frozenset()  # if any, only these
    known: KnownFailures = field(default_factory=KnownFailures)
    named: bool = False  # whether the user named the cases and saved models
    recording: bool = False  # whether every failure is wanted, to write it down as known

    def selects(self, rule: str, outcome: Outcome) -> bool:
        """A job without a valid answer says nothing about any rule, so that always counts."""
        always = rule.startswith("protocol.") or rule == KNOWN_FAILURES
        moved = any((rule, asked) in outcome.moved for asked in self.rules)
        return not self.rules or rule in self.rules or always or moved

    def listed(self, outcome: Outcome) -> str | None:
        """The reason of the job's own entry among the known failures, if that covers its answer."""
        return self.known.reason(outcome.key, outcome.answer)

    def failures(self, outcome: Outcome) -> list[Failure]:
        """The selected findings: first the unexcused, and among those first the level's."""
        findings = outcome.judgement.findings
        if outcome.refused and outcome.key in self.known.must_answer:
            why = outcome.reason or "it needs a parameter or a method that is not declared"
            findings = [no_longer_supported(f"{outcome.key} ({why})", MUST_ANSWER), *findings]
        elif outcome.key in self.known.entries and self.is_clean(outcome):
            findings = [unexpected_pass(outcome.key)]
        failures = [
            self._failure(outcome, each) for each in findings if self.selects(each.rule, outcome)
        ]
        return sorted(failures, key=lambda each: (each.excused, not within(each.level, self.level)))

    def _failure(self, outcome: Outcome, finding: Finding) -> Failure:
        known = None
        if finding.rule != KNOWN_FAILURES and finding.defect is None:
            known = self.listed(outcome) or self.known.reason(finding.rule, outcome.answer)
        return Failure(
            case=outcome.id, level=level_of(finding.rule), known=known, **asdict(finding)
        )

    def is_clean(self, outcome: Outcome) -> bool:
        """Whether the job passes at both levels, without any excuse."""
        return not outcome.judgement.findings and self.status(outcome, []) == "passed"

    def status(self, outcome: Outcome, failures: list[Failure]) -> Status:
        counted = [failure for failure in failures if within(failure.level, self.level)]
        if not all(failure.excused for failure in counted):
            return "failed"
        # A defect of xgboost accounts for its findings, and for nothing that is unproved.
        unproved = outcome.judgement.unproved
        if any(failure.known for failure in counted) or (counted and not unproved):
            return "known"
        if outcome.unjudged or not (counted or outcome.decided):
            return outcome.unjudged or "undecided"
        if unproved:
            return "partial"
        checked = {*(+outcome.judgement.checked), *borne_out(outcome)}
        return "passed" if not self.rules or checked & self.rules else "undecided"

    def gaps(self, outcome: Outcome, status: Status) -> list[Gap]:
        """What the job leaves unproved, grouped by reason."""
        asked_for = outcome.source == "audit" or (self.named and outcome.source != "example")
        decisive = asked_for and status not in ("known", "skipped") and not self.listed(outcome)
        unproved = outcome.judgement.unproved
        if decisive and (
            outcome.unjudged or not (unproved or outcome.decided or status in ("failed", "moved"))
        ):
            what = "the case" if outcome.source == "case" else "the model"
            why = outcome.reason or "nothing in the answer could be decided"
            unproved = [Unproved(what, why), *unproved]
        counts = Counter((each.what, each.why) for each in unproved)
        firsts = {(each.what, each.why): each for each in reversed(unproved)}
        return [
            Gap(case=outcome.id, count=count, decisive=decisive, **asdict(firsts[reason]))
            for reason, count in counts.items()
        ]


def borne_out(outcome: Outcome) -> list[str]:
    """The rules of a case that has nothing unproved, and no finding at their level."""
    if outcome.judgement.unproved:
        return []
    levels = {level_of(finding.rule) for finding in outcome.judgement.findings}
    return [
        rule for rule in outcome.shows if not any(within(each, level_of(rule)) for each in levels)
    ]


def unexpected_pass(name: str) -> Finding:
    message = f"{name} is listed as a known failure, and it passes"
    cause = "a known failure passes: take it off the list"
    return Finding(KNOWN_FAILURES, "status", "known", "passed", message=message, cause=cause)


def no_longer_supported(name: str, heading: str) -> Finding:
    message = f"{name} is not supported, and the known-failures file lists it under `{heading}`"
    cause = "less is supported than when the known failures were written"
    return Finding(KNOWN_FAILURES, "status", "ok", "unsupported", message=message, cause=cause)


def _named(finding: Finding, names: tuple[str, ...]) -> Finding:
    if finding.path is None:  # not about a node; its words may be the adapter's own
        return finding
    expected, actual = (
        with_feature_names(value, names) if isinstance(value, str) else value
        for value in (finding.expected, finding.actual)
    )
    message = with_feature_names(finding.message, names)
    return replace(finding, expected=expected, actual=actual, message=message)


def _telling(findings: list[Finding]) -> list[Finding]:
    """The first few, and then each one that is the first of its kind."""
    firsts: dict[object, Finding] = {}
    for index, finding in enumerate(findings):
        firsts.setdefault((finding.rule, finding.quantity, finding.cause, finding.defect), finding)
        if index < FIRST_FINDINGS:
            firsts[index] = finding
    return list({id(finding): finding for finding in firsts.values()}.values())
