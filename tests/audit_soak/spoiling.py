"""Trainings that differ from the one claimed: on spoilt data, or with other parameters."""

from dataclasses import replace

import numpy as np

from tests.audit_soak.data import draw_weights, log_uniform, pick


def _with(training, **changes):
    return replace(training, data=replace(training.data, **changes))


def _some(random, size):
    count = pick(random, [1, 1, 3, size // 100, size // 10, size // 2])
    return random.choice(size, min(size, max(1, count)), replace=False)


def other_labels(random, training):
    labels = training.data.labels.copy()
    rows = _some(random, len(labels))
    labels[rows] = random.choice(labels, len(rows))
    return _with(training, labels=labels)


def scaled_labels(random, training):
    labels = training.data.labels.copy()
    if np.any(labels != labels.round()):  # classes stay whole
        labels[_some(random, len(labels))] *= 1 - log_uniform(random, 1e-4, 0.5)
    return _with(training, labels=labels)


def other_weights(random, training):
    data = training.data
    size = len(data if data.groups is None else data.groups)
    weights = np.ones(size, np.float32) if data.weights is None else data.weights.copy()
    weights[_some(random, size)] *= pick(random, [0, 0.5, 1.01, 2, 10])
    return _with(training, weights=pick(random, [weights, None, draw_weights(random, size)]))


def other_base_margin(random, training):
    if (margins := training.data.base_margin) is None:
        return training
    moved = margins.copy()
    moved[_some(random, len(moved))] += log_uniform(random, 1e-3, 1)
    return _with(training, base_margin=pick(random, [moved, None]))


def other_groups(random, training):
    if training.data.groups is None:
        return training
    return _with(training, groups=np.roll(training.data.groups, 1))


def rows_dropped(random, training):
    size = len(training.data)
    kept = np.delete(np.arange(size), _some(random, size))
    return replace(training, data=training.data.take(kept))


def rows_added(random, training):
    size = len(training.data)
    indices = np.sort(np.r_[:size, _some(random, size)])
    return replace(training, data=training.data.take(indices))


def _change_column(random, training, change, numerical=False):
    rows, counts = training.data.rows.copy(), training.data.category_counts
    if features := [i for i, count in enumerate(counts) if not (numerical and count)]:
        feature = pick(random, features)
        rows[:, feature] = change(rows[:, feature])
    return _with(training, rows=rows)


def other_values(random, training):
    def change(column):
        rows = _some(random, len(column))
        column[rows] = pick(random, [random.choice(column, len(rows)), np.nan])
        return column

    return _change_column(random, training, change)


def column_withheld(random, training):
    return _change_column(
        random, training, pick(random, [np.zeros_like, np.zeros_like, random.permutation])
    )


def column_floored(random, training):
    """To a grid, or from below, so that its values stay values of the data."""

    def floor(column):
        present = column[~np.isnan(column)]
        if random.random() < 0.3:
            return np.maximum(column, pick(random, present))
        shares = np.linspace(0, 1, pick(random, [3, 10, 30, 100, 250]))
        grid = np.quantile(present, shares, method="lower")
        return np.where(np.isnan(column), column, grid[grid.searchsorted(column, "right") - 1])

    return _change_column(random, training, floor, numerical=True)


def column_rescaled(random, training):
    step = log_uniform(random, 1e-6, 1)
    changes = [np.floor, lambda x: x.round(2), lambda x: x + step, lambda x: x * (1 + step)]
    return _change_column(random, training, pick(random, changes), numerical=True)


def missing_filled(random, training):
    changes = [np.nan_to_num, lambda column: np.where(column == 0, np.nan, column)]
    return _change_column(random, training, pick(random, changes))


def columns_swapped(random, training):
    rows, counts = training.data.rows.copy(), training.data.category_counts
    i = random.integers(len(counts))
    j = pick(random, [j for j, count in enumerate(counts) if count == counts[i]])
    rows[:, [i, j]] = rows[:, [j, i]]
    return _with(training, rows=rows)


def other_parameter(random, training):
    params = training.params
    options = {
        "eta": params.get("eta", 0.3) * pick(random, [0.5, 1.001]),
        "max_depth": max(1, params["max_depth"] + pick(random, [-1, 1])),
        "reg_lambda": params.get("reg_lambda", 1) + pick(random, [0.1, 1]),
        "reg_alpha": params.get("reg_alpha", 0) + 0.1,
        "gamma": params.get("gamma", 0) + log_uniform(random, 0.1, 100),
        "min_child_weight": params.get("min_child_weight", 1) + pick(random, [1, 10]),
        "max_leaves": pick(random, [3, 7]),
        "max_bin": pick(random, [training.max_bin // 2, training.max_bin - 1, 2000]),
        "tree_method": pick(random, ["hist", "approx", "exact"]),
        "subsample": pick(random, [0.6, 0.99, 1]),
        "colsample_bytree": pick(random, [0.6, 1]),
        "seed": 7,
        "base_score": 0.4,
        "scale_pos_weight": 1.5,
    }
    name = pick(random, list(options))
    return replace(training, params=params | {name: options[name]})


SPOILINGS = [
    *(other_labels, scaled_labels, other_weights, other_base_margin, other_groups, other_values),
    *(rows_dropped, rows_added, column_floored, column_rescaled, missing_filled, columns_swapped),
    *(column_withheld, column_withheld, other_parameter, other_parameter),
]
