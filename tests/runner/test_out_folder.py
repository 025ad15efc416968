"""`--out` holds the last run's report or none, and a user's files are never lost."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.rules import SHIPPED
from refimpl.errors import InvalidInput
from tests.runner.test_check import DOSAGE, saved

VIEWS = ["junit.xml", "report.html", "report.json", "summary.md"]
EXAMPLE = Path("report/failures/case-000.yaml")


@pytest.fixture
def right(cli, fake):
    return [fake.cases(2), "--command", fake.command("right")]


@pytest.fixture
def wrong(cli, fake):
    """The adapter of a run that has just left a report with a saved example."""
    adapter = ["--command", fake.command(json.dumps({"trees": [{"leaf": 9}]}))]
    assert cli(fake.cases(2), *adapter).exit_code == 1
    assert EXAMPLE.exists()
    return adapter


def command(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def files(folder="report"):
    return sorted(path.name for path in Path(folder).rglob("*"))


@pytest.mark.parametrize(
    "words",
    [
        ["check", "absent.yaml"],
        ["check", "--no-such-option"],
        ["check", "--level", "high"],
        ["check", "--rule", "split.gian"],
        ["audit"],
        ["audit", "absent.json", "absent.csv", "--label", "y"],
    ],
)
def test_bad_input_leaves_no_report(wrong, words):
    assert command(*words, "--out", "elsewhere").exit_code == 2
    assert command(words[0], "--help").exit_code == 0
    assert EXAMPLE.exists()
    assert (command(*words).exit_code, files()) == (2, [])


def test_nor_does_bad_input_from_python(wrong):
    with pytest.raises(InvalidInput):
        conformance.check(level="high", out="report")
    assert files() == []


@pytest.mark.parametrize("error", [KeyboardInterrupt, EOFError, MemoryError, OSError])
def test_a_crash_is_no_verdict_and_leaves_none(cli, right, monkeypatch, error):
    def crash(_):
        raise error

    assert cli(*right).exit_code == 0
    monkeypatch.setattr("conformance.report.markdown.render", crash)
    assert (cli(*right).exit_code, files()) == (2, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("stdout", ["full", "closed", "full, and stderr too"])
def test_output_that_cannot_be_written_is_no_verdict(right, stdout):
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("wb") as full, os.fdopen(writer, "wb") as closed:
        result = subprocess.run(
            [sys.executable, "-m", "conformance", "check", *right],
            stdout=closed if stdout == "closed" else full,
            stderr=full if "stderr" in stdout else None,
            env=os.environ | {"PYTHONPATH": str(SHIPPED)},
            check=False,
        )
    assert result.returncode == 2


@pytest.mark.parametrize("name", VIEWS)
def test_a_users_file_is_not_overwritten(cli, right, name):
    assert cli(*right).exit_code == 0
    Path("report", name).write_text("my notes\n")
    result = cli(*right)
    assert (result.exit_code, name in result.stderr, files()) == (2, True, [name])
    assert Path("report", name).read_text() == "my notes\n"


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("use", ["none", "edited", "run"])
def test_a_saved_example_goes_unless_the_user_took_it_up(cli, wrong, right, use, released):
    Path("report/failures/mine.yaml").write_text("mine")
    if use == "edited":
        EXAMPLE.write_text(EXAMPLE.read_text() + "\n# mine\n")
    if use == "run":
        assert cli(EXAMPLE, *wrong).exit_code == 1
    if released:  # its report.json had no list of saved files
        Path("report/report.json").write_text(saved().model_dump_json(exclude={"saved"}))
    assert cli(*right).exit_code == 0
    assert files(EXAMPLE.parent) == [EXAMPLE.name] * (use != "none") + ["mine.yaml"]


def test_a_new_example_is_saved_beside_a_users_of_that_name(cli, wrong, fake):
    EXAMPLE.write_text("mine")
    cli(fake.cases(2), *wrong)
    assert EXAMPLE.read_text() == "mine"
    assert cli(saved().groups[0].example.case_file, *wrong).exit_code == 1


def test_running_a_failure_again_leaves_its_report(cli, wrong, right):
    before = Path("report/report.html").read_bytes()
    assert cli(*shlex.split(saved().groups[0].example.command)[2:]).exit_code == 1
    assert (Path("report/report.html").read_bytes(), EXAMPLE.exists()) == (before, True)
    cli(*right)
    assert files() == VIEWS


@pytest.mark.parametrize(
    ("words", "target"),
    [
        (["scoreboard", "report/report.json", "--out", "new"], "new/scoreboard.html"),
        (["scoreboard", "report/report.json", "--out", "new/board.md"], "new/board.md"),
        (["explain", DOSAGE, "--out", "new/page.html"], "new/page.html"),
        (["export", "new", DOSAGE], "new/schemas/case.json"),
    ],
)
def test_other_commands_replace_only_their_own_files(wrong, words, target):
    assert [command(*words).exit_code for _ in range(2)] == [0, 0]
    Path(target).write_text("mine")
    assert (command(*words).exit_code, Path(target).read_text()) == (2, "mine")


def test_bad_input_leaves_no_scoreboard(wrong):
    assert command("scoreboard", "report/report.json", "--out", "board").exit_code == 0
    assert (command("scoreboard", "absent.json", "--out", "board").exit_code, files("board")) == (
        2,
        [],
    )
