"""A summary for the page of a CI job."""

from collections.abc import Iterator

from conformance.report import wording
from conformance.report.record import Group, Report
from conformance.text import plural, shortened
from conformance.views.table import Column, Table
from conformance.views.text import markdown_block, markdown_text

LISTED = 10  # failures, and notes
LINE_LENGTH = 500


def render(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    subject, levels = report.subject, report.levels
    verdict = wording.VERDICTS[report.verdict]
    if report.newer:
        yield f"> {markdown_text(wording.preface(report))}"
    yield f"## {_text(f'{verdict}: {subject.name} {subject.version}')}"
    yield _text(wording.scope(report))
    names = [level + " (sets the exit status)" * (level == report.level) for level in levels]
    yield Table(
        [
            Column.of("Level", names),
            Column.of("Verdict", [wording.VERDICTS[reach.verdict] for reach in levels.values()]),
            Column.of("Reach", [reach.summary for reach in levels.values()]),
        ]
    ).markdown()
    facts = wording.facts(report) | {
        "Known defects": [", ".join(defect.id for defect in report.defects)],
        "More notes": report.notes[wording.FIRST_NOTES : LISTED],
    }
    yield "\n".join(
        f"- **{label}:** {markdown_text(line)}"
        for label, lines in facts.items()
        for line in filter(None, lines)
    )
    for group in report.groups[:LISTED]:
        yield from _failure(group)
    if len(report.groups) > LISTED:
        yield f"report.html lists {plural(len(report.groups) - LISTED, 'more group')} of failures."
    if amiss := wording.amiss(report.model_kinds):
        yield "### Kinds of model that were refused or scored wrongly"
        yield wording.kinds_table(amiss).markdown()
    topics = wording.by_topic(report.rules)
    tallies = [wording.spelled(wording.tally(rules)) for rules in topics.values()]
    yield "### Rules"
    yield Table([Column.of("Topic", topics), Column.of("Rules", tallies)]).markdown()
    yield _text(wording.provenance(report))


def _failure(group: Group) -> Iterator[str]:
    example = group.example
    yield f"### Failure: {_text(wording.headline(group))}"
    lines = [
        f"{plural(group.count, 'job')}, {wording.BREAKS[group.level]}: {', '.join(group.rules)}",
        f"Example: {wording.whereabouts(example)}",
        example.finding.message if group.cause else "",
        wording.values(example.finding),
    ]
    yield "\n".join(f"- {_text(line)}" for line in lines if line)
    if example.command:
        yield markdown_block(example.command)


def _text(text: str) -> str:
    return markdown_text(shortened(text, LINE_LENGTH))
