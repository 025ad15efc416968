"""pydantic's errors, in the words of someone who edits a case file."""

from collections.abc import Iterable

from pydantic import ValidationError

from conformance.cases.expect import Misplaced
from conformance.document import Place, plain_scalar
from refimpl.errors import suggestion

_KINDS = {
    "float_type": "a number",
    "int_type": "a whole number",
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
}


def describe(error: ValidationError, keys: Iterable[str]) -> tuple[Place, str]:
    """The place and the cause of the most telling fault."""
    faults = error.errors(include_url=False)
    # A misspelt key also makes one missing. Of a union's complaints, the deepest is the real one.
    fault = min(faults, key=lambda each: each["type"] != "extra_forbidden")
    if fault["type"] != "extra_forbidden":
        stem = _place(fault["loc"])
        below = [each for each in faults if _place(each["loc"])[: len(stem)] == stem]
        fault = max(below, key=lambda each: len(_place(each["loc"])))
    place, kind, value = _place(fault["loc"]), fault["type"], fault["input"]

    if kind == "extra_forbidden":
        key = str(fault["loc"][-1])
        where = f" in {_dotted(place[:-1])}" if len(fault["loc"]) > 1 else ""
        hint = suggestion(key, (each for each in keys if each != key))
        return (*place, key), f"unknown key {key!r:.80}{where}{hint}"
    if kind == "missing":
        return place, f"the key {_dotted(place)!r} is missing"
    if kind == "value_error":
        reason = fault["ctx"]["error"]
        place += reason.place if isinstance(reason, Misplaced) else ()
        return place, f"{_dotted(place)}: {reason}"
    wanted = f"must be {_KINDS[kind]}" if kind in _KINDS else fault["msg"]
    wanted = wanted.replace("Input should", "must").replace("List should", "must")
    if kind == "too_short":
        return place, f"{_dotted(place)} must not be empty"
    shown = {list: "a list", dict: "a mapping", type(None): "empty"}.get(type(value))
    hint = ""
    if isinstance(value, str) and type(plain_scalar(value)) in (int, float):
        hint = " (remove the quotes)"
    elif kind == "float_type" and place[:2] == ("train", "rows"):
        hint = " (a missing value is written null)"
    return place, f"{_dotted(place)} {wanted}, not {shown or repr(value)[:80]}{hint}"


def _dotted(place: Place) -> str:
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
    return steps.removeprefix(".") or "a case"


def _place(location: Place) -> tuple[str | int, ...]:
    """Without the names that pydantic gives to the members of a union."""
    return tuple(step for step in location if isinstance(step, int) or "[" not in step)
