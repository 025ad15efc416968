"""`check` as its users meet it: verdicts, reach, files, known failures and bad input."""

import json
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import conformance
from conformance import repeatable
from conformance.findings import Finding, Judgement, Unproved
from conformance.implementations.reference import Reference
from conformance.report.grouping import example_of
from conformance.report.outcome import Criteria, Outcome
from conformance.report.record import Report, Subject
from conformance.report.tally import Tally
from conformance.rules import SHIPPED
from conformance.runner import batches, options
from conformance.runtimes import collection
from refimpl.releases import NEWEST

WORKED = SHIPPED / "cases" / "worked"
DOSAGE = WORKED / "drug-dosage.yaml"

FAULTS = """
from conformance.implementations.reference import Reference

class Trainer(Reference):
    def hello(self):
        few = {"objectives": ["reg:squarederror", "binary:logistic"], "tree_methods": ["exact"]}
        params = ["learning_rate", "gamma", "reg_lambda", "max_depth", "min_child_weight"]
        return super().hello() | few | {"operations": ["train"], "params": params, "supports": []}

    def fit(self, params, data, rounds):
        model = super().fit(params, data, rounds)
        for tree in model.trees:
            for _, node in tree.walk():
                self.spoil(node, data)
        return model

class HalfGain(Trainer):
    def spoil(self, node, data):
        node.gain = node.gain and node.gain / 2

class WrongFromSevenRows(Trainer):
    def spoil(self, node, data):
        node.leaf += len(data) >= 7
"""


@pytest.fixture
def faults(tmp_path):
    (tmp_path / "faults.py").write_text(FAULTS)


@pytest.fixture
def shipped(monkeypatch):
    """A whole run, with one shipped case and no saved models."""
    find_cases = options.find_cases
    monkeypatch.setattr(options, "find_cases", lambda paths=(): find_cases(paths or [DOSAGE]))
    monkeypatch.setattr(options, "collection", list)


def saved():
    return Report.load("report/report.json")


def tallied(*outcomes, criteria=None):
    tally = Tally(criteria := criteria or Criteria())
    for outcome in outcomes:
        tally.add(outcome)
    subject = Subject(name="x", release=NEWEST.name)
    return tally.report(subject, lambda cluster: example_of(cluster.best, NEWEST, criteria))


def test_the_worked_example_is_shown_side_by_side(cli):
    result = cli(WORKED)
    assert result.exit_code == 0
    assert "net gain 3.512 + gamma 1 = 4.5116" in result.stdout
    assert "42.5" in result.stdout
    assert "not checked" in saved().levels["faithful"].summary
    assert {path.name for path in Path("report").iterdir()} == {
        "report.json",
        "report.html",
        "junit.xml",
        "summary.md",
    }


def test_a_failure_at_faithful_only(cli, faults):
    result = cli(WORKED, "--impl", "faults:HalfGain")
    assert result.exit_code == 1
    document = json.loads(Path("report/report.json").read_text())
    assert (document["format"], document["verdict"]) == (1, "fail")
    assert set(document["counts"]) >= {"passed", "failed", "unsupported", "known"}
    keys = {"case", "rule", "tree", "path", "quantity", "expected", "actual", "cause"}
    assert set(document["findings"][0]) >= keys
    report = saved()
    [group] = report.groups
    assert (group.rules, group.count) == (["split.gain"], report.counts.failed)
    assert group.example.actual_tree[0].gain == group.example.reference_tree[0].gain / 2
    assert group.example.command in result.stdout
    failures = ElementTree.parse("report/junit.xml").findall(".//failure")
    assert len(failures) == report.counts.failed

    assert cli(WORKED, "--impl", "faults:HalfGain", "--level", "equivalent").exit_code == 0
    assert (saved().findings, saved().levels["faithful"].verdict) == ([], "fail")
    assert cli(WORKED, "--impl", "faults:HalfGain", "-x").exit_code == 1
    assert saved().counts.failed == 1
    assert saved().levels["equivalent"].verdict == "undecided"


def test_rule_selects_cases_and_findings(cli, faults):
    assert (
        cli(WORKED, "--impl", "faults:HalfGain", "--rule", "leaf.l2", "split.best").exit_code == 0
    )
    assert {rule.id for rule in saved().rules} == {"leaf.l2", "split.best"}
    assert cli(WORKED, "--impl", "faults:HalfGain", "--rule", "split.gain").exit_code == 1
    assert cli(WORKED, "--impl", "reference", "--rule", "dart.weights").exit_code == 2


