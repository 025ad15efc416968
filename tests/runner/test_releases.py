"""Releases beyond the table, adapters that name none, and the `releases` command."""

import json
import re
import sys
from dataclasses import replace
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xgboost
from click.testing import CliRunner
from rich.console import Console

import conformance
from conformance.cli import main
from conformance.implementations.connection import Connection, Target
from conformance.implementations.declaration import Declaration
from conformance.implementations.reference import Reference
from conformance.protocol import HelloReply
from conformance.replies import read
from conformance.report import html, junit, markdown, terminal
from conformance.rules import SHIPPED
from conformance.runner import batches, options, run, survey
from conformance.runner.sides import telling_cases, with_release
from conformance.scoreboard import Scoreboard
from refimpl import releases
from refimpl.releases import NEWEST, RELEASES
from refimpl.trainer import fit

CASES = SHIPPED / "cases"
DOSAGE = CASES / "worked" / "drug-dosage.yaml"
MIDPOINT = CASES / "defect" / "midpoint-overflow.yaml"
TELLING = telling_cases([RELEASES["3.4"], RELEASES["3.5"]])
PLAIN = {
    "operations": ["train"],
    "objectives": ["reg:squarederror"],
    "tree_methods": ["exact"],
    "params": ["learning_rate", "reg_lambda", "max_depth"],
    "supports": [],
}


class Port(Reference):
    """Follows a release, with `changed` behaviours, and says `hello` on top of what is true."""

    def __init__(self, release=None, hello=(), spoil=lambda node: None, **changed):
        super().__init__(release)
        self.said, self.spoil, self.followed = dict(hello), spoil, replace(self.release, **changed)

    def hello(self):
        return super().hello() | self.said

    def train(self, request):
        declared = Declaration.of(read(HelloReply, self.hello())).following(self.release)
        params = declared.capabilities.params_for(request["params"])
        return super().train(request | {"params": params})

    def fit(self, params, data, rounds):
        model = fit(params, data, rounds, self.followed)
        for tree in model.trees:
            for _, node in tree.walk():
                self.spoil(node)
        return model


def halve_gain(node):
    node.gain = node.gain and node.gain / 2


def double_leaf(node):
    node.leaf *= 2


def claiming(version, **more):
    return Port(hello={"xgboost": version}, **more)


def test_a_newer_release_turns_failures_into_moves_and_never_into_a_pass():
    assert conformance.check(claiming(NEWEST.name, spoil=double_leaf), DOSAGE).verdict == "fail"
    report = conformance.check(claiming("9.9", spoil=double_leaf), DOSAGE, examples=5)
    assert [reach.verdict for reach in report.levels.values()] == ["partial", "partial"]
    assert (report.exit_status, report.counts.failed, report.newer) == (3, 0, "9.9")
    moved = report.levels["faithful"].moved
    assert moved and set(moved) <= {gap.what for gap in report.unproved if gap.decisive}


def test_a_move_counts_at_the_level_of_its_rule():
    report = conformance.check(claiming("9.9", spoil=halve_gain), DOSAGE)
    assert [reach.verdict for reach in report.levels.values()] == ["pass", "partial"]


@pytest.mark.parametrize("reply", [{"status": "ok"}, {"status": "error"}, None])
def test_a_newer_release_must_still_give_valid_replies(reply):
    port = claiming("9.9")
    port.train = lambda request: reply or 1 / 0
    report = conformance.check(port, DOSAGE)
    assert (report.verdict, report.levels["faithful"].failed) == ("fail", ["protocol.reply"])


@pytest.mark.parametrize("spoil", [halve_gain, lambda node: None])
def test_every_view_says_first_that_it_is_newer(spoil, tmp_path):
    for _ in range(2):  # the second run must know the first one's files for its own
        report = conformance.check(claiming("9.9", spoil=spoil), DOSAGE, out=tmp_path)
    assert report.verdict == ("partial" if spoil is halve_gain else "pass")
    screen = StringIO()
    terminal.show(report, Console(file=screen), Path())
    firsts = [
        screen.getvalue().splitlines()[0],
        markdown.render(report).splitlines()[0].replace("\\", "").lstrip("> "),
        re.search(r"<header>\s*<p.*?><b>(.*)", html.render(report))[1],
        ElementTree.fromstring(junit.render(report))[0][0][0].get("value"),
        Scoreboard.of([report]).entries[0].scope,
    ]
    for first in firsts:
        assert first.startswith("xgboost 9.9 is newer")
        assert ("split.gain" in first) == (spoil is halve_gain)
    assert "<failure" not in junit.render(report)


@pytest.mark.skipif(not xgboost.__version__.startswith("3.5"), reason="it needs xgboost 3.5")
def test_xgboost_3_5_is_partial_if_the_table_ends_at_3_4(monkeypatch):
    monkeypatch.setattr(releases, "NEWEST", RELEASES["3.4"])
    paths = [case.path for case in TELLING] + [CASES / "defect" / "softmax-underflow.yaml"]
    report = conformance.check(paths=paths, jobs=1)
    assert (report.verdict, report.newer, report.subject.release) == ("partial", "3.5", "3.4")
    assert report.counts.moved > 10 and not report.counts.failed


