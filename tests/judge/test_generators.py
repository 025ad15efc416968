"""The generated examples reach what they should, and shrink."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.capabilities import Capabilities
from conformance.generators import generate, shrink
from refimpl.releases import NEWEST


def depth(answer):
    return max(len(path) for tree in answer.trees for path, _ in tree.walk())


def columns(job):
    return [np.unique(column[~np.isnan(column)]) for column in job.data.rows.T]


@pytest.fixture(scope="module")
def many(official, release):
    return generate(official.declaration.capabilities, release, 1000, seed=3)


REACHED = {
    "one row": lambda job: len(job.data) == 1,
    "many rows": lambda job: len(job.data) > 1000,
    "many features": lambda job: job.data.feature_count > 100,
    "many rounds": lambda job: job.rounds > 20,
    "over 256 values": lambda job: max(map(len, columns(job))) > 256,
    "an all-missing column": lambda job: min(map(len, columns(job))) == 0,
    "a constant column": lambda job: len(job.data) > 8 and 1 in map(len, columns(job)),
    "duplicate columns": lambda job: (
        len(job.data) > 8 and np.unique(job.data.rows, axis=1).shape[1] < job.data.feature_count
    ),
    "neighbouring floats": lambda job: any(
        (np.nextafter(each[:-1], np.inf) == each[1:]).any() for each in columns(job)
    ),
    "huge values": lambda job: (np.abs(job.data.rows) > 1e38).any(),
    "tiny values": lambda job: ((job.data.rows > 0) & (job.data.rows < 1e-38)).any(),
    "zero weights": lambda job: not job.data.row_weights.all(),
    "saturation": lambda job: (
        job.params.objective == "binary:logistic"
        and job.data.base_margin is not None
        and job.data.base_margin.max() > 17
    ),
}


@pytest.mark.parametrize("what", REACHED)
def test_examples_reach(many, what):
    assert any(REACHED[what](job) for job in many)


def test_examples_split_and_some_grow_deep(examples):
    depths = np.array([depth(answer) for _, answer in examples])
    assert (depths > 0).mean() >= 0.8
    assert depths.max() >= 8


def test_examples_keep_to_what_is_declared():
    small = Capabilities(
        frozenset({"reg:squarederror"}), frozenset({"exact"}), frozenset({"gamma", "max_depth"})
    )
    jobs = generate(small, NEWEST, 100, seed=1)
    assert len(jobs) == 100
    assert [small.obstacle(job) for job in jobs] == [None] * 100
    again = generate(small, NEWEST, 100, seed=1)
    assert [job.params for job in again] == [job.params for job in jobs]


def test_a_failure_shrinks_to_what_causes_it(make_job):
    rows = np.random.default_rng(0).normal(size=(500, 6))
    rows[123, 4] = 1e9
    job = make_job(rows, rows[:, 0], 7, weights=rows[:, 1] ** 2, alpha=2.5, subsample=0.5)
    small = shrink(job, lambda job: job.params.reg_alpha > 0 and (job.data.rows == 1e9).any())
    assert (small.data.rows.tolist(), small.data.weights, small.rounds) == ([[1e9]], None, 1)
    plain = {"learning_rate": 1, "reg_lambda": 0, "min_child_weight": 0, "subsample": 1}
    assert small.params == replace(
        job.params, reg_alpha=0.125, max_depth=1, base_score=(0,), **plain
    )
