"""Check every release of xgboost and every shipped adapter, and rebuild docs/scoreboard.md.

Each runs in an environment of its own, which uv makes. Arguments are passed on to `check`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASES = ["3.5.0", "3.4.1", "3.3.0", "3.2.0", "3.1.3", "3.0.5", "2.1.4", "2.0.3", "1.7.6"]
EXTRAS = ["hessboost", "lightgbm", "sklearn", "forust", "treelite", "onnx", "m2cgen"]


def run(arguments, release=RELEASES[0], extra=None):
    package = f"{ROOT}[{extra}]" if extra else str(ROOT)
    environment = ["--isolated", "--no-project", "--python", sys.executable]
    packages = ["--with-editable", package, "--with", f"xgboost=={release}"]
    command = ["uv", "run", "--quiet", *environment, *packages, "xgb-conformance", *arguments]
    status = subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, check=False).returncode
    if status not in (0, 1, 3):
        sys.exit(f"{arguments} ended with status {status}")


def check(name, arguments, **environment):
    out = Path("report", "scoreboard", name)
    print("checking", name, flush=True)
    run(["check", *arguments, "--out", str(out), *sys.argv[1:]], **environment)
    return str(out / "report.json")


reports = [check(f"xgboost-{release}", [], release=release) for release in RELEASES]
reports.append(check("reference", ["--impl", "reference"]))
reports += [check(extra, ["--impl", extra], extra=extra) for extra in EXTRAS]
run(["scoreboard", *reports, "--out", "docs/scoreboard.md"])
