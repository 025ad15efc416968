"""Single fields of a saved model. A spelling that xgboost might read otherwise is refused."""

import re
from typing import Any

from refimpl.errors import InvalidInput


def read_index(value: Any, count: int, what: str) -> int:
    if type(value) is not int or not 0 <= value < count:
        raise InvalidInput(f"{what} {value!r:.40}, which is out of the range 0 to {count - 1}")
    return value


def read_count(section: Any, name: str, default: int | None = None) -> int:
    """A whole number saved as text. Python's `int` would take "1_0" for 10, and xgboost for 1."""
    text = str(section[name] if default is None else section.get(name, default))
    if not re.fullmatch(r"[0-9]+", text):
        raise InvalidInput(f"{name} is {text!r:.40}, which is not a count")
    return int(text)


def read_flag(value: Any, what: str) -> bool:
    if value not in (0, 1):
        raise InvalidInput(f"{what} {value!r:.40}, which is neither 0 nor 1")
    return bool(value)
