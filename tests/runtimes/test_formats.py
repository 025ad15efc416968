"""Reading, scoring and saving models, against official xgboost."""

import copy
import json
import pickle
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import numpy as np
import pytest
import xgboost
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.implementations.registry import find_adapter
from conformance.runtimes import check_model
from refimpl.errors import InvalidInput
from refimpl.formats import decode, load_model, read_model
from refimpl.formats.trees import MAX_DEPTH
from refimpl.tree import Node, Split
from tests.runtimes.support import INSTALLED, asking, cases

MODELS = Path(__file__).parents[2] / "cases" / "models"

RANDOM = np.random.default_rng(0)
ROWS = np.where(RANDOM.random((200, 3)) < 0.1, np.nan, RANDOM.normal(size=(200, 3)))
CLASSES = np.digitize(np.nansum(ROWS, axis=1), [-1, 1])
SOFTPROB = {"objective": "multi:softprob", "num_class": 3}


def trained(params):
    params = {"max_depth": 3, "nthread": 1, **params}
    return xgboost.train(params, xgboost.DMatrix(ROWS, CLASSES), 4)


def document(name):
    return json.loads((MODELS / f"{name}.json").read_bytes())


def forest(saved):
    return saved["learner"]["gradient_booster"]["model"]


@pytest.mark.parametrize("form", ["json", "ubj"])
@pytest.mark.parametrize(
    "params",
    [
        {},
        {"tree_method": "exact", "gamma": 2},
        {"grow_policy": "lossguide"},
        {**SOFTPROB, "num_parallel_tree": 2, "subsample": 0.5},
        {**SOFTPROB, "multi_strategy": "multi_output_tree"},
    ],
    ids=str,
)
def test_ranges_leaves_and_base_margins_are_xgboosts(params, form):
    booster = trained(params)
    model, data = read_model(booster.save_raw(form)), xgboost.DMatrix(ROWS)
    for options in (
        {"output_margin": True},
        {"output_margin": True, "iteration_range": (1, 3)},
        {"output_margin": True, "iteration_range": (2, 0)},
        {"pred_leaf": True},
        {"pred_leaf": True, "iteration_range": (0, 2)},
    ):
        official = booster.predict(data, **options)
        np.testing.assert_array_equal(model.predict(ROWS, **options), official, strict=True)
    start = ROWS[:, : model.output_count] > 0
    official = booster.predict(xgboost.DMatrix(ROWS, base_margin=1.0 * start), output_margin=True)
    np.testing.assert_array_equal(model.predict(ROWS, True, start), official, strict=True)


def test_a_model_saved_again_scores_the_same_here_and_in_xgboost(tmp_path):
    path, official = tmp_path / "again.json", asking(find_adapter("xgboost"))
    for case in cases().values():
        case.model.save(path)
        again = load_model(path)
        np.testing.assert_array_equal(again.predict(case.rows), case.model.predict(case.rows))
        assert again.category_names == case.model.category_names
        if again.version[:2] <= INSTALLED:
            assert not check_model(case, lambda _, rows: official(path, rows)).findings, case.id


def test_what_an_audit_needs_is_kept():
    named = load_model(MODELS / "category-names-3.4.json")
    assert named.version == (3, 4, 1)
    assert named.feature_names == ("size", "town", "floor")
    assert named.categorical == {1, 2}
    assert named.category_names == {1: ("Graz", "Lima", "Oslo", "Pune"), 2: (10, 20, 30, 40, 50)}
    accented = load_model(MODELS / "accented-names-3.5.json")
    assert accented.category_names[1] == ("Graz", "Lima", "Århus", "東京")
    assert named.trees[0].cover == 240
    assert named.trees[0].gain > 0
    assert "best_iteration" in load_model(MODELS / "early-stopping-3.4.json").attributes
    tweedie = load_model(MODELS / "reg-tweedie-1.7.json").objective
    assert tweedie.params.tweedie_variance_power == np.float32(1.3)


def test_a_short_decimal_lands_on_the_float32_it_names():
    booster = trained({})
    saved = re.sub(rb'(?<="split_conditions":\[)[^,]+', b"7.038531E-26", booster.save_raw("json"))
    booster.load_model(bytearray(saved))
    exact = read_model(booster.save_raw("ubj")).trees[0].split.threshold
    assert exact != np.float32(7.038531e-26)
    assert read_model(saved).trees[0].split.threshold == exact


