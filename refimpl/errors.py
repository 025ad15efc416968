"""The two ways in which the reference says no."""

import difflib
from collections.abc import Iterable


class InvalidInput(ValueError):
    """Input that is wrong in itself: xgboost refuses it too.

    `field` names the parameter or the part of the data at fault, and `row` the first bad row.
    """

    def __init__(self, message: str, field: str | None = None, row: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.row = row


class Unsupported(NotImplementedError):
    """Something that xgboost does and the reference does not."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, whatever its case."""
    spellings = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word[:80].lower(), spellings, n=1)
    return f"; did you mean {spellings[close[0]]}?" if close else ""
