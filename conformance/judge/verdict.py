"""The whole judgement of one answer by one trainer's rules."""

from dataclasses import replace

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, samples_columns
from conformance.judge.implied import implied_rules
from conformance.judge.predictions import judge_margins, judge_probes
from conformance.judge.trial import Trial
from conformance.rules import rules
from refimpl.trainer import Trainer


def verdict(
    trainer: Trainer, job: Job, answer: Answer, compare: bool = False, quick: bool = False
) -> Judgement:
    """`quick` stops after the first tree with a finding."""
    return hear(trainer, job, answer, compare, quick)[0]


@np.errstate(all="ignore")
def hear(
    trainer: Trainer, job: Job, answer: Answer, compare: bool = False, quick: bool = False
) -> tuple[Judgement, Trainer, Trial | None]:
    """Official builds shuffle in two ways. This goes by the one that the answer follows further."""

    def attempt(trainer: Trainer) -> tuple[Judgement, Trainer, Trial | None]:
        if answer.trees is None:
            return judge_margins(trainer, job, answer), trainer, None
        trial = Trial(trainer, job, answer, compare)
        return _conclude(trial, quick), trainer, trial

    first = attempt(trainer)
    if not (first[0].findings and (samples_columns(trainer.params) or trainer.params.one_drop)):
        return first
    build = replace(trainer.release, draws_by_division=not trainer.release.draws_by_division)
    return max(
        first, attempt(replace(trainer, release=build)), key=lambda each: _fit(each[0], quick)
    )


def _fit(judgement: Judgement, quick: bool) -> tuple[int, int]:
    """Higher is better. A quick trial has judged more nodes if it failed later."""
    return judgement.nodes if quick else 0, -len(judgement.findings)


def _conclude(trial: Trial, quick: bool) -> Judgement:
    judgement = trial.run(until_failure=quick)
    if not (quick and judgement.findings):
        judge_probes(trial)
    broken = {rules()[finding.rule].level for finding in judgement.findings}
    leaves = judgement.checked["leaf.value"] + judgement.checked["objective.leaf-refit"]
    if leaves and "equivalent" not in broken:
        implied = implied_rules(trial.trainer, trial.answer, trial.job.rounds)
        judgement.checked.update(rule for rule in implied if rules()[rule].level not in broken)
    return judgement
