import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import conformance
from conformance.capabilities import Capabilities
from conformance.implementations.declaration import Declaration
from conformance.implementations.official import Official
from conformance.implementations.reference import Reference, read_request
from conformance.job import Job
from conformance.protocol import HelloReply, TrainReply, TrainRequest, train_request
from conformance.replies import BadReply, Declined, decode, read, read_answer
from conformance.rules import SHIPPED
from refimpl.arrays import float32
from refimpl.data import Dataset
from refimpl.params import Params

JOB = Job(Params(base_score=(0.0,)), Dataset.of([[1], [np.nan]], [0.1, 4]), 1, float32([[np.inf]]))
HELLO = {"status": "ok", "name": "x", "objectives": ["reg:squarederror"], "tree_methods": ["exact"]}
WORKED = SHIPPED / "cases" / "worked" / "item-preknowledge.yaml"

_KEYS = [*TrainReply.model_fields, "leaf", "feature", "threshold", "left", "right", "children"]
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**400) | st.floats() | st.text(max_size=3)
    | st.sampled_from(["nan", "inf", "left", "{}", "[]", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3)
    | st.dictionaries(st.sampled_from(_KEYS), inner, max_size=4),
    max_leaves=6,
)  # fmt: skip


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def _replies():
    leaf = {"leaf": 1, "cover": 1}
    tree = {"feature": 0, "threshold": 1, "missing": "left", "gain": 1, "left": leaf, "right": leaf}
    dumped = {"nodeid": 0, "split": "f0", "split_condition": 1, "yes": 1, "no": 2, "missing": 1}
    dumped["children"] = [{"nodeid": 1, "leaf": 1}, {"nodeid": 2, "leaf": 1}]
    extras = {"cuts": [[1]], "samples": [{"rows": [0]}], "dropped": [[]], "tree_weights": [1]}
    return [
        {"status": "ok", "trees": [tree], "margins": [1], "predictions": [[1]], "base_score": 0},
        {"status": "ok", "trees": [leaf], **extras},
        {"status": "ok", "dump": [dumped]},
        {"status": "ok", "model": {"learner": {}}},
    ]


@settings(max_examples=200, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(_replies()), st.integers(0, 99), _VALUES)
def test_any_damage_to_a_reply_is_read_or_named(reply, place, value):
    reply = json.loads(json.dumps(reply))
    places = list(_places(reply))
    holder, key = places[place % len(places)]
    holder[key] = value
    try:
        answer = read_answer(reply, JOB)
    except (BadReply, Declined) as error:
        assert str(error).encode()
    else:
        assert answer.trees is not None or answer.margins.shape[0] == 1


@settings(max_examples=100, deadline=None, database=None)
@given(st.binary(max_size=30))
def test_any_bytes_are_decoded_or_named(line):
    with suppress(BadReply):
        assert decode(line) == json.loads(line)


def test_a_tree_that_contains_itself_is_refused():
    tree = {"feature": 0, "threshold": 1, "right": {"leaf": 0}}
    tree["left"] = tree
    with pytest.raises(BadReply, match="too deep"):
        read_answer({"status": "ok", "trees": [tree]}, JOB)


def test_numbers_in_trees_are_not_rounded():
    assert read_answer({"status": "ok", "trees": [{"leaf": 0.1}]}, JOB).trees[0].leaf == 0.1


def test_a_request_is_strict_json_of_widened_float32_and_fits_its_schema():
    request = train_request(JOB, Capabilities(params=frozenset({"learning_rate"})))
    assert json.loads(json.dumps(request, allow_nan=False)) == request
    assert TrainRequest.model_validate(request).model_dump(exclude_unset=True) == request
    assert request["params"]["learning_rate"] == 0.30000001192092896
    assert (request["rows"], request["probe"]) == ([[1.0], [None]], [["inf"]])
    assert request["labels"] == [0.10000000149011612, 4.0]


@pytest.mark.parametrize("form", ["dump", "model", "model as text", "margins", "arrays"])
def test_every_form_of_reply_is_judged(form, tmp_path):
    class Adapter(Reference):
        label_shift = 0

        def train(self, request):
            request["labels"][0] -= self.label_shift
            reply = super().train(request)
            if form == "dump":
                return {"status": "ok", "dump": Official().train(request)["dump"]}
            if form.startswith("model"):
                self.fit(*read_request(request), request["rounds"]).save(tmp_path / "model.json")
                text = (tmp_path / "model.json").read_text()
                return {"status": "ok", "model": json.loads(text) if form == "model" else text}
            return {
                "status": "ok",
                "margins": (list if form == "margins" else float32)(reply["margins"]),
            }

    adapter = Adapter()
    assert conformance.check(adapter, WORKED).passed
    adapter.label_shift = 0.25
    assert conformance.check(adapter, WORKED).verdict == "fail"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"params": ["eta"]}, "name for eta is learning_rate"),
        ({"params": ["max_dept"]}, "did you mean max_depth"),
        ({"fixed": {"gamma": -1}}, "gamma must be"),
        ({"params": ["gamma"], "fixed": {"gamma": 1}}, "cannot be fixed"),
        ({"objectives": ["mse"]}, "needs one of xgboost's objectives"),
        ({"tree_methods": []}, "needs one of the tree_methods"),
        ({"xgboost": "1.0"}, "not covered"),
        ({"name": None}, "name holds None"),
    ],
)
def test_a_wrong_hello_is_explained(fields, words):
    with pytest.raises(BadReply, match=words):
        Declaration.of(read(HelloReply, HELLO | fields))


def test_what_cannot_be_tested_as_declared_is_noted():
    fields = {"xgboost": "9.1", "supports": ["gpu"], "objectives": ["reg:gamma", "multi:softmax"]}
    declared = Declaration.of(read(HelloReply, HELLO | fields))
    assert declared.capabilities.objectives == {"reg:gamma"}
    assert all(word in " ".join(declared.notes) for word in ("gpu", "num_class"))
    assert declared.newer == "9.1"


def test_a_runtime_needs_only_its_name():
    declared = Declaration.of(read(HelloReply, {"status": "ok", "name": "scorer"}))
    assert declared.capabilities.operations == {"predict"}
