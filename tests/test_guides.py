"""The examples in --help, and in the pages that no other test runs."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import refimpl
from conformance.cli import COMMANDS, main
from conformance.implementations.reference import Reference
from conformance.protocol import HelloReply, PredictReply, PredictRequest, TrainRequest
from tests.guides import ROOT, blocks, commands, page


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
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


def test_runtimes(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (_, adapter), (_, library) = blocks(page("validate-a-runtime.md"), "python")
    Path("adapter.py").write_text(adapter)
    for name in ("model.json", "my-model.json"):
        shutil.copy(ROOT / "cases" / "models" / "category-sets-3.4.json", name)
    _, own_model, _ = shown_commands("validate-a-runtime.md")
    run(*own_model)
    assert json.loads(Path("report/report.json").read_bytes())["counts"]["passed"] == 1
    rows = np.zeros((1, refimpl.load_model("model.json").feature_count))
    exec(library, names := {"refimpl": refimpl, "rows": rows})
    assert refimpl.load_model("copy.json").predict(rows) == names["model"].predict(rows)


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
