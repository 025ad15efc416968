"""Cuts and samples that cannot be reproduced: what is still proved, and what is not."""

import json

import numpy as np
import pytest
import xgboost

from conformance.auditing import audit
from tests.auditing.support import (
    LOGISTIC,
    Editor,
    classes,
    cuts_of,
    midpoints,
    place,
    saved,
    swap_split,
    table,
    told,
    train,
)

ROWS, LABELS = classes(800)
OWN_CUTS = "The cuts could not be reproduced"


def on_cuts_of(other, rows, labels, params=LOGISTIC, rounds=8):
    matrix = xgboost.QuantileDMatrix(rows, labels, ref=xgboost.QuantileDMatrix(other))
    return xgboost.train(params, matrix, rounds)


@pytest.fixture(scope="module")
def foreign():
    return on_cuts_of(table(seed=1)[0], ROWS, LABELS)


def test_cuts_of_another_matrix_pass_with_a_statement(foreign):
    report = audit(foreign, ROWS, LABELS)
    assert report.passed and OWN_CUTS in told(report) and "Not proved" in told(report), told(report)
    assert "cuts.sketch" in report.levels["faithful"].unchecked


def test_cuts_of_another_row_order():
    rows, labels = classes(20_000, 2)
    params = {**LOGISTIC, "max_bin": 32}
    report = audit(train(params, rows, labels), rows[::-1], labels[::-1])
    assert report.passed and OWN_CUTS in told(report), told(report)


def test_an_edit_is_placed_under_other_cuts(foreign):
    editor = Editor(foreign)
    path = next(editor.leaves(5))
    report = audit(editor.scale_leaf(5, path).content, ROWS, LABELS, LOGISTIC)
    assert place(report) == (5, path) and OWN_CUTS in told(report)
    moved = Editor(foreign).change(3, "R", "split_conditions", lambda threshold: threshold + 0.3)
    assert place(audit(moved.content, ROWS, LABELS, LOGISTIC)) == (3, "R")


def test_wrong_parameters_are_fitted_under_other_cuts():
    booster = on_cuts_of(table(seed=1)[0], ROWS, LABELS, LOGISTIC | {"eta": 0.1})
    report = audit(saved(booster), ROWS, LABELS, {})
    assert report.findings[0].cause == "the trees fit eta=0.1, not 0.3; max_depth=3, not 6"


def test_one_threshold_off_the_cuts_does_not_pass_for_another_sketch():
    booster = train(LOGISTIC, ROWS, LABELS, 8)
    editor = Editor(booster)
    path = list(editor.leaves(7))[-1][:-1]
    swap_split(editor, booster, 7, path, ROWS, LABELS, midpoints)
    assert place(audit(editor.content, ROWS, LABELS, LOGISTIC)) == (7, path)


def test_too_few_other_thresholds_give_no_verdict():
    cuts = cuts_of(ROWS, LABELS)
    booster = on_cuts_of(table(seed=1)[0], ROWS, LABELS, LOGISTIC | {"max_depth": 1}, rounds=1)
    arrays = Editor(booster).forest["trees"][0]
    assert arrays["split_conditions"][0] not in cuts(arrays["split_indices"][0], None)
    report = audit(booster, ROWS, LABELS)
    assert report.exit_status == 2 and "tree 0, node root" in told(report), told(report)


RANDOM = [
    ({"subsample": 0.7}, "sampled rows"),
    ({"subsample": 0.7, "objective": "reg:squarederror"}, "sampled rows"),
    ({"colsample_bytree": 0.6}, "sampled columns"),
    ({"colsample_bynode": 0.6}, "sampled columns"),
    ({"colsample_bylevel": 0.6, "tree_method": "exact"}, "sampled columns"),
    ({"booster": "dart", "rate_drop": 0.5}, "dropped trees"),
]


DART_AND_SAMPLES = [
    ({"booster": "dart", "rate_drop": 0.5, "subsample": 0.7}, "sampled rows"),
    ({"booster": "dart", "rate_drop": 0.5, "colsample_bynode": 0.4}, "sampled columns"),
]


@pytest.mark.parametrize(("random", "what"), RANDOM + DART_AND_SAMPLES, ids=str)
def test_another_stream_gives_no_verdict(random, what):
    params = LOGISTIC | random
    report = audit(train(params | {"seed": 1}, ROWS, LABELS, 8), ROWS, LABELS, params)
    assert report.exit_status == 2 and not report.findings, told(report)
    assert f"the {what} cannot be reproduced" in told(report)


@pytest.mark.parametrize("random", [each for each, _ in RANDOM], ids=str)
@pytest.mark.parametrize("tree", [0, 5])
def test_edits_fail_where_the_stream_reproduces(random, tree):
    params = LOGISTIC | random
    booster = train(params, ROWS, LABELS, 8)
    path = next(Editor(booster).leaves(tree))
    edited = Editor(booster).scale_leaf(tree, path, 1.01).content
    assert place(audit(edited, ROWS, LABELS, params)) == (tree, path)
    edited = Editor(booster).change(tree, "", "split_indices", lambda each: (each + 1) % 5).content
    assert place(audit(edited, ROWS, LABELS, params)) == (tree, "")


def test_undecided_nodes_are_stated():
    rows, labels = np.arange(4.0)[:, None], [10000, 10000, 10001, 10001]
    params = {"base_score": 0.1, "lambda": 0, "max_depth": 1, "eta": 0.9}
    report = audit(train(params, rows, labels, 3), rows, labels)
    assert report.undecided and "could not be decided" in told(report), told(report)


def test_a_model_from_a_newer_release_never_fails():
    rows = np.random.default_rng(0).normal(size=(50, 2))
    booster = xgboost.train({"base_score": 0}, xgboost.DMatrix(rows, rows[:, 0]), 2)
    document = json.loads(booster.save_raw("json")) | {"version": [9, 0, 0]}
    saved = json.dumps(document).encode()
    report = audit(saved, rows, rows[:, 0], {"eta": 0.1})
    assert report.verdict == "undecided"
    assert "xgboost 9.0.0 is newer than the table of releases" in " ".join(report.notes)


def test_feature_weights_give_no_verdict():
    params, weights = LOGISTIC | {"colsample_bytree": 0.4}, [1, 9, 1, 9, 1]
    booster = train(params, ROWS, LABELS, feature_weights=weights)
    report = audit(booster, ROWS, LABELS, params | {"feature_weights": weights})
    assert report.exit_status == 2 and "feature_weights" in told(report), told(report)


def test_what_prediction_uses_and_training_does_not_show_is_stated():
    margins = np.zeros(len(ROWS))
    booster = train(LOGISTIC, ROWS, LABELS, 3, base_margin=margins)
    booster.set_attr(best_iteration="0")
    said = told(audit(booster, ROWS, LABELS, base_margin=margins))
    assert "best_iteration=0, which was not checked" in said and "the intercept's place" in said
