"""Ranges that hold the result of a formula, whether it is worked in float32 or in float64.

An `Interval` takes the place of an array in NumPy's own functions, so a formula is written once.
Every operation allows for one float32 rounding, and for none where its result is a float32 already.
An end that is NaN is unknown.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import ArrayLike, DTypeLike

from refimpl.arrays import Floats, Indices, Mask, float32, float64
from refimpl.objectives.maths import quiet

UNIT = 2.0**-24  # the relative error of one rounding to float32
DOUBLE_UNIT = 2.0**-53
SMALLEST = 2.0**-149  # the step between subnormal float32 values
# Errors of float32 library functions in last places, each of which is at most 2 UNIT.
# NumPy's are the largest in common use: 2.52 for exp, and under 4 for the others.
EXP_ERROR = 2.52 * 2 * UNIT
LIBRARY_ERROR = 4 * 2 * UNIT


@dataclass(frozen=True, eq=False)
class Interval(NDArrayOperatorsMixin):
    low: Floats
    high: Floats

    @classmethod
    def exactly(cls, values: ArrayLike) -> Self:
        point = float64(values)
        return cls(point, point)

    @classmethod
    def around(cls, middle: Floats, radius: Floats) -> Self:
        return cls(middle - radius, middle + radius)

    @classmethod
    @quiet
    def stored(cls, values: "ArrayLike | Interval") -> "Interval":
        """Values that an implementation may or may not have rounded to float32."""
        if isinstance(values, Interval):
            return values
        given = np.asarray(values)
        if given.dtype == np.float32:
            return cls.exactly(given)
        wide, narrow = float64(given), float32(given)
        return cls(np.minimum(wide, narrow), np.maximum(wide, narrow))

    @property
    @quiet
    def middle(self) -> Floats:
        """0 where there is no bound."""
        middle = (self.low + self.high) / 2
        finite = np.isfinite(middle)
        return middle if finite.all() else np.where(finite, middle, 0)

    @property
    @quiet
    def radius(self) -> Floats:
        return np.fmin((self.high - self.low) / 2, np.inf)

    @property
    def magnitude(self) -> Floats:
        return np.maximum(-self.low, self.high)

    def widened(self, slack: Floats | float) -> "Interval":
        return Interval(self.low - slack, self.high + slack)

    def rounded(self) -> "Interval":
        """Allow for one rounding. Rounding is monotone, so it cannot pass a float32 end."""
        return Interval(_outward(self.low, -UNIT, np.fmin), _outward(self.high, UNIT, np.fmax))

    def unbounded_where(self, unknown: Mask) -> "Interval":
        if not unknown.any():
            return self
        return Interval(np.where(unknown, -np.inf, self.low), np.where(unknown, np.inf, self.high))

    def each_end(self, increasing: Callable[[Floats], Any]) -> "Interval":
        low = increasing(self.low)
        return Interval(low, low if self.high is self.low else increasing(self.high))

    # What formulas use of an array.

    dtype = np.dtype(np.float64)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.low.shape

    def astype(self, _: DTypeLike) -> Self:
        return self

    def __len__(self) -> int:
        return len(self.low)

    def __getitem__(self, index: Any) -> "Interval":
        return self.each_end(lambda end: end[index])

    @quiet
    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **_: Any) -> Any:
        if ufunc is np.maximum and method == "accumulate":
            return self.each_end(ufunc.accumulate)
        if ufunc not in _OPERATIONS or method != "__call__":
            return NotImplemented
        return _OPERATIONS[ufunc](*map(_operand, inputs))

    @quiet
    def __array_function__(self, function: Any, _: Any, arguments: Any, options: Any) -> Any:
        if function not in _FUNCTIONS:
            return NotImplemented
        return _FUNCTIONS[function](*arguments, **options)


class Maybe(NamedTuple):
    """The result of comparing intervals. Where it is neither, both branches count."""

    true: Mask
    false: Mask

    def __bool__(self) -> bool:
        raise TypeError("a comparison of intervals can only choose through np.where")

    def __array_function__(self, function: Any, _: Any, arguments: Any, options: Any) -> Any:
        return _where(*arguments) if function is np.where else NotImplemented


def _outward(end: Floats, unit: float, further: np.ufunc) -> Floats:
    nearest = end.astype(np.float32)  # further away only at overflow and underflow
    moved = abs(end)
    moved *= nearest != end
    moved *= unit
    moved += end
    outer: Floats = further(moved, nearest)
    return outer


def _operand(value: Any) -> Interval:
    """Arrays are data, known exactly. A bare number is a constant, of either precision."""
    return Interval.exactly(value) if isinstance(value, np.ndarray) else Interval.stored(value)


def _corners(operation: np.ufunc, left: Interval, right: Interval) -> Interval:
    def ends(interval: Interval) -> tuple[Floats, ...]:
        return (interval.low,) if interval.low is interval.high else (interval.low, interval.high)

    corners = [operation(first, second) for first in ends(left) for second in ends(right)]
    return Interval(reduce(np.minimum, corners), reduce(np.maximum, corners)).rounded()


def _divide(left: Interval, right: Interval) -> Interval:
    return _corners(np.divide, left, right).unbounded_where((right.low <= 0) & (right.high >= 0))


def _absolute(value: Interval) -> Interval:
    return Interval(np.maximum(np.maximum(value.low, -value.high), 0), value.magnitude)


def _library(function: np.ufunc, error: float, exact_at: float, value: Interval) -> Interval:
    """An increasing function that every library gets exactly right at one argument."""

    def bound(end: Floats, sign: int) -> Floats:
        result: Floats = function(end)
        factor = 1 + sign * error * np.sign(result) * (end != exact_at)
        return float64(result * factor + sign * 4 * SMALLEST * (end != exact_at))

    low, high = bound(value.low, -1), bound(value.high, 1)
    if function is np.exp:  # never negative, and 0 in any precision where float64 underflows
        low, high = np.maximum(low, 0), np.where(value.high < -750, 0, high)
    return Interval(np.minimum(low, float32(low)), np.maximum(high, float32(high)))


def _hypot(left: Interval, right: Interval) -> Interval:
    """Allows for √(a² + b²) worked step by step, which errs by 2 UNIT, as a library does."""
    norm = _pairwise(np.hypot, _absolute(left), _absolute(right))
    return Interval(norm.low * (1 - 2 * UNIT), norm.high * (1 + 2 * UNIT)).rounded()


def _pairwise(increasing: np.ufunc, left: Interval, right: Interval) -> Interval:
    return Interval(increasing(left.low, right.low), increasing(left.high, right.high))


_OPERATIONS: dict[np.ufunc, Callable[..., Interval | Maybe]] = {
    np.negative: lambda value: Interval(-value.high, -value.low),
    np.add: lambda left, right: _pairwise(np.add, left, right).rounded(),
    np.subtract: lambda left, right: Interval(
        left.low - right.high, left.high - right.low
    ).rounded(),
    np.multiply: partial(_corners, np.multiply),
    np.divide: _divide,
    np.absolute: _absolute,
    np.square: lambda value: _absolute(value).each_end(np.square).rounded(),
    np.sqrt: lambda value: value.each_end(np.sqrt).rounded(),
    np.sign: lambda value: value.each_end(np.sign),
    np.hypot: _hypot,
    np.minimum: partial(_pairwise, np.minimum),
    np.maximum: partial(_pairwise, np.maximum),
    np.exp: partial(_library, np.exp, EXP_ERROR, 0),
    np.log: partial(_library, np.log, LIBRARY_ERROR, 1),
    np.log1p: partial(_library, np.log1p, LIBRARY_ERROR, 0),
    np.expm1: partial(_library, np.expm1, LIBRARY_ERROR, 0),
    np.tanh: partial(_library, np.tanh, LIBRARY_ERROR, 0),
    np.less: lambda left, right: Maybe(left.high < right.low, left.low >= right.high),
    np.greater: lambda left, right: Maybe(left.low > right.high, left.high <= right.low),
    np.greater_equal: lambda left, right: Maybe(left.low >= right.high, left.high < right.low),
}


def _where(condition: Mask | Maybe, if_true: Any, if_false: Any) -> Interval:
    true, false = condition if isinstance(condition, Maybe) else (condition, ~condition)
    yes, no = _operand(if_true), _operand(if_false)
    low = np.where(true, yes.low, np.where(false, no.low, np.minimum(yes.low, no.low)))
    high = np.where(true, yes.high, np.where(false, no.high, np.maximum(yes.high, no.high)))
    return Interval(low, high)


def summed(add: Callable[[Floats], Any], terms: Interval, unit: float) -> Interval:
    """Sums taken in any order, each addition erring by `unit` of the sum of magnitudes.

    Nothing is lost if every term is a multiple of the last float32 place of the largest sum.
    """
    sums, magnitudes = terms.each_end(add), add(terms.magnitude)
    place = np.ldexp(1.0, np.frexp(magnitudes.max(initial=0))[1] - 24)
    if all((np.rint(end / place) * place == end).all() for end in (terms.low, terms.high)):
        return sums.rounded()
    additions = np.maximum(add(float64(terms.magnitude != 0)) - 1, 0)
    return sums.widened(np.expm1(additions * unit) * magnitudes).rounded()


def _cumsum(terms: Interval, axis: int = 0, dtype: DTypeLike | None = None) -> Interval:
    # In float64, the additions made here err as much as the implementation's.
    unit = 2 * DOUBLE_UNIT if dtype is np.float64 else UNIT
    return summed(partial(np.cumsum, axis=axis), terms, unit)


def _bincount(bins: Indices, terms: Interval, count: int) -> Interval:
    return summed(lambda values: float64(np.bincount(bins, values, count)), terms, UNIT)


def _joined(join: Callable[[list[Floats]], Floats], parts: Sequence[Interval]) -> Interval:
    return Interval(join([part.low for part in parts]), join([part.high for part in parts]))


def _argmax(values: Interval, axis: int) -> Interval:
    """From the first place that may be the largest to the last. Equal intervals are tied."""
    first = np.expand_dims(values.low.argmax(axis), axis)
    low, high = (np.take_along_axis(end, first, axis) for end in (values.low, values.high))
    rivals = ~(values.high < low) & ((values.low != low) | (values.high != high))
    np.put_along_axis(rivals, first, True, axis)
    last = values.shape[axis] - 1 - np.flip(rivals, axis).argmax(axis)
    return Interval(float64(rivals.argmax(axis)), float64(last))


_FUNCTIONS: dict[Any, Callable[..., Interval]] = {
    np.where: _where,
    np.cumsum: _cumsum,
    np.bincount: _bincount,
    np.argmax: _argmax,
    np.sort: lambda values: values.each_end(np.sort),
    np.stack: partial(_joined, np.stack),
    np.concatenate: partial(_joined, np.concatenate),
    np.ones_like: lambda values: Interval.exactly(np.ones(values.shape)),
}
