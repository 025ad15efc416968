"""The witness: one right trainer, which rounds as xgboost's Linux builds do.

Its margins and gradients are single numbers, where those of all right trainers are ranges. A tree
that fits them is proved, however wide the ranges are. A tree that does not may still be right.
"""

from dataclasses import replace

import numpy as np

from conformance.job import Answer
from conformance.judge.c_library import c_exp, c_expf
from conformance.judge.interval import Interval
from conformance.judge.margins import Contribution
from conformance.judge.objective_bounds import gradient_bounds, refit_bounds
from conformance.judge.witness_aft import aft_by_differences
from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.data import Dataset
from refimpl.objectives import Objective
from refimpl.objectives.aft import AcceleratedFailureTime
from refimpl.objectives.cox import Cox
from refimpl.objectives.ranking import Pairwise
from refimpl.sketch import merge_runs
from refimpl.trainer import Trainer


class WitnessMargins:
    """The model's own leaves, added up in float32 in the order of the trees."""

    def __init__(self, trainer: Trainer, answer: Answer, dropout: bool) -> None:
        model, own = trainer.empty_model(), answer.base_score
        if own is not None and len(own) in (1, model.output_count):
            model = replace(model, base_score=np.broadcast_to(own, model.output_count))
        self.sums = trainer.margins(model)
        self.trees: list[Contribution] | None = [] if dropout else None

    def add(self, tree: Contribution) -> None:
        if self.trees is None:
            self.sums[:, tree.output] += float32(tree.stored[0]).take(tree.leaf_of)
        else:
            self.trees.append(tree.compact())

    def at(self, tree_weights: Floats) -> Floats:
        sums = self.sums.copy()
        for tree, weight in zip(self.trees or [], tree_weights, strict=False):
            sums[:, tree.output] += (weight * float32(tree.stored[0])).take(tree.leaf_of)
        return sums


def witness_gradients(trainer: Trainer, margins: Floats) -> tuple[Interval, Interval]:
    objective, data = trainer.objective, trainer.data
    if isinstance(objective, Pairwise):  # the margins settle the ranks; the sums stay ranges
        return gradient_bounds(objective, Interval.exactly(margins), data)
    if isinstance(objective, Cox):
        objective = replace(objective, risk_sums=_risk_sums_by_subtraction)
    if isinstance(objective, AcceleratedFailureTime):
        gradients, hessians = aft_by_differences(objective, margins, data)
    else:
        gradients, hessians = objective.gradients(margins, data)
    if trainer.params.tree_method == "exact":  # which passes over a row with a negative hessian
        gradients, hessians = np.where(hessians < 0, 0, [gradients, hessians])
    return Interval.exactly(gradients), Interval.exactly(hessians)


def witness_refit(
    objective: Objective, margins: Interval, data: Dataset, output: int, members: Indices
) -> Interval | None:
    """A weighted quantile is one of the residuals, and the witness's running weights say which."""
    if data.weights is None:
        return refit_bounds(objective, margins, data, output, members)
    weight = objective.refit_leaf(float32(margins.low), data, output, members)
    return None if weight is None else Interval.exactly(weight)


def _risk_sums_by_subtraction(hazards: Floats, times: Floats) -> Floats:
    """xgboost adds up float32 exponentials, and takes float64 ones off again time by time."""
    margins = float32(np.log(hazards))
    whole = np.cumsum(c_expf(margins), dtype=np.float64)[-1]
    distinct, leaving = merge_runs(times, c_exp(margins))
    return float64(np.cumsum(np.append(whole, -leaving))[np.searchsorted(distinct, times)])
