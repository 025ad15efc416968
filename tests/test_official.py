import json

import numpy as np
import pytest
import xgboost

from conformance.capabilities import PARAMETERS, Capabilities
from conformance.dump import read_dump
from conformance.implementations.official import Official
from conformance.job import Job
from conformance.protocol import train_request
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import find_release

HELLO = Official().hello()
ROWS = np.float32(np.random.default_rng(0).integers(0, 9, (80, 3)))
LABELS = np.float32(ROWS[:, 0] + ROWS[:, 1] > 8)
NEEDS = {
    "multi:softprob": {"num_class": 3},
    "multi:softmax": {"num_class": 3},
    "reg:quantileerror": {"quantile_alpha": [0.25, 0.75]},
    "reg:expectileerror": {"expectile_alpha": [0.25]},
}


def request(params, data=None, rounds=3):
    data = data or Dataset.of(ROWS, LABELS)
    job = Job(Params.parse(params, find_release(HELLO["xgboost"])), data, rounds, data.rows)
    return train_request(job, Capabilities(params=frozenset(PARAMETERS)))


def test_hello_lists_the_objectives_of_the_installed_release():
    has_expectile = find_release(HELLO["xgboost"]).has_expectile
    assert ("reg:expectileerror" in HELLO["objectives"]) == has_expectile


@pytest.mark.parametrize("objective", HELLO["objectives"])
@pytest.mark.parametrize("method", HELLO["tree_methods"])
def test_explicit_defaults_change_nothing(objective, method):
    params = {"objective": objective, "tree_method": method} | NEEDS.get(objective, {})
    labels = LABELS + 1 if objective in ("reg:gamma", "survival:cox", "survival:aft") else LABELS
    groups = [40, 40] if objective.startswith("rank:") else None
    matrix = xgboost.DMatrix(ROWS, labels, group=groups, nthread=1)
    if objective == "survival:aft":
        matrix.set_info(label_lower_bound=labels, label_upper_bound=labels + 1)
        labels = np.column_stack([labels, labels + 1])
    booster = xgboost.train(params | {"nthread": 1}, matrix, 3)

    reply = Official().train(request(params, Dataset.of(ROWS, labels, groups=groups)))
    assert reply["dump"] == booster.get_dump(dump_format="json", with_stats=True)
    assert reply["predictions"] == booster.predict(matrix).tolist()
    json.dumps(reply, allow_nan=False)


def test_small_and_large_parameters_arrive_exactly():
    data = Dataset.of([[0]], [1])
    for eta in np.geomspace(1e-10, 1e18, 40, dtype=np.float32).tolist():
        reply = Official().train(request({"eta": eta, "lambda": 0, "base_score": 0}, data, 1))
        assert read_dump(reply["dump"])[0].leaf == eta


def test_dart_weights_account_for_the_margins():
    reply = Official().train(request({"booster": "dart", "rate_drop": 1, "base_score": 0}, None, 2))
    assert reply["tree_weights"] == pytest.approx([1 / 1.3, 1 / 1.3])
    leaves = [tree.predict(ROWS) for tree in read_dump(reply["dump"])]
    assert reply["margins"] == pytest.approx(np.dot(reply["tree_weights"], leaves), abs=1e-6)


def test_constraints_categories_and_the_fitted_intercept():
    data = Dataset.of(ROWS, LABELS, categorical=[0])
    params = {"monotone_constraints": [0, -1], "interaction_constraints": [[0], [1, 2]]}
    reply = Official().train(request(params, data))
    splits = [node.split for _, node in read_dump(reply["dump"])[0].walk() if node.split]
    assert splits and all(split.feature == 0 and split.categories for split in splits)
    assert reply["base_score"] == pytest.approx(LABELS.mean())


@pytest.mark.parametrize(
    "change",
    [{"labels": ["nan"] * 80}, {"rows": [["inf"]] * 80}, {"params": {"learning_rate": -1}}],
)
def test_bad_input_is_rejected_quietly(change, capfd):
    reply = Official().train(request({}) | change)
    assert reply["status"] == "rejected"
    assert reply["message"] and "Stack trace" not in reply["message"]
    assert capfd.readouterr() == ("", "")


def test_predict_loads_a_saved_model(tmp_path):
    matrix = xgboost.DMatrix(ROWS, LABELS)
    booster = xgboost.train({"objective": "binary:logistic", "nthread": 1}, matrix, 2)
    booster.save_model(tmp_path / "model.json")
    reply = Official().predict({"model": str(tmp_path / "model.json"), "rows": ROWS.tolist()})
    assert reply["predictions"] == booster.predict(matrix).tolist()


@pytest.mark.parametrize("size", [1e-14, 1e12, 1e20])
def test_a_parameter_of_any_size_reaches_xgboost_exactly(size):
    """With one row and no lambda, a leaf is the limit on its step."""
    for step in np.float32(size * np.linspace(1, 9, 12)).tolist():
        params = {"max_delta_step": step, "learning_rate": 1.0, "reg_lambda": 0.0, "base_score": 0}
        sent = {"params": params, "rounds": 1, "rows": [[1]], "labels": [1e22], "probe": [[1]]}
        assert Official().train(sent)["margins"] == [step]
