"""What came of one job, and how that counts."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from conformance.findings import Finding, Judgement, Unproved
from conformance.job import Job
from conformance.protocol import Message
from conformance.report.record import Failure, Gap, Source, Status
from conformance.rules import Level, level_of, within
from conformance.text import with_feature_names
from conformance.views.nodes import DrawnNode, drawn
from refimpl.tree import Node

# Not a rule of the specification: something listed as a known failure has passed.
UNEXPECTED_PASS = "known-failures"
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

    # Evidence, for a job with findings.
    job: Job | None = None
    model: bytes | None = None  # the JSON that a runtime was given
    request: Message | None = None
    stderr: str = ""
    trees: Mapping[int, list[DrawnNode]] = field(default_factory=dict)
    finding_count: int = 0
    explained: bool = True  # whether causes were looked for
    broken: bool = False  # no valid reply came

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
    known: Mapping[str, str] = field(default_factory=dict)  # reasons, by case or rule
    named: bool = False  # whether the user named the cases and saved models

    def selects(self, rule: str) -> bool:
        """A job without a valid answer says nothing about any rule, so that always counts."""
        always = rule.startswith("protocol.") or rule == UNEXPECTED_PASS
        return not self.rules or rule in self.rules or always

    def failures(self, outcome: Outcome) -> list[Failure]:
        """The selected findings: first the unexcused, and among those first the level's."""
        findings = outcome.judgement.findings
        if outcome.id in self.known and not findings and self.status(outcome, []) == "passed":
            findings = [unexpected_pass(outcome.id)]
        failures = [self.failure(outcome.id, each) for each in findings if self.selects(each.rule)]
        return sorted(failures, key=lambda each: (each.excused, not within(each.level, self.level)))

    def failure(self, case: str, finding: Finding) -> Failure:
        excusable = finding.rule != UNEXPECTED_PASS and finding.defect is None
        known = self.known.get(case, self.known.get(finding.rule)) if excusable else None
        return Failure(case=case, level=level_of(finding.rule), known=known, **asdict(finding))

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
        decisive = asked_for and status != "known"
        unproved = outcome.judgement.unproved
        if decisive and (
            outcome.unjudged or not (unproved or outcome.decided or status == "failed")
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
    return Finding(UNEXPECTED_PASS, "status", "known", "passed", message=message, cause=cause)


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
