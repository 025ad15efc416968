"""Short names for jobs and answers, by which a known-failures file recognises them again."""

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import numpy as np

from refimpl.tree import Node

DIGITS = 5  # few enough that another machine's last bits seldom show


def digest(content: object) -> str:
    return hashlib.sha256(_text(content).encode()).hexdigest()[:12]


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value + 0:.{DIGITS}g}"  # adding 0 drops the sign of a zero
        case np.ndarray() | np.generic():
            return _text(value.tolist())
        case list() | tuple():
            return f"[{','.join(map(_text, value))}]"
        case Mapping():
            return _text(sorted(value.items()))
        case frozenset():
            return _text(sorted(value))
        case Node():  # without recursion, for a tree may be a thousand levels deep
            nodes = value.walk()
            return _text([(each.split or each.leaf, each.gain, each.cover) for _, each in nodes])
        case _ if is_dataclass(value):
            return _text([getattr(value, each.name) for each in fields(value)])
    return repr(value)
