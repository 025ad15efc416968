"""Compares a model with what a case expects.

A figure that differs is wrong if no tie comes before it. After a tie, it is unproved.
Two right models of one shape are each within the drift bound of the exact one, so they are within
twice that of each other. The figures compared are the case's and the implementation's: the
reference supplies only the bound.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from conformance.cases.expect import Expect, ExpectedNode
from conformance.findings import Judgement, Unproved, Value
from conformance.job import Answer, Job, distinct_builds
from conformance.judge.choice import describe, same_test
from conformance.judge.estimates import FIRST_ORDER, U
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.objective_bounds import gradient_bounds, prediction_bounds
from conformance.judge.predictions import compare_rows, reference_trial
from conformance.judge.trial import Trial
from conformance.rules import objective_rule
from conformance.variants import with_release
from refimpl.arrays import Floats, float64
from refimpl.builds import Build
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
    """Adds to the judgement. `trial` is that of the answer's trees, if it is at hand."""
    page = _compare(trainer, job, answer, expect, judgement, trial)
    if (page.findings or page.unproved) and (other := _other_build(trainer, job, expect)):
        judgement.notes.append(
            f"A case has the samples of build {other.name}, so its figures were not compared. "
            f"Its model was judged by the random stream of {trainer.release.build.name}."
        )
    else:
        Ledger(judgement).absorb(Ledger(page))


def _other_build(trainer: Trainer, job: Job, expect: Expect) -> Build | None:
    """The build on whose samples the figures hold, if they do not on those of the trainer's."""
    own, *others = distinct_builds(job.params, trainer.release.builds)

    def holds(build: Build) -> bool:
        built = with_release(replace(trainer.release, build=build))(trainer)
        trial = Trial(built, job, Answer(built.fit(job.rounds).trees), compare=True)
        page = _compare(built, job, trial.answer, expect, trial.run(), trial)
        return not (page.findings or page.unproved)

    return next(filter(holds, others), None) if others and not holds(own) else None


def _compare(
    trainer: Trainer,
    job: Job,
    answer: Answer,
    expect: Expect,
    judgement: Judgement,
    trial: Trial | None,
) -> Judgement:
    excused = any(finding.defect for finding in judgement.findings)
    if answer.trees is None:
        trial = reference_trial(trainer, job)
    elif trial is None or expect.losses:
        trial = Trial(trainer, job, answer, compare=True)
        trial.run(keep_rounds=True)
    page = _Comparison(trial, expect, ties=set()).run(answer)
    if page.findings and trainer.scorer.float64_scores:  # the figures may be an older release's
        older = with_release(replace(trainer.release, histogram_scores_are_float64=False))
        return _compare(older(trainer), job, answer, expect, judgement, None)
    if page.findings:
        differences = _Comparison(trial, expect, set(), FIRST_ORDER).run(answer).findings
        found = {(each.tree, each.path, each.quantity) for each in judgement.findings}
        differences = [
            one for one in differences if (one.tree, one.path, one.quantity) not in found
        ]
        page = Judgement()
        if not excused:
            page = _up_to_a_tie(trial, answer, expect, trees=not judgement.findings)
        if differences and not page.findings:
            first = differences[0]
            cause = "a known defect" if excused else "a tie, or rounding over many rounds"
            why = f"the case has {_shown(first.expected)} and the model {_shown(first.actual)}, "
            why += f"which {cause} could explain"
            what = f"the recorded {first.quantity}"
            page.unproved.append(Unproved(what, why, first.tree, first.path))
    page.worst.clear()  # of the case's figures, not the implementation's
    return page


def _shown(value: Value) -> str:
    return f"{value:.9g}" if isinstance(value, float) else str(value)


def _up_to_a_tie(trial: Trial, answer: Answer, expect: Expect, trees: bool) -> Judgement:
    """With bounds that hold for every right model of the answer's shape, or the reference's."""
    if trees and answer.trees is not None:
        trial = Trial(trial.trainer, trial.job, answer, compare=True, drift=True)
        trial.run(keep_rounds=True)
    else:
        trial, answer = reference_trial(trial.trainer, trial.job), replace(answer, trees=None)
    unproved = {(each.tree or 0, each.path or "") for each in trial.judgement.unproved}
    return _Comparison(trial, expect, trial.judgement.ties | unproved).run(answer)


