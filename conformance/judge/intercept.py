"""Judges the base_score that a model reports."""

import numpy as np

from conformance.job import Answer
from conformance.judge.estimates import U
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.objective_bounds import intercept_bounds, margin_bounds
from conformance.rules import objective_rule
from refimpl.arrays import float64
from refimpl.trainer import Trainer


@np.errstate(all="ignore")
def judge_intercept(
    trainer: Trainer, answer: Answer, ledger: Ledger, drift: bool
) -> tuple[Interval, Interval]:
    """Returns the right base_score, and the margin at which each output of this model starts."""
    objective, given, own = trainer.objective, trainer.params.base_score, answer.base_score
    outputs = objective.output_count(trainer.data)
    if given is None:
        right = intercept_bounds(objective, trainer.data)
    else:
        right = Interval.exactly(np.broadcast_to(float64(given), outputs))
    used = right
    if own is not None and len(own) not in (1, outputs):
        message = "there is not one for each output"
        ledger.fail("protocol.reply", None, "base_score", message, outputs, len(own))
    elif own is not None:
        own = np.broadcast_to(float64(own), outputs)
        if given is None:
            rule = "intercept.fitted" if (own == 0.5).all() else objective_rule(objective.name)
            bounds, used = right.radius, right if drift else Interval.exactly(own)
            ledger.credit("intercept.fitted")
        else:  # xgboost reads a number from text, and may be two steps off
            rule, bounds = "intercept.given", 4 * U * np.abs(right.low)
        for values in zip(right.middle.tolist(), own.tolist(), bounds.tolist(), strict=True):
            ledger.number(rule, None, "base_score", *values)
    return right, margin_bounds(objective, used.rounded())
