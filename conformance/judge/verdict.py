"""The whole judgement of one answer by one trainer's rules."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job
from conformance.judge.predictions import judge_margins, judge_probes
from conformance.judge.trial import Trial
from conformance.rules import objective_rule, rules
from refimpl.boost import Trainer

# Rules that have no check of their own: a model that is right while they act obeys them.
IMPLIED: dict[str, Callable[[Trainer], Any]] = {
    "leaf.l2": lambda job: job.params.reg_lambda,
    "leaf.l1": lambda job: job.params.reg_alpha,
    "leaf.learning-rate": lambda job: job.params.learning_rate not in (0, 1),
    "intercept.given": lambda job: job.params.base_score and job.data.base_margin is None,
    "intercept.base-margin": lambda job: job.data.base_margin is not None,
    "objective.row-weights": lambda job: (job.data.row_weights != 1).any(),
    "objective.several-outputs": lambda job: job.objective.output_count(job.data) > 1,
    "forest.parallel-trees": lambda job: job.params.num_parallel_tree > 1,
    "sample.rows": lambda job: job.params.subsample < 1,
}


@np.errstate(all="ignore")
def verdict(
    trainer: Trainer, job: Job, answer: Answer, compare: bool = False, quick: bool = False
) -> Judgement:
    """`quick` stops after the first tree with a finding."""
    if answer.trees is None:
        return judge_margins(trainer, job, answer)
    return conclude(Trial(trainer, job, answer, compare), quick)


def conclude(trial: Trial, quick: bool = False) -> Judgement:
    trainer, job = trial.trainer, trial.job
    judgement = trial.run(until_failure=quick)
    if not (quick and judgement.findings):
        judge_probes(trial)
    broken = {rules()[finding.rule].level for finding in judgement.findings}
    if (
        judgement.checked["leaf.value"] + judgement.checked["objective.leaf-refit"]
        and "equivalent" not in broken
    ):
        judgement.checked[objective_rule(trainer.objective.name)] += 1
        judgement.checked.update(rule for rule, acts in IMPLIED.items() if acts(trainer))
        if job.rounds > 1:
            judgement.checked["boost.margins"] += 1
    return judgement
