"""The judge: walks an implementation's own trees and asks the reference what each node calls for.

It is described in docs/judge.md. Start reading at trial.py.
"""

from typing import TYPE_CHECKING

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job
from conformance.judge.excuses import excuse_defects
from conformance.judge.verdict import hear
from refimpl.releases import Release
from refimpl.trainer import Trainer

if TYPE_CHECKING:
    from conformance.cases.expect import Expect


@np.errstate(all="ignore")
def judge(
    job: Job,
    answer: Answer,
    release: Release,
    *,
    expect: "Expect | None" = None,
    excuse: bool = True,
    compare: bool = False,
) -> Judgement:
    """`excuse` marks xgboost's defects, and `compare` keeps right numbers too."""
    trainer = Trainer.of(job.params, job.data, release)
    judgement, trainer, trial = hear(trainer, job, answer, compare or bool(expect))
    if judgement.findings and excuse:
        judgement = excuse_defects(trainer, job, answer, judgement)
    if expect:
        from conformance.judge.expectation import judge_expectation

        judge_expectation(trainer, job, answer, expect, judgement, trial)
    return judgement
