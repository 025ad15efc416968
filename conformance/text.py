"""Numbers, names and other people's text, as messages and views spell them."""

import re
from collections.abc import Sequence

import numpy as np

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Control characters as escapes: a terminal would obey them, and XML cannot hold them."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def number(value: float | str | None, digits: int = 7) -> str:
    """To so many significant digits. Nine tell any two float32 values apart."""
    if value is None or isinstance(value, str):
        return value or "none"
    return f"{value + 0.0:.{digits}g}"  # adding 0 drops the sign of −0


def float32_text(value: float) -> str:
    """The fewest digits that name this float32."""
    return str(np.float32(value)).removesuffix(".0")


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listing(names: Sequence[str], total: int = 0) -> str:
    """Such as "a, b and c", or "a, b and 7 more" out of a total of 9."""
    names = [*names, f"{total - len(names):,} more"] if total > len(names) else names
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def feature_name(feature: int, names: Sequence[str]) -> str:
    return names[feature] if 0 <= feature < len(names) else f"f{feature}"


def with_feature_names(text: str, names: Sequence[str]) -> str:
    """A job has no names, so the judge writes a split as "f0 < 2.5" or "f0 in [1, 2]"."""
    return re.sub(r"\bf(\d+)(?= < | in \[)", lambda found: feature_name(int(found[1]), names), text)


def node_name(path: str) -> str:
    return path or "root"


def node_place(tree: int, path: str) -> str:
    return f"tree {tree}, node {node_name(path)}"