def found(port):
    with Connection(Target(port)) as connection:
        return with_release(connection).release.name


@pytest.mark.parametrize("release", ["3.4", "3.5"])
@pytest.mark.parametrize(
    "declared",
    [
        {},
        PLAIN,
        PLAIN | {"objectives": ["binary:logistic"]},
        PLAIN | {"fixed": {"min_child_weight": 3}},
        PLAIN | {"objectives": ["rank:pairwise"], "tree_methods": ["hist"]},
    ],
    ids=["everything", "plain", "logistic", "heavy children", "ranking"],
)
def test_the_release_of_a_port_that_names_none_is_found(release, declared):
    assert found(Port(release, declared | {"xgboost": None})) == release


@pytest.mark.parametrize("release", ["3.4", "3.5"])
def test_a_fault_of_its_own_does_not_hide_the_release(release):
    assert found(Port(release, PLAIN | {"xgboost": None}, halve_gain)) == release


def test_the_found_release_judges_every_process_and_is_reported(monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 1)  # or so few jobs would share one process
    paths = [case.path for case in TELLING]
    report = conformance.check(Port("3.4", PLAIN | {"xgboost": None}), paths, examples=20, jobs=2)
    assert (report.subject.release, report.counts.failed) == ("3.4", 0)
    assert report.counts.passed > 20
    assert "3.4 (the best fit" in markdown.render(report).replace("\\", "")


def test_a_mix_of_two_releases_fails():
    port = Port("3.5", {"xgboost": None}, minimum_gain_is_relative=False)
    assert conformance.check(port, [case.path for case in TELLING]).verdict == "fail"


def test_a_runtime_is_sent_no_job_to_find_its_release():
    port = Port(hello={"xgboost": None, "operations": ["predict"]})
    port.train = lambda request: pytest.fail("it does not train")
    assert found(port) == NEWEST.name


def test_the_report_says_when_python_cannot_install_the_newest_xgboost(monkeypatch):
    for needed, noted in ((sys.version_info[:2], False), ((9, 9), True)):
        monkeypatch.setattr(run, "NEWEST_NEEDS_PYTHON", needed)
        notes = " ".join(conformance.check(paths=DOSAGE).notes)
        assert (f"cannot install xgboost {NEWEST.name}" in notes) == noted
    assert not conformance.check("reference", DOSAGE).notes


MIXED = Port("3.5", {"operations": ["train"]}, minimum_gain_is_relative=False)
WRONG = Port(
    "3.5",
    {
        "operations": ["train"],
        "xgboost": "9.9",
        "tree_methods": ["exact"],
        "objectives": ["reg:squarederror"],
    },
    halve_gain,
)


@pytest.fixture
def surveyed(monkeypatch):
    """With the behaviours of one release, and the cases that tell its sides apart."""
    monkeypatch.setattr(survey, "RELEASES", {name: RELEASES[name] for name in ("3.4", "3.5")})
    monkeypatch.setattr(
        options, "find_cases", lambda: [DOSAGE, MIDPOINT, *(each.path for each in TELLING)]
    )
    return lambda name: CliRunner().invoke(main, ["releases", "--impl", f"{__name__}:{name}"])


def test_releases_finds_the_behaviour_that_explains_the_failures(surveyed):
    result = surveyed("MIXED")
    assert result.exit_code == 1, result.output
    assert re.findall(r"^! (\w+) +no +up to 3.4", result.output, re.M) == [
        "minimum_gain_is_relative"
    ]
    assert re.search(r"^  gamma_hessian_is_blended +yes +from 3.5 +\w", result.output, re.M)
    assert re.search(r"^  histogram_scores_are_float64 +yes", result.output, re.M)
    assert re.search("does not have: .*midpoint-overflow", result.output)  # the reference is right
    assert "nothing explains: none" in result.output


def test_releases_lists_what_no_behaviour_explains(surveyed):
    result = surveyed("WRONG")
    assert (result.exit_code, result.stdout[:20]) == (3, "xgboost 9.9 is newer")
    assert "  drug-dosage: split.gain" in result.output


def test_releases_needs_a_trainer_that_says_hello():
    hello = json.dumps({"status": "ok", "name": "scorer"})
    for command, words in ((f"echo '{hello}'; cat", "only a runtime"), ("true", "no valid reply")):
        result = CliRunner().invoke(main, ["releases", "--command", command])
        assert (result.exit_code, words in result.output) == (2, True), result.output


def test_figures_of_another_release_are_unproved_and_wrong_ones_fail(tmp_path):
    """Up to 3.4 the hessian is 1·e⁰·⁷, and from 3.5 it is (2 + 4)/3."""
    job = 'params: {objective: "count:poisson", base_score: 1}\nrounds: 1\n'
    job += "train: {rows: [[1]], labels: [4]}\n"
    verdicts = []
    for cover in (2, 2.01375271, 2.5):
        (path := tmp_path / "mine.yaml").write_text(f"{job}expect: {{trees: [{{cover: {cover}}}]}}")
        verdicts.append(conformance.check("reference", path).verdict)
    assert verdicts == ["pass", "partial", "fail"]
