"""What any right implementation of an objective may compute, in float32 or in float64.

The bounds come from running the reference's own formulas on intervals. They are infinite where
float32 may overflow or give NaN.
"""

from dataclasses import replace
from typing import Any, cast

import numpy as np

from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import functions
from conformance.judge.objective_bounds.aft import aft_bounds
from conformance.judge.objective_bounds.logistic import logistic_bounds
from conformance.judge.objective_bounds.ranking import ranking_bounds
from refimpl.arrays import Floats, Indices
from refimpl.data import Dataset
from refimpl.objectives import Objective
from refimpl.objectives.aft import AcceleratedFailureTime
from refimpl.objectives.basic import Logistic
from refimpl.objectives.cox import Cox, remaining
from refimpl.objectives.maths import quiet
from refimpl.objectives.quantiles import Kinked
from refimpl.objectives.ranking import Pairwise

__all__ = [
    "gradient_bounds",
    "intercept_bounds",
    "margin_bounds",
    "may_cancel",
    "prediction_bounds",
    "refit_bounds",
]

BLOCK = 8192  # rows whose intermediate results fit in the processor's cache

functions.register()


def may_cancel(objective: Objective) -> bool:
    """Whether the usual formula takes differences that can lose all their digits."""
    return isinstance(objective, (Cox, AcceleratedFailureTime))


@quiet
def gradient_bounds(
    objective: Objective,
    margins: Interval,
    data: Dataset,
    histories: Indices | None = None,
    cancelling: bool = True,
) -> tuple[Interval, Interval]:
    """g and h for margins of [row, output] that lie anywhere in the intervals.

    Without `cancelling`, they leave out what the formulas that `may_cancel` lose.
    """
    if len(data) > BLOCK and not isinstance(objective, (Kinked, Cox, Pairwise)):
        return _by_blocks(objective, margins, data, cancelling)
    if isinstance(objective, Cox) and not cancelling:
        objective = replace(objective, risk_sums=_sums_without_subtraction)
    if type(objective) is Logistic and (pair := logistic_bounds(objective, margins, data.labels)):
        gradients, hessians = (_on_intervals(objective).weigh(each, data) for each in pair)
    elif isinstance(objective, AcceleratedFailureTime):
        gradients, hessians = aft_bounds(_on_intervals(objective), margins, data, cancelling)
    elif isinstance(objective, Pairwise):
        gradients, hessians = ranking_bounds(_on_intervals(objective), margins, data, histories)
    else:
        gradients, hessians = _on_intervals(objective).gradients(margins, data)
    return _finite(gradients), _finite(hessians)


@quiet
def intercept_bounds(objective: Objective, data: Dataset) -> Interval:
    """The fitted base_score of each output."""
    if not isinstance(objective, Pairwise) or objective.release.relative_scores_start_at_zero:
        return _known(_on_intervals(objective).intercept(data))
    derivatives = gradient_bounds(objective, Interval.exactly(np.zeros((len(data), 1))), data)
    return _known(_on_intervals(objective).newton_step(*derivatives))


@quiet
def margin_bounds(objective: Objective, base_score: Floats | Interval) -> Interval:
    """The margin that each output starts from."""
    return _known(_on_intervals(objective).to_margin(Interval.stored(base_score)))


@quiet
def prediction_bounds(objective: Objective, margins: Interval) -> Interval:
    return _known(_on_intervals(objective).transform(margins))


@quiet
def refit_bounds(
    objective: Objective, margins: Interval, data: Dataset, output: int, members: Indices
) -> Interval | None:
    """The weight, before the learning rate, that overwrites a leaf. None if nothing does."""
    if not isinstance(objective, Kinked):
        return None
    found = _on_intervals(objective).residual_quantile(margins, data, output, members)
    return None if found is None else _known(found)


def _by_blocks(
    objective: Objective, margins: Interval, data: Dataset, cancelling: bool
) -> tuple[Interval, Interval]:
    """For objectives in which a row's gradients depend on that row alone."""
    blocks: list[Any] = []
    for start in range(0, len(data), BLOCK):
        rows = slice(start, start + BLOCK)
        weights = None if data.weights is None else data.weights[rows]
        block = Dataset(data.rows[rows], data.labels[rows], weights)
        blocks.append(gradient_bounds(objective, margins[rows], block, cancelling=cancelling))
    gradients, hessians = map(np.concatenate, zip(*blocks, strict=True))
    return cast(Interval, gradients), cast(Interval, hessians)


def _sums_without_subtraction(hazards: Floats, times: Floats) -> Floats:
    return remaining.dispatch(object)(hazards)[np.searchsorted(times, times)]


def _on_intervals(objective: Objective) -> Any:
    stored: Any = Interval.stored
    return replace(objective, real=stored)


def _known(bounds: Interval) -> Interval:
    return bounds.unbounded_where(np.isnan(bounds.low) | np.isnan(bounds.high))


def _finite(bounds: Interval) -> Interval:
    return bounds.unbounded_where(~(np.isfinite(bounds.low) & np.isfinite(bounds.high)))
