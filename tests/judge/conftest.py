import numpy as np
import pytest

from conformance.generators import generate
from conformance.implementations.connection import Connection, Target
from conformance.job import Job
from refimpl.data import Dataset
from refimpl.params import Params
from tests.judge.support import LABELS, PLAIN, ROWS


@pytest.fixture(scope="session")
def official():
    with Connection(Target("xgboost")) as connection:
        yield connection


@pytest.fixture(scope="session")
def release(official):
    return official.declaration.release


@pytest.fixture(scope="session")
def examples(official, release):
    """Generated jobs, each with official xgboost's answer."""
    jobs = generate(official.declaration.capabilities, release, 400, seed=7)
    return [official.train(job) for job in jobs]


@pytest.fixture(scope="session")
def make_job():
    def make(rows, labels, rounds=1, weights=None, probe=None, categorical=(), **params):
        data = Dataset.of(rows, labels, weights, categorical=categorical)
        probe = data.rows[:0] if probe is None else np.float32(probe)
        return Job(Params.parse(params), data, rounds, probe)

    return make


@pytest.fixture
def job(make_job):
    def make(rows=ROWS, labels=LABELS, **changes):
        return make_job(rows, labels, **PLAIN | {"max_depth": 1} | changes)

    return make
