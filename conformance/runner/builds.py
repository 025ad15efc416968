"""Which build's random stream an implementation follows.

A few jobs on which the builds draw differently settle that once, so that no later job has more
than one chance to fit.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any, TypeAlias

import numpy as np

from conformance.capabilities import Capabilities
from conformance.implementations.connection import Connection
from conformance.job import Answer, Job, depends_on_build, distinct_builds
from conformance.judge import judge
from conformance.replies import BadReply, Declined
from refimpl.builds import Build
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.trainer import Trainer

Size: TypeAlias = tuple[int, int, int]  # rows, features and rounds

# Each is asked at the first of its sizes that the implementation takes, if builds are left that it
# can tell apart. Those of libstdc++ part only over hundreds of columns; MSVC skips a row in 1,024.
_QUESTIONS: list[tuple[dict[str, Any], list[Size]]] = [
    *(
        ({f"colsample_by{each}": 0.01}, sizes)
        for sizes in ([(12, 8, 6), (8, 3, 10), (4, 2, 2)], [(12, 600, 4)])
        for each in ("tree", "level", "node")
    ),
    ({"booster": "dart", "one_drop": True}, [(12, 1, 12), (4, 1, 4)]),
    ({"subsample": 0.5}, [(2000, 1, 3), (200, 1, 20), (20, 1, 10)]),
]


def find_builds(connection: Connection) -> list[Build]:
    """More than one are left only if they drew alike in all that could be asked."""
    declared = connection.declaration
    builds, flawless = declared.release.builds, True
    for wanted, sizes in _QUESTIONS:
        for job in _jobs(declared.capabilities, wanted, sizes):
            if len(distinct_builds(job.params, builds)) == 1:
                break
            try:
                sent, answer = connection.train(job)
            except Declined:
                flawless = False
                continue
            except BadReply:  # to ask on might cost a timeout each time
                return builds[:1]
            misfits = [_misfit(sent, answer, declared.release, build) for build in builds]
            wrong_samples, wrong, _ = least = min(misfits)
            if wrong_samples:  # under every build
                return builds[:1]
            builds = [build for build, each in zip(builds, misfits, strict=True) if each == least]
            flawless &= not wrong
            break
    return builds if flawless else builds[:1]


def _misfit(job: Job, answer: Answer, release: Release, build: Build) -> tuple[bool, bool, bool]:
    """Samples count first: a trainer with another fault still shows whose stream it has."""
    judgement = judge(job, answer, release, builds=[build])
    broken = {each.rule for each in judgement.faults}
    return (
        bool(broken & {"sample.columns", "sample.stream"}),
        bool(broken),
        bool(judgement.unproved),
    )


def _jobs(
    capabilities: Capabilities, wanted: Mapping[str, Any], sizes: list[Size]
) -> Iterator[Job]:
    """One of each size, if the implementation declares enough for it."""
    if "train" not in capabilities.operations:
        return
    objectives = sorted(capabilities.objectives, key=lambda name: (name != Params.objective, name))
    method = min(capabilities.tree_methods, key=("hist", "approx", "exact").index)
    plain = {"tree_method": method, "base_score": 0.5, "max_depth": 1, "min_child_weight": 0}
    for row_count, feature_count, rounds in sizes:
        # NumPy never changes the numbers of its legacy generator.
        random = np.random.RandomState(0)
        rows, shares = random.randint(16, size=(row_count, feature_count)), random.rand(row_count)
        for objective, labels in product(objectives, (shares, shares.round())):
            classes = {"num_class": 2} if objective.startswith("multi:") else {}
            given = capabilities.params_for({"objective": objective, **classes, **plain, **wanted})
            with suppress(InvalidInput):
                params, data = Params.parse(given, capabilities.release), Dataset.of(rows, labels)
                Trainer.of(params, data, capabilities.release)  # checks that they go together
                job = Job(params, data, rounds, data.rows[:0])
                if depends_on_build(params) and not capabilities.obstacle(job):
                    yield job
                break
