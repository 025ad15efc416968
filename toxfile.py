"""Run tox's environments on the newest Python at hand: old ones cannot install the newest xgboost.

`tox --override testenv.base_python=PYTHON` chooses another.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tox.config.loader.memory import MemoryLoader
from tox.config.sets import EnvConfigSet
from tox.plugin import impl
from tox.tox_env.python.api import Python

# Other builds, and Pythons that are not released yet, may lack wheels of the dependencies.
_PRINT_MINOR_IF_USUAL = """
import sys, sysconfig
usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
print(sys.version_info.minor if usual and sys.version_info.releaselevel == "final" else "")
"""

# tox would take the 3.5 in xgboost-3.5 for a version of Python.
_python_in_name = Python.extract_base_python
Python.extract_base_python = staticmethod(
    lambda name: _python_in_name(re.sub(r"xgboost-\d+\.\d+", "xgboost", name))
)


@impl
def tox_add_env_config(env_conf: EnvConfigSet) -> None:
    if not Python.extract_base_python(env_conf.name) and (python := _newer_python()):
        env_conf.loaders.append(MemoryLoader(base_python=[python]))  # last, so that settings win


@cache
def _newer_python() -> str | None:
    """The newest that runs, if it is newer than the one that runs tox."""
    for minor in range(sys.version_info.minor + 10, sys.version_info.minor, -1):
        for python in _candidates(minor):
            if _output(python, "-c", _PRINT_MINOR_IF_USUAL) == str(minor):
                return str(python)
    return None


def _candidates(minor: int) -> Iterator[Path]:
    """On the PATH, uv's and pyenv's. Of pyenv's, only the active ones run from the PATH."""
    if found := shutil.which(f"python3.{minor}"):
        yield Path(found)
    for folder in _installations():
        for python in ("bin/python3", "python.exe"):
            yield from sorted(folder.glob(f"*3.{minor}.*/{python}"), reverse=True)


@cache
def _installations() -> list[Path]:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv", "versions")
    uv = _output(os.environ.get("UV", "uv"), "python", "dir")
    return [Path(uv), pyenv] if uv else [pyenv]


def _output(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""
