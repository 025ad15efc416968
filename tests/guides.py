"""The code blocks of the pages in docs/."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, *languages):
    """The language and the content of each fenced block, or of those in some languages."""
    found = re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S)
    return [each for each in found if not languages or each[0] in languages]


def commands(script):
    """The arguments of each line that calls xgb-conformance."""
    lines = (shlex.split(line, comments=True) for line in script.replace("\\\n", "").splitlines())
    return [words[1:] for words in lines if words[:1] == ["xgb-conformance"]]
