"""The parts of a saved model's JSON."""

from itertools import repeat
from typing import NamedTuple

import numpy as np


class Split(NamedTuple):
    feature: int
    threshold: float | None
    categories: frozenset | None
    default_left: bool

    def goes_left(self, rows):
        values = rows[:, self.feature]
        if self.categories is None:
            left = values < self.threshold
        else:
            left = ~np.isin(values, list(self.categories))
        return np.where(np.isnan(values), self.default_left, left)


def ensemble(file):
    booster = file["learner"]["gradient_booster"]
    return booster.get("gbtree", booster)["model"]


def trees(file):
    return ensemble(file)["trees"]


def dart_weights(file):
    return file["learner"]["gradient_booster"].get("weight_drop") or ensemble(file).get(
        "weight_drop", []
    )


def node_arrays(tree):
    """The lists with an entry for each node."""
    lists = {name: value for name, value in tree.items() if isinstance(value, list)}
    return {name: value for name, value in lists.items() if not name.startswith("categories")}


def category_sets(tree):
    spans = (tree.get(f"categories_{part}", []) for part in ("nodes", "segments", "sizes"))
    return {
        node: frozenset(tree.get("categories", [])[start : start + size])
        for node, start, size in zip(*spans, strict=False)
    }


def store_category_sets(tree, sets):
    nodes = sorted(sets)
    sizes = [len(sets[node]) for node in nodes]
    tree["categories"] = [code for node in nodes for code in sorted(sets[node])]
    tree["categories_nodes"], tree["categories_sizes"] = nodes, sizes
    tree["categories_segments"] = np.cumsum([0, *sizes])[:-1].tolist()


def splits(tree):
    """By node. An edited tree's lists may differ in length, and it may have no split types."""
    tree = {"split_type": repeat(0)} | tree
    sets, found = category_sets(tree), {}
    names = ("left_children", "split_indices", "split_conditions", "split_type", "default_left")
    for node, fields in enumerate(zip(*(tree[name] for name in names), strict=False)):
        child, feature, threshold, categorical, default_left = fields
        if child != -1:
            test = (None, sets.get(node, frozenset())) if categorical else (f32(threshold), None)
            found[node] = Split(feature, *test, bool(default_left))
    return found


def f32(value):
    return float(np.float32(value))


def neighbours(value):
    """The float32 below and the one above."""
    return np.nextafter(np.float32(value), np.float32([-np.inf, np.inf])).tolist()
