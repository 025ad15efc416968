"""The soak's oracle sees wrong models, and excuses no more than it says."""

import os
import signal
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from tests.audit_soak.by_design import why_it_may_pass
from tests.audit_soak.data import Data
from tests.audit_soak.models import Training, save
from tests.audit_soak.oracle import Oracle, Unusable, isolated
from tests.audit_soak.saved import neighbours, trees
from tests.audit_soak.trials import trial

pytestmark = pytest.mark.filterwarnings("ignore:.*`updater` parameter")

ROWS = np.random.default_rng(0).normal(size=(3000, 3)).astype(np.float32)
DATA = Data(ROWS, (0, 0, 0), named=False, labels=ROWS @ np.float32([3, 2, 1]))
TRAINING = Training(DATA, {"max_depth": 3, "max_bin": 16}, rounds=3)


@pytest.fixture(scope="module")
def honest():
    return save(TRAINING.run())


@pytest.mark.parametrize(
    ("field", "node", "change", "wrong"),
    [
        ("split_conditions", -1, lambda leaf: leaf * 1.001, True),
        ("split_conditions", -1, lambda leaf: neighbours(leaf)[0], False),
        ("split_conditions", 4, lambda threshold: neighbours(threshold)[0], True),
        ("default_left", 0, lambda left: 1 - left, True),
        ("sum_hessian", 0, lambda cover: cover * 2, False),
    ],
)
def test_an_edit_is_wrong_if_a_prediction_moves(honest, field, node, change, wrong):
    file = deepcopy(honest)
    values = trees(file)[1][field]
    values[node] = change(values[node])
    assert Oracle(honest, DATA).differs(file) == wrong


def hang():
    while True:
        pass


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("mishap", [hang, lambda: os.kill(os.getpid(), signal.SIGKILL)])
def test_a_crash_or_a_hang_costs_one_call(mishap):
    with pytest.raises(Unusable):
        isolated(mishap)
    assert isolated(abs, -1) == 1


def with_params(**params):
    return replace(TRAINING, params=TRAINING.params | params)


def with_rows(rows):
    return replace(TRAINING, data=replace(DATA, rows=rows))


REVERSED = replace(TRAINING, data=DATA.take(np.arange(len(DATA))[::-1]))


@pytest.mark.parametrize(
    ("training", "excuse"),
    [
        (replace(TRAINING, rounds=2), "another number of rounds"),
        (with_params(base_score=2), "a stored intercept or setting"),
        (REVERSED, "cuts of another row order"),
        (with_params(eta=0.31), None),
        (with_rows(ROWS * np.float32([1, 0, 1])), None),
        (with_rows(ROWS + np.float32(0.001)), None),
    ],
)
def test_what_may_pass(honest, training, excuse):
    file = save(training.run())
    assert Oracle(honest, DATA).differs(file)
    assert why_it_may_pass(file, honest, TRAINING) == excuse


def test_a_stated_intercept_excuses_no_other():
    stated, file = with_params(base_score=1), save(with_params(base_score=2).run())
    assert why_it_may_pass(file, save(stated.run()), stated) is None


@pytest.mark.parametrize(("labels", "excuse"), [([0, 4, 4, 8], "a true tie"), ([0, 3, 5, 8], None)])
def test_a_tie_needs_equal_gains(labels, excuse):
    rows = np.float32([[0, 0], [0, 1], [1, 0], [1, 1]])
    data = Data(rows, (0, 0), named=False, labels=np.float32(labels))
    training = Training(data, {"max_depth": 1}, rounds=1)
    file = save(replace(training, data=replace(data, rows=rows * np.float32([0, 1]))).run())
    assert why_it_may_pass(file, save(training.run()), training) == excuse


def test_a_trial_follows_from_its_id():
    first, other, again = (trial(f"wrong/{seed}/0") for seed in (1, 2, 1))
    assert first.model == again.model != other.model
    np.testing.assert_array_equal(first.data.rows, again.data.rows)
