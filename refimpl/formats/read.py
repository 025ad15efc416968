"""Read any tree or linear model that xgboost 1.7 or newer saved.

An edited file is read as xgboost reads it, or is refused: what is judged must be what predicts.
"""

import re
import warnings
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from refimpl.arrays import Floats
from refimpl.errors import InvalidInput
from refimpl.formats.category_names import NAMES_SINCE, read_names
from refimpl.formats.decode import MAX_BYTES, decode, read_decimal, read_floats
from refimpl.formats.fields import read_count, read_index
from refimpl.formats.newer import NewerReleaseWarning, refuse_novelties
from refimpl.formats.settings import saved_settings
from refimpl.formats.trees import read_tree
from refimpl.formats.write import LIST_INTERCEPT_SINCE
from refimpl.model import Model
from refimpl.objectives import find_objective
from refimpl.params import Params
from refimpl.releases import RELEASES, Release, find_release, is_newer

MAX_FEATURES = 2**24
MAX_OUTPUTS = 2**16

_NUMBER = r"-?[0-9]{1,18}(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?"
NOT_SET = str(2**32 - 1)  # how xgboost saves an unsigned parameter that was not given
_WAY_OUT = "save the model again with xgboost's save_model"


def load_model(path: str | PathLike[str]) -> Model:
    """Read a JSON or UBJSON file, whatever its suffix."""
    try:
        with Path(path).open("rb") as file:
            return read_model(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}", "model") from error
    except InvalidInput as error:
        raise InvalidInput(f"{path}: {error}", "model") from error


def read_model(saved: Mapping[str, Any] | bytes | bytearray) -> Model:
    """Read the content of a saved model, or the document decoded from it."""
    document = decode(bytes(saved)) if isinstance(saved, bytes | bytearray) else saved
    if isinstance(document, list):
        raise InvalidInput(f"this looks like a dump, which has no intercept or link; {_WAY_OUT}")
    newer = ""
    try:
        learner = document["learner"]
        major, minor, *_ = version = tuple(map(int, document["version"]))
        if is_newer(f"{major}.{minor}"):
            newer = f"xgboost {major}.{minor} is newer than the table of releases"
            refuse_novelties(document)
        model = _model(learner, version)
    except (KeyError, ValueError, TypeError, IndexError, AttributeError, OverflowError) as error:
        absent = isinstance(error, KeyError)
        if newer:
            cause = f"it has no field {error}" if absent else error
            message = f"{newer}, and its model cannot be read: {cause}; upgrade xgb-conformance"
        else:
            cause = f"has no field {error}" if absent else f"is damaged: {error}"
            message = f"the model {cause}; {_WAY_OUT}"
        raise InvalidInput(message) from error
    if newer:
        taken = model.objective.release.name
        message = f"{newer}, so its model is scored as {taken} would; check the predictions"
        warnings.warn(message, NewerReleaseWarning, stacklevel=2)
    return model


def _model(learner: Mapping[str, Any], version: tuple[int, ...]) -> Model:
    shape, booster = learner["learner_model_param"], learner["gradient_booster"]
    classes, targets = read_count(shape, "num_class"), read_count(shape, "num_target", 1)
    if min(classes, targets) > 1:
        raise InvalidInput(f"it has both {classes} classes and {targets} targets")
    outputs = read_index(max(classes, targets, 1), MAX_OUTPUTS + 1, "its number of outputs is")
    features = read_index(read_count(shape, "num_feature"), MAX_FEATURES + 1, "num_feature is")
    types = tuple(map(str, learner.get("feature_types", ())))
    names = tuple(map(str, learner.get("feature_names", ())))
    if not features or {len(types), len(names)} - {0, features}:
        raise InvalidInput(f"it has {features} features, {len(names)} names and {len(types)} types")
    release = _release(version)
    model = Model(
        objective=find_objective(_params(learner["objective"], classes, release), release),
        base_score=_intercept(shape["base_score"], outputs, version),
        feature_count=features,
        trees_per_round=outputs,
        categorical=frozenset(index for index, kind in enumerate(types) if kind == "c"),
        version=version,
        feature_names=names,
        feature_types=types,
        attributes={str(key): str(value) for key, value in learner.get("attributes", {}).items()},
    )
    alphas = model.objective.params.quantile_alpha or model.objective.params.expectile_alpha
    if alphas and len(alphas) != outputs:
        raise InvalidInput(f"it has {len(alphas)} alphas for {outputs} outputs")
    if booster["name"] == "gblinear":
        weights = read_floats(booster["model"]["weights"]).reshape(features + 1, outputs)
        # gblinear trains and predicts every output from the first intercept.
        return replace(model, linear=weights, base_score=model.base_score[:1].repeat(outputs))
    if booster["name"] not in ("gbtree", "dart"):
        raise InvalidInput(f"its booster is {booster['name']!r:.40}")
    return _with_trees(model, booster)


def _release(version: tuple[int, ...]) -> Release:
    """Files older than every covered release are scored as the oldest scores them."""
    oldest = next(iter(RELEASES))
    major, minor = max(version[:2], tuple(map(int, oldest.split("."))))
    return find_release(f"{major}.{minor}")


