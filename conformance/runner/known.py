"""Known-failure files: YAML that maps the id of a case or of a rule to a reason."""

from collections.abc import Collection, Mapping
from pathlib import Path

import yaml

from conformance.document import Document, read_text
from conformance.files import write_atomically
from conformance.report.outcome import UNEXPECTED_PASS
from conformance.report.record import Report
from conformance.report.wording import NO_CAUSE
from refimpl.errors import suggestion

_HEADER = "# Known failures: the id of a case or of a rule, and the reason.\n"


def read_known(path: Path, ids: Collection[str] | None = None) -> dict[str, str]:
    """Without `ids`, any id is taken."""
    document = Document(path, read_text(path))
    entries = {} if document.value is None else document.value
    if not isinstance(entries, dict):
        raise document.error((), "a known-failures file has one `id: reason` a line")
    for name, reason in entries.items():
        if ids is not None and name not in ids:
            cause = f"{name!r:.80} is not the id of a case or a rule{suggestion(name, ids)}"
            raise document.error([name], cause)
        if isinstance(reason, list | dict) or reason is None or not str(reason).strip():
            raise document.error([name], f"{name} needs a reason, as text")
    return {name: str(reason) for name, reason in entries.items()}


def write_known(report: Report, path: Path, earlier: Mapping[str, str]) -> None:
    """List what failed: by rule for generated examples, whose ids do not last, else by case.

    An `earlier` entry keeps its reason, and is dropped only if this run saw it pass.
    """
    reach = report.levels[report.level]
    failures = [failure for result in report.results for failure in result.findings]
    passed = {failure.case for failure in failures if failure.rule == UNEXPECTED_PASS}
    passed |= {each.id for each in report.results if each.status == "passed" and not each.findings}
    entries = {name: reason for name, reason in earlier.items() if name not in passed}
    for rule in report.rules:
        if rule.failed_examples and rule.id in reach.failed:
            causes = (each.cause for each in failures if each.rule == rule.id and each.cause)
            entries.setdefault(rule.id, next(causes, NO_CAUSE))
    for result in report.results:
        if result.status == "failed" and result.source != "example" and result.id not in passed:
            first = result.findings[0]
            entries.setdefault(result.id, f"{first.rule}, {first.cause or NO_CAUSE}")
    text = yaml.safe_dump(entries, allow_unicode=True, width=1000) if entries else ""
    write_atomically(path, _HEADER + text)
