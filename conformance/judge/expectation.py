"""Compares a model with what a case expects, up to the first tie that rounding decides.

Two right models of one shape are each within the drift bound of the exact one, so they are within
twice that of each other. The figures compared are the case's and the implementation's: the
reference supplies only the bound.
"""

from dataclasses import dataclass, field

import numpy as np

from conformance.cases.expect import Expect, ExpectedNode
from conformance.findings import Judgement
from conformance.job import Answer, Job
from conformance.judge.choice import describe, same_test
from conformance.judge.estimates import U
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.objective_bounds import gradient_bounds, prediction_bounds
from conformance.judge.predictions import compare_rows, reference_trial
from conformance.judge.trial import Trial
from conformance.rules import objective_rule
from refimpl.arrays import float64
from refimpl.trainer import Trainer
from refimpl.tree import Node, Split

RULES = {"leaf": "leaf.value", "cover": "node.cover", "gain": "split.gain"}


def judge_expectation(
    trainer: Trainer,
    job: Job,
    answer: Answer,
    expect: Expect,
    judgement: Judgement,
    trial: Trial | None,
) -> None:
    """Adds to the judgement that the trial of the answer's trees, if it has any, came to."""
    if trial is None or judgement.findings:
        _compare(reference_trial(trainer, job), answer, expect, Ledger(judgement), trees=False)
        return
    page = Ledger()
    _compare(trial, answer, expect, page, trees=True)
    if page.judgement.findings or expect.losses:  # only then are the wider bounds needed
        trial, page = Trial(trainer, job, answer, compare=True, drift=True), Ledger()
        trial.run()
        _compare(trial, answer, expect, page, trees=True)
    page.judgement.worst.clear()  # of the case's figures, not the implementation's
    Ledger(judgement).absorb(page)


def _compare(trial: Trial, answer: Answer, expect: Expect, ledger: Ledger, trees: bool) -> None:
    open_ties = trial.judgement.ties | trial.judgement.undecided
    if trees and answer.trees is not None:
        walk = _Walk(trial, expect, ledger, open_ties)
        for ledger.tree, pair in enumerate(zip(expect.trees or [], answer.trees, strict=False)):
            if not walk.node(*pair, ""):
                break
        ledger.tree = None
        if walk.diverged or ledger.judgement.findings:
            return
        if expect.trees and len(expect.trees) > len(answer.trees):
            counts = len(expect.trees), len(answer.trees)
            ledger.fail("boost.rounds", None, "trees", "the case expects more trees", *counts)
        if not open_ties:
            _losses(trial, expect, ledger)
    if expect.base_score is not None and answer.base_score is not None:
        expected = _around(expect.base_score, trial.base_score[None], expect.tolerance)
        own = np.broadcast_to(answer.base_score, expected.low.shape)
        compare_rows(ledger, "base_score", expected, own, lambda _: "intercept.fitted")
    if len(trial.job.probe) and not open_ties:
        _probes(trial, answer, expect, ledger)


def _around(figures: object, drift: Interval, tolerance: float) -> Interval:
    values = np.asarray(figures, dtype=float)
    values = values.reshape(drift.low.shape) if values.size == drift.low.size else values
    bound = 2 * drift.radius + tolerance
    return Interval(values - bound, values + bound)


def _probes(trial: Trial, answer: Answer, expect: Expect, ledger: Ledger) -> None:
    margins = trial.probe_margins.interval(trial.tree_weights)
    predictions = prediction_bounds(trial.trainer.objective, margins)
    for quantity, figures, own, drift in (
        ("prediction", expect.predictions, answer.predictions, predictions),
        ("margin", expect.margins, answer.margins, margins),
    ):
        if figures and own is not None and own.shape == drift.low.shape:
            last = slice(-len(figures), None)
            expected = _around(figures, drift[last], expect.tolerance)
            compare_rows(ledger, quantity, expected, own[last], lambda _: "predict.unseen")


