"""The order of equal values, against `std::sort` of libstdc++ (GCC 12.2).

Each figure is the CRC-32 of the positions, as little-endian int64, after this ran on the values:

    std::sort(positions.begin(), positions.end(), [&](long a, long b) { return v[a] < v[b]; });
"""

import zlib

import numpy as np
import pytest

from refimpl.cuts import _summarise_chunk
from refimpl.introsort import introsort_order
from refimpl.sketch import summarise


def scattered(count, distinct):
    return np.arange(count) ** 3 % 1009 % distinct


def peak(count, width):
    return np.minimum(np.arange(count), np.arange(count)[::-1]) // width


def musser(count, width):
    """Musser's sequence defeats the median of three, so that heapsort takes over."""
    half = count // 2
    first = [each if each % 2 else half + each - 1 for each in range(1, half + 1)]
    return np.array([*first, *range(2, count + 1, 2)]) // width


RECORDED = [
    (scattered, (16, 3), 3084480595),
    (scattered, (17, 3), 1558009018),
    (scattered, (300, 2), 810555330),
    (scattered, (1000, 7), 1689261290),
    (scattered, (3000, 90), 2642553002),
    (peak, (200, 1), 1400386889),
    (peak, (1000, 1), 2927939622),
    (peak, (3000, 3), 1092202163),
    (musser, (400, 2), 3687430623),
    (musser, (2000, 3), 3831226403),
]


@pytest.mark.parametrize(("column", "arguments", "checksum"), RECORDED)
def test_the_order_is_that_of_libstdcxx(column, arguments, checksum):
    order = introsort_order(np.float32(column(*arguments)))
    assert zlib.crc32(order.astype("<i8").tobytes()) == checksum


@pytest.mark.parametrize(
    "weights", [[0.1], [0.1, 0.7], [1, 0.1], [1, 2, 3], [1, 2**24], [1, 3, 2**21]], ids=str
)
def test_a_chunk_takes_a_quicker_sort_only_where_that_changes_nothing(weights):
    random = np.random.default_rng(0)
    for distinct in [2, 5, 12, 25] * 25:
        values = np.float32(random.integers(0, distinct, 30))
        each = np.float32(random.choice(weights, 30))
        order = introsort_order(values)
        expected = summarise(values[order], each[order])
        assert _summarise_chunk(values, each).weights.tolist() == expected.weights.tolist()
