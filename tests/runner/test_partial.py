"""What is unproved is listed, earns no credit, and is no pass where the user asked for it."""

import json
from collections import Counter
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from rich.console import Console

from conformance.findings import Finding, Judgement, Unproved
from conformance.report import html, junit, markdown, terminal
from conformance.report.outcome import Criteria, Outcome
from conformance.report.record import Report
from conformance.scoreboard import Scoreboard
from tests.runner.test_check import saved, tallied

NAMED = Criteria(named=True)
NOISE = [Unproved("the leaf's value", "its sum is noise", 2, path) for path in ("L", "R")]


def job(source, unproved=(), findings=(), rule="leaf.value"):
    judgement = Judgement(list(findings), Counter({rule: 3}), nodes=9, unproved=list(unproved))
    return Outcome(f"one-{source}", source, judgement, shows=(rule,))


@pytest.mark.parametrize(
    ("source", "named", "status"),
    [
        ("audit", False, 3),
        ("case", True, 3),
        ("model", True, 3),
        ("case", False, 0),
        ("model", False, 0),
        ("example", True, 0),
    ],
)
def test_only_what_was_asked_for_decides_the_verdict(source, named, status):
    jobs = job("case", rule="leaf.l2"), job(source, NOISE)
    report = tallied(*jobs, criteria=Criteria(named=named))
    assert (report.exit_status, report.passed, report.counts.partial) == (status, not status, 1)
    [gap] = report.unproved
    assert (gap.case, gap.count, gap.tree, gap.path) == (f"one-{source}", 2, 2, "L")
    reach = report.levels["faithful"]
    assert (reach.passed, reach.partial) == (["leaf.l2"], ["leaf.value"])


@pytest.mark.parametrize(("defect", "verdict"), [("cox-ties", "partial"), (None, "fail")])
def test_a_failure_outranks_it_and_a_defect_does_not(defect, verdict):
    finding = Finding("leaf.value", "leaf", defect=defect)
    assert tallied(job("audit", NOISE, [finding])).verdict == verdict


def test_an_audit_is_undecided_only_without_any_check():
    judgement = Judgement(nodes=2, unproved=NOISE)
    assert tallied(Outcome("m", "audit", judgement)).verdict == "undecided"
    judgement.checked["node.cover"] += 2
    assert tallied(Outcome("m", "audit", judgement)).verdict == "partial"


def test_the_list_is_bounded_and_begins_with_what_decides():
    many = [Unproved("the split", f"reason {n % 500}", n, "") for n in range(5000)]
    report = tallied(job("example", many), job("case", NOISE), criteria=NAMED)
    assert (report.unproved[0].why, len(report.unproved)) == ("its sum is noise", 50)
    assert any(note.startswith("451 more reasons") for note in report.notes)


def test_every_view_shows_it():
    report, screen = tallied(job("audit", NOISE)), StringIO()
    terminal.show(report, Console(file=screen), Path())
    board = Scoreboard.of([report])
    pages = [html.render(report), markdown.render(report), board.html(), board.markdown()]
    for view in [screen.getvalue(), junit.render(report), *pages]:
        assert "its sum is noise" in view
        assert "conforms" not in view.lower()
    suite = ElementTree.fromstring(junit.render(report))
    assert (suite.get("tests"), suite.get("skipped"), suite.get("errors")) == ("2", "1", "1")


def test_a_named_case_does_not_hide_behind_one_that_passes(cli, fake):
    folder = fake.cases(2, 3)
    second = folder / "case-001.yaml"
    case = json.loads(second.read_text())
    second.write_text(json.dumps(case | {"params": {"tree_method": "hist", "base_score": 0}}))
    assert cli(folder, "--command", fake.command("right")).exit_code == 3
    [gap] = saved().unproved
    assert (gap.case, "needs" in gap.why) == ("case-001", True)
    assert cli(second, "--command", fake.command("right")).exit_code == 2

    second.write_text(json.dumps(case | {"releases": ["2.1"]}))  # which says that it does not apply
    assert cli(folder, "--command", fake.command("right")).exit_code == 0
    assert cli(second, "--command", fake.command("right")).exit_code == 2


def test_a_report_from_before_this_verdict_loads():
    record = tallied(job("case")).model_dump(mode="json")
    for part in (record["counts"], *record["levels"].values()):
        del part["partial"]
    del record["unproved"], record["results"][0]["unproved"]
    assert Report.model_validate_json(json.dumps(record)).passed
