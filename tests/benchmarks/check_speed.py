"""How long `check` takes as a whole command: python tests/benchmarks/check_speed.py [RUN ...]."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
RUNS = {
    "default": [],
    "cases": ["--examples", "0", "--command", "node examples/trainer.js"],
}


def children_seconds():
    times = os.times()
    return times.children_user + times.children_system


for name in sys.argv[1:] or RUNS:
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "conformance", "check", "--out", out, *RUNS[name]]
        started, spent = time.perf_counter(), children_seconds()
        status = subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode
        wall, cpu = time.perf_counter() - started, children_seconds() - spent
    print(f"{name}: exit {status}, {wall:.1f} s, {cpu:.1f} s of CPU on {os.cpu_count()} cores")
