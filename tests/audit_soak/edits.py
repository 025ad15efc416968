"""Edits of a saved model. Each changes the file in place, and need not change any prediction."""

import re
from collections import defaultdict
from copy import deepcopy

import numpy as np
import xgboost

from tests.audit_soak.data import log_uniform, pick
from tests.audit_soak.models import OBJECTIVES, RELEASE, quantile_cuts, save
from tests.audit_soak.saved import (
    category_sets,
    dart_weights,
    ensemble,
    f32,
    neighbours,
    node_arrays,
    splits,
    store_category_sets,
    trees,
)

NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][-+]?\d+)?")
WORDS = ["gbtree", "dart", "c", "q", "float", "int", "normal", "logistic", "extreme", "mean", ""]


def one_or_many(random, places):
    share = pick(random, [0, 0, 0, 0, 0.1, 0.5, 1])
    chosen = [place for place in places if random.random() < share]
    return chosen or ([pick(random, places)] if places else [])


def some_splits(random, file, wanted=lambda split: True):
    places = [(tree, *each) for tree in trees(file) for each in splits(tree).items()]
    return one_or_many(random, [place for place in places if wanted(place[-1])])


def some_leaves(random, file):
    places = [(tree, *each) for tree in trees(file) for each in enumerate(tree["left_children"])]
    return one_or_many(random, [(tree, node) for tree, node, child in places if child == -1])


def other_number(random, value):
    change = pick(random, [-1, 1]) * log_uniform(random, 1e-5, 1)
    near = [value * (1 + change), value + change]
    far = [0.0, -value, 50.0, pick(random, [np.nan, np.inf, -np.inf, 1e30])]
    return f32(pick(random, near if random.random() < 0.8 else far))


def other_value(random, value):
    if isinstance(value, float):
        return other_number(random, value)
    if isinstance(value, int):
        return pick(random, [value + 1, value - 1, value + 2, 1 - value, 0, -1, value + 256])
    if isinstance(value, str):
        if not (numbers := list(NUMBER.finditer(value))):
            return pick(random, WORDS)
        number = pick(random, numbers)
        old = float(number[0]) if number[1] or number[2] else int(number[0])
        return f"{value[: number.start()]}{other_value(random, old)}{value[number.end() :]}"
    if isinstance(value, list) and value:
        return pick(random, [value[:-1], value[1:], value[::-1], value + value[-1:], []])
    return pick(random, [[], {}, [0]])


def fields(holder, path=""):
    """(path, holder, key) of everything in the document. A list's items share one path."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        here = f"{path}/{key if isinstance(holder, dict) else '*'}"
        yield here, holder, key
        if isinstance(value, dict | list):
            yield from fields(value, here)


def any_field(random, file, training):
    """Returns the field's path."""
    places = defaultdict(list)
    for path, holder, key in fields(file):
        places[path].append((holder, key))
    path = pick(random, list(places))
    for holder, key in one_or_many(random, places[path]):
        if isinstance(holder, dict) and (isinstance(holder[key], dict) or random.random() < 0.1):
            del holder[key]
        else:
            holder[key] = other_value(random, holder[key])
    return path


def leaf_values(random, file, training):
    for tree, node in some_leaves(random, file):
        tree["split_conditions"][node] = other_number(random, tree["split_conditions"][node])


def _move_thresholds(random, file, options):
    """Each to one of `options(feature)` beside it, all in one direction."""
    step = pick(random, [-1, 1]) * pick(random, [1, 1, 1, 2, 5, 30])
    for tree, node, split in some_splits(random, file, lambda split: split.categories is None):
        values = options(split.feature)
        beyond = values[values > split.threshold] if step > 0 else values[values < split.threshold]
        if len(beyond):
            nearest_first = beyond if step > 0 else beyond[::-1]
            tree["split_conditions"][node] = f32(nearest_first[: abs(step)][-1])


def _values(training, feature):
    column = training.data.rows[:, feature]
    return np.unique(column[~np.isnan(column)])


def threshold_to_a_value(random, file, training):
    _move_thresholds(random, file, lambda feature: _values(training, feature))


def threshold_to_a_cut(random, file, training):
    cuts = quantile_cuts(training.data, training.max_bin)
    _move_thresholds(random, file, lambda feature: cuts[feature])


def threshold_between_values(random, file, training):
    share = pick(random, [0.5, random.random()])

    def between(feature):
        values = _values(training, feature)
        return values[:-1] + np.float32(share) * np.diff(values)

    _move_thresholds(random, file, between)


def threshold_nudged(random, file, training):
    for tree, node, split in some_splits(random, file, lambda split: split.categories is None):
        options = [*neighbours(split.threshold), other_number(random, split.threshold)]
        tree["split_conditions"][node] = pick(random, options)