def test_a_generated_failure_is_shrunk_saved_and_replayed(cli, faults):
    assert cli(DOSAGE, "--impl", "faults:WrongFromSevenRows", "--examples", 6).exit_code == 1
    example = saved().groups[0].example
    assert (example.shrunk, example.rows) == (True, 7)
    assert len(json.loads(Path(example.request_file).read_text())["rows"]) == 7
    assert cli(*shlex.split(example.command)[2:]).exit_code == 1
    assert Report.load("report/rerun/report.json").findings[0].actual == example.finding.actual
    assert cli(example.case_file, "--impl", "reference").exit_code == 0


def test_results_do_not_depend_on_jobs(monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 3)
    monkeypatch.setattr(options, "BATCH", 3)
    one, two = (conformance.check("reference", DOSAGE, examples=9, jobs=jobs) for jobs in (1, 2))
    assert one.sources["example"].total == 9
    assert (one.nodes, one.rules, one.counts) == (two.nodes, two.rules, two.counts)


def test_known_failures_are_written_and_read(cli, faults, shipped):
    words = ["--impl", "faults:HalfGain", "--examples", 2]
    assert cli(*words, "--write-known-failures", "known.yaml").exit_code == 1
    assert cli(*words, "--known-failures", "known.yaml").exit_code == 0
    assert saved().counts.known >= 2
    assert saved().levels["faithful"].known == ["split.gain"]

    right = ["--impl", "reference", "--examples", 0, "--known-failures", "known.yaml"]
    assert cli(*right, "--write-known-failures", "known.yaml").exit_code == 1
    assert {finding.case for finding in saved().findings} == {"drug-dosage"}
    assert cli(*right).exit_code == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("drug-dosag: typo", "known.yaml:1: 'drug-dosag' is not the id of a case or a rule; did"),
        ("# why\nsplit.gain:", "known.yaml:2: split.gain needs a reason"),
        ("drug-dosage: {reason: x, anwser: 1}", "takes a `reason`, and an `answer`"),
        ("must answer: drug-dosage", "`must answer` takes a list"),
        ("- split.gain", "one `id: reason` a line"),
    ],
)
def test_a_broken_known_failures_file(cli, text, words):
    Path("known.yaml").write_text(text)
    result = cli(DOSAGE, "--known-failures", "known.yaml")
    assert (result.exit_code, words in result.stderr) == (2, True), result.output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--rule", "split.gian"], "did you mean split.gain"),
        (["--impl", "nothing"], "unknown implementation"),
        (["--impl", "no_such_module:Adapter"], "No module named"),
        (["--impl", "os:sep"], "no hello method"),
        (["--impl", "reference", "--command", "true"], "not both"),
        (["--timeout", "nan"], "timeout"),
        (["absent.yaml"], "no such file"),
        (["absent.json"], "absent.json"),
        (["--out", DOSAGE / "below"], "cannot write"),
    ],
)
def test_bad_usage_is_one_message(cli, words, message):
    result = cli(*words)
    assert (result.exit_code, message in result.stderr) == (2, True), result.output


def test_an_adapters_text_stays_text(cli, fake):
    hostile = "[bold]<b>\x1b[2J\x00"
    reply = json.dumps({"status": "error", "message": hostile})
    result = cli(fake.cases(2), "--command", fake.command(reply))
    assert "[bold]<b>\\x1b[2J" in result.stdout
    assert "\x1b" not in result.stdout
    assert "<b>" in ElementTree.parse("report/junit.xml").find(".//failure").text
    assert shlex.split(saved().groups[0].example.command)[-3] == fake.command(reply)


