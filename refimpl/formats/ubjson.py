"""The part of Universal Binary JSON that xgboost reads.

py-ubjson misreads the empty arrays of every saved model, and allocates whatever a file claims.
"""

from collections.abc import Callable
from io import BytesIO
from typing import Any

import numpy as np

_CONSTANTS = {b"Z": None, b"T": True, b"F": False}
_NUMBERS = {b"i": "i1", b"U": "u1", b"I": ">i2", b"l": ">i4", b"L": ">i8", b"d": ">f4", b"D": ">f8"}


def read_ubjson(content: bytes, make_object: Callable[[list[tuple[str, Any]]], Any]) -> Any:
    """As `json.loads` with an `object_pairs_hook`. Real numbers are rounded to float32."""
    stream = BytesIO(content)

    def take(count: int) -> bytes:
        if not 0 <= count <= len(content) - stream.tell():
            raise ValueError("it ends too early")
        return stream.read(count)

    def skip(marker: bytes) -> bool:
        return content.startswith(marker, stream.tell()) and bool(take(len(marker)))

    def numbers(marker: bytes, count: int) -> list[Any]:
        if marker not in _NUMBERS:
            raise ValueError(f"a number is expected before byte {stream.tell()}")
        kind = np.dtype(_NUMBERS[marker])
        values = np.frombuffer(take(count * kind.itemsize), kind)
        return list((values.astype(np.float32) if kind.kind == "f" else values).tolist())

    def length() -> int:
        return int(numbers(take(1), 1)[0])

    def array() -> list[Any]:
        kind = take(1) if skip(b"$") else None
        if skip(b"#"):
            return numbers(kind, length()) if kind else [value() for _ in range(length())]
        items = []
        while not skip(b"]"):
            items.append(value())
        return items

    def value() -> Any:
        match take(1):
            case b"{":
                pairs = []
                while not skip(b"}"):
                    pairs.append((take(length()).decode(), value()))
                return make_object(pairs)
            case b"[":
                return array()
            case b"S":
                return take(length()).decode()
            case marker:
                return _CONSTANTS[marker] if marker in _CONSTANTS else numbers(marker, 1)[0]

    return value()
