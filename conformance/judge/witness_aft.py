"""AFT gradients as xgboost finds them: from differences of distribution functions.

Far out in a tail these differences lose every digit, so the order of operations is xgboost's own.
"""

import math

import numpy as np

from conformance.judge.c_library import c_erf, c_exp, c_log
from refimpl.arrays import Floats
from refimpl.data import Dataset
from refimpl.objectives.aft import LIMIT, AcceleratedFailureTime


def aft_by_differences(
    objective: AcceleratedFailureTime, margins: Floats, data: Dataset
) -> tuple[Floats, Floats]:
    name, scale = (
        objective.params.aft_loss_distribution,
        objective.params.aft_loss_distribution_scale,
    )
    noise = (c_log(data.labels) - margins) / scale  # at each row's two bounds
    curves = np.nan_to_num(_DISTRIBUTIONS[name](noise))
    curves[0][noise == np.inf] = 1
    # A censored row has a probability and its two derivatives; an event has those of a density.
    event = data.labels[:, :1] == data.labels[:, 1:]
    value, slope, bend = np.where(event, curves[1:, :, :1], np.diff(curves[:3]))
    gradients = slope / (scale * value)
    hessians = (slope * slope - value * bend) / np.square(scale * value)

    # Where the quotient has no value, xgboost takes its limit: (g, h) in the upper and lower tail.
    upper, lower = {
        "normal": ((-LIMIT, scale**-2), (LIMIT, scale**-2)),
        "logistic": ((-1 / scale, 0), (1 / scale, 0)),
        "extreme": ((-LIMIT, LIMIT), (1 / scale, 0)),
    }[name]
    late = ((noise > 0) & (noise < np.inf)).any(axis=1, keepdims=True)
    gradients, hessians = (
        np.where(np.isfinite(each), each, np.where(late, high, low))
        for each, high, low in zip((gradients, hessians), upper, lower, strict=True)
    )
    return objective.clip_and_weigh(gradients, hessians, data)


# Each gives the distribution function and its first three derivatives.


def _normal(z: Floats) -> Floats:
    density = c_exp(-z * z / 2) / math.sqrt(math.tau)
    below = (1 + c_erf(z / math.sqrt(2))) / 2
    return np.stack([below, density, -z * density, (z * z - 1) * density])


def _logistic(z: Floats) -> Floats:
    odds = c_exp(z)
    density = odds / np.square(1 + odds)
    bend = density * (odds * odds - 4 * odds + 1) / np.square(1 + odds)
    below = np.where(odds == np.inf, 1, odds / (1 + odds))
    return np.stack([below, density, density * (1 - odds) / (1 + odds), bend])


def _extreme(z: Floats) -> Floats:
    rate = c_exp(z)
    density = rate * c_exp(-rate)
    bend = (rate * rate - 3 * rate + 1) * density
    return np.stack([1 - c_exp(-rate), density, (1 - rate) * density, bend])


_DISTRIBUTIONS = {"normal": _normal, "logistic": _logistic, "extreme": _extreme}