def _params(objective: Mapping[str, Any], classes: int, release: Release) -> Params:
    """The objective's settings. A saved model keeps no tree parameters."""
    name = str(objective["name"])
    settings = {
        key: value
        for title, keys in saved_settings(name).items()
        for key, value in objective.get(title, {}).items()
        if key in keys and value != NOT_SET
    }
    if release.poisson_hessian_is_blended:  # it then has no setting of its own
        settings.pop("max_delta_step", None)
    if (own := read_count(settings, "num_class", classes)) != classes:  # the softmax goes by it
        raise InvalidInput(f"num_class is {classes} for its trees, and {own} for its objective")
    return Params.parse({**settings, "objective": name, "num_class": classes}, release)


def _intercept(text: str, outputs: int, version: tuple[int, ...]) -> Floats:
    """Written as "5E-1" or, from 3.1, as "[5E-1,2E0]"."""
    if not re.fullmatch(rf"{_NUMBER}|\[{_NUMBER}(, *{_NUMBER})*\]", text):
        raise InvalidInput(f"base_score is {text!r:.40}, which is not one or more finite numbers")
    digits = text.upper().partition("E")[0].replace(".", "").lstrip("-0")
    if version < LIST_INTERCEPT_SINCE and ("[" in text or len(digits) > 9):
        raise InvalidInput("its release reads base_score as 0.5 if it is a list or over 9 digits")
    numbers = read_floats([read_decimal(each) for each in text.strip("[]").split(",")])
    if len(numbers) not in (1, outputs):
        raise InvalidInput(f"base_score has {len(numbers)} entries for {outputs} outputs")
    return numbers.repeat(outputs // len(numbers))


def _with_trees(model: Model, booster: Mapping[str, Any]) -> Model:
    forest = (booster["gbtree"] if booster["name"] == "dart" else booster)["model"]
    count, outputs = read_count(forest["gbtree_model_param"], "num_trees"), model.output_count
    if not len(forest["trees"]) == len(forest["tree_info"]) == count:
        raise InvalidInput(f"trees and tree_info do not both have num_trees = {count} entries")

    groups = []  # a saved tree gives one tree, or one for each output
    for index, saved in enumerate(forest["trees"]):
        try:
            if saved.get("id", index) != index:  # xgboost would put it in another place
                raise InvalidInput(f"its id is {saved['id']!r:.40}")
            _check_release_reads(saved, "leaf_weights", (3, 2), model)
            groups.append(read_tree(saved, model.feature_count))
        except InvalidInput as error:
            raise InvalidInput(f"tree {index}: {error}") from error
    width = max(map(len, groups), default=1)
    if width not in (1, outputs) or any(len(group) != width for group in groups):
        raise InvalidInput(f"its leaves do not all hold one value, or all hold {outputs}")
    tree_outputs = [read_index(each, outputs, "tree_info has") for each in forest["tree_info"]]

    dropout = _weight_drop(booster, forest, model)
    weights = dropout if len(dropout) else np.ones(count, np.float32)

    parallel = read_count(forest["gbtree_model_param"], "num_parallel_tree", 1)
    params = replace(
        model.objective.params,
        num_parallel_tree=parallel,
        booster="dart" if len(dropout) else "gbtree",
    )
    per_round = parallel * (max(tree_outputs, default=0) + 1)
    starts = forest.get("iteration_indptr", range(0, count + 1, per_round))
    starts = [read_index(start, count + 1, "iteration_indptr has") for start in starts]
    if parallel < 1 or starts != sorted(starts) or (starts[0], starts[-1]) != (0, count):
        raise InvalidInput(f"its rounds do not divide up its {count} trees")

    splits = [node.split for group in groups for _, node in group[0].walk() if node.split]
    categorical = {split.feature for split in splits if split.categories}
    _check_release_reads(forest, "cats", NAMES_SINCE, model)
    names = read_names(forest.get("cats", {}), model.feature_count)
    return replace(
        model,
        objective=replace(model.objective, params=params),
        trees=[tree for group in groups for tree in group],
        tree_outputs=tree_outputs if width == 1 else list(range(outputs)) * count,
        tree_weights=weights.repeat(width),
        trees_per_round=parallel * outputs,
        categorical=model.categorical.union(categorical, names),
        vector_leaves=width > 1,
        round_starts=tuple(start * width for start in starts),
        category_names=names,
        category_encoding=forest["cats"] if names else None,
    )


def _weight_drop(booster: Mapping[str, Any], forest: Mapping[str, Any], model: Model) -> Floats:
    """DART's weights stand beside the trees' model up to 3.3, and inside it from 3.4."""
    if "weight_drop" in booster and "weight_drop" in forest:
        raise InvalidInput("it has weight_drop in two places")
    is_dart, count = booster["name"] == "dart", len(forest["trees"])
    if not is_dart:
        _check_release_reads(booster, "weight_drop", (3, 3), model)
    _check_release_reads(forest, "weight_drop", (3, 4), model)
    weights = read_floats(booster.get("weight_drop", forest.get("weight_drop", [])))
    if len(weights) != count and (is_dart or len(weights)):
        raise InvalidInput(f"weight_drop has {len(weights)} entries for {count} trees")
    return weights


def _check_release_reads(
    section: Mapping[str, Any], field: str, since: tuple[int, int], model: Model
) -> None:
    """The release that a file names would ignore a newer field, and later ones would not."""
    if field in section and model.version < since:
        release = ".".join(map(str, model.version))
        raise InvalidInput(f"it has {field} where its own release, {release:.20}, does not read it")
