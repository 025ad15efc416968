"""The whole judgement of one answer by one trainer's rules."""

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job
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
) -> tuple[Judgement, Trial | None]:
    """The verdict, and the trial of the answer's trees if it has any."""
    if answer.trees is None:
        return judge_margins(trainer, job, answer), None
    trial = Trial(trainer, job, answer, compare)
    return _conclude(trial, quick), trial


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
