import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import xgboost
from click.testing import CliRunner

from conformance.capabilities import PARAMETERS
from conformance.cases import find_cases, load_case
from conformance.cases.load import parse_case
from conformance.cli import main
from conformance.exporting import exported
from tests.guides import blocks, commands, page

JOB = """\
# Größe ✓
params: {tree_method: exact, eta: 1, lambda: 0, base_score: 0}   # as found
rounds: 1
train: {rows: [[1], [2]], labels: [0, 4]}
"""
PROBE = "# the rows that matter\nprobe: [[2]]"
OLD = """\
expect:  # first
  source: "xgboost 1.0"
  # second
  margins: [9, 9]  # third
"""
NEW = "new a.yaml --data data.csv --label y"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text("id;x;w;y\nA;0,1;1;0\nB;;2;4\nC;3;1;4\n")


def run(command, status=0):
    result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def record(text, options="", status=0):
    Path("a.yaml").write_bytes(text.encode())
    output = run(f"record a.yaml {options}", status)
    return Path("a.yaml").read_bytes().decode(), output


def test_new_then_record_then_check():
    run(f"{NEW} --drop id --weight w --param eta=0.5 --param monotone_constraints=(1) --rounds 2")
    run("record a.yaml")
    case = load_case("a.yaml")
    np.testing.assert_array_equal(case.job().data.rows, np.float32([[0.1], [np.nan], [3]]))
    assert (case.train.weights, case.job().params.monotone_constraints) == ([1, 2, 1], (1,))
    assert (case.expect.source, case.expect.base_score) == (f"xgboost {xgboost.__version__}", 3)
    assert len(case.expect.trees) == 2
    run("check a.yaml")


def test_new_refers_to_a_large_table_and_record_keeps_to_its_margins():
    Path("data.csv").write_text("x,y\n" + "".join(f"{i},{i}\n" for i in range(6000)))
    run("new deep/b.yaml --data data.csv --label y")
    run("record deep")
    case = load_case("deep/b.yaml")
    assert (case.train.csv, len(case.job().data)) == ("../data.csv", 6000)
    assert (case.expect.trees, len(case.expect.margins)) == (None, 5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "data.csv:2: 'A' in column 'id' is not a number; leave the column out with"),
        ("--drop id --param eta", "KEY=VALUE"),
        ("--drop id --param eta=1 --param eta=2", "twice"),
        ("--drop id --param etta=1", "did you mean eta"),
        ("--drop id --param objective=binary:logistic", "data.csv:3: labels[1]"),
        ("--drop id --drop x --drop w", "at least one row and one feature"),
    ],
)
def test_new_refuses_bad_input(options, cause):
    assert cause in run(f"{NEW} {options}", 2)
    assert not Path("a.yaml").exists()


def test_new_never_overwrites():
    Path("a.yaml").write_text("mine")
    assert "exists already" in run(f"{NEW} --drop id", 2)
    assert Path("a.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: re.sub(r"(?m)^(?=.)", "  ", text),
    ],
    ids=["plain", "windows", "indented"],
)
def test_record_changes_only_the_expectation(save):
    appended, _ = record(save(JOB + PROBE))
    assert appended.startswith(save(JOB + PROBE + "\nexpect:\n"))
    again, output = record(appended)
    assert again == appended and "Unchanged" in output

    replaced, _ = record(save(JOB + OLD + PROBE))
    assert replaced.startswith(save(JOB + "expect:\n  # first\n  # second\n"))
    assert replaced.endswith(save("\n  margins: [4]  # third\n" + PROBE).lstrip("\ufeff"))
    assert load_case("a.yaml").expect.trees[0].gain == 8


@pytest.mark.parametrize("end", ["expect:", "expect:\n# later\n", "...\n", "expect: {}\n"])
def test_record_fills_an_empty_expectation(end):
    record(JOB + end)
    assert load_case("a.yaml").expect.trees[0].threshold == 1.5


@pytest.mark.parametrize(
    ("end", "cause"),
    [
        ("expect: {source: derived, losses: [0]}", "comes from 'derived'"),
        ("expect: {losses: [0]}", "an unnamed source"),
        ("defect: some-defect", "shows a defect"),
    ],
)
def test_record_needs_force_where_xgboost_is_not_the_authority(end, cause):
    text, output = record(JOB + end, status=2)
    assert text == JOB + end and cause in output
    assert "source: xgboost" in record(JOB + end, "--force")[0]


def test_record_goes_on_after_a_case_that_it_cannot_record():
    Path("b.yaml").write_text(JOB)
    assert "nothing to record" in record(JOB + "expect: rejected", "b.yaml --force", 2)[1]
    assert load_case("b.yaml").expect


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_an_interrupted_record_loses_nothing(monkeypatch, failure):
    def fail(_):
        raise failure

    monkeypatch.setattr("os.fsync", fail)
    assert record(JOB, status=2)[0] == JOB
    assert sorted(path.name for path in Path().iterdir()) == ["a.yaml", "data.csv"]


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError(28, "No space left on device")])
@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_an_interrupted_new_leaves_no_part_of_a_case(monkeypatch, step, failure):
    def fail(*_):
        raise failure

    data = Path("data.csv").read_bytes()
    monkeypatch.setattr(step, fail)
    assert re.search("interrupted|No space", run(f"{NEW} --drop id", 2))
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"data.csv": data}


def test_record_keeps_links_and_permissions():
    Path("real.yaml").touch(0o640)
    Path("a.yaml").symlink_to("real.yaml")
    record(JOB)
    assert Path("a.yaml").is_symlink() and load_case("real.yaml").expect
    assert Path("real.yaml").stat().st_mode & 0o777 == 0o640


def test_export_writes_cases_and_schemas():
    run("export out")
    assert len(list(Path("out/cases").iterdir())) == len(find_cases())
    assert list(Path("out/models").glob("*.json")) and not list(Path("out").rglob("*.py"))
    case = json.loads(Path("out/cases/drug-dosage.json").read_text())
    assert set(case["params"]) == {*PARAMETERS, "objective", "tree_method", "base_score"}
    assert case["params"]["learning_rate"] == float(np.float32(0.3))
    assert case["expect"]["trees"][0]["feature"] == 0
    schemas = {path.stem: json.loads(path.read_text()) for path in Path("out/schemas").iterdir()}
    assert set(schemas) == {"case", "request", "reply", "report"}
    assert set(case) <= set(schemas["case"]["properties"])


def test_every_exported_case_is_the_same_case():
    for case in map(load_case, find_cases()):
        again = parse_case(json.dumps(exported(case), allow_nan=False), case.path)
        assert json.dumps(exported(again)) == json.dumps(exported(case)), case.id
        assert case.rejected or again.job().params == case.job().params


def test_the_guide_works_as_written():
    shown = blocks(page("add-a-case.md"))
    assert {kind for kind, _ in shown} == {"csv", "sh", "yaml"}
    for kind, text in shown:
        if kind == "csv":
            Path("rows.csv").write_text(text)
        elif kind == "yaml":
            Path("shown.yaml").write_text(text)
            run("check shown.yaml")
        else:
            for words in commands(text):
                run(shlex.join(words))
