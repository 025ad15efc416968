"""DataFrames give xgboost's result, or are refused."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import xgboost

import refimpl
from refimpl.formats import read_model
from tests.auditing.support import needs_frames
from tests.runtimes.support import INSTALLED

pytestmark = needs_frames
needs_names = pytest.mark.skipif(INSTALLED < (3, 1), reason="it stores no names of categories")

RANDOM = np.random.default_rng(0)
CODES = RANDOM.integers(-1, 3, (80, 2))
FRAME = pd.DataFrame(
    {
        "size": pd.Categorical.from_codes(CODES[:, 0], pd.Index([30, 1, 2], dtype="int32")),
        "town": pd.Categorical.from_codes(CODES[:, 1], ["Oslo", "Graz", "Lima"]),
        "count": pd.array([None, *RANDOM.integers(0, 9, 79)], "Int64"),
        "member": pd.array([None, *(RANDOM.random(79) < 0.5)], "boolean"),
    }
)
LABELS = CODES @ [3, 1] + FRAME["count"].fillna(0).to_numpy(float) + RANDOM.normal(size=80)
TURNED = FRAME.assign(
    size=FRAME["size"].cat.reorder_categories(pd.Index([1, 2, 30], dtype="int32")),
    town=FRAME["town"].cat.set_categories(["Lima", "Oslo"]),
)
PARAMS = {"max_depth": 3, "nthread": 1, "base_score": 0}


def matrix(rows, labels=None):
    return xgboost.DMatrix(rows, labels, enable_categorical=True)


def trained(rows):
    return xgboost.train(PARAMS, matrix(rows, LABELS), 2)


@pytest.mark.parametrize("rows", [FRAME, TURNED], ids=["same", "other order"])
def test_categories_are_scored_as_xgboost_scores_them(rows):
    booster = trained(FRAME)
    assert (read_model(booster.save_raw()).predict(rows) == booster.predict(matrix(rows))).all()


def test_a_model_without_names_takes_a_frames_own_codes():
    booster = xgboost.train(
        PARAMS, xgboost.DMatrix(CODES + 1, LABELS, feature_types=["c"] * 2, enable_categorical=True)
    )
    rows = TURNED[["size", "town"]]
    expected = booster.predict(matrix(rows), validate_features=False)
    assert (read_model(booster.save_raw()).predict(rows) == expected).all()


@needs_names
@pytest.mark.parametrize("library", ["polars", "arrow"])
def test_polars_and_arrow_are_scored_as_pandas_is(library):
    booster, rows = trained(FRAME.drop(columns="size")), TURNED.drop(columns="size")
    other = pa.concat_tables([pa.table(rows[:9]), pa.table(rows[9:])])
    if library == "polars":
        other = pl.from_arrow(other).cast({"town": pl.Enum(["Lima", "Oslo"])})
    assert (read_model(booster.save_raw()).predict(other) == booster.predict(matrix(rows))).all()


def test_a_model_trained_on_a_frame_is_xgboosts_and_keeps_its_names(tmp_path):
    expected = trained(FRAME).predict(matrix(TURNED))
    model = refimpl.train(PARAMS, FRAME, LABELS, 2, release=xgboost.__version__)
    np.testing.assert_allclose(model.predict(TURNED), expected, 1e-6)
    model.save(tmp_path / "model.json")
    again = xgboost.Booster(model_file=tmp_path / "model.json")
    assert again.feature_names == list(FRAME)
    np.testing.assert_allclose(again.predict(matrix(TURNED)), expected, 1e-6)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (FRAME[FRAME.columns[::-1]], "the columns must be"),
        (pa.table(FRAME.rename(columns={"count": "other"})), "the columns must be"),
        (FRAME.assign(size=FRAME["size"].cat.add_categories(7)), "'size' has the category 7"),
        (FRAME.assign(size=CODES[:, 0]), "'size' is categorical either"),
        (FRAME.assign(town="7"), "'town' must hold numbers or categories"),
        (pl.DataFrame({"town": pl.Series(["Oslo"], dtype=pl.Categorical)}), "in polars, an Enum"),
        (FRAME.set_axis(list("aabc"), axis="columns"), "the same name"),
        (FRAME.set_axis([1, "1", 2, 3], axis="columns"), "the same name"),
        (pa.record_batch({"a": [1]}), "not RecordBatch"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_frame_that_does_not_fit_is_refused(rows, words):
    with pytest.raises(refimpl.InvalidInput, match=words):
        refimpl.train(PARAMS, FRAME, LABELS, 1).predict(rows)


def test_categories_that_xgboost_cannot_store_are_refused():
    with pytest.raises(refimpl.InvalidInput, match="must be text or integers"):
        refimpl.train({}, pd.DataFrame({"a": pd.Categorical([0.5, 1.5])}), [0, 1])
