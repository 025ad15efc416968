"""Judges the margins and predictions of the probe rows."""

from collections.abc import Callable

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, drops_trees, samples_columns
from conformance.judge.estimates import FIRST_ORDER
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.objective_bounds import prediction_bounds
from conformance.judge.trial import Trial
from refimpl.arrays import Floats, Mask, float64
from refimpl.objectives.classification import Hinge
from refimpl.trainer import Trainer
from refimpl.tree import Node

_TIED = "they are not the reference's, and without trees they cannot be followed past a tie"


def judge_probes(trial: Trial) -> None:
    """Against the implementation's own trees."""
    answer, probe, ledger = trial.answer, trial.job.probe, trial.ledger
    if not len(probe):
        return
    if drops_trees(trial.trainer.params) and not trial.draws.known:
        ledger.unproved(None, "the margins", "the weights of the trees are not known")
        return
    on_threshold, missing = _rows_that_test(answer.trees or [], probe)

    def rule(row: int) -> str:
        if on_threshold[row] or missing[row]:
            return "predict.missing" if missing[row] else "predict.strictly-less"
        return "predict.sum"

    margins = trial.probe_margins.interval(trial.tree_weights)
    if answer.margins is not None:
        compare_rows(ledger, "margin", margins, answer.margins, rule)
    _judge_link(ledger, trial.trainer, answer, margins, rule)


def judge_margins(trainer: Trainer, job: Job, answer: Answer) -> Judgement:
    """Without trees: against the reference's model, unless a tie could have led elsewhere."""
    drifting = reference_trial(trainer, job)
    judgement = _against_reference(drifting, answer)
    if judgement.unproved and not judgement.findings:
        # The reference is a right trainer, so its own margins are right however it broke its ties.
        own = Trial(trainer, job, drifting.answer)
        own.run()
        witnessed = _against_reference(own, answer)
        if not (witnessed.findings or witnessed.unproved):
            judgement = witnessed
    judgement.notes.append("margins without trees are judged with less power")
    return judgement


def _against_reference(trial: Trial, answer: Answer) -> Judgement:
    trainer, probe, ledger = trial.trainer, trial.job.probe, Ledger()
    count, params = len(trainer.data), trainer.params
    tied = trial.drift and bool(trial.judgement.ties)
    if answer.margins is None or (trial.drift and trial.ledger.forks):
        why = "there are none" if answer.margins is None else _TIED
        ledger.unproved(None, "the margins", why)
        return ledger.judgement
    trained = np.array_equal(probe[:count], trainer.data.rows, equal_nan=True)
    margins = trial.probe_margins.interval(trial.tree_weights)
    random = params.subsample < 1 or samples_columns(params) or drops_trees(params)
    counted = trainer.data.row_weights > 0

    def rule(row: int) -> str | None:
        if random:
            return None if tied else "sample.stream"
        if trained and row < count and counted[row]:
            return "split.tie-order" if trial.ledger.pinned else "predict.sum"
        return None if tied else "predict.unseen"

    # At a tie a row without weight may go either way, and then its later gradients still weigh 0.
    compare_rows(ledger, "margin", margins, answer.margins, rule)
    _judge_link(ledger, trainer, answer, margins, rule)
    if not all(map(rule, range(len(probe)))):
        ledger.unproved(None, "the margins", _TIED)
    elif trial.drift and margins.radius.max(initial=0) > FIRST_ORDER * margins.magnitude.max(
        initial=0
    ):
        why = "over these rounds, rounding could change the first half of their digits"
        ledger.unproved(None, "the margins", why)
    ledger.judgement.ties = trial.judgement.ties
    return ledger.judgement


def reference_trial(trainer: Trainer, job: Job) -> Trial:
    """The reference's own model, with bounds that hold for every right model of its shape."""
    trial = Trial(trainer, job, Answer(trainer.fit(job.rounds).trees), drift=True)
    trial.run()
    return trial


def compare_rows(
    ledger: Ledger,
    quantity: str,
    expected: Interval,
    actual: Floats,
    rule_of: Callable[[int], str | None],
) -> None:
    """Reports the first wrong row under each rule. A row without a rule is not compared."""
    if actual.shape != expected.low.shape:
        due, given = (" x ".join(map(str, each.shape)) for each in (expected.low, actual))
        ledger.fail("protocol.reply", None, f"{quantity}s", "the shape is wrong", due, given)
        return
    decided = np.isfinite(expected.low) & np.isfinite(expected.high)
    wrong = decided & ~((expected.low <= actual) & (actual <= expected.high))
    if (~decided & (expected.low != actual)).any():
        ledger.unproved(None, f"a {quantity}", "rounding puts no finite bound on it")
    failed = set()
    for row, (judged, bad) in enumerate(zip(decided.any(axis=1), wrong.any(axis=1), strict=True)):
        rule = rule_of(row)
        if rule is None or not judged or rule in failed:
            continue
        if not bad:
            ledger.credit(rule)
            continue
        failed.add(rule)
        at = row, int(wrong[row].argmax())
        values = float(expected.middle[at]), float(actual[at]), float(expected.radius[at])
        subject = "the model" if quantity == "base_score" else f"probe row {row}"
        ledger.fail(rule, None, quantity, f"{subject} gets another {quantity}", *values)


def _judge_link(
    ledger: Ledger,
    trainer: Trainer,
    answer: Answer,
    margins: Interval,
    rule: Callable[[int], str | None],
) -> None:
    if answer.predictions is None:
        return
    if answer.margins is not None and answer.margins.shape == margins.low.shape:
        own = float64(answer.margins)
        margins = Interval(np.fmin(margins.low, own), np.fmax(margins.high, own))
        if isinstance(trainer.objective, Hinge):  # a step, so the margin as reported decides
            margins = Interval.exactly(own)
    expected = prediction_bounds(trainer.objective, margins)
    compare_rows(
        ledger, "prediction", expected, answer.predictions, lambda row: rule(row) and "predict.link"
    )


def _rows_that_test(trees: list[Node], probe: Floats) -> tuple[Mask, Mask]:
    """The rows that meet a split on its threshold, and those that meet one with a missing value."""
    on_threshold, missing = np.zeros((2, len(probe)), bool)
    for tree in trees:
        for node, members in tree.route(probe):
            if node.split and len(members):
                values = probe[members, node.split.feature]
                on_threshold[members] |= values == np.float64(node.split.threshold)
                missing[members] |= np.isnan(values)
    return on_threshold, missing
