"""Read one saved tree: parallel arrays, with an entry for each node."""

import math
from collections.abc import Container, Mapping
from typing import Any

from refimpl.arrays import Floats
from refimpl.data import CATEGORY_LIMIT
from refimpl.errors import InvalidInput
from refimpl.formats.decode import read_floats
from refimpl.formats.fields import read_count, read_flag, read_index
from refimpl.tree import Node, Split

MAX_DEPTH = 1000
NO_CHILD = -1
DELETED = 2**31 - 1  # the split_indices entry of a pruned node


def read_tree(saved: Mapping[str, Any], feature_count: int) -> list[Node]:
    """One tree, or with vector leaves one tree for each output."""
    size = read_count(saved["tree_param"], "num_nodes")

    def column(name: str) -> Any:
        if len(saved[name]) != size:
            raise InvalidInput(f"{name} has {len(saved[name])} entries for {size} nodes")
        return saved[name]

    def statistic(name: str) -> list[Any]:  # early vector-leaf trees have none
        return list(read_floats(column(name)).tolist()) if name in saved else [None] * size

    children = _reachable(column("left_children"), column("right_children"))
    conditions = read_floats(column("split_conditions"))
    features, missing_left = column("split_indices"), column("default_left")
    categories = _categories(saved, column("split_type") if "split_type" in saved else [])
    splits = {}
    for id_ in filter(children.get, children):
        feature = read_index(features[id_], feature_count, f"node {id_} splits on feature")
        threshold = math.nan if id_ in categories else float(conditions[id_])
        if math.isnan(threshold) and id_ not in categories:
            raise InvalidInput(f"node {id_} has neither a threshold nor categories")
        default = read_flag(missing_left[id_], f"node {id_} has default_left")
        splits[id_] = Split(feature, threshold, default, categories.get(id_))
    if "parents" in saved:
        _check_parents(children, column("parents"))
    _check_deleted(children, features, read_count(saved["tree_param"], "num_deleted", 0))

    gains, covers = statistic("loss_changes"), statistic("sum_hessian")
    leaves = _leaves(saved, [id_ for id_ in children if id_ not in splits], conditions)
    width = len(next(iter(leaves.values())))
    weights = statistic("base_weights") if width == 1 else [None] * size
    roots = []
    for output in range(width):
        nodes: dict[int, Node] = {}
        for id_, below in reversed(children.items()):
            node = nodes[id_] = Node(cover=covers[id_], base_weight=weights[id_], id=id_)
            if below:
                node.split, node.gain = splits[id_], gains[id_]
                node.children = (nodes[below[0]], nodes[below[1]])
            else:
                node.leaf = leaves[id_][output]
        roots.append(nodes[0])
    return roots


def _reachable(lefts: list[int], rights: list[int]) -> dict[int, tuple[int, ...]]:
    """The children of each node, parents first. Pruned nodes stay in the arrays, unreached."""
    children: dict[int, tuple[int, ...]] = {}
    queue = [(0, 0)]
    for id_, depth in queue:
        if id_ in children:
            raise InvalidInput(f"node {id_} is reached twice, by a cycle or from two parents")
        if depth > MAX_DEPTH:
            raise InvalidInput(f"it is deeper than the limit of {MAX_DEPTH}")
        below = () if lefts[id_] == NO_CHILD else (lefts[id_], rights[id_])
        children[id_] = below
        for child in below:
            queue.append((read_index(child, len(lefts), f"node {id_} has child"), depth + 1))
        if below and rights[id_] != lefts[id_] + 1:  # xgboost goes now to one, now to the other
            raise InvalidInput(f"the right child of node {id_} is {rights[id_]}, not left + 1")
    return children


def _check_parents(children: Mapping[int, tuple[int, ...]], parents: list[int]) -> None:
    for id_ in filter(children.get, children):
        left, right = children[id_]
        if parents[left] != id_ or parents[right] != id_:
            raise InvalidInput(f"parents does not name node {id_} as the parent of its children")
    for parent in parents[1:]:
        read_index(parent, len(parents), "parents has")


def _check_deleted(reached: Container[int], features: list[int], count: int) -> None:
    deleted = [id_ for id_, feature in enumerate(features) if feature == DELETED]
    if len(deleted) != count or any(id_ in reached for id_ in deleted):
        raise InvalidInput(f"its pruned nodes are not num_deleted = {count} nodes outside the tree")


def _leaves(saved: Mapping[str, Any], ids: list[int], conditions: Floats) -> dict[int, list[float]]:
    width = read_count(saved["tree_param"], "size_leaf_vector", 1)
    if width <= 1:
        table, places = conditions[:, None], ids
    elif "leaf_weights" in saved:
        table = read_floats(saved["leaf_weights"]).reshape(-1, width)
        places = [saved["right_children"][id_] for id_ in ids]
        if len(set(places)) < len(places):
            raise InvalidInput("two leaves share a row of leaf_weights")
    else:
        table, places = read_floats(saved["base_weights"]).reshape(-1, width), ids
    rows = [read_index(place, len(table), "a leaf has row") for place in places]
    return dict(zip(ids, table[rows].tolist(), strict=True))


def _categories(saved: Mapping[str, Any], kinds: list[int]) -> dict[int, frozenset[int]]:
    """The categories that go right, by node."""
    names = ("categories_nodes", "categories_segments", "categories_sizes")
    codes = [
        read_index(code, CATEGORY_LIMIT, "it has category") for code in saved.get("categories", ())
    ]
    sets, end = [], 0
    for id_, start, size in zip(*(saved.get(name, ()) for name in names), strict=True):
        if not end <= start < start + size <= len(codes):
            raise InvalidInput(f"the categories of node {id_!r} are out of range")
        end = start + size
        sets.append(frozenset(codes[start:end]))
    ids = [id_ for id_, kind in enumerate(kinds) if read_flag(kind, "split_type has")]
    if list(saved.get("categories_nodes", ())) != ids:  # xgboost loses those that are out of order
        raise InvalidInput("split_type and categories_nodes list different nodes")
    return dict(zip(ids, sets, strict=True))
