"""Saved models that are too large to store, made from a name and a size.

Each recipe gives a few rows that reach the model's far end, and derives their margins. No row lies
on a threshold or lacks a value, so that a runtime with another fault seldom fails here too.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import Floats, float32, float64
from refimpl.model import Model
from refimpl.objectives import find_objective
from refimpl.params import Params
from refimpl.releases import RELEASES
from refimpl.tree import Node, Split

RELEASE = RELEASES["2.1"]  # every later one reads its files


class Made(NamedTuple):
    build: Callable[[], Model]  # the slow part, left until the model is needed
    rows: Floats
    margins: Floats  # [row, output]


def rows(size: int) -> Made:
    """A request of `size` rows, whose last sixteenth goes right."""
    values = 16 * np.arange(size) // size + 1
    return _made(lambda: _model([_stump(16, 1)]), values, values == 16)


def features(size: int) -> Made:
    """A split on the last feature."""
    table = np.ones((2, size))
    table[1, -1] = 2
    return _made(lambda: _model([_stump(2, 1, size - 1)], feature_count=size), table, [0, 1])


def linear_features(size: int) -> Made:
    """A linear model that weighs only the last feature."""
    weights = np.zeros((size + 1, 1), np.float32)
    weights[size - 1] = 3
    return _made(lambda: _model([], feature_count=size, linear=weights), np.ones((1, size)), [3])


def leaves(size: int) -> Made:
    """A balanced tree that takes each of the values 1 to `size` to a leaf of that value."""

    def tree(low: int, high: int) -> Node:
        if low == high:
            return _leaf(low)
        middle = (low + high) // 2
        return _node(Split(0, middle + 0.5), tree(low, middle), tree(middle + 1, high))

    values = _spread(size, 300)
    return _made(lambda: _model([tree(1, size)]), values, values)


def levels(size: int) -> Made:
    """A chain of splits, of which the k-th takes the value k to a leaf of that value."""

    def build() -> Model:
        tree = _leaf(size + 1)
        for value in range(size, 0, -1):
            tree = _node(Split(0, value + 0.5), _leaf(value), tree)
        return _model([tree])

    values = _spread(size + 1)
    return _made(build, values, values)


def rounds(size: int, parallel: bool = False) -> Made:
    """The k-th tree adds 1 for the values from k up."""

    def build() -> Model:
        trees = [_stump(k, 1) for k in range(1, size + 1)]
        return _model(trees, trees_per_round=size if parallel else 1)

    values = _spread(size)
    return _made(build, values, values)


def parallel_trees(size: int) -> Made:
    """The trees of `rounds`, all in one round."""
    return rounds(size, parallel=True)


def targets(size: int, classes: bool = False) -> Made:
    """The margin of the k-th output is k for the values from k up, and else 0."""
    params = Params(objective="multi:softmax", num_class=size) if classes else Params()

    def build() -> Model:
        return _model(
            [_stump(k, k) for k in range(1, size + 1)],
            objective=find_objective(params, RELEASE),
            base_score=np.zeros(size, np.float32),
            tree_outputs=list(range(size)),
            trees_per_round=size,
        )

    values, outputs = _spread(size), np.arange(1, size + 1)
    return _made(build, values, outputs * (values[:, None] >= outputs))


def classes(size: int) -> Made:
    """The trees of `targets`, under softmax: the value k has the k-th class."""
    return targets(size, classes=True)


def categories(size: int) -> Made:
    """The root lists the codes below `size`, but for the hundreds. A second set lists the last."""

    def build() -> Model:
        most = frozenset(code for code in range(size) if code % 100)
        last = _node(Split(0, categories=frozenset([size - 1])), _leaf(2), _leaf(3))
        root = _node(Split(0, categories=most), _leaf(1), last)
        return _model([root], categorical=frozenset([0]))

    hundred = (size - 2) // 100 * 100
    return _made(build, [1, 100, hundred, size - 2, size - 1, size], [2, 1, 1, 2, 3, 1])


RECIPES: dict[str, Callable[[int], Made]] = {
    "rows": rows,
    "features": features,
    "linear-features": linear_features,
    "leaves": leaves,
    "levels": levels,
    "rounds": rounds,
    "parallel-trees": parallel_trees,
    "targets": targets,
    "classes": classes,
    "categories": categories,
}


def _made(build: Callable[[], Model], rows: ArrayLike, margins: ArrayLike) -> Made:
    tables = float64(rows), float64(margins)
    return Made(build, *(table.reshape(len(table), -1) for table in tables))


def _spread(last: int, count: int = 12) -> Floats:
    """Whole numbers from 1 to `last`."""
    return np.linspace(1, last, count).round()


def _model(trees: list[Node], **fields: Any) -> Model:
    """By default a regression on one feature, without an intercept."""
    plain: dict[str, Any] = {
        "objective": find_objective(Params(), RELEASE),
        "base_score": float32([0]),
        "feature_count": 1,
        "tree_outputs": [0] * len(trees),
        "trees_per_round": 1,
    }
    return Model(trees=trees, tree_weights=np.ones(len(trees), np.float32), **plain | fields)


def _stump(least: int, value: float, feature: int = 0) -> Node:
    """Adds `value` for the whole numbers from `least` up."""
    return _node(Split(feature, least - 0.5), _leaf(0), _leaf(value))


def _node(split: Split, left: Node, right: Node) -> Node:
    return Node(split=split, children=(left, right), gain=1, cover=1)


def _leaf(value: float) -> Node:
    return Node(leaf=float(value), cover=1)
