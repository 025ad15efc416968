"""The guide's commands and the adapters in examples/, run as they are written."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import conformance
from refimpl.errors import InvalidInput
from tests.guides import ROOT, blocks, page

GUIDE = page("validate-a-trainer.md")
FILES = [text.removeprefix("# ").split("\n", 1) for _, text in blocks(GUIDE, "python", "yaml")]
SESSIONS = [text.removeprefix("$ ").split("\n", 1) for _, text in blocks(GUIDE, "console")]
CASES = [ROOT / "cases" / "worked", ROOT / "cases" / "prune"]


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[each for each, _ in SESSIONS])
def test_the_guide(command, shown, tmp_path, cli, monkeypatch):
    for name, text in FILES:
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    words = shlex.split(command)
    if words[0] == "xgb-conformance":
        output = cli(*words[2:]).output
        sys.modules.pop("adapter", None)
    else:
        output = subprocess.run(words, capture_output=True, text=True, check=False).stdout
    for line in shown.splitlines():
        assert line in output, output


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_javascript_trainer_is_faithful():
    command = shlex.join(["node", str(ROOT / "examples" / "trainer.js")])
    report = conformance.check(paths=CASES, command=command, examples=10)
    assert report.passed
    assert {"prune.bottom-up", "split.midpoint"} <= set(report.levels["faithful"].passed)


def test_the_stump_is_faithful():
    command = shlex.join([sys.executable, str(ROOT / "examples" / "stump.py")])
    report = conformance.check(paths=CASES, command=command)
    assert (report.verdict, report.counts.partial) == ("partial", 0)  # some cases need more
    assert {gap.why.split()[0] for gap in report.unproved} == {"needs"}


def test_the_published_method_parts_from_xgboost(cli):
    case, adapter = ROOT / "examples/three-rounds.yaml", ROOT / "examples/published_method.py"
    assert cli(case).exit_code == 0
    output = cli(case, "--impl", f"{adapter}:Published").output
    assert "threshold: expected 42.5, got 38.5" in output
    assert "prediction: expected 0.464, got 0.263" in output
    assert "equivalent    PASS" in output
    five_rounds = ROOT / "cases/worked/item-preknowledge.yaml"
    assert "boost.rounds (equivalent)" in cli(five_rounds, "--impl", f"{adapter}:Published").output


def test_the_reference_as_a_command_keeps_its_prints_off_stdout():
    program = (
        "import conformance\n"
        "from conformance.implementations.reference import Reference\n"
        "class Noisy(Reference):\n"
        "    def fit(self, *given):\n"
        "        print('training')\n"
        "        return super().fit(*given)\n"
        "conformance.serve(Noisy())"
    )
    command = f"cd {shlex.quote(str(ROOT))} && {shlex.join([sys.executable, '-c', program])}"
    assert conformance.check(paths=CASES[0], command=command).passed


def test_the_pytest_integration_passes_fails_and_skips(fake, request):
    from conformance.testing import conformance_tests

    folder = fake.cases(1, 3)
    (folder / "other.yaml").write_text(dict(FILES)["first.yaml"].replace("exact", "hist"))
    test = conformance_tests(paths=[folder], command=fake.command("crash", "3"), examples=5)
    test("case-000", request)
    with pytest.raises(pytest.fail.Exception, match=r"(?s)crashed.*last words.*rerun"):
        test("case-001", request)
    with pytest.raises(pytest.fail.Exception, match="needs tree_method hist"):
        test("other", request)
    with pytest.raises(pytest.fail.Exception, match="rows:"):
        test("generated-examples", request)
    shipped = conformance_tests(command=fake.command("right"))
    with pytest.raises(pytest.skip.Exception, match="needs"):
        shipped("logistic-weights", request)


def test_the_pytest_integration_takes_one_path_or_operation_as_it_stands():
    from conformance.testing import conformance_tests

    def names(**given):
        return list(conformance_tests("reference", **given).pytestmark[0].args[1])

    case = str(CASES[0] / "drug-dosage.yaml")
    assert names(paths=case) == ["drug-dosage"]
    assert "dart-3.4" in names(operations="predict")
    with pytest.raises(InvalidInput, match="train, predict or both"):
        names(operations=["score"])
