import json
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from conformance.cli import main
from conformance.shell import command_line


class Fake:
    """Commands that run fake.py, and what they left behind."""

    def __init__(self, folder):
        self.folder = folder

    def command(self, mode, *trigger):
        script = Path(__file__).with_name("fake.py")
        mode = mode.replace('"', "'")  # Wine's cmd mangles double quotes
        line = command_line([sys.executable, "-S", str(script), mode, str(self.folder), *trigger])
        return line if sys.platform == "win32" else f"exec {line}"

    def cases(self, *row_counts):
        """Cases without a split, one of each size, in this order."""
        (self.folder / "cases").mkdir(exist_ok=True)
        for index, count in enumerate(row_counts):
            params = {"tree_method": "exact", "base_score": 0, "eta": 1, "lambda": 0}
            case = {
                "params": params | {"min_child_weight": 0},
                "rounds": 1,
                "train": {"rows": [[1]] * count, "labels": [2] * count},
                "probe": [[1]],
            }
            (self.folder / "cases" / f"case-{index:03}.yaml").write_text(json.dumps(case))
        return self.folder / "cases"

    def lines(self, name):
        return (self.folder / name).read_text().splitlines()

    def survivors(self):
        deadline = time.monotonic() + 5  # a killed process takes a moment to go
        while (alive := list(filter(_alive, self.lines("pids")))) and time.monotonic() < deadline:
            time.sleep(0.02)
        return alive


def _alive(pid):
    if sys.platform != "linux":
        return pytest.importorskip("psutil").pid_exists(int(pid))
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.fixture
def fake(tmp_path):
    return Fake(tmp_path)


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs `check` in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("COLUMNS", "100")
    return lambda *words: CliRunner().invoke(
        main, ["check", *map(str, words)], catch_exceptions=False
    )
