"""A job is sent only if its result needs nothing undeclared, and credit is given only if earned."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

import conformance
from conformance.capabilities import Capabilities
from conformance.implementations.reference import Reference
from conformance.job import Job
from conformance.rules import SHIPPED
from refimpl.arrays import float32
from refimpl.data import Dataset
from refimpl.params import Params

SMALL = Capabilities(frozenset({"reg:squarederror"}), frozenset({"exact", "hist"}))
OFF = {"tree_method": "exact", "base_score": 0, "eta": 1, "lambda": 0, "min_child_weight": 0}
WORKED = SHIPPED / "cases" / "worked"


class Narrow(Reference):
    """Declares less than it can do, and trains with what is then switched off."""

    def __init__(self, params=(), supports=(), keep=("trees", "margins", "base_score")):
        super().__init__()
        self.declared = {"params": list(params), "supports": list(supports)}
        self.keep, self.requests = {"status", "message", *keep}, []

    def hello(self):
        return super().hello() | self.declared | {"operations": ["train"]}

    def train(self, request):
        self.requests.append(request)
        off = {"learning_rate": 1, "reg_lambda": 0, "min_child_weight": 0, "max_depth": 999}
        reply = super().train(request | {"params": off | request["params"]})
        return {key: value for key, value in reply.items() if key in self.keep}


def job(params, rows=((1,), (2,), (3,), (4,)), **data):
    return Job(
        Params.parse(OFF | params), Dataset.of(rows, range(len(rows)), **data), 1, float32([[1]])
    )


def write(folder, name="mine", params=None, **fields):
    train = {"rows": [[1], [2], [3], [4]], "labels": [0, 0, 4, 4]} | fields.pop("train", {})
    case = {"params": OFF | (params or {}), "rounds": 1, "train": train, **fields}
    (folder / f"{name}.yaml").write_text(json.dumps(case))
    return folder / f"{name}.yaml"


@pytest.mark.parametrize(
    ("given", "need"),
    [
        (job({}), None),
        (job({"max_bin": 2, "max_leaves": 2, "huber_slope": 3, "seed": 5, "nthread": 4}), None),
        (job({"monotone_constraints": [0], "max_cat_to_onehot": 9}), None),
        (job({"tree_method": "hist", "max_bin": 4}), None),
        (job({}, weights=[1, 1, 1, 1]), None),
        (job({"max_depth": 3}), None),
        (job({"max_depth": 2}), "parameter max_depth"),
        (job({"tree_method": "hist", "max_bin": 3}), "parameter max_bin"),
        (
            job({"tree_method": "hist", "max_depth": 0}, np.arange(257)[:, None]),
            "parameter max_bin",
        ),
        (job({"lambda": 1}), "parameter reg_lambda"),
        (job({"eta": 0.3}), "parameter learning_rate"),
        (job({"tree_method": "approx"}), "tree_method approx"),
        (job({"objective": "reg:gamma"}), "objective reg:gamma"),
        (job({"base_score": None}), "support for intercept"),
        (job({}, weights=[1, 1, 1, 2]), "support for weights"),
        (job({}, [[1], [np.nan]]), "support for missing"),
    ],
)
def test_obstacles(given, need):
    assert SMALL.obstacle(given) == (need and f"needs {need}")


def test_a_fixed_value_takes_the_place_of_switched_off():
    capabilities = pickle.loads(pickle.dumps(replace(SMALL, fixed={"reg_lambda": 1.0})))
    assert capabilities.obstacle(job({"lambda": 1})) is None
    assert capabilities.obstacle(job({})) == "needs parameter reg_lambda"
    assert capabilities.refit(job({"lambda": 5, "gamma": 2})).params.reg_lambda == 1


def test_a_users_case_is_never_refitted(tmp_path):
    adapter = Narrow()
    report = conformance.check(adapter, write(tmp_path, params={"gamma": 1}))
    assert (report.counts.unsupported, report.exit_status, adapter.requests) == (1, 2, [])


def test_a_refitted_case_earns_no_credit_for_its_rules():
    report = conformance.check(Narrow(), WORKED / "drug-dosage-lambda-1-gamma-130.yaml")
    assert report.passed
    assert report.results[0].refitted
    assert {"prune.gamma", "leaf.l2"} <= set(report.levels["faithful"].unchecked)


def test_probe_rows_with_missing_values_are_dropped_with_their_expectation(tmp_path):
    adapter = Narrow()
    fields = {"probe": [[1], [None], [4]], "rules": ["predict.missing"]}
    report = conformance.check(adapter, write(tmp_path, **fields, expect={"margins": [0, 0, 4]}))
    assert (report.verdict, report.unproved[0].why) == ("partial", "needs support for missing")
    assert adapter.requests[0]["probe"] == [[1], [4]]
    assert "predict.missing" in report.levels["faithful"].unchecked
    wrong = write(tmp_path, **fields, expect={"margins": [0, 0, 5]})
    assert conformance.check(adapter, wrong).verdict == "fail"


def test_margins_alone_are_asked_for_again_only_once(tmp_path):
    adapter = Narrow(supports=["base_margin"], keep=["margins"])
    write(tmp_path, "a", rules=["split.gain", "node.cover", "split.tie-order"])
    write(tmp_path, "b", probe=[[9]], expect={"margins": [4]})
    write(tmp_path, "c", train={"base_margin": [1, 2, 3, 4]})
    report = conformance.check(adapter, tmp_path)
    assert [len(request["probe"]) for request in adapter.requests[:3]] == [0, 4, 5]
    assert [result.status for result in report.results] == ["passed", "passed", "unsupported"]
    assert {"split.gain", "node.cover"} <= set(report.levels["faithful"].unchecked)
    assert "margins" in " ".join(report.notes)


def test_invalid_jobs_go_only_to_those_that_declare_validation(tmp_path):
    case = write(
        tmp_path, params={"objective": "binary:logistic", "base_score": 0.5}, expect="rejected"
    )
    assert conformance.check(Narrow(), case).counts.unsupported == 1
    strict = Narrow(params=["gamma"], supports=["validation"])
    assert conformance.check(strict, case).passed
    assert strict.requests[0]["params"]["gamma"] == 0

    strict.train = lambda request: {"status": "ok"}
    assert conformance.check(strict, case).findings[0].rule == "input.rejected"
    strict.train = lambda request: 1 / 0
    assert conformance.check(strict, case).findings[0].rule == "protocol.reply"

    undeclared = write(tmp_path, params={"alpha": -1}, expect="rejected")
    assert conformance.check(strict, undeclared).counts.unsupported == 1
