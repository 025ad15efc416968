"""The sentences and tallies that the views of a report share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from conformance.limits import worded
from conformance.report.record import (
    Counts,
    Example,
    Failure,
    Gap,
    Group,
    ModelKind,
    Report,
    Result,
    RuleResult,
)
from conformance.rules import Level, within
from conformance.text import listing, number, plural
from conformance.views.table import Column, Table

NO_CAUSE = "no known cause"
VERDICTS = {
    "pass": "Conforms",
    "fail": "Does not conform",
    "undecided": "Undecided",
    "partial": "Partly proved",
}
LEVELS = {
    "equivalent": "The same partition of the training rows, and the same leaves.",
    "faithful": "Also xgboost's thresholds, default directions, ties and gains.",
}
BREAKS = {"equivalent": "breaks both levels", "faithful": "breaks faithful only"}
STATUSES = {
    "passed": "passed",
    "failed": "failed",
    "moved": "moved",
    "known": "known",
    "unclear": "unclear",
    "partial": "partial",
    "undecided": "undecided",
    "unsupported": "unsupported",
    "skipped": "skipped",
    "unchecked": "not checked",
}
SOURCES = {"case": "case", "example": "generated example", "model": "saved model", "audit": "audit"}

# What the first screen has room for.
NAMED_RULES = 8
FIRST_NOTES = 4
FIRST_GAPS = 8


def preface(report: Report) -> str:
    """What every view says first, if the release is beyond the table."""
    if report.newer is None:
        return ""
    newer = (
        f"xgboost {report.newer} is newer than this suite's table of releases, "
        f"so it was judged as {report.subject.release}."
    )
    if moved := report.levels["faithful"].moved:
        return f"{newer} These rules moved, which may be by design: {', '.join(moved)}."
    return f"{newer} No rule was seen to move."


def specification(report: Report) -> str:
    subject = report.subject
    found = (
        " (the best fit, since its hello names no release under xgboost)" * subject.release_found
    )
    return f"the specification of {subject.standard}{found}"


def scope(report: Report) -> str:
    jobs = [plural(counts.total, SOURCES[source]) for source, counts in report.sources.items()]
    through = f": {listing(jobs)}" if jobs and "audit" not in report.sources else ""
    within = f" Only up to its declared limits: {limits(report)}." if report.subject.limits else ""
    return f"Against {specification(report)}{through}.{within}"


def limits(report: Report) -> str:
    return listing([worded(name, count) for name, count in report.subject.limits.items()])


def facts(report: Report) -> dict[str, list[str]]:
    """What a reader needs beside the verdicts."""
    nodes = (
        f"{report.nodes:,} judged; {plural(report.ties, 'tie')} that rounding could break either "
        f"way; {report.undecided:,} undecided"
    )
    return _filled(
        {
            "Stopped early": [report.stopped or ""],
            "Unproved": first_gaps(report),
            "Jobs": [counted(report.counts)],
            "Nodes": [nodes if report.nodes else ""],
            "Not checked": [unchecked(report)],
            "Notes": report.notes[:FIRST_NOTES],
        }
    )


def first_gaps(report: Report) -> list[str]:
    lines = [unproved(gap) for gap in report.unproved[:FIRST_GAPS]]
    if more := len(report.unproved[FIRST_GAPS:]):
        lines.append(f"and {more} more, which report.html lists")
    return lines


def unproved(gap: Gap) -> str:
    first = ", ".join(filter(None, [gap.case, gap.place]))
    where = first if gap.count == 1 else f"{gap.count:,} times, first in {first}"
    aside = "" if gap.decisive else "; does not decide the verdict"
    return f"{gap.what}: {gap.why} ({where}{aside})"


def unchecked(report: Report) -> str:
    """The rules that were not checked: by name if they are few, or else by topic."""
    left = [rule.id for rule in report.rules if rule.status == "unchecked"]
    if len(left) <= NAMED_RULES:
        return ", ".join(left) or "No rule is left out"
    return " · ".join(
        topic if count == len(rules) else f"{topic} ({count} of {len(rules)})"
        for topic, rules in by_topic(report.rules).items()
        if (count := tally(rules).get("unchecked"))
    )


def small_print(report: Report) -> dict[str, list[str]]:
    subject = report.subject
    declared = {
        "Operations": subject.operations,
        "Objectives": subject.objectives,
        "Tree methods": subject.tree_methods,
        "Parameters": subject.params,
        "Supports": subject.supports,
    }
    reasons = [f"{reason} ({plural(count, 'job')})" for reason, count in report.unsupported.items()]
    lines = {label: [", ".join(names)] for label, names in declared.items()}
    lines["Also unproved"] = [unproved(gap) for gap in report.unproved[FIRST_GAPS:]]
    return _filled(lines | {"Unsupported": reasons, "More notes": report.notes[FIRST_NOTES:]})


def provenance(report: Report) -> str:
    seed = "" if report.seed is None else f"seed {report.seed}"
    parts = [
        f"xgb-conformance {report.suite}".strip(),
        report.started,
        f"{report.seconds:g} s",
        seed,
    ]
    return " · ".join(filter(None, parts))


def by_topic(rules: Iterable[RuleResult]) -> dict[str, list[RuleResult]]:
    topics: dict[str, list[RuleResult]] = {}
    for rule in rules:
        topics.setdefault(rule.topic, []).append(rule)
    return topics


def rules_at(report: Report, level: Level) -> list[RuleResult]:
    return [rule for rule in report.rules if within(rule.level, level)]


def tally(items: Iterable[RuleResult | Result]) -> dict[str, int]:
    counts = Counter[str](item.status for item in items)
    return {status: counts[status] for status in STATUSES if counts[status]}


def spelled(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {STATUSES[status]}" for status, count in counts.items() if count)


def headline(group: Group) -> str:
    finding = group.example.finding
    return group.cause or finding.message or f"{finding.rule} is broken"


def whereabouts(example: Example) -> str:
    finding = example.finding
    place = ", ".join(filter(None, [finding.case, finding.place]))
    if example.rows is None or example.features is None:
        return place
    size = f"{plural(example.rows, 'row')}, {plural(example.features, 'feature')}"
    return f"{place} ({'shrunk to ' if example.shrunk else ''}{size})"


def reasons(findings: Iterable[Failure]) -> list[str]:
    """The causes and excuses of some findings, each once."""
    pairs = dict.fromkeys(
        pair
        for each in findings
        for pair in {"Cause": each.cause, "Known defect": each.defect, "Known": each.known}.items()
    )
    return [f"{label}: {text}" for label, text in pairs if text]


def extent(result: Result) -> str:
    parts = [
        result.topic or SOURCES[result.source],
        result.nodes and plural(result.nodes, "node"),
        result.ties and plural(result.ties, "tie"),
        result.undecided and f"{result.undecided:,} undecided",
        result.refitted and "run with the implementation's own parameters",
    ]
    return " · ".join(str(part) for part in parts if part)


def amiss(kinds: Iterable[ModelKind]) -> list[ModelKind]:
    """The kinds that were not always scored right, the silently wrong first."""
    found = [kind for kind in kinds if kind != ModelKind(kind=kind.kind, right=kind.right)]
    return sorted(found, key=lambda kind: (not kind.wrong, not kind.errors))


def kinds_table(kinds: Sequence[ModelKind]) -> Table:
    columns = [
        Column.of(name.capitalize(), [getattr(kind, name) or None for kind in kinds])
        for name in ModelKind.model_fields
    ]
    return Table([column for column in columns if any(column.cells)])


def counted(counts: Counts) -> str:
    return ", ".join(f"{count:,} {status}" for status, count in counts if count) or "nothing"


def values(failure: Failure) -> str:
    """The quantity, both values and the bound; nothing for a finding without values."""
    if failure.expected is None and failure.actual is None:
        return ""
    expected, actual = number(failure.expected, 9), number(failure.actual, 9)
    if expected == actual:
        expected, actual = repr(failure.expected), repr(failure.actual)
    bound = "" if not failure.bound else f" (bound ±{failure.bound:.2g})"
    return f"{failure.quantity}: expected {expected}, got {actual}{bound}"


def described(failure: Failure) -> str:
    cause = failure.cause if failure.cause and failure.cause not in failure.message else ""
    parts = [failure.place, failure.message, values(failure), cause and f"cause: {cause}"]
    return f"{failure.rule}: {'; '.join(part for part in parts if part)}"


def heading(group: Group) -> str:
    return group.cause or f"{group.rules[0]}: {NO_CAUSE}"


def _filled(lines: dict[str, list[str]]) -> dict[str, list[str]]:
    return {label: each for label, each in lines.items() if any(each)}
