"""Data, models trained by official xgboost, and edits to them."""

import json

import numpy as np
import pandas as pd
import pytest
import xgboost

LOGISTIC = {"objective": "binary:logistic", "max_depth": 3}

needs_frames = pytest.mark.skipif(
    not xgboost.DMatrix(pd.DataFrame({"a": [1.0]})).feature_names,
    reason="this xgboost takes a DataFrame of this pandas for a bare array",
)


def table(count=400, features=5, seed=0, missing=0.0):
    """Rows, and a score that depends on every feature."""
    generator = np.random.default_rng(seed)
    rows = generator.normal(size=(count, features)).astype(np.float32)
    score = rows @ np.linspace(1, 0.4, features) + rows[:, 0] * rows[:, 1]
    score += generator.normal(size=count)
    rows[generator.random(rows.shape) < missing] = np.nan
    return rows, score


def classes(*shape, **more):
    rows, score = table(*shape, **more)
    return rows, (score > 0.5).astype(np.float32)


def train(params, rows, labels, rounds=4, before=None, **more):
    matrix = xgboost.DMatrix(rows, labels, **more)
    return xgboost.train({"nthread": 1, "verbosity": 0, **params}, matrix, rounds, xgb_model=before)


def saved(booster):
    return bytes(booster.save_raw("json"))


class Editor:
    """A saved model, open for changes."""

    def __init__(self, booster):
        self.document = json.loads(saved(booster))
        trees = self.document["learner"]["gradient_booster"]
        self.forest = trees.get("gbtree", trees)["model"]

    def node(self, tree, path):
        arrays, node = self.forest["trees"][tree], 0
        for side in path:
            node = arrays["left_children" if side == "L" else "right_children"][node]
            assert node > 0
        return arrays, node

    def leaves(self, tree):
        paths = [""]
        for path in paths:
            arrays, node = self.node(tree, path)
            if arrays["left_children"][node] < 0:
                yield path
            else:
                paths += [path + "L", path + "R"]

    def change(self, tree, path, column, change):
        arrays, node = self.node(tree, path)
        arrays[column][node] = change(arrays[column][node])
        return self

    def scale_leaf(self, tree, path, factor=1.001):
        return self.change(tree, path, "split_conditions", lambda value: value * factor)

    @property
    def content(self):
        return json.dumps(self.document).encode()


def swap_split(editor, booster, tree, path, rows, labels, thresholds):
    """Give a logistic model's node over two leaves its best other split, with fitting numbers.

    `thresholds(feature, values)` lists the candidates. eta and lambda are the defaults.
    """
    arrays, node = editor.node(tree, path)
    children = arrays["left_children"][node], arrays["right_children"][node]
    assert all(arrays["left_children"][child] < 0 for child in children)
    matrix = xgboost.DMatrix(rows)
    members = np.isin(booster[tree : tree + 1].predict(matrix, pred_leaf=True).ravel(), children)
    chances = booster.predict(matrix, iteration_range=(0, tree))[members]
    pairs = np.float64([chances - labels[members], chances * (1 - chances)])
    total, options = pairs.sum(axis=1, keepdims=True), []

    def score(sums):
        return sums[0] ** 2 / (sums[1] + 1)

    for feature, values in enumerate(rows[members].T):
        order = np.argsort(values)
        cuts = np.float32(thresholds(feature, values))
        counts, firsts = np.unique(np.searchsorted(values[order], cuts), return_index=True)
        left = np.pad(pairs[:, order], ((0, 0), (1, 0))).cumsum(axis=1)[:, counts]
        gains = score(left) + score(total - left) - score(total)
        gains[np.minimum(left[1], total[1] - left[1]) < 1] = -np.inf
        options += [
            (gains[each], feature, cuts[firsts[each]], left[:, each])
            for each in np.argsort(-gains)[:10]
        ]
    # A gain's bound is a few roundings of the scores; these are not tied.
    tied = arrays["loss_changes"][node] - 2e-5 * (score(total)[0] + arrays["loss_changes"][node])
    gain, feature, threshold, left = max(
        (*each[:3], tuple(each[3])) for each in options if each[0] < tied
    )
    arrays["loss_changes"][node], arrays["split_indices"][node] = float(gain), feature
    arrays["split_conditions"][node] = float(threshold)
    for child, (gradient, hessian) in zip(children, (left, total[:, 0] - left), strict=True):
        arrays["split_conditions"][child] = float(-0.3 * gradient / (hessian + 1))
        arrays["sum_hessian"][child] = float(hessian)
    return editor


def cuts_of(rows, labels):
    starts, cuts = xgboost.QuantileDMatrix(rows, labels).get_quantile_cut()
    return lambda feature, _: cuts[starts[feature] + 1 : starts[feature + 1] - 1]


def midpoints(_, values):
    distinct = np.unique(values[~np.isnan(values)])
    return (distinct[1:] + distinct[:-1]) / 2


def told(report):
    """Everything that the report says in words."""
    causes = (each.cause or each.message for each in report.findings)
    return " | ".join(
        [*causes, *(f"{gap.what}: {gap.why}" for gap in report.unproved), *report.notes]
    )


def open_place(report):
    assert report.verdict == "partial" and report.exit_status == 3, told(report)
    return report.unproved[0].tree, report.unproved[0].path


def place(report):
    assert report.verdict == "fail", told(report)
    return report.findings[0].tree, report.findings[0].path
