"""The README's examples run as written, and the docs' links lead somewhere."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from conformance.cli import main

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_command_prints_what_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, *shown = re.search(r"```console\n\$ (.*?)```", README, re.S)[1].splitlines()
    result = CliRunner().invoke(main, [*command.split()[1:], "--out", str(tmp_path)])
    assert result.exit_code == 0
    # Releases round the last digits of a gain differently.
    output, *shown = (re.sub(r"(\.\d{5})\d+", r"\1", text) for text in (result.output, *shown))
    assert [line for line in shown if " ".join(line.split()) not in " ".join(output.split())] == []


def test_the_code_runs():
    exec(re.search(r"```python\n(.*?)```", README, re.S)[1], {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!http)([^)#\s]+\.\w+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
