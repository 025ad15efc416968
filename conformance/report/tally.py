"""Adds outcomes up to a report. Memory stays small however many jobs fail."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from importlib import metadata
from typing import get_args

from conformance.findings import Judgement
from conformance.judge.defects import DEFECTS
from conformance.report import record
from conformance.report.grouping import Cluster, Key, keys, merged, settled
from conformance.report.known import MUST_DECLARE
from conformance.report.outcome import (
    KNOWN_FAILURES,
    NEWER_FILE,
    NEWER_FILE_SUMMARY,
    Criteria,
    Outcome,
    borne_out,
    no_longer_supported,
    unexpected_pass,
)
from conformance.report.record import Failure, Gap, Result, RuleStatus, Source, Status, Verdict
from conformance.rules import Level, Rule, level_of, rules, within

MAX_FINDINGS = 500
FINDINGS_PER_JOB = 10
LISTED_EXAMPLES = 50
MAX_GROUPS = 50
MAX_NOTES = 10
NEVER_MOVE = ("protocol.reply", KNOWN_FAILURES)  # no release makes it right to break these


class Tally:
    def __init__(self, criteria: Criteria, newer: str | None = None) -> None:
        self.criteria = criteria
        self.newer = newer  # a version of xgboost beyond the table: its failures count as moves
        self.results: list[Result] = []
        self._started, self._clock = datetime.now(UTC), time.perf_counter()
        self._statuses: defaultdict[Source, Counter[str]] = defaultdict(Counter)
        self._kinds: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._rules: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._worst: dict[str, float] = {}
        self._totals: Counter[str] = Counter()
        self._defects: Counter[str] = Counter()
        self._reasons: Counter[str] = Counter()
        self._notes: Counter[str] = Counter()
        self._failed_levels: set[Level] = set()
        self._moved_levels: set[Level] = set()
        self._builds: set[str] = set()
        self._lost: list[str] = []
        self._findings: list[Failure] = []
        self._unexplained: list[Failure] = []
        self._clusters: dict[Key, Cluster] = {}
        self._gaps: dict[tuple[str, str, bool], Gap] = {}

    def add(self, outcome: Outcome) -> Status:
        failures = self.criteria.failures(outcome)
        status = self.criteria.status(outcome, failures)
        judgement = outcome.judgement
        standing = [failure for failure in failures if not failure.excused]
        if status == "failed" and all(self._may_move(failure.rule) for failure in standing):
            status = "moved"
        self._statuses[outcome.source][status] += 1
        self._totals.update(
            nodes=judgement.nodes, ties=len(judgement.ties), undecided=len(judgement.undecided)
        )
        self._totals["judged"] += status != "undecided" and outcome.answered
        self._builds.update([judgement.build.name] if judgement.build else [])
        self._notes.update(dict.fromkeys(judgement.notes, 1))
        self._defects.update({failure.defect for failure in failures if failure.defect})
        if status == "unsupported":
            self._reasons[outcome.reason] += 1
        if outcome.unjudged == "undecided":
            self._lost.append(f"{outcome.id} has no verdict: {outcome.reason}.")
        self._add_to_rules(outcome, failures)
        self._add_to_kinds(outcome, status)
        self._add_failures(outcome, standing)
        if standing and judgement.findings and outcome.key in self.criteria.known.entries:
            self._notes["A job that is listed as a known failure now gives another answer."] += 1
        gaps = self.criteria.gaps(outcome, status)
        self._add_gaps([*self._moves(standing), *gaps])
        if outcome.source != "example" or (standing and self._may_list(status)):
            self.results.append(_result(outcome, status, failures, gaps))
        return status

    def add_failed_start(self, outcome: Outcome) -> None:
        """An adapter that never said hello has a finding, and nothing to give a verdict on."""
        self.add(outcome)
        self._failed_levels.clear()

    def add_declaration(self, declared: frozenset[str]) -> None:
        """Fail for whatever must be declared, and is not."""
        if lost := sorted(self.criteria.known.must_declare - declared):
            findings = [no_longer_supported(name, MUST_DECLARE) for name in lost]
            self.add(Outcome("hello", "case", Judgement(findings)))

    def add_unexpected_passes(self) -> None:
        """Fail for each listed rule that was checked and never broken. For whole runs only."""
        for rule in self.criteria.known.entries:
            if rule in rules() and self._rule_status(rule) == "passed" and self._shown(rule):
                outcome = Outcome(rule, "case")
                outcome.judgement.findings.append(unexpected_pass(rule))
                self.add(outcome)

    def report(
        self,
        subject: record.Subject,
        example: Callable[[Cluster], record.Example],
        notes: Iterable[str] = (),
        stopped: str | None = None,
        seed: int | None = None,
    ) -> record.Report:
        """`example` gives each group its example; `grouping.example_of` makes a plain one."""
        level = self.criteria.level
        causes = {cause for cause, *_ in self._clusters if cause}
        findings = (self._findings + self._unexplained)[:MAX_FINDINGS]
        clusters = sorted(
            merged(self._clusters.values(), causes),
            key=lambda each: (not within(each.level, level), each.key[0] is None, -each.count),
        )
        groups = [cluster.group(example(cluster)) for cluster in clusters[:MAX_GROUPS]]
        # What decides comes first, in the order in which it was found; then the most common.
        gaps = sorted(
            self._gaps.values(), key=lambda gap: -math.inf if gap.decisive else -gap.count
        )
        results = [self._rule_result(rule) for rule in rules().values() if self._shown(rule.id)]
        levels = {each: self._reach(each, results, stopped) for each in get_args(Level)}
        return record.Report(
            verdict=levels[level].verdict,
            newer=self.newer,
            level=level,
            subject=subject.model_copy(update={"build": " or ".join(sorted(self._builds)) or None}),
            levels=levels,
            counts=record.Counts(**sum(self._statuses.values(), Counter[str]())),
            sources={source: record.Counts(**each) for source, each in self._statuses.items()},
            findings=[settled(failure, causes) for failure in findings],
            finding_count=self._totals["findings"],
            unproved=gaps[:MAX_GROUPS],
            groups=groups,
            unexplained=self._totals["unexplained"],
            rules=results,
            nodes=self._totals["nodes"],
            ties=self._totals["ties"],
            undecided=self._totals["undecided"],
            defects=[
                record.KnownDefect(id=name, summary=_summary(name), count=count)
                for name, count in sorted(self._defects.items())
            ],
            model_kinds=[
                record.ModelKind(kind=kind, **each) for kind, each in sorted(self._kinds.items())
            ],
            unsupported=dict(self._reasons.most_common(MAX_GROUPS)),
            notes=[*notes, *self._own_notes(clusters)],
            stopped=stopped,
            seed=seed,
            suite=_version(),
            started=self._started.isoformat(timespec="seconds"),
            seconds=round(time.perf_counter() - self._clock, 2),
            results=self.results,
        )

    def _add_to_rules(self, outcome: Outcome, failures: list[Failure]) -> None:
        judgement = outcome.judgement
        for rule, checks in judgement.checked.items():
            self._rules[rule]["partial" if judgement.unproved else "checks"] += checks
        for rule, share in judgement.worst.items():
            self._worst[rule] = max(share, self._worst.get(rule, 0))
        for rule in borne_out(outcome):
            self._rules[rule]["cases"] += 1
        failed = {failure.rule for failure in failures if not failure.excused}
        for rule in {failure.rule for failure in failures}:
            self._rules[rule]["failed" if rule in failed else "known"] += 1
            self._rules[rule]["examples"] += rule in failed and outcome.source == "example"
        levels = {level_of(each.rule) for each in judgement.findings if each.defect is None}
        asked = self.criteria.rules
        # A refitted case may no longer reach its rules, so it casts doubt only on those asked for.
        doubted = {rule for rule in outcome.aims if rule in asked or not outcome.refitted}
        if any(not (each.cause or each.defect) for each in judgement.findings):
            doubted |= asked & set(judgement.checked)  # the cause may lie in any of these
        for rule in doubted:
            self._rules[rule]["unclear"] += any(within(each, level_of(rule)) for each in levels)

    def _add_to_kinds(self, outcome: Outcome, status: Status) -> None:
        columns = {"passed": "right", "unsupported": "refused", "failed": "wrong", "known": "known"}
        status = "failed" if status == "moved" else status
        if status == "failed" and not outcome.judgement.findings:  # only the known-failures file
            status = outcome.unjudged or "passed"
        if status in columns or status == "partial":
            crashed = any(each.rule == "protocol.reply" for each in outcome.judgement.findings)
            for kind in outcome.kinds:
                self._kinds[kind]["errors" if crashed else columns.get(status, status)] += 1

    def _add_failures(self, outcome: Outcome, failures: list[Failure]) -> None:
        for failure in failures:
            levels = self._moved_levels if self._may_move(failure.rule) else self._failed_levels
            levels.add(failure.level)
        counted = [each for each in failures if within(each.level, self.criteria.level)]
        self._totals["findings"] += len(counted)
        room = 1 if outcome.source == "example" else FINDINGS_PER_JOB
        listed = self._findings if outcome.explained else self._unexplained
        listed += counted[: min(room, MAX_FINDINGS - len(listed))]
        if not outcome.explained:
            self._totals["unexplained"] += bool(failures)
            return
        for key, failure in keys(failures).items():
            self._clusters.setdefault(key, Cluster(key)).add(outcome, failure)

    def _may_move(self, rule: str) -> bool:
        return self.newer is not None and rule not in NEVER_MOVE

    def _moves(self, failures: list[Failure]) -> list[Gap]:
        """One for each rule that moved in a job."""
        why = f"it does not hold, and xgboost {self.newer} may have changed it by design"
        firsts = {failure.rule: failure for failure in reversed(failures)}
        return [
            Gap(case=each.case, what=rule, why=why, tree=each.tree, path=each.path, decisive=True)
            for rule, each in firsts.items()
            if self._may_move(rule) and within(each.level, self.criteria.level)
        ]

    def _add_gaps(self, gaps: list[Gap]) -> None:
        for gap in gaps:
            key = gap.what, gap.why, gap.decisive
            if first := self._gaps.get(key):
                gap = first.model_copy(update={"count": first.count + gap.count})
            self._gaps[key] = gap

    def _may_list(self, status: Status) -> bool:
        self._totals[f"listed {status}"] += 1
        return self._totals[f"listed {status}"] <= LISTED_EXAMPLES

    def _shown(self, rule: str) -> bool:
        counts = self._rules[rule]
        return not self.criteria.rules or rule in self.criteria.rules or bool(counts["failed"])

    def _rule_status(self, rule: str) -> RuleStatus:
        counts = self._rules[rule]
        if counts["failed"] and self._may_move(rule):
            return "moved"
        worse: tuple[RuleStatus, ...] = ("failed", "known", "unclear")
        unproved: RuleStatus = "partial" if counts["partial"] else "unchecked"
        fallback: RuleStatus = "passed" if counts["checks"] or counts["cases"] else unproved
        return next((status for status in worse if counts[status]), fallback)

    def _rule_result(self, rule: Rule) -> record.RuleResult:
        counts = self._rules[rule.id]
        return record.RuleResult(
            id=rule.id,
            level=rule.level,
            topic=rule.topic,
            status=self._rule_status(rule.id),
            checks=counts["checks"] or counts["partial"],
            cases=counts["cases"],
            failed=counts["failed"],
            failed_examples=counts["examples"],
            known=counts["known"],
            worst=self._worst.get(rule.id),
        )

    def _reach(
        self, level: Level, results: list[record.RuleResult], stopped: str | None
    ) -> record.Reach:
        results = [result for result in results if within(result.level, level)]
        by_status = {
            status: [result.id for result in results if result.status == status]
            for status in get_args(RuleStatus)
        }
        return record.Reach(verdict=self._verdict(level, results, stopped), **by_status)

    def _verdict(
        self, level: Level, results: list[record.RuleResult], stopped: str | None
    ) -> Verdict:
        """Every verdict, of `check` and of `audit`, is made here."""
        if any(within(failed, level) for failed in self._failed_levels):
            return "fail"
        if stopped or self._lost or not results or not self._totals["judged"]:
            return "undecided"
        asked_for = {result.status for result in results if result.id in self.criteria.rules}
        moved = any(within(each, level) for each in self._moved_levels)
        # A gap that names a rule is a move, which counts only at that rule's level.
        unproved = any(gap.decisive and gap.what not in rules() for gap in self._gaps.values())
        if moved or unproved or "partial" in asked_for:
            return "partial"
        return "undecided" if asked_for & {"unclear", "unchecked"} else "pass"

    def _own_notes(self, clusters: list[Cluster]) -> list[str]:
        notes = [
            note if count == 1 else f"{note} ({count} jobs)"
            for note, count in self._notes.most_common(MAX_NOTES)
        ]
        notes += self._lost[:MAX_NOTES]
        if refitted := sum(result.refitted for result in self.results):
            notes.append(
                f"{refitted} shipped cases ran with this implementation's own method and parameter "
                "values, without their recorded expectations and without credit for their rules."
            )
        lone = any(each.key[0] and each.count == 1 for each in clusters)
        if lone and len(clusters) > 1 and self._totals["judged"] > 1:
            notes.append("A cause that only one job shows may fit its numbers by chance.")
        if len(clusters) > MAX_GROUPS:
            notes.append(f"{len(clusters) - MAX_GROUPS} smaller groups of failures are not listed.")
        if (more := len(self._gaps) - MAX_GROUPS) > 0:
            notes.append(f"{more} more reasons why something is unproved are not listed.")
        return notes


def _result(outcome: Outcome, status: Status, failures: list[Failure], gaps: list[Gap]) -> Result:
    judgement = outcome.judgement
    notes = judgement.notes[:MAX_NOTES]
    if status in ("failed", "moved") and not outcome.explained:
        notes.append("Others broke the same rule before it. Run it alone to look for its cause.")
    return Result(
        id=outcome.id,
        source=outcome.source,
        status=status,
        title=outcome.title,
        topic=outcome.path.parent.name if outcome.path else "",
        rules=list(outcome.aims),
        notes=[outcome.reason] if outcome.reason else notes,
        refitted=outcome.refitted,
        nodes=judgement.nodes,
        ties=len(judgement.ties),
        undecided=len(judgement.undecided),
        gamma=outcome.gamma,
        comparisons=[record.Compared(**asdict(each)) for each in judgement.comparisons],
        findings=failures[:FINDINGS_PER_JOB],
        finding_count=max(outcome.finding_count, len(failures)),
        unproved=gaps[:MAX_NOTES],
        seconds=round(outcome.seconds, 4),
    )


def _summary(defect: str) -> str:
    return NEWER_FILE_SUMMARY if defect == NEWER_FILE else DEFECTS[defect].summary


def _version() -> str:
    try:
        return metadata.version("xgb-conformance")
    except metadata.PackageNotFoundError:  # a checkout that was not installed
        return ""
