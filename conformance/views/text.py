"""Columns of numbers, splits and Markdown, as the views spell them."""

import math
import re
from collections.abc import Collection, Sequence

from conformance.text import number, printable

LISTED_CATEGORIES = 8

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#@]|:(?=[a-z/])|(?<=www)\.|^[-+=]", re.I)
_LIST_ITEM = re.compile(r"^(\d+)([.)](?: |$))")


def aligned(values: Sequence[float], digits: int) -> list[str]:
    """With the same decimals, and `digits` in the largest, unless their sizes are too far apart."""
    sizes = [abs(value) for value in values if value and math.isfinite(value)] or [1]
    decimals = digits - 1 - math.floor(math.log10(max(sizes)))
    if not 0 <= decimals <= digits + 3 or min(sizes) < 10**-decimals:
        return [number(value, digits) for value in values]
    while decimals and all(round(size, decimals) == round(size, decimals - 1) for size in sizes):
        decimals -= 1
    return [f"{value + 0.0:.{decimals}f}" for value in values]


def share(fraction: float) -> str:
    """An error as a share of its bound."""
    if fraction >= 10:
        return f"{number(fraction, 3)}×"
    return "<1%" if 0 < fraction < 0.01 else f"{fraction:.0%}"


def condition(name: str, threshold: float | None, categories: Collection[int] | None) -> str:
    """The question that a split asks. Rows go left on yes."""
    if categories is None:
        return f"{name} < {number(threshold, 8)}"
    codes = [*map(str, sorted(categories)[:LISTED_CATEGORIES])]
    more = ["…"] * (len(categories) > LISTED_CATEGORIES)
    return f"{name} not in {{{', '.join(codes + more)}}}"


def markdown_text(text: str) -> str:
    """One line that Markdown shows as it is, in a paragraph, a list or a table."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", printable(" ".join(text.split())))
    return _LIST_ITEM.sub(r"\1\\\2", escaped)


def markdown_block(text: str) -> str:
    """A code block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{printable(text)}\n{fence}"
