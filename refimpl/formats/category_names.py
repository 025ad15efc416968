"""`cats`: the names of each feature's categories, by which xgboost recodes a DataFrame."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refimpl.errors import InvalidInput

NAMES_SINCE = (3, 1)
_WHOLE_NAMES_SINCE = (3, 4)
_UTF8_BYTES_SINCE = (3, 5)  # before, text is signed bytes under `values`
# By the number that stands for each in a file.
_INTEGER_TYPES = dict(enumerate(("i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"), start=9))

Entry = int | list[int]  # a name as xgboost compares it: a number, or the bytes of a text


def read_names(cats: Mapping[str, Any], feature_count: int) -> dict[int, tuple[str | int, ...]]:
    """For each feature that has them, in the order of their codes."""
    columns = [_entries(column) for column in cats.get("enc", ())]
    if not columns:
        return {}
    if len(columns) != feature_count:
        raise InvalidInput(f"cats has {len(columns)} entries for {feature_count} features")
    for field, expected in _search_index(columns).items():
        if cats[field] != expected:  # xgboost would find another code for a name
            raise InvalidInput(f"{field} does not fit the names of its categories")
    return {feature: tuple(map(_name, column)) for feature, column in enumerate(columns) if column}


def write_names(
    categories: Mapping[int, NDArray[Any]], feature_count: int, version: tuple[int, ...]
) -> dict[str, Any]:
    """`cats` for the categories of a DataFrame's columns, as this version saves them."""
    enc = [
        _stored(categories[feature], feature) if feature in categories else _texts([])
        for feature in range(feature_count)
    ]
    for column in enc:
        if "offsets" in column and version >= _UTF8_BYTES_SINCE:
            column["utf8_bytes"] = _integers(column.pop("values"), "u1")
    return {"enc": enc, **_search_index(list(map(_entries, enc)))}


def code_by_name(categories: Sequence[Any]) -> dict[Any, int]:
    """Of a name that occurs twice, xgboost finds the first."""
    return {name: code for code, name in reversed(list(enumerate(categories)))}


def whole_names(
    stored: Sequence[Any], own: Sequence[Any], version: tuple[int, ...], column: str
) -> Sequence[Any]:
    """A model's names for a column whose own categories are `own`, in the order of their codes.

    Up to 3.3, xgboost counts the characters of pandas' names and then cuts their bytes. If any is
    not ASCII, the names from there on are wrong, and only the column itself can restore them.
    """
    text = "".join(map(str, stored))
    cuts_names = bool(version) and version < _WHOLE_NAMES_SINCE
    if text.isascii() or not (cuts_names or "\N{REPLACEMENT CHARACTER}" in text):
        return stored
    if set(stored) <= set(own):
        return stored
    if list(stored) == _cut(list(map(str, own))):
        return own
    raise InvalidInput(
        f"{column} needs the very categories that it had in training, in their order: xgboost up "
        "to 3.3 cuts names that are not ASCII in the wrong places",
        "rows",
    )


def _cut(names: Sequence[str]) -> list[str]:
    text, ends = "".join(names).encode(), accumulate(map(len, names), initial=0)
    return [text[start:end].decode(errors="replace") for start, end in pairwise(ends)]


def _stored(names: NDArray[Any], feature: int) -> dict[str, Any]:
    for number, kind in _INTEGER_TYPES.items():
        if names.dtype == kind:
            return {"type": number, "values": names.tolist()}
    if not all(isinstance(name, str) for name in names):
        raise InvalidInput(f"the categories of feature {feature} must be text or integers", "rows")
    return _texts([name.encode() for name in names])


def _texts(names: list[bytes]) -> dict[str, Any]:
    offsets = list(accumulate(map(len, names), initial=0)) if names else []
    return {"offsets": offsets, "values": np.frombuffer(b"".join(names), np.int8).tolist()}


def _entries(column: Mapping[str, Any]) -> Sequence[Entry]:
    if "offsets" not in column:
        return _integers(column["values"], _INTEGER_TYPES[column["type"]])
    if "utf8_bytes" in column:
        if "values" in column:
            raise InvalidInput("the names of its categories are stored twice")
        text = _integers(column["utf8_bytes"], "u1")
    else:
        text = _integers(column["values"], "i1")
    bounds = [0, *column["offsets"], len(text)]
    if bounds != sorted(bounds):
        raise InvalidInput("the offsets of its category names are out of order")
    return [text[start:end] for start, end in pairwise(column["offsets"])]


def _integers(values: list[int], kind: str) -> list[int]:
    """Wrapped into the range of their type, since UBJSON stores unsigned numbers as signed."""
    return list(np.array([each % 2**64 for each in values], np.uint64).astype(kind).tolist())


def _search_index(columns: Sequence[Sequence[Entry]]) -> dict[str, list[int]]:
    """xgboost looks a name up by bisection, among its feature's codes in the order of names."""
    orders = (sorted(range(len(column)), key=column.__getitem__) for column in columns)
    return {
        "feature_segments": list(accumulate(map(len, columns), initial=0)),
        "sorted_idx": [code for order in orders for code in order],
    }


def _name(entry: Entry) -> str | int:
    if isinstance(entry, int):
        return entry
    return bytes(byte % 256 for byte in entry).decode(errors="replace")
