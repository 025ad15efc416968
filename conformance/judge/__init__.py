"""The judge: walks an implementation's own trees and asks the reference what each node calls for.

It is described in docs/judge.md. Start reading at trial.py.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from conformance.findings import Judgement, Unproved
from conformance.job import Answer, Job, depends_on_build, distinct_builds
from conformance.judge.equal_values import order_can_move_a_cut
from conformance.judge.excuses import excuse_defects
from conformance.judge.verdict import hear
from refimpl.builds import Build
from refimpl.releases import Release
from refimpl.trainer import Trainer

if TYPE_CHECKING:
    from conformance.cases.expect import Expect

_OTHER_ORDER = "they are not the reference's, and another order of equal values can move a cut"


@np.errstate(all="ignore")
def judge(
    job: Job,
    answer: Answer,
    release: Release,
    *,
    builds: Sequence[Build] = (),
    expect: "Expect | None" = None,
    excuse: bool = True,
    compare: bool = False,
) -> Judgement:
    """By the first of `builds` that the answer fits, or else by the one that it fits best.

    Without `builds`, any will do. `excuse` marks xgboost's defects, and `compare` keeps right
    numbers too.
    """
    judgements = []
    for build in distinct_builds(job.params, builds or release.builds):
        trainer = Trainer.of(job.params, job.data, replace(release, build=build))
        judgement = _judge(trainer, job, answer, expect, excuse, compare)
        if judgement.faults and order_can_move_a_cut(trainer, answer):
            on_own_cuts = Judgement(unproved=[Unproved("the margins", _OTHER_ORDER)])
            if answer.trees is not None:
                own = replace(answer, unknown_cuts=True)
                on_own_cuts = _judge(trainer, job, own, None, excuse, compare)
                on_own_cuts.unproved.insert(0, Unproved("the cuts", _OTHER_ORDER))
            judgement = judgement if on_own_cuts.faults else on_own_cuts
        judgement.build = build if depends_on_build(job.params) else None
        judgements.append(judgement)
        if not (judgement.faults or judgement.unproved):
            break
    return min(judgements, key=lambda each: (len(each.faults), bool(each.unproved)))


def _judge(
    trainer: Trainer, job: Job, answer: Answer, expect: "Expect | None", excuse: bool, compare: bool
) -> Judgement:
    judgement, trial = hear(trainer, job, answer, compare or bool(expect))
    if judgement.findings and excuse:
        judgement = excuse_defects(trainer, job, answer, judgement)
    if expect:
        from conformance.judge.expectation import judge_expectation

        judge_expectation(trainer, job, answer, expect, judgement, trial)
    return judgement
