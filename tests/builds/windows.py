"""Run the suite on official Windows wheels of xgboost, under Wine.

    python -m tests.builds.windows FOLDER [VERSION ...] [--examples N] [--only STEP ...]

It needs wine, micromamba and uv. The harness runs under Wine too, so its tests of `--command` are
a step of their own. FOLDER keeps the Windows Python for the next run.
"""

import argparse
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYTHON = "3.12"
# Wine 8 lacks functions that later builds of these call.
PINS = {"numpy": "<2.2", "pydantic": "==2.7.0", "hypothesis": "==6.131.1"}
STEPS = ("harness", "check", "audit")
HARNESS_TESTS = ["tests/runner/test_misbehaviour.py", "tests/test_shell.py"]


class Windows:
    def __init__(self, folder):
        self.folder = folder.resolve()
        self.home = self.folder / "python"
        self.environment = os.environ | {
            "WINEPREFIX": str(self.folder / "wine"),
            "WINEDEBUG": "-all",
            "OMP_NUM_THREADS": str(os.cpu_count()),  # row samples depend on them
        }

    def set_up(self):
        if not (self.home / "python.exe").exists():
            create = ["micromamba", "create", "--yes", "--quiet", "--prefix", self.home]
            source = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
            subprocess.run([*create, *source, f"python={PYTHON}", "vcomp14"], check=True)
        (self.home / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # which Wine 8 cannot run
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        wanted = [
            each for each in project["dependencies"] if not each.startswith((*PINS, "xgboost"))
        ]
        pinned = [name + pin for name, pin in PINS.items()]
        self.install(self.home / "Lib/site-packages", *wanted, *pinned, "scipy", "psutil")
        if self.wine("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f"):
            sys.exit("wine does not run")

    def install(self, target, *packages):
        platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
        command = ["uv", "pip", "install", "--quiet", *platform, "--target", target, *packages]
        subprocess.run(command, check=True)

    def python(self, version, *words):
        """With this release of xgboost."""
        wheel = self.folder / f"xgboost-{version}"
        self.install(wheel, "--no-deps", f"xgboost=={version}")
        libraries = "ucrtbase,msvcp140=n,b;winedbg.exe=d"  # Microsoft's own, and no debugger
        words = self.home / "python.exe", "-u", *words
        return self.wine(*words, PYTHONPATH=f"Z:{wheel}", WINEDLLOVERRIDES=libraries)

    def wine(self, *words, **variables):
        """Returns the exit status. Wine's Python takes only pipes for its standard streams."""
        pipe = subprocess.PIPE
        with subprocess.Popen(
            ["wine", *words],
            cwd=ROOT,
            env=self.environment | variables,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
        ) as child:
            child.stdin.close()
            for line in child.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        return child.returncode


def main():
    parser = argparse.ArgumentParser("python -m tests.builds.windows", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("versions", nargs="*", default=["3.4.1", "3.5.0"])
    parser.add_argument("--examples", default="1000")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS)
    options = parser.parse_args()
    windows = Windows(options.folder)
    windows.set_up()

    runs = [("harness", options.versions[-1], ["pytest", "-q", *HARNESS_TESTS])]
    for version in options.versions:
        check = ["check", "--examples", options.examples, "--out", f"report/windows-{version}"]
        runs.append(("check", version, ["conformance", *check]))
        runs.append(("audit", version, ["tests.builds.audits"]))
    statuses = {
        (step, version): windows.python(version, "-m", *words)
        for step, version, words in runs
        if step in options.only
    }
    for (step, version), status in statuses.items():
        print(f"{step} with xgboost {version} for Windows:", "FAILED" if status else "passed")
    return any(statuses.values())


if __name__ == "__main__":
    sys.exit(main())