@pytest.mark.skipif(INSTALLED < (3, 2), reason="it does not clip")
@pytest.mark.parametrize("base_score", [0, 1e-8, 1])
def test_a_logistic_intercept_is_clipped(base_score):
    params = {"objective": "binary:logistic", "base_score": base_score}
    booster = xgboost.train(params, xgboost.DMatrix(ROWS, CLASSES > 0), 0)
    official = booster.predict(xgboost.DMatrix(ROWS), output_margin=True)
    assert abs(official[0]) == pytest.approx(np.log(1e6), abs=0.1)  # float32 is coarse near 1
    np.testing.assert_allclose(read_model(booster.save_raw()).predict(ROWS, True), official, 1e-6)


def test_a_byte_order_mark_and_indentation_change_nothing():
    text = json.dumps(document("dart-3.4"), indent=2).replace("\n", "\r\n")
    rows = RANDOM.normal(size=(20, 5))
    expected = load_model(MODELS / "dart-3.4.json").predict(rows)
    assert (read_model(text.encode("utf-8-sig")).predict(rows) == expected).all()


class Explosive:
    def __reduce__(self):
        return pytest.fail, ("the pickle was loaded",)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (pickle.dumps(Explosive()), "pickle"),
        (
            bytes(136) + b"\x10" + bytes(7) + b"reg:squarederror\x06" + bytes(7) + b"gbtree",
            "old binary",
        ),
        ((MODELS / "dart-3.4.json").read_bytes()[:999], "truncated"),
        ((MODELS / "ubjson-3.4.ubj").read_bytes()[:999], "truncated"),
        (b"", "truncated"),
        (b'[{"nodeid": 0, "leaf": 1}]', "dump"),
        (b'{"weights": []}', "no field 'learner'"),
        (b"[" * 100_000, "nested too deeply"),
        (b"{i\x01a[$Z#L" + (2**40).to_bytes(8), "a number is expected"),
        (b"{i\x01a[#L" + (2**40).to_bytes(8), "truncated"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_model_is_named(tmp_path, content, words):
    (tmp_path / "model").write_bytes(content)
    with pytest.raises(InvalidInput, match=f"model: .*{words}"):
        load_model(tmp_path / "model")


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("left_children", 0, "tree 1: the right child of node 0 is 2, not left"),
        ("right_children", 999, "tree 1: node 0 has child 999"),
        ("right_children", -1, "has child -1"),
        ("split_indices", 5, "splits on feature 5"),
        ("split_conditions", None, "neither a threshold nor categories"),
        ("split_type", 1, "different nodes"),
    ],
)
def test_a_broken_tree_is_named(field, value, words):
    saved = document("reg-squarederror-3.4")
    forest(saved)["trees"][1][field][0] = value
    with pytest.raises(InvalidInput, match=f"{words}.*save the model again"):
        read_model(saved)


def test_a_cycle_is_named():
    saved = document("reg-squarederror-3.4")
    tree = forest(saved)["trees"][1]
    tree["left_children"][0], tree["right_children"][0] = 0, 1
    with pytest.raises(InvalidInput, match="tree 1: node 0 is reached twice, by a cycle"):
        read_model(saved)


SCALAR_TREE = forest(document("targets-3.4"))["trees"][0]
SHAPE, TREES = "learner_model_param", "gradient_booster/model"


def edited(name, place, value):
    saved = document(name)
    *way, last = (int(step) if step.isdigit() else step for step in place.split("/"))
    reduce(getitem, way, saved["learner"])[last] = value
    return saved


