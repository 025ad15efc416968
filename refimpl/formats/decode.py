"""From the bytes of a saved model to plain values."""

import json
import math
import re
from decimal import Decimal
from typing import Any

import numpy as np

from refimpl.arrays import Floats, float32, float64
from refimpl.errors import InvalidInput

MAX_BYTES = 256 * 2**20

_SAVE_AGAIN = "load it in the xgboost that wrote it and call save_model('model.json')"
_OLD_BINARY = re.compile(rb"\0{7}(gbtree|dart|gblinear)")  # the name after its 64-bit length
_PICKLE = re.compile(rb"\x80[\x02-\x05]|c(copy_reg|xgboost)")
# An array of constants takes a few bytes whatever its length. xgboost never writes one.
_UBJSON_CONSTANTS = re.compile(rb"\[\$[ZTFN]#[iUIlL]")
# py-ubjson's decoder reads one byte too many after a counted array of length 0.
_UBJSON_EMPTY_FIELD = re.compile(rb"(?<=[a-z_]{3})\[#L\0{8}(?=L\0{7}|\})")


def decode(content: bytes) -> Any:
    """The JSON or UBJSON document in `content`."""
    if len(content) > MAX_BYTES:
        raise InvalidInput(f"the model is larger than the limit of {MAX_BYTES // 2**20} MiB")
    if _OLD_BINARY.search(content, 0, 256) and not is_ubjson(content):
        raise InvalidInput(f"this is xgboost's old binary format; {_SAVE_AGAIN}")
    if _PICKLE.match(content):
        raise InvalidInput(f"this is a pickle, which can run code; if you trust it, {_SAVE_AGAIN}")
    try:
        return _ubjson(content) if is_ubjson(content) else json.loads(content)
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


def _ubjson(content: bytes) -> Any:
    # The decoder written in C needs a compiler, and allocates whatever length a file claims.
    from ubjson.decoder import loadb  # type: ignore[import-untyped]

    if _UBJSON_CONSTANTS.search(content):
        raise ValueError("it holds an array of constants")
    return loadb(_UBJSON_EMPTY_FIELD.sub(b"[]", content), no_bytes=True)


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
        for index in np.flatnonzero(halfway):
            value = float(wide[index])
            if side := Decimal(repr(value)).compare(Decimal(value)):
                wide[index] = math.nextafter(value, math.copysign(math.inf, side))
        return float32(wide)
