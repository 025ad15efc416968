"""Sentences and numbers that the views of a report share."""

import re

from conformance.report.record import Counts, Failure, Group, Value

NO_CAUSE = "no known cause"

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Control characters as escapes: a terminal would obey them, and XML cannot hold them."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def number(value: Value) -> str:
    """Enough digits to tell two float32 values apart."""
    return "none" if value is None else value if isinstance(value, str) else f"{value:.9g}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def counted(counts: Counts) -> str:
    return ", ".join(f"{count:,} {status}" for status, count in counts if count) or "nothing"


def values(failure: Failure) -> str:
    """The quantity, both values and the bound; nothing for a finding without values."""
    if failure.expected is None and failure.actual is None:
        return ""
    expected, actual = number(failure.expected), number(failure.actual)
    if expected == actual:
        expected, actual = repr(failure.expected), repr(failure.actual)
    bound = "" if not failure.bound else f" (bound ±{failure.bound:.2g})"
    return f"{failure.quantity}: expected {expected}, got {actual}{bound}"


def described(failure: Failure) -> str:
    cause = failure.cause if failure.cause and failure.cause not in failure.message else ""
    parts = [failure.place, failure.message, values(failure), cause and f"cause: {cause}"]
    return f"{failure.rule}: {'; '.join(part for part in parts if part)}"


def heading(group: Group) -> str:
    return group.cause or f"{group.rules[0]}: {NO_CAUSE}"