@pytest.mark.parametrize(
    ("name", "place", "value", "words"),
    [
        ("no-trees-3.4", f"{SHAPE}/num_feature", "0", "0 features"),
        ("no-trees-3.4", f"{SHAPE}/num_feature", str(2**24 + 1), "range 0 to 16777216"),
        ("no-trees-3.4", f"{SHAPE}/num_target", str(2**16 + 1), "range 0 to 65536"),
        ("no-trees-3.4", "feature_names", ["a"], "5 features, 1 names"),
        ("no-trees-3.4", "gradient_booster/name", "gbother", "its booster is 'gbother'"),
        ("targets-3.4", f"{SHAPE}/base_score", "[1,2]", "2 entries for 3 outputs"),
        ("reg-quantileerror-3.4", f"{SHAPE}/num_target", "6", "entries for 6 outputs"),
        (
            "reg-quantileerror-3.4",
            "objective/quantile_loss_param/quantile_alpha",
            "0.5",
            "1 alphas for 3 outputs",
        ),
        ("dart-3.4", f"{TREES}/weight_drop", [1], "weight_drop has 1 entries for 4"),
        ("dart-3.4", f"{TREES}/weight_drop", [[1]] * 4, "a flat list"),
        ("dart-3.4", f"{TREES}/iteration_indptr", [0, 3, 2, 4], "rounds do not divide"),
        ("dart-3.4", f"{TREES}/iteration_indptr", [0, 3], "rounds do not divide"),
        ("dart-3.4", f"{TREES}/iteration_indptr", [0, 5], "iteration_indptr has 5"),
        ("dart-3.4", f"{TREES}/trees/1/id", 0, "tree 1: its id is 0"),
        ("dart-3.4", f"{TREES}/trees/0/sum_hessian", [1], "sum_hessian has 1 entries"),
        ("vector-leaves-3.4", f"{TREES}/trees/0", SCALAR_TREE, "do not all hold"),
        ("vector-leaves-3.4", f"{TREES}/trees/0/right_children/4", 0, "share a row"),
        ("one-hot-3.4", f"{TREES}/trees/0/categories_sizes/0", 0, "are out of range"),
        ("category-names-3.4", f"{TREES}/cats/enc/1/offsets/1", 9, "out of order"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_parts_that_do_not_fit_together_are_named(name, place, value, words):
    with pytest.raises(InvalidInput, match=words):
        read_model(edited(name, place, value))


def test_a_file_that_is_not_there_is_named(tmp_path):
    with pytest.raises(InvalidInput, match=r"absent\.json: No such file"):
        load_model(tmp_path / "absent.json")


def test_a_linear_model_has_no_leaves_to_name():
    with pytest.raises(InvalidInput, match="no leaves"):
        load_model(MODELS / "linear-3.4.json").predict([[0] * 5], pred_leaf=True)


def test_limits_of_size_and_depth(tmp_path, monkeypatch):
    model = load_model(MODELS / "lone-leaves-3.4.json")
    for name, levels in (("within.json", MAX_DEPTH), ("beyond.json", 1)):
        for _ in range(levels):
            model.trees[0] = Node(split=Split(0, 1), children=(model.trees[0], Node(leaf=1)))
        model.save(tmp_path / name)
    assert load_model(tmp_path / "within.json").predict(np.zeros((1, 5))).shape == (1,)
    with pytest.raises(InvalidInput, match="deeper than the limit"):
        load_model(tmp_path / "beyond.json")
    monkeypatch.setattr(decode, "MAX_BYTES", 100)
    with pytest.raises(InvalidInput, match="larger than the limit"):
        load_model(tmp_path / "within.json")


@pytest.mark.parametrize(
    "options",
    [{"rows": [[1]]}, {"rows": [["a"] * 5]}, {"iteration_range": (0, 9)}, {"base_margin": [1, 2]}],
)
def test_bad_arguments_to_predict_are_named(options):
    with pytest.raises(InvalidInput, match=next(iter(options))):
        load_model(MODELS / "dart-3.4.json").predict(**{"rows": [[0] * 5], **options})


def scores_or_is_refused(saved):
    try:
        model = read_model(saved)
    except InvalidInput:
        return
    with np.errstate(all="ignore"):
        assert len(model.predict(np.zeros((2, model.feature_count)))) == 2


FUZZED = ["category-names-3.4", "dart-classes-3.2", "vector-leaves-3.4", "linear-classes-1.7"]
DOCUMENTS = [document(name) for name in (*FUZZED, "vector-leaves-2.1", "reg-expectileerror-3.4")]
ODD = [None, True, -1, 0, 1, 2**31, 10**400, 0.5, np.inf, np.nan, "", "0", "-1", "9" * 12, [], {}]


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield value, key
            yield from places(value[key])


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(range(len(DOCUMENTS))), st.integers(0, 999), st.sampled_from([*ODD, "drop"]))
def test_a_damaged_document_scores_or_is_refused(which, place, value):
    saved = copy.deepcopy(DOCUMENTS[which])
    every = list(places(saved))
    parent, key = every[place % len(every)]
    if value == "drop":
        del parent[key]
    else:
        parent[key] = value
    scores_or_is_refused(saved)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["ubjson-3.4.ubj", "one-hot-3.4.json"]), st.data())
def test_damaged_bytes_score_or_are_refused(name, data):
    content = bytearray((MODELS / name).read_bytes())
    start = data.draw(st.integers(0, len(content)))
    content[start : start + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=4))
    scores_or_is_refused(content)
