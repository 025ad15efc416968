"""The adapters of other libraries: right where the library agrees with xgboost, named where not."""

import sys

import numpy as np
import pytest

from conformance.causes import name_causes
from conformance.implementations.connection import Connection, Target
from conformance.implementations.registry import find_adapter
from conformance.job import Job
from conformance.judge import judge
from conformance.rules import rules
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.params import Params
from refimpl.trainer import Trainer


def findings(name, rows, labels, weights=None, rounds=1, **params):
    pytest.importorskip(name)
    connection = Connection(Target(name))
    declared = connection.declaration
    usual = {"tree_method": "hist", "base_score": np.mean(labels), "eta": 1, "lambda": 1}
    fitted = Params.parse(declared.capabilities.params_for(usual | params))
    data = Dataset.of(rows, labels, weights)
    job, answer = connection.train(Job(fitted, data, rounds, data.rows))
    trainer = Trainer.of(job.params, job.data, declared.release)
    judgement = judge(job, answer, declared.release)
    found = name_causes(trainer, job, answer, judgement).findings
    return [each for each in found if rules()[each.rule].level == "equivalent"]


@pytest.mark.parametrize("objective", ["reg:squarederror", "binary:logistic"])
@pytest.mark.parametrize("name", ["lightgbm", "sklearn", "forust", "hessboost"])
def test_ordinary_data_shows_no_slip_in_the_mapping(name, objective):
    random = np.random.default_rng(0)
    rows = random.normal(size=(120, 3))
    labels = rows.sum(axis=1) + random.normal(size=120) > 0
    rows[random.random(120) < 0.1, 0] = np.nan
    params = {"objective": objective, "base_score": 0.3, "eta": 0.5, "max_depth": 2}
    weights = np.full(120, 2)  # with unequal weights, LightGBM passes over some outer boundaries
    found = findings(name, rows, labels, weights, 3, min_child_weight=0.01, **params)
    known = {"the error is that of sums kept in float32"} if name == "forust" else set()
    assert {each.cause for each in found} <= known


@pytest.mark.parametrize(
    ("name", "rows", "labels", "params", "cause"),
    [
        (
            "lightgbm",
            [[1, 1], [1, 2], [2, 1]],
            [3, 9, 6],
            {"max_depth": 2, "lambda": 0, "min_child_weight": 0},
            "a feature with no split at a node is dropped below it",
        ),
        (
            "forust",
            [[2], [3], [4], [np.nan]],
            [5, 2, 7, 2],
            {"max_depth": 1, "min_child_weight": 2},
            "missing rows do not count toward min_child_weight",
        ),
        (
            "forust",
            [[1], [1], [2], [2], [3], [4]],
            [6, 9, 5, 8, 6, 3],
            {"max_depth": 1, "alpha": 2},
            "L1 (reg_alpha) is missing from the gain",
        ),
        (
            "hessboost",
            [[1, 1], [1, 2], [2, 2]],
            [8, 4, 8],
            {"max_depth": 2, "gamma": 3, "tree_method": "exact"},
            "gamma is applied while growing",
        ),
    ],
)
def test_known_difference(name, rows, labels, params, cause):
    first = findings(name, rows, labels, **params)[0]
    assert cause in (first.cause, *first.suspects)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "forust", None)
    with pytest.raises(InvalidInput, match=r"extra \[forust\]"):
        find_adapter("forust")
