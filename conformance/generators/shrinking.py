"""Makes a failing job small and plain.

It works on the job itself, since most cells come from a seed, which Hypothesis cannot shrink.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import partial

import numpy as np

from conformance.job import Job
from refimpl.arrays import Floats, Indices, float32
from refimpl.errors import InvalidInput
from refimpl.params import Params

TRIES = 600  # jobs that one call may run
_PLAIN = Params(learning_rate=1, reg_lambda=0, min_child_weight=0)
_KEPT = ("objective", "tree_method", "base_score", "max_depth")

Step = Callable[[], Job]


def shrink(job: Job, still_fails: Callable[[Job], bool]) -> Job:
    """The simplest job found on which `still_fails` holds. It may refuse a job as InvalidInput."""
    tries, improved = TRIES, True
    while improved:
        improved = False
        for steps in (_fewer_trees, _fewer_features, _fewer_rows, _plainer_params, _plainer_data):
            position = 0
            # After a success the steps are made anew, and taken up where they were left.
            while position < len(pending := list(steps(job))) and tries:
                tries -= 1
                try:
                    smaller = pending[position]()
                    smaller.data.check()
                    if still_fails(smaller):
                        job, improved = smaller, True
                        continue
                except InvalidInput:
                    pass
                position += 1
    return job


def _with_params(job: Job, **changes: object) -> Job:
    return replace(job, params=replace(job.params, **changes))  # type: ignore[arg-type]


def _with_data(job: Job, **changes: object) -> Job:
    return replace(job, data=replace(job.data, **changes))  # type: ignore[arg-type]


def _fewer_trees(job: Job) -> Iterator[Step]:
    for rounds in sorted({1, job.rounds // 2, job.rounds - 1} - {0, job.rounds}):
        yield partial(replace, job, rounds=rounds)
    for depth in range(1, min(4, job.params.max_depth or 4)):
        yield partial(_with_params, job, max_depth=depth)
    for keep in _complements(len(job.probe), least=0):
        yield partial(replace, job, probe=job.probe[keep])


def _complements(count: int, least: int = 1) -> Iterator[Indices]:
    """What is left without each half, then each quarter, and so on down to each one."""
    everything, size = np.arange(count), count
    while size:
        for start in range(0, count, size):
            if len(rest := np.delete(everything, slice(start, start + size))) >= least:
                yield rest
        size = size // 2 if count // size < 32 else 0


def _fewer_rows(job: Job) -> Iterator[Step]:
    return (partial(_keep_rows, job, keep) for keep in _complements(len(job.data)))


def _keep_rows(job: Job, keep: Indices) -> Job:
    data, groups, weighted = job.data, None, keep
    if data.groups is not None:
        owners = np.repeat(np.arange(len(data.groups)), data.groups)[keep]
        weighted, groups = np.unique(owners, return_counts=True)
    return _with_data(
        job,
        rows=data.rows[keep],
        labels=data.labels[keep],
        weights=None if data.weights is None else data.weights[weighted],
        base_margin=None if data.base_margin is None else data.base_margin[keep],
        groups=groups,
    )


def _fewer_features(job: Job) -> Iterator[Step]:
    return (partial(_keep_features, job, keep) for keep in _complements(job.data.feature_count))


def _keep_features(job: Job, keep: Indices) -> Job:
    index = {old: new for new, old in enumerate(keep.tolist())}
    order, groups = job.params.monotone_constraints, job.params.interaction_constraints
    kept_groups = (tuple(index[each] for each in group if each in index) for group in groups)
    job = _with_params(
        job,
        monotone_constraints=tuple(order[old] for old in index if old < len(order)),
        interaction_constraints=tuple(filter(None, kept_groups)),
    )
    categorical = frozenset(index[each] for each in job.data.categorical if each in index)
    job = _with_data(job, rows=job.data.rows[:, keep], categorical=categorical)
    return replace(job, probe=job.probe[:, keep])


def _plainer_params(job: Job) -> Iterator[Step]:
    for name in (each.name for each in fields(Params) if each.name not in _KEPT):
        value, plain = getattr(job.params, name), getattr(_PLAIN, name)
        if value != plain:
            yield partial(_with_params, job, **{name: plain})
            if isinstance(value, float) and value != round(value):
                yield partial(_with_params, job, **{name: float(round(value))})
    for name in "reg_alpha", "gamma", "min_child_weight":  # fewer rows may need less of these
        if (value := getattr(job.params, name)) > 1 / 8:
            yield partial(_with_params, job, **{name: 2.0 ** math.floor(math.log2(value) - 1)})
    for base_score in (0.0,), (0.5,):
        if job.params.base_score not in ((0.0,), base_score):
            yield partial(_with_params, job, base_score=base_score)


def _plainer_data(job: Job) -> Iterator[Step]:
    data = job.data
    for name in "weights", "base_margin":
        if getattr(data, name) is not None:
            yield partial(_with_data, job, **{name: None})
    if data.categorical:
        yield partial(_with_data, job, categorical=frozenset())
    for rows in np.nan_to_num(data.rows), _ranks(data.rows):
        if not np.array_equal(rows, data.rows, equal_nan=True):
            yield partial(_with_data, job, rows=rows)
    for name in "labels", "weights", "base_margin":
        values = getattr(data, name)
        if values is not None and (np.rint(values) != values).any():
            yield partial(_with_data, job, **{name: np.rint(values) + 0})


def _ranks(rows: Floats) -> Floats:
    """Small whole numbers in the same order."""
    ranks = np.stack([np.unique(column, return_inverse=True)[1] for column in rows.T], axis=1)
    return float32(np.where(np.isnan(rows), np.nan, ranks))
