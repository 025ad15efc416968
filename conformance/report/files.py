"""The folder that `--out` names. It holds the last run's report, or none."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from os.path import realpath
from pathlib import Path

from conformance.files import is_ours, refuse_foreign, remove_ours, write_atomically
from conformance.report import html, junit, markdown
from conformance.report.record import Report
from conformance.views.pages import signature
from refimpl.errors import InvalidInput

FAILURES = "failures"  # the folder of saved examples
RERUN = "rerun"  # the folder to which a report's own commands write

# What tells each file of a report, of this or an earlier version, from a user's file.
_SIGNATURES = {
    "summary.md": r"(> [^\n]*\n\n)?## [^\n]*\n\nAgainst the specification of "
    r".*\nxgb-conformance [^\n]*\n\Z",
    "report.html": signature("report"),
    "junit.xml": r'<\?xml[^>]*>\s*<testsuites[^>]*>\s*<testsuite name="xgb-conformance: ',
    "report.json": r'\{"format":1,"verdict":',
}


def remove_report(folder: Path, inputs: Iterable[Path] = ()) -> None:
    """Call it first, so that a run which ends without a report leaves no older one.

    A saved example stays if it was edited, or if it is among the `inputs` or below one.
    """
    inputs = [Path(realpath(each)) for each in inputs]
    try:
        for path in _saved_examples(folder):
            if not any(map(path.resolve().is_relative_to, inputs)):
                path.unlink(missing_ok=True)
        for name, pattern in _SIGNATURES.items():
            remove_ours(folder / name, pattern)
        if is_ours(folder / RERUN / "report.json", _SIGNATURES["report.json"]):
            remove_report(folder / RERUN, inputs)
    except OSError as error:
        raise InvalidInput(f"cannot write to {folder}: {error.strerror}") from None
    for name in (FAILURES, RERUN):
        with suppress(OSError):  # unless it is empty
            (folder / name).rmdir()


def make_folder(folder: Path) -> None:
    """Call it before a long run, so that a bad path costs nothing."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"cannot write to {folder}: {error.strerror}") from None
    for name, pattern in _SIGNATURES.items():
        refuse_foreign(folder / name, pattern)


def write_report(
    report: Report, folder: Path, examples: Mapping[Path, bytes] | None = None
) -> None:
    """report.json, its views and the saved examples: all of them, or none."""
    examples = examples or {}
    digests = {path.name: _digest(content) for path, content in examples.items()}
    report = report.model_copy(update={"saved": digests})
    make_folder(folder)
    try:
        write_atomically(folder / "report.json", report.model_dump_json() + "\n")
        write_atomically(folder / "junit.xml", junit.render(report))
        write_atomically(folder / "report.html", html.render(report))
        write_atomically(folder / "summary.md", markdown.render(report))
        for path, content in examples.items():
            write_atomically(path, content)
    except BaseException:
        remove_report(folder)
        raise


def _saved_examples(folder: Path) -> list[Path]:
    """The files under failures/ that are as the folder's report saved them."""
    if not is_ours(folder / "report.json", _SIGNATURES["report.json"]):
        return []
    try:
        report = Report.load(folder / "report.json")
    except InvalidInput:
        return []
    digests = dict(_mentioned(report)) if report.saved is None else report.saved
    return [
        path
        for path in (folder / FAILURES).glob("*")
        if path.name in digests
        and path.is_file()
        and digests[path.name] in (None, _digest(path.read_bytes()))
    ]


def _mentioned(report: Report) -> Iterator[tuple[str, str | None]]:
    """The files of a report that predates `saved`, with a digest where it holds their text."""
    run_from_there = {result.id for result in report.results if result.topic == FAILURES}
    for example in (group.example for group in report.groups):
        if example.request_file:
            yield Path(example.request_file).name, None
        if example.case_file and example.finding.case not in run_from_there:
            text = example.case_text
            yield Path(example.case_file).name, text and _digest(text.encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
