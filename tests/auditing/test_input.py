"""How an audit reads tables, categories and xgboost's configuration."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xgboost

from conformance import audit
from conformance.auditing.columns import python_features, table_features
from conformance.auditing.config import from_config
from conformance.tables import read_table
from refimpl import train as train_reference
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import read_model
from tests.auditing.support import needs_frames, saved, table, train

ROWS, SCORE = table(120, 3)
FRAME = pd.DataFrame(ROWS, columns=["a", "b", "c"])


@needs_frames
@pytest.mark.parametrize("convert", [pl.from_pandas, pa.table])
def test_polars_and_arrow_columns_are_matched_by_name(convert):
    kind = pd.Categorical.from_codes(np.digitize(SCORE, [-2, -1, 1]) - 1, ["x", "y", "z"])
    frame = FRAME.assign(kind=kind, flag=pd.array([None, *(SCORE[1:] > 2)], "boolean"))
    booster = train({}, frame, SCORE, 2, enable_categorical=True)
    assert audit(booster, convert(frame[frame.columns[::-1]].assign(note="-")), SCORE).passed
    swapped = convert(frame.rename(columns={"a": "b", "b": "a"}))
    assert audit(booster, swapped, SCORE).verdict == "fail"


def model_with(names):
    """One categorical feature. With no names, as releases before 3.1 save it."""
    frame = pd.DataFrame({"kind": pd.Categorical(names or ["a"], names or ["a"])})
    return train_reference({}, frame, [0] * len(frame), 1, release=None if names else "3.0")


@pytest.fixture
def codes(tmp_path):
    def read(text, names=None):
        (tmp_path / "data.csv").write_text(text, encoding="utf-8")
        data = read_table(tmp_path / "data.csv", "y")
        rows = table_features(data, [], model_with(names), np.nan).rows
        return np.nan_to_num(rows[:, 0], nan=-1).tolist()

    return read


@pytest.mark.parametrize(
    "names",
    [
        ["NY", "NY ", " NY", " "],
        ["true", "false"],
        ["True", "true", "TRUE"],
        ["007", "7", "7.0", "1e3"],
        ["NA", "None", "null", "nan"],
        ["a, b", 'say, "a"', "two\nlines", "c", " c"],
        ["é", "e\u0301"],
        [2**53 + 1, 2**53, -1],
    ],
    ids=repr,
)
@pytest.mark.parametrize("columns", [["kind", "y"], ["y", "kind"]], ids=" ".join)
def test_every_category_that_pandas_writes_is_read_back(codes, names, columns):
    expected = [*range(len(names)), -1, 0]
    kind = [None if code < 0 else str(names[code]) for code in expected]
    assert (
        codes(pd.DataFrame({"kind": kind, "y": 1})[columns].to_csv(index=False), names) == expected
    )


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        ("y, kind\n1, b\n1, a \n\n1, \n1, NA\n", ["a", "b"], [1, 0, -1, -1]),
        ("y, kind\n1, NY \n1, NY\n", ["NY", "NY "], [1, 0]),
        ('y, kind\n1, "a, b"\n1, c\n', ["c", "a, b"], [1, 0]),
        ("Title\n\ny,kind\n1,TRUE\n,\n1,FALSE\n", ["false", "true"], [1, 0]),
        ("y,kind\n1,7\n1,10\n", ["007", "010"], [0, 1]),
        ("y;kind\n0,5;7,0\n1;\n", [3, 7], [1, -1]),
        ("y, kind\n1, b\n1, a\n1,\n", None, [1, 0, -1]),
    ],
)
def test_categories_as_people_and_spreadsheets_write_them(codes, text, names, expected):
    assert codes(text, names) == expected


@pytest.mark.parametrize(
    ("text", "names", "words"),
    [
        ("y,kind\n1,07\n1,7\n", ["07", "007"], ":3: '7' may be '0+7' or '0+7'"),
        ("y,kind\n1,a\n1,\n", ["a", ""], ":3: in CSV the category '' of 'kind' reads as missing"),
        ("y,kind\n1,a\n1,A\n", ["a"], ":3: 'A' is not among the model's categories"),
        ("y,kind\n1,NY\n1,NY \n", None, ":3: column 'kind' has 'NY' and 'NY '"),
    ],
)
def test_a_doubtful_category_is_refused(codes, text, names, words):
    with pytest.raises(InvalidInput, match=words):
        codes(text, names)


@needs_frames
@pytest.mark.skipif(xgboost.__version__ < "3.1", reason="it stores no names of categories")
def test_a_name_stored_twice_has_the_code_that_xgboost_finds():
    frame = pd.DataFrame({"kind": pd.Categorical(["a", "b"] * 9)})
    document = json.loads(saved(train({}, frame, [0, 1] * 9, 1, enable_categorical=True)))
    [names] = document["learner"]["gradient_booster"]["model"]["cats"]["enc"]
    names["utf8_bytes" if "utf8_bytes" in names else "values"] = [97, 97]
    booster = xgboost.Booster(model_file=bytearray(json.dumps(document).encode()))
    rows, model = pd.DataFrame({"kind": pd.Categorical(["a"])}), read_model(document)
    own = model.predict(python_features(rows, model, np.nan).rows)
    assert own == model.predict(rows) == booster.inplace_predict(rows)


@pytest.mark.parametrize("objective", ["rank:ndcg", "rank:pairwise", "reg:squarederror"])
def test_metrics_do_not_change_the_parameters(objective):
    def parameters(**more):
        booster = train({"objective": objective, **more}, ROWS, SCORE > 0, 1, group=[60, 60])
        return from_config(json.loads(booster.save_config())["learner"])

    metrics = ["ndcg@5", "map@2", "pre@3", "mphe", "aft-nloglik"]
    assert parameters(eval_metric=metrics) == parameters(disable_default_eval_metric=True)


def test_a_ranker_with_a_metric_passes():
    params = {"objective": "rank:ndcg", "eval_metric": "ndcg@5"}
    booster = train(params, ROWS, SCORE > 0, 2, group=[60, 60])
    assert audit(booster, ROWS, SCORE > 0, groups=[60, 60]).passed


@pytest.mark.parametrize("groups", ["", "[]", [], (), "[[]]", [[]]], ids=repr)
def test_empty_interaction_constraints_mean_what_they_mean_to_xgboost(groups):
    params = {"interaction_constraints": groups, "max_depth": 3}
    booster, free = train(params, ROWS, SCORE, 2), train({"max_depth": 3}, ROWS, SCORE, 2)
    assert audit(booster, ROWS, SCORE).passed
    assert audit(saved(booster), ROWS, SCORE, params).passed
    assert audit(saved(free), ROWS, SCORE, params).passed == (groups == "")
    own = train_reference(params, ROWS, SCORE, 2, release=xgboost.__version__)
    np.testing.assert_allclose(own.predict(ROWS), booster.inplace_predict(ROWS), 1e-5, 1e-6)


def test_only_the_default_of_opt_dense_col_is_audited():
    params = {"tree_method": "exact", "opt_dense_col": 1}
    assert audit(train(params, ROWS, SCORE, 1), ROWS, SCORE, params).passed
    booster = train(params | {"opt_dense_col": 0.5}, ROWS, SCORE, 1)
    for given in (None, params | {"opt_dense_col": 0.5}):
        with pytest.raises(Unsupported, match=r"opt_dense_col=0\.5"):
            audit(booster, ROWS, SCORE, given)
