"""Bounds for functions that are computed in many ways, or that use their argument twice."""

import math
from typing import Any

import numpy as np

from conformance.judge.interval import (
    DOUBLE_UNIT,
    EXP_ERROR,
    LIBRARY_ERROR,
    UNIT,
    Interval,
    summed,
)
from refimpl.arrays import Floats, Mask, float64
from refimpl.objectives import cox, maths, normal, quantiles, ranking, regression
from refimpl.objectives.classification import SMALLEST_NORMAL


def register() -> None:
    """Have the reference's formulas call these when they are given intervals."""
    bounds: dict[Any, Any] = {
        maths.sigmoid: sigmoid,
        maths.softmax: softmax,
        cox.remaining: remaining,
        quantiles.weighted_quantile: weighted_quantile,
        quantiles.tanh_ratio: tanh_ratio,
        ranking.damping: damping,
        regression.weighted_third: weighted_third,
        normal.log_variance: log_variance,
    }
    for function, bound in bounds.items():
        function.register(Interval, bound)


def sigmoid(margins: Interval) -> Interval:
    """A relative error in exp is an absolute error in its argument."""
    odds = Interval(np.exp(-EXP_ERROR - margins.high), np.exp(EXP_ERROR - margins.low))
    return _probability(odds, 2, exact=(margins.low == 0) & (margins.high == 0))


def softmax(margins: Interval) -> Interval:
    """Allows for the rounding of margin − largest margin too."""
    classes, largest = margins.shape[1], margins.high.max(axis=1, keepdims=True)
    slack = EXP_ERROR + UNIT * (largest - margins.low)
    powers = margins.widened(slack).each_end(lambda end: np.exp(end - largest))
    others = powers.each_end(_sum_of_others)
    odds = Interval(others.low / powers.high, others.high / powers.low)
    level = largest == margins.low.min(axis=1, keepdims=True)
    return _probability(odds, classes, exact=level & (classes.bit_count() == 1))


def _sum_of_others(values: Floats) -> Floats:
    """Without subtracting from the whole, which would cancel."""
    sums = np.zeros_like(values)
    sums[:, 1:] += np.cumsum(values[:, :-1], axis=1)
    sums[:, :-1] += np.cumsum(values[:, :0:-1], axis=1)[:, ::-1]
    return sums


def _probability(odds: Interval, classes: int, exact: Mask) -> Interval:
    """1 / (1 + odds against), from one addition for each other class and one division.

    Each errs by UNIT, but near 1 by no more than the distance from 1, since 1 is a float32.
    """

    def bound(against: Floats, sign: int) -> Floats:
        probability = 1 / (1 + against)
        error = np.minimum(probability * (classes * UNIT), (1 - probability) * (classes + 1))
        error += probability * (classes * DOUBLE_UNIT) + SMALLEST_NORMAL
        moved: Floats = (probability + error if sign > 0 else probability - error).clip(0, 1)
        return np.where(exact, 1 / classes, moved) if exact.any() else moved

    return Interval(bound(odds.high, -1), bound(odds.low, 1))


def remaining(hazards: Interval) -> Interval:
    """A risk set may be found by taking rows off the whole, and then has the error of the whole.

    xgboost adds up float32 exponentials and takes off float64 ones, which differ by a last place.
    """
    sums = summed(np.cumsum, hazards[::-1], 2 * DOUBLE_UNIT)[::-1]
    return sums.widened(2 * UNIT * sums.high[0])


def weighted_quantile(values: Interval, alpha: float, weights: Floats) -> Interval:
    """It rises with every value. Running weights round, so the place is a range too."""
    unit = UNIT if weights.dtype == np.float32 else 2 * DOUBLE_UNIT

    def at(end: Floats, latest: bool) -> Floats:
        order = np.argsort(end, kind="stable")
        running = summed(np.cumsum, Interval.exactly(weights[order]), unit)
        wanted = running[-1] * alpha
        reached = running.low >= wanted.high if latest else running.high >= wanted.low
        return float64(end[order[reached.argmax() if reached.any() else -1]])

    return Interval(at(values.low, latest=False), at(values.high, latest=True))


def weighted_third(values: Interval, weights: Floats) -> Interval:
    """The weight may come before the division or after it. Either order can be the exact one."""
    before, after = values * weights / 3, values / 3 * weights
    return Interval(np.minimum(before.low, after.low), np.maximum(before.high, after.high))


def log_variance(mean: Interval, labels: Floats, weights: Floats) -> Interval:
    """The mean square is least about the true mean, so an error in that is of second order.

    Seven roundings may follow: a deviation's counts twice, then come its square, the weight,
    the sum, the division and the noise.
    """
    true_mean = maths.total(float64(labels) * weights) / maths.total(weights)
    least, *ends = (
        normal.log_variance(at, labels, weights) for at in (true_mean, mean.low, mean.high)
    )
    bounds = Interval(least, np.maximum(*ends)).widened(7 * UNIT)
    return bounds.widened(LIBRARY_ERROR * bounds.magnitude)


def tanh_ratio(values: Interval) -> Interval:
    """It falls as the argument moves away from 0."""
    ratios = abs(values).each_end(quantiles.tanh_ratio)
    error = (LIBRARY_ERROR + UNIT) * (values.magnitude != 0)
    return Interval(ratios.high * (1 - error), ratios.low * (1 + error))


def damping(pull: Interval) -> Interval:
    """It falls from 1 / ln 2, but is 1 at 0. 1 + pull may be rounded to float64 first."""
    values = pull.each_end(lambda end: ranking.damping(np.maximum(end, 0)))
    error = LIBRARY_ERROR + 2 * UNIT + DOUBLE_UNIT / np.maximum(pull.low, DOUBLE_UNIT)
    largest = np.where(pull.low > 0, values.low, 1 / math.log(2))
    bounds = Interval(values.high * (1 - error), largest * (1 + error))
    return Interval(np.where(pull.high > 0, bounds.low, 1), np.where(pull.high > 0, bounds.high, 1))
