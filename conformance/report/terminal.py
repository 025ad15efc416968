"""The report for a terminal. Everything goes through `Text`, so no name is read as markup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from conformance.report.record import Compared, Failure, Group, Report, Result, RuleResult
from conformance.report.wording import (
    counted,
    first_gaps,
    heading,
    limits,
    preface,
    specification,
    values,
)
from conformance.rules import within
from conformance.text import node_name, number, plural, printable

GROUPS = 8
FEW_CASES = 3  # up to this many, each shows its numbers
NODES = 7  # of each case
WORKED = "worked"  # the folder of the published examples

_STYLES = {"pass": "green", "passed": "green", "fail": "red", "failed": "red", "unchecked": "dim"}
_MARKS = {
    "passed": "✓",
    "failed": "✗",
    "moved": "→",
    "known": "!",
    "unclear": "?",
    "partial": "~",
    "unchecked": "·",
}
_LEGEND = {
    "passed": "passed",
    "failed": "failed",
    "moved": "moved",
    "known": "known failure",
    "unclear": "its case failed under another rule",
    "partial": "checked in part",
    "unchecked": "not checked",
}
_SOURCES = {"case": "cases", "example": "generated", "model": "saved models", "audit": "audit"}


def show(report: Report, console: Console, folder: Path, verbose: bool = False) -> None:
    """`folder` holds its files. `verbose` gives each rule and each kind of model a line."""
    subject = report.subject
    name = f"{subject.name} {subject.version}".strip()
    if report.newer:
        console.print(_text(preface(report), "bold yellow"), soft_wrap=True)
    console.print(_text(f"{name}, against {specification(report)}", "bold"), soft_wrap=True)
    sections = [
        *(_side_by_side(result) for result in _showcased(report)),
        _rule_table(report)
        if verbose or len(report.rules) <= 10
        else _rule_chart(report, console.width),
        _model_kinds(report, verbose),
        *(_failure(group, report) for group in report.groups[:GROUPS]),
        _remarks(report),
        _summary(report),
    ]
    for section in sections:
        for index, part in enumerate(section):
            if index == 0:
                console.print()
            # A line that is not wrapped can be pasted and searched for.
            console.print(part, soft_wrap=isinstance(part, Text))
    page = f"{'report':14}{folder / 'report.html'} ({report.seconds:.1f} s)"
    console.print(_text(page), soft_wrap=True)


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _table(*headers: str, left: int = 1) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False, show_header=any(headers))
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index < left else "right", overflow="fold")
    return table


def _showcased(report: Report) -> list[Result]:
    """The few cases that were run; of many, the worked example with the most to show."""
    results = [result for result in report.results if result.comparisons]
    if len(report.results) <= FEW_CASES:
        return results
    worked = [result for result in results if result.topic == WORKED and not result.refitted]
    return sorted(worked, key=lambda result: (-result.nodes, len(result.id)))[:1]


def _side_by_side(result: Result) -> Iterator[RenderableType]:
    nodes: defaultdict[tuple[int, str], list[Compared]] = defaultdict(list)
    for each in result.comparisons:
        nodes[each.tree, each.path].append(each)
    first = min(tree for tree, _ in nodes)
    places = sorted((len(path), path) for tree, path in nodes if tree == first)[:NODES]
    table = _table("node", "", "reference", "implementation", "", left=2)
    for _, path in places:
        for index, each in enumerate(
            sorted(nodes[first, path], key=lambda one: one.quantity)[::-1]
        ):
            expected = number(each.expected, 9)
            if each.quantity == "gain" and result.gamma:
                net = each.expected - result.gamma
                expected = f"net gain {net:.3f} + gamma {result.gamma:g} = {each.expected:.4f}"
            label = "" if index else node_name(path)
            mark = _mark("passed" if each.share <= 1 else "failed")
            table.add_row(label, each.quantity, expected, number(each.actual, 9), mark)
    worked = "The worked example " * (result.topic == WORKED)
    yield _text(f"{worked}{result.id}, tree {first}", "bold")
    yield table


def _mark(status: str, label: str = "") -> Text:
    return Text(_MARKS[status] + label, _STYLES.get(status, "yellow"))


def _rule_chart(report: Report, width: int) -> Iterator[RenderableType]:
    """Every rule in a few lines: those with one prefix share a row."""
    few = len(report.results) <= FEW_CASES
    families: defaultdict[str, list[RuleResult]] = defaultdict(list)
    for rule in report.rules:
        if not (few and rule.status == "unchecked"):
            families[rule.id.partition(".")[0]].append(rule)
    table, untouched = _table("rules", "", "checks", "worst error", left=2), []
    for family, rules in families.items():
        if all(rule.status == "unchecked" for rule in rules):
            untouched.append(f"{family}.*")
        else:
            marks = [_mark(rule.status, f" {rule.id.partition('.')[2]}") for rule in rules]
            table.add_row(family, _packed(marks, width - 36), *_figures(rules))
    if table.rows:
        yield table
        if untouched:
            yield Text(f"Not checked at all: {', '.join(untouched)}")
        used = {rule.status for rules in families.values() for rule in rules}
        legend = [
            f"{_MARKS[status]} {words}" for status, words in _LEGEND.items() if status in used
        ]
        yield Text("  ".join([*legend, "(worst error: up to 100% is rounding)"]), "dim")


def _packed(items: list[Text], width: int) -> Text:
    """In lines that break only between items."""
    lines = [items[0]]
    for item in items[1:]:
        if len(lines[-1]) + 2 + len(item) <= width:
            lines[-1] = Text("  ").join([lines[-1], item])
        else:
            lines.append(item)
    return Text("\n").join(lines)


def _rule_table(report: Report) -> Iterator[RenderableType]:
    table = _table("rule", "level", "status", "checks", "worst error", "cases", "failed", left=3)
    for rule in report.rules:
        status = _mark(rule.status, f" {rule.status}")
        jobs = (f"{count:,}" if count else "" for count in (rule.cases, rule.failed))
        table.add_row(rule.id, rule.level, status, *_figures([rule]), *jobs)
    yield table


def _figures(rules: list[RuleResult]) -> tuple[str, str]:
    checks = sum(rule.checks for rule in rules)
    shares = [rule.worst for rule in rules if rule.worst is not None]
    return f"{checks:,}" if checks else "", f"{max(shares):.0%}" if shares else ""


def _model_kinds(report: Report, verbose: bool) -> Iterator[RenderableType]:
    kinds = report.model_kinds
    if len(kinds) > FEW_CASES and "train" in report.subject.operations and not verbose:
        kinds = [kind for kind in kinds if kind.wrong or kind.errors]
    if kinds:
        table = _table(
            "model kind", "right", "refused", "silently wrong", "known", "partial", "errors"
        )
        for kind in kinds:
            cells = (kind.right, kind.refused, kind.wrong, kind.known, kind.partial, kind.errors)
            style = "red" if kind.wrong or kind.errors else None
            table.add_row(_text(kind.kind), *(str(cell or "") for cell in cells), style=style)
        yield table


def _failure(group: Group, report: Report) -> Iterator[RenderableType]:
    example, failure = group.example, group.example.finding
    counts = within(group.level, report.level) and report.verdict == "fail"
    title = _text(
        f"{'✗' if counts else '!'} {heading(group)}", f"bold {'red' if counts else 'yellow'}"
    )
    yield title + Text(f"  {plural(group.count, 'job')}", "not bold dim")
    size = f"{plural(example.rows, 'row')}" if example.rows else ""
    where = [failure.case, f"shrunk to {size}" if example.shrunk else size, failure.place]
    others = [rule for rule in group.rules if rule != failure.rule]
    lines = {
        "rule": f"{failure.rule} ({failure.level})" + f", also {', '.join(others)}" * bool(others),
        "where": ", ".join(filter(None, where)),
        "what": failure.message,
        "values": values(failure),
        "also": "\n".join(map(_briefly, example.others[:3])),
        "others": ", ".join([case for case in group.cases if case != failure.case][:5]),
        "stderr": "\n".join(line[-300:] for line in example.stderr.strip().splitlines()[-6:]),
        "request": example.request_file,
        "rerun": example.command,
    }
    yield from _labelled(lines.items(), indent=2, width=9)


def _briefly(failure: Failure) -> str:
    place = ", ".join(filter(None, [failure.rule, failure.place]))
    return f"{place}: {values(failure) or failure.message}"


def _labelled(lines: Iterable[tuple[str, str | None]], indent: int, width: int) -> Iterator[Text]:
    for label, text in lines:
        for line in text.splitlines() if text else ():
            yield Text.assemble(" " * indent, (label.ljust(width), "dim"), _text(line))
            label = ""


def _remarks(report: Report) -> Iterator[RenderableType]:
    remarks = []
    if len(report.groups) > GROUPS:
        remarks.append(f"{len(report.groups) - GROUPS} more groups of failures are in the report.")
    if report.unexplained:
        remarks.append(
            f"{report.unexplained:,} more jobs broke the same rules, "
            "and were not searched for a cause."
        )
    if report.defects:
        defects = ", ".join(f"{defect.id} ({defect.count})" for defect in report.defects)
        remarks.append(f"Known defects of official xgboost: {defects}.")
    if report.unsupported:
        reasons = [f"{reason} ({count})" for reason, count in report.unsupported.items()]
        remarks.append(f"Unsupported: {'; '.join(reasons[:5])}{'; …' if reasons[5:] else '.'}")
    if len(report.results) <= FEW_CASES:
        skipped = (result for result in report.results if result.status == "skipped")
        remarks += [f"{result.id} was skipped: {result.notes[0]}." for result in skipped]
    elif report.counts.skipped:
        remarks.append("Skipped cases are about other releases of xgboost.")
    for remark in remarks + report.notes:
        yield _text(remark)


def _summary(report: Report) -> Iterator[RenderableType]:
    lines = [(_SOURCES[source], counted(counts)) for source, counts in report.sources.items()]
    if report.nodes:
        ties = plural(report.ties, "tie")
        lines.append(("nodes", f"{report.nodes:,}, with {ties} and {report.undecided:,} undecided"))
    lines.append(("limits", limits(report)))
    lines.append(("unproved", "\n".join(first_gaps(report))))
    if report.stopped:
        lines.append(("ended early", report.stopped))
    elif report.verdict == "undecided":
        lines.append(("no verdict", "what was asked for could not be judged"))
    yield from _labelled(lines, indent=0, width=14)
    for level, reach in report.levels.items():
        weight = "bold " if level == report.level else ""
        verdict = (reach.verdict.upper(), weight + _STYLES.get(reach.verdict, "yellow"))
        yield Text.assemble((level.ljust(14), weight), verdict, f"  {reach.summary}")
