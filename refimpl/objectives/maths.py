"""The functions that objectives are written in. Each keeps the precision of its argument.

Those marked `singledispatch` have an error analysis of their own, which the judge registers.
"""

from collections.abc import Callable
from functools import singledispatch

import numpy as np

from refimpl.arrays import Floats

EPSILON = 1e-6  # xgboost's kRtEps
MIN_HESSIAN = 1e-16

# Overflow is part of the arithmetic being specified, not something to warn of.
quiet = np.errstate(all="ignore")


def _rounded_once(function: np.ufunc) -> Callable[[Floats], Floats]:
    """Evaluate in float64: NumPy's float32 functions are further from the C library's."""

    @quiet
    def rounded(values: Floats) -> Floats:
        result: Floats = function(values, dtype=np.float64)
        return result.astype(values.dtype)

    return rounded


exp, expm1, log, log1p, tanh = map(_rounded_once, (np.exp, np.expm1, np.log, np.log1p, np.tanh))


def total(values: Floats) -> Floats:
    """The sum over rows, in float64 and in row order."""
    sums: Floats = np.cumsum(values, axis=0, dtype=np.float64)[-1]
    return sums


def average(values: Floats) -> Floats:
    """The mean of a few numbers, in their own precision, as a list of one."""
    return np.cumsum(values / len(values))[-1:]


@singledispatch
def sigmoid(margins: Floats) -> Floats:
    return 1 / (1 + exp(np.minimum(-margins, 88.7)))  # the cap keeps exp within float32


@singledispatch
def softmax(margins: Floats) -> Floats:
    powers = exp(margins - margins.max(axis=1, keepdims=True))
    return powers / total(powers.T).astype(powers.dtype)[:, None]


def softplus(values: Floats) -> Floats:
    """log(1 + eˣ), without overflow."""
    return log1p(exp(-abs(values))) + np.maximum(values, 0)
