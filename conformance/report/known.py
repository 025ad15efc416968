"""What a known-failures file holds. runner/known.py reads and writes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MUST_DECLARE, MUST_ANSWER = "must declare", "must answer"


@dataclass(frozen=True)
class Entry:
    reason: str
    answer: str | None = None  # the digest of the one answer that it covers; None covers any


@dataclass(frozen=True)
class KnownFailures:
    entries: Mapping[str, Entry] = field(default_factory=dict)  # by the key of a job, or by rule
    must_declare: frozenset[str] = frozenset()  # in `hello`, such as "objective reg:logistic"
    must_answer: frozenset[str] = frozenset()  # the keys of jobs

    def __or__(self, other: "KnownFailures") -> "KnownFailures":
        return KnownFailures(
            {**self.entries, **other.entries},
            self.must_declare | other.must_declare,
            self.must_answer | other.must_answer,
        )

    def reason(self, key: str, answer: str) -> str | None:
        """Of the entry that covers this answer, if there is one."""
        entry = self.entries.get(key)
        return entry.reason if entry and entry.answer in (None, answer) else None