def test_cases_against_a_command_need_no_heavy_library(fake):
    given = {"paths": str(fake.cases(2)), "command": fake.command("right")}
    program = (
        "import sys, conformance.cli.check, conformance\n"
        f"assert conformance.check(**{given!r}).passed\n"
        "print(sorted({'xgboost', 'pandas', 'hypothesis', 'joblib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=SHIPPED) == b"[]\n"


def test_a_runtime_is_right_refuses_or_is_silently_wrong(cli, monkeypatch, tmp_path):
    cases = list({case.kind: case for case in collection()}.values())[:3]
    monkeypatch.setattr(options, "collection", lambda: cases)

    class Runtime(Reference):
        calls = 0

        def hello(self):
            return {"status": "ok", "name": "runtime"}

        def predict(self, request):
            self.calls += 1
            if self.calls == 2:
                return {"status": "unsupported", "message": "not this one"}
            model = self.load(request["model"])
            if self.calls == 3:
                model = replace(model, base_score=model.base_score / 2 + 0.01)
            return {"status": "ok", **self.scores(model, request["rows"])}

    report = conformance.check(Runtime, examples=2, out=tmp_path)
    table = {kind.kind: (kind.right, kind.refused, kind.wrong) for kind in report.model_kinds}
    assert [table[case.kind] for case in cases] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert table["generated"] == (2, 0, 0)
    assert cli(report.groups[0].example.case_file, "--impl", "reference").exit_code == 0


def test_a_rule_whose_case_failed_under_another_rule_is_not_passed():
    judgement = Judgement([Finding("leaf.value", "leaf")])
    judgement.checked.update(["leaf.l1", "leaf.value"])
    rules = ("leaf.l1",)
    reach = tallied(Outcome("a", "case", judgement, aims=rules, shows=rules)).levels["faithful"]
    assert (reach.passed, reach.failed, reach.unclear) == ([], ["leaf.value"], ["leaf.l1"])


@pytest.mark.parametrize("refitted", [False, True])
def test_a_named_rule_whose_case_fails_has_no_verdict(refitted):
    judgement = Judgement([Finding("leaf.value", "leaf")])
    judgement.checked.update(["leaf.l1", "leaf.value"])
    tally = Tally(Criteria(rules=frozenset({"leaf.l1"})))
    tally.add(Outcome("a", "case", judgement, aims=("leaf.l1",), refitted=refitted))
    assert tally.report(Subject(name="mine", release=NEWEST.name), None).exit_status == 2


def test_a_job_in_which_nothing_was_decided_is_not_passed():
    judgement = Judgement(nodes=1, unproved=[Unproved("the leaf", "it is noise", 0, "")])
    judgement.checked.update(["boost.rounds"])
    report = tallied(Outcome("a", "case", judgement))
    assert (report.counts.undecided, report.exit_status) == (1, 2)


def test_the_record_is_strict_json_loads_again_and_stays_small():
    findings = [Finding("leaf.value", "leaf", float("-inf"), "0.5", float("inf"), 0, "L")] * 50
    outcomes = (Outcome(f"e{n}", "example").judged(Judgement(findings)) for n in range(2000))
    report = tallied(*outcomes)
    text = report.model_dump_json()
    assert json.loads(text, parse_constant=pytest.fail)["findings"][0]["expected"] == "-inf"
    assert Report.model_validate_json(text) == report
    assert (report.groups[0].count, len(text) < 400_000) == (2000, True)


def test_failures_that_repeat_a_rule_are_counted_without_a_search(cli, faults, monkeypatch):
    monkeypatch.setattr(batches, "SEARCHED_CASES", 1)
    result = cli(WORKED, "--impl", "faults:HalfGain")
    report = saved()
    assert report.findings[0].cause
    assert [group.count for group in report.groups] == [1]
    assert report.unexplained == report.counts.failed - 1 > 0
    assert "not searched for a cause" in result.stdout


def test_writing_known_failures_keeps_the_reasons_given(cli, faults):
    Path("known.yaml").write_text("drug-dosage: mine\nnot-in-this-run: also mine\n")
    cli(DOSAGE, "--impl", "faults:HalfGain", "--write-known-failures", "known.yaml")
    assert "\ndrug-dosage: mine\nnot-in-this-run: also mine\n" in Path("known.yaml").read_text()


@pytest.mark.parametrize("names", [["dose", "age"], ["f1", "f0"]])
def test_findings_use_the_names_of_features(names, tmp_path):
    class WrongFeature(Reference):
        def train(self, request):
            reply = super().train(request)
            reply["trees"][0] |= {"feature": 1, "threshold": 15.0}
            return reply

    train = {"feature_names": names, "rows": [[1, 10], [2, 20]], "labels": [0, 4]}
    case = {"params": {"tree_method": "exact"}, "rounds": 1, "train": train}
    (tmp_path / "named.yaml").write_text(json.dumps(case))
    first = conformance.check(WrongFeature, tmp_path / "named.yaml").findings[0]
    assert first.expected == f"{names[0]} < 1.5, missing left"
    assert first.actual == f"{names[1]} < 15, missing left"


def test_the_installed_hypothesis_has_the_method_that_is_patched():
    assert repeatable.unrepeatable() is None


@pytest.mark.parametrize("gone", ["hypothesis.internal.no_module.Provider.draw", "hypothesis.gone"])
def test_a_hypothesis_without_that_method_is_noted_and_does_no_harm(gone, monkeypatch):
    monkeypatch.setattr(repeatable, "_METHOD", gone)
    report = conformance.check("reference", DOSAGE, examples=2)
    assert (report.passed, report.sources["example"].total) == (True, 2)
    assert "a seed may give other examples" in report.notes[0]
