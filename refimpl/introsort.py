"""The order in which libstdc++'s `std::sort` leaves equal values.

xgboost adds up the float32 weights of equal values in that order, and the rounding can move a cut.
"""

import heapq
from dataclasses import dataclass, field

import numpy as np

from refimpl.arrays import Floats, Indices

SHORT = 16  # ranges up to this length are left to a last pass, which is stable


def introsort_order(values: Floats) -> Indices:
    """The positions that sort the values: by quicksort, or heapsort where that goes too deep."""
    keys, order = values.tolist(), list(range(len(values)))
    ranges = [(0, len(keys), 2 * (len(keys).bit_length() - 1))]
    while ranges:
        start, stop, depth_left = ranges.pop()
        if stop - start <= SHORT:
            continue
        if depth_left:
            cut = _partition(keys, order, start, stop)
            ranges += [(start, cut, depth_left - 1), (cut, stop, depth_left - 1)]
        else:
            order[start:stop] = _heapsort(keys, order[start:stop])
    rough = np.array(order, dtype=np.intp)
    return rough[np.argsort(values[rough], kind="stable")]


def _partition(keys: list[float], order: list[int], start: int, stop: int) -> int:
    """Hoare's partition around the median of three. Returns where the upper part starts."""
    low, middle, high = start + 1, (start + stop) // 2, stop - 1
    a, b, c = keys[order[low]], keys[order[middle]], keys[order[high]]
    if a < b:
        median = middle if b < c else high if a < c else low
    else:
        median = low if a < c else high if b < c else middle
    order[start], order[median] = order[median], order[start]
    pivot = keys[order[start]]
    while True:
        while keys[order[low]] < pivot:
            low += 1
        while keys[order[high]] > pivot:
            high -= 1
        if low >= high:
            return low
        order[low], order[high] = order[high], order[low]
        low, high = low + 1, high - 1


@dataclass(frozen=True, order=True)
class _Item:
    key: float
    position: int = field(compare=False)


def _heapsort(keys: list[float], positions: list[int]) -> list[int]:
    # heapq sifts as libstdc++ does, but keeps the smallest on top.
    heap = [_Item(-keys[position], position) for position in positions]
    heapq.heapify(heap)
    return [heapq.heappop(heap).position for _ in positions][::-1]
