"""The folder that `--out` names."""

from collections.abc import Mapping
from pathlib import Path

from conformance.files import write_atomically
from conformance.report import html, junit, markdown
from conformance.report.record import Report
from refimpl.errors import InvalidInput


def make_folder(folder: Path) -> None:
    """Call it before a long run, so that a bad path costs nothing."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"cannot write to {folder}: {error.strerror}") from None


def write_report(report: Report, folder: Path, more: Mapping[Path, bytes] | None = None) -> None:
    """report.json and its views, and any `more` files that the report refers to."""
    write_atomically(folder / "report.json", report.model_dump_json() + "\n")
    write_atomically(folder / "junit.xml", junit.render(report))
    write_atomically(folder / "report.html", html.render(report))
    write_atomically(folder / "summary.md", markdown.render(report))
    for path, content in (more or {}).items():
        write_atomically(path, content)