@dataclass
class _Comparison:
    trial: Trial  # which supplies the bounds
    expect: Expect
    ties: set[tuple[int, str]]  # a tie is closed once both trees are seen to have gone one way
    leeway: float = 0  # a share of each figure, allowed beside the bounds
    ledger: Ledger = field(default_factory=Ledger)
    diverged: bool = False

    @cached_property
    def bounds(self) -> dict[tuple[int | None, str, str], float]:
        comparisons = self.trial.judgement.comparisons
        return {(each.tree, each.path, each.quantity): each.bound for each in comparisons}

    def run(self, answer: Answer) -> Judgement:
        expect, ledger = self.expect, self.ledger
        if answer.trees is not None:
            for ledger.tree, pair in enumerate(zip(expect.trees or [], answer.trees, strict=False)):
                if not self.node(*pair, ""):
                    return ledger.judgement
            ledger.tree = None
            if expect.trees and len(expect.trees) > len(answer.trees):
                counts = len(expect.trees), len(answer.trees)
                ledger.fail("boost.rounds", None, "trees", "the case expects more trees", *counts)
            if ledger.judgement.findings:
                return ledger.judgement
            if not self.ties:
                self._losses()
        if expect.base_score is not None:
            expected = self._around(expect.base_score, self.trial.base_score[None])
            own = self.trial.base_score.middle if answer.base_score is None else answer.base_score
            own = np.broadcast_to(own, expected.low.shape)
            compare_rows(ledger, "base_score", expected, own, lambda _: "intercept.fitted")
        if len(self.trial.job.probe) and not self.ties:
            self._probes(answer)
        return ledger.judgement

    def _around(self, figures: object, drift: Interval) -> Interval:
        values = np.asarray(figures, dtype=float)
        values = values.reshape(drift.low.shape) if values.size == drift.low.size else values
        return Interval.around(values, 2 * drift.radius + self._slack(values))

    def _slack(self, figures: Floats | float) -> Floats:
        """A figure with enough digits to name a float32 may still be half a step off it."""
        return float64(self.expect.tolerance + np.abs(figures) * (U + self.leeway))

    def _probes(self, answer: Answer) -> None:
        """What the implementation leaves out is taken from its trees."""
        margins = self.trial.probe_margins.interval(self.trial.tree_weights)
        predictions = prediction_bounds(self.trial.trainer.objective, margins)
        for quantity, figures, given, drift in (
            ("prediction", self.expect.predictions, answer.predictions, predictions),
            ("margin", self.expect.margins, answer.margins, margins),
        ):
            own = drift.middle if given is None else given
            if figures and own.shape == drift.low.shape:  # another shape is a finding already
                last = slice(-len(figures), None)
                expected = self._around(figures, drift[last])
                compare_rows(self.ledger, quantity, expected, own[last], lambda _: "predict.unseen")

    def _losses(self) -> None:
        objective, data = self.trial.trainer.objective, self.trial.trainer.data
        rule, pairs = (
            objective_rule(objective.name),
            zip(self.expect.losses or [], self.trial.by_round, strict=False),
        )
        for index, (figure, margins) in enumerate(pairs):
            gradients, _ = gradient_bounds(objective, margins, data)
            slope = np.abs(gradients.middle) + gradients.radius
            bound = float(2 * (slope * margins.radius).sum() + self.expect.tolerance)
            loss = objective.loss(margins.middle, data)
            bound += len(data) * np.spacing(abs(loss)) + self.leeway * abs(figure)
            self.ledger.number(rule, None, f"loss {index}", figure, loss, bound)

    def node(self, expected: ExpectedNode, actual: Node, path: str) -> bool:
        """Whether it makes sense to go on."""
        here = self.ledger.tree or 0, path
        if any(tie[0] < here[0] for tie in self.ties) or (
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
            self.ties.discard(here)
        elif here in self.ties:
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
                bound = 2 * bound + float(self._slack(figure))
                self.ledger.number(RULES[quantity], path, quantity, figure, own, bound)
        sides = zip("LR", (expected.left, expected.right), actual.children, strict=False)
        return all(self.node(want, got, path + side) for side, want, got in sides if want)

    def _may_differ(self, here: tuple[int, str]) -> bool:
        """Under max_leaves, a tie anywhere in the tree can decide which nodes are split."""
        if self.trial.trainer.params.max_leaves and self.trial.drift:
            return any(tree == here[0] for tree, _ in self.trial.ledger.forks | self.ties)
        return here in self.ties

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
