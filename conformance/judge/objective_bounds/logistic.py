"""The logistic loss's errors in closed form, at a sixth of the cost of interval arithmetic."""

import numpy as np

from conformance.judge.interval import DOUBLE_UNIT, EXP_ERROR, UNIT, Interval
from refimpl.arrays import Floats, float64
from refimpl.objectives.basic import Logistic
from refimpl.objectives.classification import SMALLEST_NORMAL


def logistic_bounds(
    objective: Logistic, margins: Interval, labels: Floats
) -> tuple[Interval, Interval] | None:
    """g and h at weight 1. None where a margin is 0, which is exact, or too wide for a slope."""
    shift = margins.radius + EXP_ERROR
    if not (shift.max() < 2**-10 and margins.low.all()):
        return None
    labels = float64(labels)
    gradients, hessians = objective.derivatives(margins.middle, labels)
    # p and 1 − p, each with the float64 error of finding it so, and as large as the shift allows
    below = (gradients + labels + 4 * DOUBLE_UNIT) * (1 + 2**-9)
    above = (1 - labels - gradients + 4 * DOUBLE_UNIT) * (1 + 2**-9)
    error = shift * below * above + np.minimum(2 * UNIT * below, 3 * above)  # of p: see `sigmoid`
    error += 4 * DOUBLE_UNIT * below + SMALLEST_NORMAL
    error *= 1 + 2 * UNIT
    slope = np.abs(above - below) + error
    return (
        Interval.around(gradients, error + UNIT * np.abs(gradients)),
        Interval.around(hessians, slope * error + 2 * UNIT * hessians),
    )
