"""The judge: walks an implementation's own trees and asks the reference what each node calls for.

It is described in docs/judge.md. Start reading at trial.py.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, depends_on_build, distinct_builds
from conformance.judge.excuses import excuse_defects
from conformance.judge.verdict import hear
from refimpl.builds import BUILDS, Build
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
    builds: Sequence[Build] = BUILDS,
    expect: "Expect | None" = None,
    excuse: bool = True,
    compare: bool = False,
) -> Judgement:
    """By the first of `builds` that the answer fits, or else by the one that it fits best.

    `excuse` marks xgboost's defects, and `compare` keeps right numbers too.
    """
    judgements = []
    for build in distinct_builds(job.params, builds):
        trainer = Trainer.of(job.params, job.data, replace(release, build=build))
        judgement, trial = hear(trainer, job, answer, compare or bool(expect))
        if judgement.findings and excuse:
            judgement = excuse_defects(trainer, job, answer, judgement)
        if expect:
            from conformance.judge.expectation import judge_expectation

            judge_expectation(trainer, job, answer, expect, judgement, trial)
        judgement.build = build if depends_on_build(job.params) else None
        judgements.append(judgement)
        if not judgement.faults:
            break
    return min(judgements, key=lambda each: len(each.faults))
