"""A summary for the page of a CI job."""

from collections.abc import Iterator

from conformance.report import prose
from conformance.report.record import Group, Report
from conformance.report.wording import plural, values
from conformance.views.table import Column, Table
from conformance.views.text import markdown_block, markdown_text, shortened

LISTED = 10  # failures, and notes
LINE_LENGTH = 500


def render(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    subject, levels = report.subject, report.levels
    verdict = prose.VERDICTS[report.verdict]
    yield f"## {_text(f'{verdict}: {subject.name} {subject.version}')}"
    yield _text(prose.scope(report))
    names = [level + " (sets the exit status)" * (level == report.level) for level in levels]
    yield Table(
        [
            Column.of("Level", names),
            Column.of("Verdict", [prose.VERDICTS[reach.verdict] for reach in levels.values()]),
            Column.of("Reach", [reach.summary for reach in levels.values()]),
        ]
    ).markdown()
    facts = prose.facts(report) | {
        "Known defects": [", ".join(defect.id for defect in report.defects)],
        "More notes": report.notes[prose.FIRST_NOTES : LISTED],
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
    if amiss := prose.amiss(report.model_kinds):
        yield "### Kinds of model that were refused or scored wrongly"
        yield prose.kinds_table(amiss).markdown()
    topics = prose.by_topic(report.rules)
    tallies = [prose.spelled(prose.tally(rules)) for rules in topics.values()]
    yield "### Rules"
    yield Table([Column.of("Topic", topics), Column.of("Rules", tallies)]).markdown()
    yield _text(prose.provenance(report))


def _failure(group: Group) -> Iterator[str]:
    example = group.example
    yield f"### Failure: {_text(prose.headline(group))}"
    lines = [
        f"{plural(group.count, 'job')}, {prose.BREAKS[group.level]}: {', '.join(group.rules)}",
        f"Example: {prose.whereabouts(example)}",
        example.finding.message if group.cause else "",
        values(example.finding),
    ]
    yield "\n".join(f"- {_text(line)}" for line in lines if line)
    if example.command:
        yield markdown_block(example.command)


def _text(text: str) -> str:
    return markdown_text(shortened(text, LINE_LENGTH))
