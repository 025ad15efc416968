"""The examples in --help, and in the pages that no other test runs."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from rich.console import Console

import conformance
import refimpl
from conformance.cli import COMMANDS, main
from conformance.implementations.reference import Reference
from conformance.implementations.registry import BUILT_IN
from conformance.protocol import HelloReply, PredictReply, PredictRequest, TrainRequest
from conformance.report import terminal
from conformance.runner import options
from conformance.runtimes.cases import recorded_case
from tests.guides import ROOT, blocks, commands, page
from tests.runtimes.faults import FAULTS

MODELS = ROOT / "cases" / "models"
RUNTIME_GUIDE = page("validate-a-runtime.md")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, status=0):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def shown_commands(name):
    return [words for _, script in blocks(page(name), "sh") for words in commands(script)]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_the_command_accepts(name):
    examples = commands(re.search(r"Examples?:\n(.*?)\n\n", run(name, "--help"), re.S)[1])
    assert examples
    for first, *words in examples:
        main.get_command(None, first).make_context(first, words)
        assert first == name


def test_reports():
    for words in shown_commands("reports.md"):
        few_cases = [str(ROOT / "cases" / "worked")] if words[0] == "check" else []  # to be quick
        run(*words, *few_cases)
    assert Path("solution.html").exists()
    assert "reference" in Path("board/scoreboard.md").read_text(encoding="utf-8")


def test_releases():
    Path("cases").symlink_to(ROOT / "cases")
    [words] = shown_commands("releases.md")
    assert "1 passed, 1 skipped" in run(*words)


@pytest.fixture
def runtime_guide(monkeypatch):
    """Its commands, in a folder with its files, and with a collection of one model."""
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    one = [recorded_case(MODELS / "dart-3.4.expected.json")]
    monkeypatch.setattr(options, "collection", lambda: one)
    monkeypatch.setattr(options, "MODELS", 2)
    Path("adapter.py").write_text(blocks(RUNTIME_GUIDE, "python")[0][1])
    for name in ("model.json", "my-model.json"):
        shutil.copy(MODELS / "category-sets-3.4.json", name)
    return shown_commands("validate-a-runtime.md")


def test_runtime_adapter(runtime_guide):
    whole, own_model, _ = runtime_guide
    for words, passed in ((whole, 3), (own_model, 1)):
        run(*words)
        assert json.loads(Path("report/report.json").read_bytes())["counts"]["passed"] == passed


def test_runtime_that_comes_with_the_suite(runtime_guide):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    [line] = re.findall("^pip install .*", RUNTIME_GUIDE, re.M)
    assert set(re.findall(r"\[(\w+)]", line)) <= extras.keys() & BUILT_IN.keys()
    pytest.importorskip("treelite")
    run(*runtime_guide[-1])


def test_runtime_failure(runtime_guide, capsys):
    [runtime] = [each.runtime for each in FAULTS if each.name == "no-dart-weights"]
    terminal.show(conformance.check(runtime, examples=0), Console(), Path("report"))
    [(_, shown)] = blocks(RUNTIME_GUIDE, "")
    assert shown in capsys.readouterr().out


def test_runtime_reference(runtime_guide):
    rows = np.zeros((1, refimpl.load_model("model.json").feature_count))
    exec(blocks(RUNTIME_GUIDE, "python")[1][1], names := {"refimpl": refimpl, "rows": rows})
    assert refimpl.load_model("copy.json").predict(rows) == names["model"].predict(rows)


def test_rebuilding_the_collection(runtime_guide, monkeypatch):
    """On a copy. In place of uv, which fetches six releases, a script hands over one model."""
    Path("cases/models").mkdir(parents=True)
    shutil.copy(MODELS / "rebuild.py", "cases/models")
    Path("cases/models/stale.json").touch()
    Path("cases/__init__.py").touch()  # so that the real folder can never be the one rebuilt
    monkeypatch.setenv("PYTHONPATH", f"{Path.cwd()}{os.pathsep}{ROOT}")
    files = sorted(MODELS.glob("dart-3.4.*"))
    copy = shlex.join(["cp", *map(str, files)])
    Path("uv").write_text(f'#!/bin/sh\nfor folder; do :; done\n{copy} "$folder"\n')
    Path("uv").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}")
    [command] = re.findall("^python -m .*", RUNTIME_GUIDE, re.M)
    subprocess.run(shlex.split(command), check=True)
    assert sorted(Path("cases/models").glob("*.json")) == [file.relative_to(ROOT) for file in files]


def test_protocol():
    text = "".join(content for _, content in blocks(page("protocol.md")))
    _, hello, train, trained, predict, scores = map(
        json.loads, re.split(r"^[<>] ", text, flags=re.M)[1:]
    )
    HelloReply.model_validate(hello)
    TrainRequest.model_validate(train)
    PredictRequest.model_validate(predict)
    PredictReply.model_validate(scores)
    train["params"] |= {"reg_lambda": 0, "min_child_weight": 0}  # undeclared, and so switched off
    assert trained.items() <= Reference().train(train).items()
