"""AFT gradients are worked in float64, usually from differences of distribution functions."""

from typing import Any

import numpy as np

from conformance.judge.interval import DOUBLE_UNIT, Interval
from refimpl.arrays import float64
from refimpl.data import Dataset
from refimpl.objectives.aft import AcceleratedFailureTime

# Two ends, each through log, a subtraction, a division and a distribution function of up to four
# operations, make 14 roundings; the reference makes as many.
ROUNDINGS = 32
SMALLEST_DOUBLE = 2.0**-1074


def aft_bounds(
    objective: AcceleratedFailureTime, margins: Interval, data: Dataset, cancelling: bool
) -> tuple[Interval, Interval]:
    """The true values at both ends of each margin, and the digits that the usual formulas lose."""
    scale = objective.params.aft_loss_distribution_scale
    ends = np.array([objective.curve(end, data) for end in (margins.low, margins.high)])
    loss, gradients, hessians = (Interval(each.min(0), each.max(0)) for each in ends.swapaxes(0, 1))

    logarithms = np.nan_to_num(abs(np.log(float64(data.labels))), posinf=0)
    reach = (logarithms.max(axis=1, keepdims=True) + margins.magnitude) / scale
    error = ROUNDINGS * DOUBLE_UNIT * (1 + reach)
    # A probability has that error absolutely, a density relatively until its square underflows.
    uncensored = data.labels[:, :1] == data.labels[:, 1:]
    underflow = ROUNDINGS * np.exp(2 * loss.high + np.log(SMALLEST_DOUBLE)) / min(scale, 1) ** 2
    lost = np.where(uncensored, error + underflow, error * np.exp(loss.high))
    relative = lost if cancelling else error
    relative = np.where(relative < 1 / 4, 2 * relative, np.inf)

    # g is monotone in the margin. h may turn, but its second derivative is under 8(h + 1/σ²)/σ².
    size, curvature = gradients.magnitude + 1 / scale, hessians.magnitude + 1 / scale**2
    turning = ((margins.high - margins.low) / scale) ** 2 * curvature
    bounds: Any = (
        _or_unbounded(gradients.widened(relative * size)),
        _or_unbounded(hessians.widened(relative * (3 * size**2 + curvature) + turning)),
    )
    clipped: Any = objective.clip_and_weigh(bounds[0], bounds[1], data)
    return clipped[0], clipped[1]


def _or_unbounded(bounds: Interval) -> Interval:
    return bounds.unbounded_where(~np.isfinite(bounds.radius)).rounded()
