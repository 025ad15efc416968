"""Functions that round as the C library's do. NumPy's own differ in the last place.

That matters only where a subtraction magnifies it: in Cox's risk sets and in AFT's tails.
"""

import math
from collections.abc import Callable

import numpy as np

from refimpl.arrays import LARGEST, Floats, float32, float64

# The cubic that glibc and musl take for 2^r where |r| is at most 1/64, highest power first.
_CUBIC = ("0x1.c6af84b912394p-5", "0x1.ebfce50fac4f3p-3", "0x1.62e42ff0c52d6p-1", "0x1p0")
_OVERFLOW = math.log(np.finfo(float).max)


def c_expf(values: Floats) -> Floats:
    """The float32 exp, which Python has no way to call."""
    exponents = float64(values).clip(-LARGEST, LARGEST) * (1 / math.log(2))
    nearest = np.rint(32 * exponents) / 32
    cubic = [float.fromhex(each) for each in _CUBIC]
    return float32(np.exp2(nearest) * np.polyval(cubic, exponents - nearest))


def c_exp(values: Floats) -> Floats:
    return _each(lambda value: math.inf if value > _OVERFLOW else math.exp(value), values)


def c_log(values: Floats) -> Floats:
    return _each(lambda value: math.log(value) if value > 0 else -math.inf, values)


def c_erf(values: Floats) -> Floats:
    return _each(math.erf, values)


def _each(function: Callable[[float], float], values: Floats) -> Floats:
    return float64(np.vectorize(function, otypes=[float])(float64(values)))
