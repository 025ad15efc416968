"""Cuts and samples that cannot be reproduced: what is still proved, and what is not."""

import json

import numpy as np
import pytest
import xgboost

from conformance.auditing import audit
from refimpl.errors import InvalidInput
from tests.auditing.support import (
    LOGISTIC,
    Editor,
    classes,
    midpoints,
    open_place,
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


def test_cuts_of_another_matrix_are_unproved_until_it_is_given(foreign):
    report = audit(foreign, ROWS, LABELS)
    assert report.verdict == "partial" and OWN_CUTS in told(report), told(report)
    assert "cuts.sketch" in report.levels["faithful"].unchecked
    other = table(seed=1)[0]
    for ref in other, xgboost.QuantileDMatrix(other):
        assert audit(foreign, ROWS, LABELS, ref=ref).passed
    assert audit(foreign, ROWS, LABELS, ref=ROWS).verdict == "fail"


def test_a_ref_matrix_may_only_lack_cuts():
    rows = ROWS.round(1)
    lacking = on_cuts_of(rows[:40], rows, LABELS)
    report = audit(lacking, rows, LABELS)
    assert report.verdict == "partial" and "a better split is admissible" in told(report)
    assert audit(lacking, rows, LABELS, ref=rows[:40]).passed


@pytest.mark.parametrize(
    ("ref", "params", "message"),
    [
        (ROWS[:, :2], LOGISTIC, "features"),
        (xgboost.QuantileDMatrix(ROWS[:, :2]), LOGISTIC, "ref has 2 features"),
        (xgboost.DMatrix(ROWS), LOGISTIC, "no cuts yet"),
        (ROWS, LOGISTIC | {"tree_method": "approx"}, "only tree_method=hist"),
    ],
    ids=["rows", "matrix", "untrained", "approx"],
)
def test_a_ref_that_cannot_have_given_the_cuts_is_refused(foreign, ref, params, message):
    with pytest.raises(InvalidInput, match=message):
        audit(foreign, ROWS, LABELS, params, ref=ref)


def test_a_matrix_keeps_its_cuts_when_it_gets_weights():
    matrix, weights = xgboost.DMatrix(ROWS, LABELS), np.random.default_rng(0).random(len(ROWS))
    xgboost.train(LOGISTIC, matrix, 1)
    matrix.set_weight(weights)
    report = audit(xgboost.train(LOGISTIC, matrix, 4), ROWS, LABELS, None, weights)
    assert report.passed and "without their weights" in told(report), told(report)


@pytest.mark.parametrize("method", ["hist", "approx"])
def test_a_model_trained_without_its_best_feature(method):
    """A ref= matrix could lack the feature's cuts. Under approx, rounding can only move them."""
    rows, labels = classes(200)
    params = LOGISTIC | {"tree_method": method, "subsample": 0.8}
    booster = train(params, rows * [0, 1, 1, 1, 1], labels)
    report = audit(booster, rows, labels, params)
    if method == "hist":
        assert report.verdict == "partial", told(report)
        report = audit(booster, rows, labels, params, ref=rows)
    assert place(report)[0] == 0


def test_moving_every_threshold_does_not_improve_the_verdict():
    rows = (ROWS * 5).round()
    editor = Editor(train(LOGISTIC, rows, LABELS))
    for tree in editor.forest["trees"]:
        splits = np.array(tree["left_children"]) > 0
        tree["split_conditions"] = (tree["split_conditions"] - 0.5 * splits).tolist()
    assert open_place(audit(editor.content, rows, LABELS, LOGISTIC)) == (0, "")


@pytest.mark.parametrize("given", [True, False])
def test_rows_beyond_the_cuts_of_a_ref_matrix_are_not_held_against_the_model(given):
    """xgboost trains them with the present values, and predicts them with the missing ones."""
    rows = np.where(LABELS[:, None], np.nan, np.exp(ROWS))
    ref = rows[~(rows > 1).any(axis=1)]
    report = audit(on_cuts_of(ref, rows, LABELS), rows, LABELS, ref=ref if given else None)
    assert report.verdict == "partial", told(report)
    assert [each.id for each in report.defects] == ["rows-beyond-the-cuts"]


@pytest.mark.parametrize("more", [{}, {"lambda": 0}], ids=str)
def test_rounds_cut_off_from_dart_excuse_only_its_weights(more):
    params = LOGISTIC | {"booster": "dart", "rate_drop": 0.5} | more
    editor = Editor(train(params, ROWS, LABELS, 8)[:5])
    assert audit(editor.content, ROWS, LABELS, params).passed
    path = next(editor.leaves(4))
    assert not audit(editor.scale_leaf(4, path, 50).content, ROWS, LABELS, params).passed


@pytest.mark.parametrize("gamma", [0, 1e6], ids=["another split", "a leaf"])
def test_categories_of_equal_weight_do_not_hide_a_better_split(gamma):
    """Every set that is tried ends among codes whose weights only rounding could order."""
    codes = np.arange(600) // 3
    rows, labels = np.c_[codes, ROWS[:600, 0] + codes % 2], codes % 2
    # Up to 3.3, a category that is lighter than min_child_weight weighs 0.
    params = LOGISTIC | {"max_depth": 1, "base_score": 0.3, "min_child_weight": 0.1}
    params["max_cat_to_onehot"] = 4
    more = {"feature_types": ["c", "q"], "enable_categorical": True}
    assert audit(train(params, rows, labels, 1, **more), rows, labels, params).passed
    blind = train(params | {"gamma": gamma}, rows * [0, 1], labels, 1, **more)
    assert not audit(blind, rows * [1, not gamma], labels, params).passed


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
    assert open_place(audit(editor.content, ROWS, LABELS, LOGISTIC)) == (7, path)
    assert place(audit(editor.content, ROWS, LABELS, LOGISTIC, ref=ROWS)) == (7, path)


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
def test_another_stream_is_unproved(random, what):
    params = LOGISTIC | random
    report = audit(train(params | {"seed": 1}, ROWS, LABELS, 8), ROWS, LABELS, params)
    # With the first tree unproved, nothing at all was judged.
    assert report.verdict == ("partial" if report.unproved[0].tree else "undecided"), told(report)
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


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("objective", ["binary:logistic", "reg:squarederror"])
def test_sampled_rows_in_another_order_are_not_accused(objective, seed):
    """On few rows, another sample often has the same size, and with it the same cover."""
    rows, labels = classes(40, seed=seed)
    params = {"objective": objective, "subsample": 0.9, "max_depth": 2, "seed": seed}
    order = np.random.default_rng(seed).permutation(len(rows))
    report = audit(train(params, rows, labels), rows[order], labels[order])
    assert "the sampled rows cannot be reproduced" in told(report) and not report.findings


def test_a_query_in_another_order_is_not_accused_but_an_edit_is():
    params, grades = {"objective": "rank:ndcg", "max_depth": 3}, np.digitize(ROWS[:, 0], [-1, 1])
    booster, groups = train(params, ROWS, grades, group=[20] * 40), [20] * 40
    report = audit(booster, ROWS[::-1], grades[::-1], groups=groups)
    assert report.verdict == "undecided" and "within a query" in told(report), told(report)
    path = next(Editor(booster).leaves(2))
    edited = Editor(booster).scale_leaf(2, path).content
    assert place(audit(edited, ROWS, grades, params, groups=groups)) == (2, path)


def test_a_choice_that_rounding_hides_is_proved_only_as_xgboost_makes_it():
    rows, labels = np.arange(4.0)[:, None], [10000, 10000, 10001, 10001]
    params = {"base_score": 0.1, "lambda": 0, "max_depth": 1, "eta": 0.9}
    booster = train(params, rows, labels, 1)
    assert audit(booster, rows, labels).passed
    # The other choice, with right numbers: gamma prevents the split, and centring shows its gain.
    split = len(Editor(booster).forest["trees"][0]["parents"]) > 1
    editor = Editor(
        train(params | ({"gamma": 1e6} if split else {"base_score": 1e4}), rows, labels, 1)
    )
    if not split:
        editor.document["learner"]["learner_model_param"]["base_score"] = "1E-1"
        for path in "LR":
            editor.change(0, path, "split_conditions", lambda leaf: leaf + 0.9 * (1e4 - 0.1))
    assert open_place(audit(editor.content, rows, labels, params)) == (0, "")


def test_trees_after_a_lost_stream_are_unproved():
    """A tie in what tree 0 pruned hides how many levels drew columns, unless xgboost's sums fit."""
    rows, labels = np.arange(3)[:, None] + [0, 0], [0.1, 0.2, 0.3]
    params = {"tree_method": "exact", "gamma": 9, "colsample_bylevel": 0.5, "lambda": 0}
    params |= {"min_child_weight": 0, "max_depth": 3, "base_score": 0}
    booster = train(params, rows, labels, 2)
    assert audit(booster, rows, labels).passed
    edited = Editor(booster).change(1, "", "split_conditions", lambda _: 50.0)
    assert not audit(edited.content, rows, labels, params).passed


def test_a_model_from_a_newer_release_never_fails():
    rows = np.random.default_rng(0).normal(size=(50, 2))
    booster = xgboost.train({"base_score": 0}, xgboost.DMatrix(rows, rows[:, 0]), 2)
    document = json.loads(booster.save_raw("json")) | {"version": [9, 0, 0]}
    saved = json.dumps(document).encode()
    with pytest.warns(UserWarning, match="9.0 is newer than the table"):
        report = audit(saved, rows, rows[:, 0], {"eta": 0.1})
    assert (report.verdict, report.newer) == ("partial", "9.0.0")
    assert "leaf.value" in report.levels["equivalent"].moved
    assert not any(finding.cause for finding in report.findings)


def test_feature_weights_give_no_verdict():
    params, weights = LOGISTIC | {"colsample_bynode": 0.4}, [1, 9, 1, 9, 1]
    booster = train(params, ROWS, LABELS, feature_weights=weights)
    report = audit(booster, ROWS, LABELS, params | {"feature_weights": weights})
    assert report.exit_status == 2 and "feature_weights" in told(report), told(report)


@pytest.mark.parametrize(("best", "verdict"), [("0", "pass"), ("3", "partial"), ("-1", "partial")])
def test_a_best_iteration_stands_for_fewer_rounds(best, verdict):
    booster = train(LOGISTIC, ROWS, LABELS, 3)
    booster.set_attr(best_iteration=best)
    report = audit(booster, ROWS, LABELS)
    assert report.verdict == verdict and f"best_iteration={best}" in told(report)


@pytest.mark.parametrize("hidden_by", ["base margins", "the hinge loss"])
def test_an_intercept_that_the_trees_do_not_show_must_be_fitted_or_stated(hidden_by):
    labels = np.float32(ROWS[:, 0] > np.median(ROWS[:, 0]))  # even, so that hinge starts at 0
    params, more = LOGISTIC, {"base_margin": np.zeros(len(ROWS))}
    if hidden_by == "the hinge loss":  # whose gradients do not change within the margin
        params, more = {"objective": "binary:hinge", "max_depth": 2, "eta": 0.1}, {}
    editor = Editor(train(params, ROWS, labels, 2, **more))
    assert audit(editor.content, ROWS, labels, params, **more).passed
    editor.document["learner"]["learner_model_param"]["base_score"] = "1E-1"
    report = audit(editor.content, ROWS, labels, params, **more)
    assert [gap.what for gap in report.unproved] == ["the intercept"], told(report)
    assert audit(editor.content, ROWS, labels, params | {"base_score": 0.1}, **more).passed
    loaded = xgboost.Booster(params, model_file=bytearray(editor.content))
    assert audit(loaded, ROWS, labels, **more).verdict == "partial"
