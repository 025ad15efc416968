"""From the bytes of a saved model to plain values."""

import json
import math
import re
from collections import Counter
from decimal import Decimal
from typing import Any

import numpy as np

from refimpl.arrays import Floats, float32, float64
from refimpl.errors import InvalidInput
from refimpl.formats.ubjson import read_ubjson

MAX_BYTES = 256 * 2**20

_SAVE_AGAIN = "load it in the xgboost that wrote it and call save_model('model.json')"
_OLD_BINARY = re.compile(rb"\0{7}(gbtree|dart|gblinear)")  # the name after its 64-bit length
_PICKLE = re.compile(rb"\x80[\x02-\x05]|c(copy_reg|xgboost)")
# xgboost leaves \u escapes as they are, so to it a key that is spelt with one is another key.
_BACKSLASH_OR_ASCII_ESCAPE = re.compile(r"\\\\|\\(?=u00[2-7])")


def decode(content: bytes) -> Any:
    """The JSON or UBJSON document in `content`."""
    if len(content) > MAX_BYTES:
        raise InvalidInput(f"the model is larger than the limit of {MAX_BYTES // 2**20} MiB")
    if _OLD_BINARY.search(content, 0, 256) and not is_ubjson(content):
        raise InvalidInput(f"this is xgboost's old binary format; {_SAVE_AGAIN}")
    if _PICKLE.match(content):
        raise InvalidInput(f"this is a pickle, which can run code; if you trust it, {_SAVE_AGAIN}")
    try:
        return _ubjson(content) if is_ubjson(content) else _json(content)
    except InvalidInput:
        raise
    except RecursionError:
        raise InvalidInput("this is nested too deeply to be a saved model") from None
    except (ValueError, ArithmeticError, MemoryError) as error:
        raise InvalidInput(
            f"this is truncated, or is not a JSON or UBJSON model ({error}); "
            f"copy it again, or {_SAVE_AGAIN}"
        ) from error


def is_ubjson(content: bytes) -> bool:
    """The brace is followed by the type of a key's length, where JSON has a quote."""
    return bool(re.match(rb"\{[iUIlL#$]", content))


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object. Of a repeated key, some readers take the first value and others the last."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidInput(f"the field {key!r:.40} occurs twice in one place")
    return fields


def _json(content: bytes) -> Any:
    text = _BACKSLASH_OR_ASCII_ESCAPE.sub(r"\\\\", content.decode(json.detect_encoding(content)))
    return json.loads(text, parse_float=read_decimal, object_pairs_hook=without_repeats)


def _ubjson(content: bytes) -> Any:
    with np.errstate(over="ignore", invalid="ignore"):
        return read_ubjson(content, without_repeats)


def read_decimal(text: str) -> float:
    """A number of which `read_floats` makes the float32 nearest to `text`."""
    return float(text) if len(text) <= 16 else _nearest_float32(text)  # repr recovers 15 digits


def read_floats(values: Any) -> Floats:
    """The float32 nearest to each decimal that was written.

    A decimal such as 7.038531e-26 becomes a float64 exactly halfway between two float32, and a
    second rounding may pick the wrong one. The decimal itself, which repr recovers, settles it.
    """
    wide = float64(values).copy()
    if wide.ndim != 1:
        raise ValueError("a flat list of numbers is expected")
    with np.errstate(over="ignore"):
        halfway = float32(np.nextafter(wide, -np.inf)) < float32(np.nextafter(wide, np.inf))
        wide[halfway] = [_nearest_float32(repr(value)) for value in wide[halfway].tolist()]
        return float32(wide)


def _nearest_float32(text: str) -> float:
    """An inexact float64 is first made odd, since every halfway value is even."""
    value = float(text)
    even = math.isfinite(value) and value / math.ulp(value) % 2 == 0
    if even and (side := Decimal(text).compare(Decimal(value))):
        value = math.nextafter(value, math.copysign(math.inf, side))
    with np.errstate(over="ignore"):
        return float(np.float32(value))
