"""Write a model as the JSON that its release of xgboost loads."""

import json
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import float32
from refimpl.errors import InvalidInput
from refimpl.formats.settings import saved_settings
from refimpl.params import Params
from refimpl.tree import Node, Split

if TYPE_CHECKING:
    from refimpl.model import Model

NO_PARENT = 2**31 - 1
LIST_INTERCEPT_SINCE = (3, 1)
_LAMBDARANK_SINCE = (2, 0)  # before, the ranking objectives need a section of another name


def save_model(model: "Model", path: str | PathLike[str]) -> None:
    if Path(path).suffix.lower() == ".ubj":
        raise InvalidInput(f"{path}: the model is saved as JSON, so name it .json", "path")
    # xgboost reads UTF-8, but leaves \u escapes as they are.
    text = json.dumps(model_document(model), ensure_ascii=False, separators=(",", ":"))
    Path(path).write_text(text, encoding="utf-8")


def model_document(model: "Model") -> dict[str, Any]:
    """What `save_model` writes, as plain dictionaries and lists."""
    params = model.objective.params
    version = model.version or (*map(int, model.objective.release.name.split(".")), 0)
    types = ["c" if each in model.categorical else "q" for each in range(model.feature_count)]
    classes = model.output_count if params.objective.startswith("multi:") else 0
    learner = {
        "attributes": dict(model.attributes),
        "feature_names": list(model.feature_names),
        "feature_types": list(model.feature_types or (types if model.categorical else ())),
        "gradient_booster": _booster(model),
        "learner_model_param": {
            "base_score": _intercept(model, version),
            "boost_from_average": "0",
            "num_class": str(classes),
            "num_feature": str(model.feature_count),
            "num_target": str(1 if classes else model.output_count),
        },
        "objective": {"name": params.objective, **_objective_settings(params)},
    }
    if params.objective.startswith("rank:") and version < _LAMBDARANK_SINCE:
        learner["objective"] = {"name": params.objective, "lambda_rank_param": {}}
    return {"learner": learner, "version": list(version)}


def _intercept(model: "Model", version: tuple[int, ...]) -> str:
    """Older releases read a list as 0.5 without a word, so one number is written bare."""
    numbers = [f"{value:.8E}" for value in _floats(model.base_score)]
    if len(set(numbers)) == 1 and version < LIST_INTERCEPT_SINCE:
        return numbers[0]
    return f"[{','.join(numbers)}]"


def _objective_settings(params: Params) -> dict[str, Any]:
    return {
        title: {name: _setting(getattr(params, name)) for name in names}
        for title, names in saved_settings(params.objective).items()
    }


def _setting(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{','.join(map(_setting, value))}]"
    return value if isinstance(value, str) else f"{value:.9g}"


def _booster(model: "Model") -> dict[str, Any]:
    if model.linear is not None:
        return {"name": "gblinear", "model": {"weights": _floats(model.linear.ravel())}}
    forest: dict[str, Any] = {
        "gbtree_model_param": {
            "num_parallel_tree": str(max(1, model.trees_per_round // model.output_count)),
            "num_trees": str(len(model.trees)),
        },
        "iteration_indptr": list(model.round_bounds),
        "tree_info": [int(output) for output in model.tree_outputs],
        "trees": [_tree(tree, id_, model.feature_count) for id_, tree in enumerate(model.trees)],
    }
    if model.category_encoding:
        forest["cats"] = model.category_encoding
    booster = {"name": "gbtree", "model": forest}
    if np.all(float32(model.tree_weights) == 1):
        return booster
    # Of DART's three layouts this is the one that every release reads.
    return {"name": "dart", "gbtree": booster, "weight_drop": _floats(model.tree_weights)}


def _tree(root: Node, id_: int, feature_count: int) -> dict[str, Any]:
    nodes = [node for _, node in root.walk()]
    if {node.id for node in nodes} == set(range(len(nodes))):
        nodes.sort(key=lambda node: node.id or 0)
    place = {node: index for index, node in enumerate(nodes)}
    parent = {child: place[node] for node in nodes for child in node.children}
    splits = [node.split or Split(0, node.leaf) for node in nodes]
    sets = {i: sorted(each.categories) for i, each in enumerate(splits) if each.categories}
    sizes = [len(codes) for codes in sets.values()]
    return {
        "base_weights": _floats([0 if node.split else node.leaf for node in nodes]),
        "categories": [int(code) for codes in sets.values() for code in codes],
        "categories_nodes": list(sets),
        "categories_segments": np.cumsum([0, *sizes])[:-1].tolist(),
        "categories_sizes": sizes,
        "default_left": [int(bool(split.missing_left)) for split in splits],
        "id": id_,
        "left_children": [place[node.children[0]] if node.split else -1 for node in nodes],
        "loss_changes": _floats([node.gain or 0 for node in nodes]),
        "parents": [parent.get(node, NO_PARENT) for node in nodes],
        "right_children": [place[node.children[1]] if node.split else -1 for node in nodes],
        "split_conditions": _floats([0 if each.categories else each.threshold for each in splits]),
        "split_indices": [int(split.feature) for split in splits],
        "split_type": [int(index in sets) for index in range(len(nodes))],
        "sum_hessian": _floats([node.cover or 0 for node in nodes]),
        "tree_param": {
            "num_deleted": "0",
            "num_feature": str(feature_count),
            "num_nodes": str(len(nodes)),
            "size_leaf_vector": "1",
        },
    }


def _floats(values: ArrayLike) -> list[float]:
    """Nine digits: they name one float32 even via a float64, and xgboost misreads longer ones."""
    return [float(f"{value:.8e}") for value in float32(values).tolist()]
