"""The report as one page that works offline."""

import math
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from conformance.report import wording
from conformance.report.record import Compared, Example, Report, Result
from conformance.rules import rules
from conformance.text import node_name, number
from conformance.views.nodes import DrawnNode
from conformance.views.pages import page
from conformance.views.text import share
from conformance.views.tree import Drawing, draw

ORDER = ("failed", "moved", "known", "partial", "undecided", "passed", "unsupported", "skipped")
WHOLE_TREE = 15  # nodes; a larger tree is drawn only along the way to the marked node


def render(report: Report) -> str:
    return page(
        "report.html",
        report=report,
        results=sorted(report.results, key=lambda each: ORDER.index(each.status)),
        listed_rules={rule.id for rule in report.rules},
        words=wording,
        statement=_statement,
        drawings=_drawings,
        figures=_figures,
    )


@cache
def _statement(rule: str) -> Markup:
    """From the specification. Its links lead to files that are not beside the page."""
    markdown = MarkdownIt("js-default")  # with tables, without raw HTML
    for token in ("link_open", "link_close"):
        markdown.add_render_rule(token, lambda *_: "")
    return Markup(markdown.render(rules()[rule].statement) if rule in rules() else "")


def _drawings(example: Example, name: str) -> Iterator[tuple[str, str, Drawing]]:
    marked = example.finding.path
    if marked is None:
        marked = _first_difference(example)
    sides = {
        "expected": ("the reference", example.reference_tree),
        "actual": (name, example.actual_tree),
    }
    for side, (owner, nodes) in sides.items():
        if len(nodes) > WHOLE_TREE:
            way = marked or ""
            nodes = [each for each in nodes if len(each.path) < 3 or way.startswith(each.path[:-1])]
        if nodes:
            drawing = draw(nodes, example.feature_names, marked=marked)
            yield side, f"Tree {example.finding.tree} of {owner}", drawing


def _first_difference(example: Example) -> str | None:
    def split(node: DrawnNode) -> object:
        return node.feature, node.threshold, node.categories

    expected = {node.path: split(node) for node in example.reference_tree}
    shared = [node for node in example.actual_tree if node.path in expected]
    return next((node.path for node in shared if split(node) != expected[node.path]), None)


def _figures(result: Result) -> list[list[object]]:
    """For each comparison: whether it is out of bounds, then its cells."""
    by_node = sorted(result.comparisons, key=lambda each: (each.tree, len(each.path), each.path))
    return [_row(each, result.gamma) for each in by_node]


def _row(compared: Compared, gamma: float) -> list[object]:
    quantity, values = compared.quantity, [compared.expected, compared.actual]
    cells = [number(value, 9) for value in values]
    if quantity == "gain" and gamma:
        quantity = "net gain + γ = gain"
        cells = [f"{number(each - gamma)} + {number(gamma)} = {number(each, 9)}" for each in values]
    fraction = compared.share
    used = share(fraction) if math.isfinite(fraction) else "differs"
    return [not fraction <= 1, compared.tree, node_name(compared.path), quantity, *cells, used]
