"""Known-failures files: YAML that lists what may fail, and what must stay supported."""

from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path

import yaml

from conformance.document import Document, read_text
from conformance.files import write_atomically
from conformance.report.known import MUST_ANSWER, MUST_DECLARE, Entry, KnownFailures
from conformance.report.outcome import GENERATED, KNOWN_FAILURES, Criteria, Outcome
from conformance.report.record import Report, Subject
from conformance.report.wording import NO_CAUSE
from refimpl.errors import suggestion

_HEADER = """\
# Known failures, by the id of a job or of a rule. An entry with an `answer` covers only the answer
# that has this digest. An entry that is just a reason covers any failure.
"""


def read_known(path: Path, ids: Collection[str] | None = None) -> KnownFailures:
    """Without `ids`, any id is taken."""
    document = Document(path, read_text(path), text_keys={"answer", MUST_DECLARE, MUST_ANSWER})
    given = {} if document.value is None else document.value
    if not isinstance(given, dict):
        raise document.error((), "a known-failures file has one `id: reason` a line")
    declare, answer = (_names(document, key, given) for key in (MUST_DECLARE, MUST_ANSWER))
    for name in given:
        if ids is not None and name not in ids and not name.startswith(GENERATED):
            cause = f"{name!r:.80} is not the id of a case or a rule{suggestion(name, ids)}"
            raise document.error([name], cause)
    entries = {name: _entry(document, name, value) for name, value in given.items()}
    return KnownFailures(entries, declare, answer)


def _names(document: Document, key: str, given: dict[str, object]) -> frozenset[str]:
    names = given.pop(key, [])
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise document.error([key], f"`{key}` takes a list of names")
    return frozenset(names)


def _entry(document: Document, name: str, value: object) -> Entry:
    parts = dict(value) if isinstance(value, dict) else {"reason": value}
    reason, answer = parts.pop("reason", None), parts.pop("answer", None)
    if isinstance(reason, list | dict) or reason is None or not str(reason).strip():
        raise document.error([name], f"{name} needs a reason, as text")
    if parts or not isinstance(answer, str | None):
        raise document.error([name], f"{name} takes a `reason`, and an `answer` that is a digest")
    return Entry(str(reason), answer)


def declared(subject: Subject) -> frozenset[str]:
    """All that an implementation declares, as `must declare` spells it."""
    kinds = {
        "operation": subject.operations,
        "objective": subject.objectives,
        "tree_method": subject.tree_methods,
        "parameter": subject.params,
        "support for": subject.supports,
    }
    return frozenset(f"{kind} {name}" for kind, names in kinds.items() for name in names)


class Recorder:
    """Follows a run, and writes the file under which the same run passes.

    An earlier entry keeps its reason, and is dropped only if this run saw it pass.
    """

    def __init__(self, path: Path, criteria: Criteria) -> None:
        earlier = criteria.known | (read_known(path) if path.exists() else KnownFailures())
        self._path = path
        self._criteria = replace(criteria, known=KnownFailures(earlier.entries))
        self._entries = dict(earlier.entries)
        self._answered = set(earlier.must_answer)

    def add(self, outcome: Outcome) -> None:
        criteria, key = self._criteria, outcome.key
        failures = [each for each in criteria.failures(outcome) if each.rule != KNOWN_FAILURES]
        status = criteria.status(outcome, failures)
        if status == "failed":
            self._enter(outcome, f"{failures[0].rule}, {failures[0].cause or NO_CAUSE}")
        elif gaps := [gap for gap in criteria.gaps(outcome, status) if gap.decisive]:
            self._enter(outcome, f"{gaps[0].what} is unproved: {gaps[0].why}")
        elif criteria.is_clean(outcome):
            self._entries.pop(key, None)
        if outcome.refused:
            self._answered.discard(key)
        elif not outcome.unjudged and (outcome.source != "example" or outcome.kinds):
            self._answered.add(key)  # a trainer cannot refuse an example: it declared it

    def _enter(self, outcome: Outcome, reason: str) -> None:
        earlier = self._entries.get(outcome.key)
        self._entries[outcome.key] = Entry(earlier.reason if earlier else reason, outcome.answer)

    def write(self, report: Report) -> None:
        passed = [] if self._criteria.named else report.levels["faithful"].passed
        entries = {
            name: asdict(entry) if entry.answer else entry.reason
            for name, entry in sorted(self._entries.items())
            if name not in passed
        }
        pins = {MUST_DECLARE: sorted(declared(report.subject)), MUST_ANSWER: sorted(self._answered)}
        text = yaml.safe_dump(entries | pins, allow_unicode=True, sort_keys=False, width=1000)
        write_atomically(self._path, _HEADER + text)