def split_feature(random, file, training):
    numerical = [i for i, count in enumerate(training.data.category_counts) if not count]
    for tree, node, _ in some_splits(random, file, lambda split: split.categories is None):
        feature = tree["split_indices"][node] = pick(random, numerical)
        tree["split_conditions"][node] = f32(pick(random, _values(training, feature)))


def missing_direction(random, file, training):
    for tree, node, split in some_splits(random, file):
        tree["default_left"][node] = int(not split.default_left)


def category_set(random, file, training):
    for tree, node, split in some_splits(random, file, lambda split: split.categories):
        code = int(random.integers(training.data.category_counts[split.feature] + 1))
        store_category_sets(tree, category_sets(tree) | {node: split.categories ^ {code}})


def mirrored_categories(random, file, training):
    """The same rows reach the same leaves, and a new category goes the other way."""
    for tree, node, split in some_splits(random, file, lambda split: split.categories):
        others = set(range(training.data.category_counts[split.feature])) - split.categories
        left, right = tree["left_children"][node], tree["right_children"][node]
        if tree["left_children"][left] == tree["left_children"][right] == -1:
            store_category_sets(tree, category_sets(tree) | {node: others})
            tree["default_left"][node] = int(not split.default_left)
            for values in node_arrays(tree).values():
                values[left], values[right] = values[right], values[left]


def child_links(random, file, training):
    for tree, node, _ in some_splits(random, file):
        left, right = tree["left_children"], tree["right_children"]
        if random.random() < 0.5:
            left[node], right[node] = right[node], left[node]
        else:  # a later node, since a loop only hangs xgboost
            pick(random, [left, right])[node] = int(random.integers(node + 1, len(left)))


def _append_leaves(random, tree, like, parent):
    """Two copies of a leaf, the second with another value. Returns the index of the first."""
    first = len(tree["parents"])
    for values in node_arrays(tree).values():
        values += [values[like]] * 2
    tree["parents"][first:] = [parent] * 2
    tree["split_conditions"][-1] = other_number(random, tree["split_conditions"][-1])
    tree["tree_param"]["num_nodes"] = str(first + 2)
    return first


def hidden_leaf(random, file, training):
    """A leaf that no link names, but that follows a left child."""
    for tree, leaf in some_leaves(random, file):
        if leaf in tree["left_children"]:
            parent = tree["left_children"].index(leaf)
            tree["left_children"][parent] = _append_leaves(random, tree, leaf, parent)


def added_split(random, file, training):
    """Below a leaf, with a side that no training row reaches."""
    for tree, leaf in some_leaves(random, file):
        feature = int(random.integers(len(training.data.category_counts)))
        first = _append_leaves(random, tree, leaf, leaf)
        tree["left_children"][leaf], tree["right_children"][leaf] = first, first + 1
        tree["split_indices"][leaf], tree["default_left"][leaf] = feature, 1
        tree["split_conditions"][leaf] = f32(_values(training, feature)[-1] + 1)
        tree["sum_hessian"][first + 1] = 0.0


def _own_leaf(tree, node, training):
    eta = training.params.get("eta", 0.3) / training.params.get("num_parallel_tree", 1)
    return f32(tree["base_weights"][node] * eta)


def pruned_split(random, file, training):
    """It becomes the leaf that it would have been."""
    for tree, node, _ in some_splits(random, file):
        tree["left_children"][node] = tree["right_children"][node] = -1
        tree["split_conditions"][node] = _own_leaf(tree, node, training)
        tree["loss_changes"][node], tree["split_type"][node] = 0.0, 0
        tree["split_indices"][node] = tree["default_left"][node] = 0
        store_category_sets(tree, {n: s for n, s in category_sets(tree).items() if n != node})


def tree_to_one_leaf(random, file, training):
    for tree in one_or_many(random, trees(file)):
        value = pick(random, [0.0, _own_leaf(tree, 0, training), f32(random.normal())])
        for values in node_arrays(tree).values():
            del values[1:]
        store_category_sets(tree, {})
        tree |= {"left_children": [-1], "right_children": [-1], "split_conditions": [value]}
        tree |= {"split_indices": [0], "split_type": [0], "default_left": [0]}
        tree |= {"loss_changes": [0.0]}
        tree["tree_param"] |= {"num_nodes": "1", "num_deleted": "0"}


def _rearranged(random, items):
    """Two swapped, one dropped, one repeated, one in another's place, or the last ones dropped."""
    items = list(items)
    i, j = random.integers(len(items), size=2)
    match random.integers(5):
        case 0:
            items[i], items[j] = items[j], items[i]
        case 1:
            del items[i]
        case 2:
            items.insert(i, items[i])
        case 3:
            items[i] = items[j]
        case 4:
            del items[i + 1 :]
    return items


