"""Cuts of the same rows in another order: proved within the sketch's guarantees, and no further."""

import numpy as np
import pytest
import xgboost

from conformance.auditing import audit
from conformance.judge.sketch_guarantees import sorted_windows, streamed_windows
from refimpl.releases import find_release
from tests.auditing.support import LOGISTIC, Editor, classes, open_place, saved, told, train

RELEASE = find_release(xgboost.__version__)
PARAMS = LOGISTIC | {"max_bin": 16, "max_depth": 4}
ROWS, LABELS = classes(3000, 3, missing=0.05)
ORDER = np.random.default_rng(1).permutation(len(ROWS))
COLUMNS = {
    "continuous": lambda random, count: random.normal(size=count),
    "rounded": lambda random, count: random.normal(size=count).round(2),
    "mostly zero": lambda random, count: random.random(count) * (random.random(count) < 0.1),
    "a heavy middle": lambda random, count: (
        random.normal(size=count) * (random.random(count) < 0.6)
    ),
    "geometric": lambda random, count: random.geometric(0.03, count),
}
WEIGHTS = {
    "none": lambda random, count: np.ones(count),
    "whole": lambda random, count: random.integers(0, 4, count),
    "skewed": lambda random, count: random.lognormal(0, 2, count),
}


def drawn(column, weights, seed):
    random = np.random.default_rng(seed)
    count, max_bin = int(random.choice([150, 900, 7000])), int(random.choice([2, 8, 32, 100]))
    values, row_weights = COLUMNS[column](random, count), WEIGHTS[weights](random, count)
    return random, np.float32(values), np.float32(row_weights), max_bin


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("column", COLUMNS)
def test_xgboosts_cuts_obey_the_guarantees_in_any_order(column, weights):
    for seed in range(12):
        random, values, row_weights, max_bin = drawn(column, weights, seed)
        windows, seen = streamed_windows(values, row_weights, max_bin, RELEASE), set()
        rising = np.argsort(values)
        for order in rising, rising[::-1], *(random.permutation(len(values)) for _ in range(3)):
            matrix = xgboost.QuantileDMatrix(
                values[order, None], weight=row_weights[order], max_bin=max_bin, nthread=1
            )
            cuts = matrix.get_quantile_cut()[1][1:-1]
            seen.add(tuple(cuts))
            assert windows is None or windows.left_open_by(cuts) == []
        assert windows or len(seen) == 1


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("column", COLUMNS)
def test_each_window_of_approx_holds_one_of_xgboosts_cuts(column, weights):
    """At a margin of 0, the logistic hessian is a quarter of the weight, which counts again."""
    checked = 0
    for seed in range(8):
        _, values, row_weights, max_bin = drawn(column, weights, seed)
        matrix = xgboost.DMatrix(values[:, None], values > 0, weight=row_weights, nthread=1)
        params = {"tree_method": "approx", "max_bin": max_bin, "base_score": 0.5, "nthread": 1}
        xgboost.train(LOGISTIC | params, matrix, 1)
        cuts, hessians = matrix.get_quantile_cut()[1], np.float64(row_weights) ** 2 / 4
        for window in sorted_windows(values, hessians, hessians * 2**-22, max_bin, RELEASE):
            assert np.isin(cuts, window).any()
            checked += 1
    assert checked


def test_no_sketch_has_thresholds_between_its_ranks_or_two_for_one_rank():
    values = np.float32(range(4000))
    windows = streamed_windows(values, np.ones(4000, np.float32), 4, RELEASE)
    assert len(windows.left_open_by(np.float32([1000, 3001]))) == 1
    for thresholds in [1500], [1000.5], [1000, 1001]:
        assert windows.left_open_by(np.float32(thresholds)) is None


@pytest.mark.parametrize(
    "more", [{}, {"grow_policy": "lossguide", "max_leaves": 6}, {"colsample_bynode": 0.7}], ids=str
)
def test_another_order_is_proved(more):
    report = audit(train(PARAMS | more, ROWS, LABELS, 6), ROWS[ORDER], LABELS[ORDER])
    assert report.passed and "for another order" in told(report), told(report)


def test_another_order_does_not_excuse_a_withheld_feature():
    booster = train(PARAMS, np.where([True, False, False], 0, ROWS), LABELS, 6)
    assert not audit(booster, ROWS[ORDER], LABELS[ORDER]).passed


def test_a_threshold_moved_to_the_next_value_is_not_taken_for_another_order():
    booster = train(PARAMS, ROWS, LABELS, 6)
    moved = 0
    for leaf in Editor(booster).leaves(5):
        editor = Editor(booster)
        arrays, node = editor.node(5, leaf[:-1])
        column = ROWS[:, arrays["split_indices"][node]]
        following = float(column[column > np.float32(arrays["split_conditions"][node])].min())
        arrays["split_conditions"][node] = following
        report = audit(editor.content, ROWS, LABELS, PARAMS)
        if report.verdict != "fail":  # no row of the node changed sides
            assert open_place(report) == (5, leaf[:-1])
            moved += 1
    assert moved


def test_other_bins_are_not_taken_for_another_order():
    booster = train(PARAMS | {"max_bin": 8, "max_depth": 1}, ROWS, LABELS, 2)
    assert not audit(saved(booster), ROWS, LABELS, PARAMS | {"max_depth": 1}).passed
