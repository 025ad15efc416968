"""Input that is too large or too deep is refused by name, in a process with little memory."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from conformance.rules import SHIPPED

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ulimit -v works only on Linux")

KIBIBYTES, CPU_SECONDS = 1_500_000, 60
MODEL = SHIPPED / "cases" / "models" / "lone-leaves-3.4.json"
HELLO = {"status": "ok", "name": "x", "operations": ["predict"]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text("x,y\n1,0\n2,4\n")


def capped(*words, status=2):
    command = shlex.join([sys.executable, "-m", "conformance", *map(str, words)])
    result = subprocess.run(
        ["bash", "-c", f"ulimit -v {KIBIBYTES} -t {CPU_SECONDS} && exec {command}"],
        env=os.environ | {"PYTHONPATH": str(SHIPPED), "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    output = result.stdout + result.stderr
    assert result.returncode == status and "Traceback" not in output, output[-2000:]
    return output


def test_nested_aliases():
    levels = (f"a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 10}]\n" for level in range(30))
    Path("a.yaml").write_text("a0: &a0 [0]\n" + "".join(levels))
    assert "more than 1,000,000 values" in capped("check", "a.yaml")


def test_deep_yaml():
    Path("a.yaml").write_text("[" * 10**6)
    assert "more than 100 levels" in capped("check", "a.yaml")


@pytest.mark.parametrize(("name", "limit"), [("a.yaml", "16 MiB"), ("a.json", "256 MiB")])
def test_a_file_larger_than_the_memory(name, limit):
    with Path(name).open("wb") as file:
        file.truncate(2**32)  # sparse
    assert f"limit of {limit}" in capped("check", name)


def test_a_deep_saved_tree():
    saved, size = json.loads(MODEL.read_bytes()), 200_001
    tree = saved["learner"]["gradient_booster"]["model"]["trees"][0]
    tree |= {key: value * size for key, value in tree.items() if isinstance(value, list)}
    tree["tree_param"]["num_nodes"] = str(size)
    for key, step in ("left_children", 1), ("right_children", 2):
        tree[key] = [-1 if at % 2 or at == size - 1 else at + step for at in range(size)]
    Path("a.json").write_text(json.dumps(saved))
    assert "deeper than the limit of 1000" in capped("check", "a.json")


def test_a_deep_dump():
    depth = 50_000
    opened = (
        f'{{ "nodeid": {at}, "split": "f0", "split_condition": 1, "yes": {at + 1}, "no": {at + 2}, '
        f'"missing": {at + 1}, "children": [\n{{ "nodeid": {at + 1}, "leaf": 0 }},\n'
        for at in range(0, 2 * depth, 2)
    )
    last = f'{{ "nodeid": {2 * depth}, "leaf": 0 }}'
    Path("a.json").write_text("[\n" + "".join(opened) + last + "\n  ]}" * depth + "\n]")
    assert "limit of 10,000" in capped("audit", "a.json", "data.csv", "--label", "y")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("while True: print('1' * 2**20, end='')", "over 64 MiB"),
        ("print('[' + '{},' * 22_000_000 + '0]')", "too long"),
        ("print('[' * 10**6)", "nested too deeply"),
        ("print(json.dumps({'status': 'ok', 'margins': [None] * 5_000_000}))", "holds None"),
        ("print(json.dumps({'status': 'ok', 'margins': [0] * 5_000_000}))", "5000000 margins"),
    ],
)
def test_a_huge_reply(reply, words):
    Path("adapter.py").write_text(
        f"import json\ninput()\nprint(json.dumps({HELLO}))\ninput()\n{reply}"
    )
    command = shlex.join([sys.executable, "-u", "adapter.py"])
    assert words in capped("check", MODEL, "--command", command, status=1)