def _losses(trial: Trial, expect: Expect, ledger: Ledger) -> None:
    objective, data = trial.trainer.objective, trial.trainer.data
    for index, (figure, margins) in enumerate(
        zip(expect.losses or [], trial.by_round, strict=False)
    ):
        gradients, _ = gradient_bounds(objective, margins, data)
        slope = np.abs(gradients.middle) + gradients.radius
        bound = float(2 * (slope * margins.radius).sum() + expect.tolerance)
        loss = objective.loss(margins.middle, data)
        bound += len(data) * np.spacing(abs(loss))
        ledger.number(objective_rule(objective.name), None, f"loss {index}", figure, loss, bound)


@dataclass
class _Walk:
    trial: Trial
    expect: Expect
    ledger: Ledger
    open_ties: set[tuple[int, str]]  # a tie is closed once both trees are seen to have gone one way
    diverged: bool = False
    bounds: dict[tuple[int | None, str, str], float] = field(init=False)

    def __post_init__(self) -> None:
        comparisons = self.trial.judgement.comparisons
        self.bounds = {(each.tree, each.path, each.quantity): each.bound for each in comparisons}

    def node(self, expected: ExpectedNode, actual: Node, path: str) -> bool:
        """Whether it makes sense to go on."""
        here = self.ledger.tree or 0, path
        if any(tie[0] < here[0] for tie in self.open_ties) or (
            (fault := self._shape(expected, actual)) and self._may_differ(here)
        ):
            self.diverged = True
        elif fault:
            wanted = expected.model_dump(
                include={"feature", "threshold", "categories", "missing", "leaf"}, exclude_none=True
            )
            message = "the case expects another node"
            self.ledger.fail(fault, path, "split", message, str(wanted), describe(actual.split))
            return False
        if self.diverged:
            return False
        if expected.leaf is not None or (
            expected.feature is not None and (expected.threshold is not None or expected.categories)
        ):
            self.open_ties.discard(here)
        elif here in self.open_ties:
            return True
        gamma = self.trial.trainer.params.gamma
        gain = expected.gain if expected.net_gain is None else expected.net_gain + gamma
        for quantity, figure, own in (
            ("cover", expected.cover, actual.cover),
            ("leaf", expected.leaf, actual.leaf),
            ("gain", expected.gain, actual.gain),
            ("gain", gain if expected.net_gain is not None else None, actual.gain),
        ):
            bound = self.bounds.get((*here, quantity))
            if figure is not None and own is not None and bound is not None:
                # A figure with enough digits to name a float32 may still be half a step off it.
                bound = 2 * bound + self.expect.tolerance + abs(figure) * U
                self.ledger.number(RULES[quantity], path, quantity, figure, own, bound)
        sides = zip("LR", (expected.left, expected.right), actual.children, strict=False)
        return all(self.node(want, got, path + side) for side, want, got in sides if want)

    def _may_differ(self, here: tuple[int, str]) -> bool:
        """Under max_leaves, a tie anywhere in the tree can decide which nodes are split."""
        if self.trial.trainer.params.max_leaves:
            return any(tree == here[0] for tree, _ in self.trial.ledger.forks | self.open_ties)
        return here in self.open_ties

    def _shape(self, expected: ExpectedNode, actual: Node) -> str | None:
        """The rule that is broken if the nodes differ in more than their numbers."""
        split, is_leaf = actual.split, expected.leaf is not None
        is_split = bool(expected.model_fields_set - {"leaf", "cover"})
        if split is None:
            lossguide = self.trial.trainer.params.grow_policy == "lossguide"
            return ("grow.lossguide" if lossguide else "grow.complete") if is_split else None
        if is_leaf or expected.feature not in (None, split.feature):
            return "split.best"
        if expected.categories is not None and frozenset(expected.categories) != split.categories:
            return "category.side"
        if expected.threshold is not None:
            wanted = Split(split.feature, float(float64(expected.threshold)))
            if not same_test(wanted, split):
                exact = self.trial.trainer.params.tree_method == "exact"
                return "split.midpoint" if exact else "split.cut-value"
        if expected.missing and split.missing_left not in (None, expected.missing == "left"):
            return "missing.default"
        return None
