"""The shared parts of the views, the Markdown summary and the scoreboard."""

import html as standard_html
import itertools
import math

import pytest
from markdown_it import MarkdownIt

from conformance.report import html, markdown
from conformance.report.record import Compared, ModelKind, Report
from conformance.scoreboard import Scoreboard
from conformance.views.nodes import DrawnNode
from conformance.views.text import aligned, markdown_block, markdown_text
from conformance.views.tree import draw

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = [
    "<b>x</b>",
    "a | b",
    "*x* _y_ `z` ~~w~~",
    "[a](b) ![c](d)",
    "# h",
    "- l",
    "1. n",
    "&lt; \\",
]


def about(report, **subject):
    return report.model_copy(update={"subject": report.subject.model_copy(update=subject)})


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1.5, -0.25, -0.0], ["1.50", "-0.25", "0.00"]),
        ([1 / 3, 12.0], ["0.333", "12.000"]),
        ([1e-9, 1.0], ["1e-09", "1"]),  # no number is rounded to nothing
        ([3e38, math.inf, math.nan], ["3e+38", "inf", "nan"]),
    ],
)
def test_a_column_of_numbers(values, expected):
    assert aligned(values, 5) == expected


@pytest.mark.parametrize("text", MARKUP)
def test_markdown_keeps_text_as_it_is(text):
    escaped = standard_html.escape(text)
    assert f"<li>{escaped}</li>" in GITHUB.render(f"- {markdown_text(text)}")
    assert f"<th>{escaped}</th>" in GITHUB.render(f"| {markdown_text(text)} |\n|---|")


def test_nothing_closes_a_code_block():
    assert [token.content for token in GITHUB.parse(markdown_block("```\n<b>"))] == ["```\n<b>\n"]


def test_no_two_boxes_of_a_tree_overlap():
    splits = ["", "L", "R", "LR", "RL", "LRR", "RLL", "LRRL"]
    leaves = {path + turn for path in splits for turn in "LR"} - set(splits)
    nodes = [DrawnNode(path=path, feature=len(path) % 2, threshold=1) for path in splits]
    nodes += [DrawnNode(path=path, leaf=1 / len(path)) for path in leaves]
    drawing = draw(nodes, ["a", "a very long name of a feature"])
    for one, other in itertools.combinations(
        sorted(drawing.boxes.values(), key=lambda b: b.path), 2
    ):
        if len(one.path) == len(other.path):
            assert 0 < one.x + one.width / 2 < other.x - other.width / 2 < drawing.width


def test_the_summary_gives_verdicts_failures_and_reach(passing, failing):
    assert markdown.render(passing).startswith("## Conforms: xgboost")
    assert "Not checked" in markdown.render(passing)
    summary = markdown.render(failing)
    assert "\x1b" not in summary
    page = GITHUB.render(summary)
    assert "Does not conform: &lt;b&gt;halved&lt;/b&gt; | [x](y)" in page
    assert "leaf: expected -2, got -1" in page
    assert failing.levels["faithful"].summary in page


def test_kinds_of_model_that_went_wrong_come_first(passing):
    kinds = [ModelKind(kind="fine", right=3), ModelKind(kind="dart", right=1, wrong=2)]
    report = passing.model_copy(update={"model_kinds": kinds})
    assert "| dart | 1 | 2 |" in markdown.render(report)
    assert html.render(report).index("<td>dart") < html.render(report).index("<dd>fine")


def test_a_figure_that_is_not_finite_is_marked_wrong(passing):
    odd = Compared(tree=0, path="", quantity="leaf", expected=1, actual=math.nan, bound=0.1)
    result = passing.results[0].model_copy(update={"comparisons": [odd]})
    page = html.render(passing.model_copy(update={"results": [result]}))
    assert '[true, 0, "root", "leaf", "1", "nan", "differs"]' in page


def test_a_saved_report_gives_the_same_page(failing):
    assert html.render(Report.model_validate_json(failing.model_dump_json())) == html.render(
        failing
    )


@pytest.mark.parametrize(
    ("name", "independent", "verdict"),
    [
        ("my port", [], "✕ fails"),
        ("my port", ["my port"], "≠ differs"),
        ("LightGBM", [], "≠ differs"),
        ("scikit-learn HistGradientBoosting", [], "≠ differs"),
        ("forust", [], "≠ differs"),
    ],
)
def test_an_independent_library_differs_and_never_fails(failing, name, independent, verdict):
    board = Scoreboard.of([about(failing, name=name, version="4.6")], independent)
    assert f"| {name} 4.6 | {failing.subject.release} | {verdict}, " in board.markdown()
    remarks = " ".join(board.entries[0].remarks).lower()
    assert ("fail" in remarks) == ("fails" in verdict)


def test_a_topic_that_was_not_checked_gets_no_tick(passing):
    marks = Scoreboard.of([passing]).entries[0].marks
    leaves = [rule.status for rule in passing.rules if rule.topic == "Leaves"]
    assert str(marks["Categories"]) == "–"
    assert str(marks["Leaves"]) == f"✓ {leaves.count('passed')}/{len(leaves)}"


def test_the_scoreboard_command(cli, tmp_path, passing, failing):
    for name, report in {"a.json": passing, "b.json": failing}.items():
        (tmp_path / name).write_text(report.model_dump_json(), encoding="utf-8")
    result = cli("scoreboard", "a.json", "b.json")
    assert result.exit_code == 0
    assert (tmp_path / "report/scoreboard.md").read_text(encoding="utf-8") == result.stdout
    assert passing.subject.version in (tmp_path / "report/scoreboard.html").read_text("utf-8")
    assert cli("scoreboard", "a.json", "--out", "docs/board.md").exit_code == 0
    assert [path.name for path in (tmp_path / "docs").iterdir()] == ["board.md"]

    for words, message in [
        (["report/scoreboard.md"], "is not a report"),
        (["absent.json"], "absent.json"),
        (["a.json", "--independent", "other"], "no report is about 'other'"),
    ]:
        result = cli("scoreboard", *words)
        assert (result.exit_code, message in result.stderr) == (2, True)