def _round_starts(model):
    """xgboost 1.7 does not store them."""
    parallel = int(model["gbtree_model_param"]["num_parallel_tree"])
    even = range(0, len(model["trees"]) + 1, parallel * (max(model["tree_info"]) + 1))
    return model.get("iteration_indptr", even)


def _keep_trees(file, order):
    model = ensemble(file)
    per_round = _round_starts(model)[1]
    model["trees"] = [deepcopy(model["trees"][old]) | {"id": new} for new, old in enumerate(order)]
    model["tree_info"] = [model["tree_info"][new % per_round] for new in range(len(order))]
    if "iteration_indptr" in model:
        model["iteration_indptr"] = [*range(0, len(order), per_round), len(order)]
    model["gbtree_model_param"]["num_trees"] = str(len(order))
    if weights := dart_weights(file):
        weights[:] = [weights[old] for old in order]


def tree_order(random, file, training):
    _keep_trees(file, _rearranged(random, range(len(trees(file)))))


def round_order(random, file, training):
    starts = _round_starts(ensemble(file))
    rounds = _rearranged(random, map(range, starts, starts[1:]))
    _keep_trees(file, [tree for each in rounds for tree in each])


def _swap_two(random, items):
    if len(items) > 1:
        i, j = random.choice(len(items), 2, replace=False)
        items[i], items[j] = items[j], items[i]


def tree_ids(random, file, training):
    """Older releases put a tree where its id says, wherever the file lists it."""
    ids = [tree["id"] for tree in trees(file)]
    _swap_two(random, ids)
    for tree, new in zip(trees(file), ids, strict=True):
        tree["id"] = new


def tree_outputs(random, file, training):
    _swap_two(random, ensemble(file)["tree_info"])


def feature_names(random, file, training):
    _swap_two(random, file["learner"]["feature_names"])


def category_names(random, file, training):
    """Two of one column change places. They are all of one length."""
    stored = ensemble(file).get("cats", {"enc": []})
    key = "utf8_bytes" if RELEASE >= (3, 5) else "values"
    for feature in one_or_many(random, [i for i, c in enumerate(stored["enc"]) if c.get(key)]):
        column, span = stored["enc"][feature], stored["feature_segments"][feature : feature + 2]
        names = np.reshape(column[key], (len(column["offsets"]) - 1, -1)).tolist()
        _swap_two(random, names)
        column[key] = np.ravel(names).tolist()
        stored["sorted_idx"][slice(*span)] = sorted(range(len(names)), key=names.__getitem__)


def intercept(random, file, training):
    stored = file["learner"]["learner_model_param"]
    stored["base_score"] = other_value(random, stored["base_score"])


def tree_weights(random, file, training):
    """DART's, which are added to a model that has none."""
    if not dart_weights(file):
        learner, ones = file["learner"], [1.0] * len(trees(file))
        dart = {"name": "dart", "gbtree": learner["gradient_booster"], "weight_drop": ones}
        if random.random() < 0.5:
            learner["gradient_booster"] = dart
        else:
            ensemble(file)["weight_drop"] = ones
    weights = dart_weights(file)
    for index in one_or_many(random, range(len(weights))):
        weights[index] = pick(random, [1.0, other_number(random, weights[index])])


def objective(random, file, training):
    """Its name alone, or with the settings that xgboost stores for the new one."""
    name = pick(random, OBJECTIVES)
    if name.startswith("multi:") or random.random() < 0.3:
        file["learner"]["objective"]["name"] = name
    else:
        params = {"objective": name, "quantile_alpha": 0.5, "expectile_alpha": 0.5}
        untrained = xgboost.Booster(params | {"num_feature": 1, "nthread": 1})
        file["learner"]["objective"] = save(untrained)["learner"]["objective"]


# These leave well-formed trees, which xgboost can refresh and does not crash on.
SPLIT_EDITS = [
    *(threshold_to_a_value, threshold_to_a_cut, threshold_between_values, threshold_nudged),
    *(split_feature, missing_direction, category_set),
]
# In the order in which they can be combined: each may break what the earlier ones rely on.
EDITS = [
    *SPLIT_EDITS,
    *(mirrored_categories, leaf_values, leaf_values, pruned_split, added_split, hidden_leaf),
    *(child_links, tree_to_one_leaf, round_order, tree_order, tree_ids, tree_outputs),
    *(feature_names, category_names, intercept, tree_weights, objective),
    *[any_field] * 12,  # most of its edits change no prediction, or do not load
]
