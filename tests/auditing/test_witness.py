"""Where the bounds of all right trainers are too wide, xgboost's own arithmetic decides."""

import ctypes
import platform

import numpy as np
import pytest
import xgboost

from conformance.auditing import audit
from conformance.judge.c_library import c_expf
from tests.auditing.support import LOGISTIC, Editor, classes, place, table, told, train

ROWS, SCORE = table(300, 3)
RANDOM = np.random.default_rng(0)
TIMES = RANDOM.exponential(np.exp(-3 * SCORE))
CENSORED = RANDOM.random(len(ROWS)) < 0.3


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is glibc's function")
def test_expf_is_the_c_librarys():
    function = ctypes.CDLL("libm.so.6").expf
    function.restype, function.argtypes = ctypes.c_float, [ctypes.c_float]
    values = np.float32(np.random.default_rng(0).normal(0, 10, 20_000))
    expected = np.float32([function(each) for each in values.tolist()])
    assert (c_expf(values) == expected).all()
    assert (np.float32(np.exp(np.float64(values))) != expected).any()


@pytest.mark.parametrize("kind", ["plain", "tied", "weighted"])
def test_cox_is_proved_when_late_risk_sets_have_lost_their_digits(kind):
    params = {"objective": "survival:cox", "max_depth": 3, "eta": 0.5, "min_child_weight": 0.1}
    times = np.ceil(np.argsort(np.argsort(TIMES)) / 2 + 1) if kind == "tied" else TIMES
    labels = np.where(CENSORED, -times, times)
    weights = np.random.default_rng(1).uniform(0.5, 2, len(ROWS)) if kind == "weighted" else None
    booster = train(params, ROWS, labels, 50, weight=weights)
    assert np.ptp(booster.predict(xgboost.DMatrix(ROWS), output_margin=True)) > 15
    report = audit(booster, ROWS, labels, None, weights)
    assert report.passed, told(report)
    path = next(Editor(booster).leaves(49))
    edited = Editor(booster).change(49, path, "split_conditions", lambda leaf: leaf + 1e-3)
    assert not audit(edited.content, ROWS, labels, params, weights).passed


@pytest.mark.parametrize("distribution", ["normal", "logistic", "extreme"])
@pytest.mark.parametrize("unit", [1e4, 1e-4])
def test_aft_is_proved_far_out_in_the_tails(distribution, unit):
    lower = TIMES * unit * (np.arange(len(ROWS)) % 7 > 0)
    upper = np.where(CENSORED, np.inf, TIMES * unit * (1 + np.arange(len(ROWS)) % 2))
    params = {"objective": "survival:aft", "max_depth": 2, "aft_loss_distribution": distribution}
    params["aft_loss_distribution_scale"] = 0.6
    booster = train(params, ROWS, None, 5, label_lower_bound=lower, label_upper_bound=upper)
    report = audit(booster, ROWS, np.c_[lower, upper])
    assert report.passed, told(report)
    edited = Editor(booster).scale_leaf(4, next(Editor(booster).leaves(4)))
    assert not audit(edited.content, ROWS, np.c_[lower, upper], params).passed


def test_ranking_under_dart():
    params = {"objective": "rank:ndcg", "booster": "dart", "rate_drop": 0.2, "max_depth": 3}
    grades, groups = np.digitize(SCORE, [-1, 0, 1]), [20] * 15
    report = audit(train(params, ROWS, grades, 12, group=groups), ROWS, grades, groups=groups)
    assert report.passed, told(report)


def test_a_flipped_direction_fails_although_the_sums_are_noisy():
    """No value is missing, and the gradients span more digits than float64 sums hold."""
    rows, labels = classes(600)
    weights = np.where(np.arange(600) % 50, 1, 1e-9)
    booster = train(LOGISTIC, rows, labels, weight=weights)
    for path in "", "L", "R":
        edited = Editor(booster).change(3, path, "default_left", lambda left: 1 - left)
        assert place(audit(edited.content, rows, labels, LOGISTIC, weights)) == (3, path)


@pytest.mark.parametrize("seed", range(4))
def test_codes_without_rows_may_be_sorted_by_noise(seed):
    """A histogram made by subtraction leaves noise in their bins: without λ, of any weight."""
    random = np.random.default_rng(seed)
    rows = np.c_[random.integers(0, 30, len(ROWS)), ROWS[:, :2]]
    weights = np.exp(random.normal(0, 8, len(ROWS)))
    params = LOGISTIC | {"lambda": 0, "min_child_weight": 0, "max_depth": 5}
    more = {"feature_types": ["c", "q", "q"], "enable_categorical": True, "weight": weights}
    report = audit(train(params, rows, SCORE > 0, **more), rows, SCORE > 0, None, weights)
    assert report.verdict in ("pass", "partial"), told(report)


@pytest.mark.parametrize("column", ["default_left", "split_indices"])
def test_the_same_rows_by_a_later_candidate_are_no_tie(column):
    """Both passes over a category's codes list each set, and the second column is the first."""
    rows = np.digitize(ROWS[:, :1], [-1, 0, 0.5, 1]).repeat(2, axis=1)
    more = {"feature_types": ["c", "c"], "enable_categorical": True}
    booster = train(LOGISTIC, rows, SCORE > 0, **more)
    assert audit(booster, rows, SCORE > 0).passed
    edited = Editor(booster).change(3, "", column, lambda each: 1 - each)
    assert place(audit(edited.content, rows, SCORE > 0, LOGISTIC)) == (3, "")
