"""Array types, and the rounding that xgboost applies to whatever it stores."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

LARGEST = float(np.finfo(np.float32).max)


def float32(values: ArrayLike) -> Floats:
    """Round to the nearest float32."""
    return np.asarray(values, dtype=np.float32)


def float64(values: ArrayLike) -> Floats:
    """Widen, so that the arithmetic that follows is done in float64."""
    return np.asarray(values, dtype=np.float64)


def sorting_order(values: Floats) -> Indices:
    """`np.argsort` of float32 rows, NaN last, at a third of its cost.

    Widening leaves 29 spare bits in each value, which carry its position through a plain sort.
    """
    keys = np.fmin(values, np.float64(2**200))
    keys.view(np.int64)[...] |= np.arange(values.shape[-1])
    keys.sort()
    order = keys.view(np.int64)
    order &= 2**29 - 1
    return order


def neighbours(values: Floats, order: Indices) -> tuple[Floats, Floats]:
    """With each row put in its `order`: the value before each boundary, and the one after it.

    A row of n values has n + 1 boundaries. Beyond its ends the value is NaN.
    """
    count, length = values.shape
    padded = np.full((count, length + 2), np.nan, np.float32)
    padded[:, 1:-1] = values.take(order + length * np.arange(count)[:, None])
    return padded[:, :-1], padded[:, 1:]


def running_sums(terms: Floats) -> Floats:
    """Along the last axis: the sum of no term, of the first, of the first two, and so on."""
    sums = np.empty((*terms.shape[:-1], terms.shape[-1] + 1), terms.dtype)
    sums[..., 0] = 0
    np.cumsum(terms, axis=-1, out=sums[..., 1:])
    return sums


def bin_indices(values: Floats, edges: Floats) -> Floats:
    """How many of the rising `edges` are at or below each float32 value; NaN for NaN."""
    order = sorting_order(values)
    starts = np.searchsorted(values.take(order), np.concatenate([edges, float32([np.nan])]))
    counts = np.diff(starts, prepend=0, append=len(values))
    bins = np.empty(len(values), np.float32)
    bins[order] = np.repeat(float32([*range(len(edges) + 1), np.nan]), counts)
    return bins
