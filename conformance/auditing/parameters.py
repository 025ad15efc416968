"""Parameters as users have them: for `xgboost.train`, for a wrapper, or from `save_config`."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from conformance.document import Document, read_text
from conformance.text import float32_text
from refimpl.errors import InvalidInput
from refimpl.formats.read import NOT_SET
from refimpl.model import Model
from refimpl.params import ALIASES, ONLY_DEFAULT, Params

_NAMES = {each.name for each in fields(Params)}
_ROUNDS = ("n_estimators", "num_boost_round", "num_round")
# Arguments of the wrappers and of `train` that do not shape a tree.
_BESIDE_THE_TREES = {
    *("callbacks", "early_stopping_rounds", "enable_categorical", "feature_types", "gpu_id"),
    *("importance_type", "predictor", "silent", "use_label_encoder", "verbose", "verbose_eval"),
}
# What a model stores and predicts with, so that no parameter can stand in for it.
_STORED = ("objective", "num_class", "num_parallel_tree", "base_score")


@dataclass(frozen=True)
class Given:
    values: dict[str, Any]  # under their scikit-learn names, not yet checked
    missing: float = np.nan
    rounds: Any = None
    device: str = "cpu"
    from_booster: bool = False


def read_parameters(params: Any) -> dict[str, Any]:
    """From a mapping, a list of pairs, the text of `save_config`, or a YAML or JSON file."""
    if isinstance(params, str) and params.lstrip().startswith("{"):
        params = _document(Path("params"), params)
    elif isinstance(params, str | os.PathLike):
        params = _document(Path(params), None)
    try:
        params = dict(params)
    except (TypeError, ValueError):
        raise InvalidInput("parameters must map names to values, such as eta: 0.1") from None
    if "learner" in params:
        params = _from_config(params["learner"])
    named: dict[str, Any] = {}
    for key, value in params.items():
        name = ALIASES.get(key, key)
        if value is not None:
            if name in named:
                raise InvalidInput(f"{key} sets {name} a second time", key)
            named[name] = value
    return named


def sort_out(named: Mapping[str, Any]) -> Given:
    """Take apart what shapes the trees from what else a training script passes."""
    values = {key: value for key, value in named.items() if key not in _BESIDE_THE_TREES}
    rounds = [values.pop(key) for key in _ROUNDS if key in values]
    device = str(values.pop("device", "cpu"))
    if values.get("tree_method") == "gpu_hist":
        values["tree_method"], device = "hist", "cuda"
    missing = values.pop("missing", np.nan)
    try:
        return Given(values, float(missing), next(iter(rounds), None), device)
    except (TypeError, ValueError):
        raise InvalidInput(f"missing must be a number, not {missing!r:.80}") from None


def combine(
    given: Mapping[str, Any], model: Model | None, feature_names: Sequence[str]
) -> tuple[Params, dict[str, Any]]:
    """The parameters to judge by, and the given values that the model's own contradict."""
    values = _by_index(given, feature_names)
    if model is None:
        return Params.parse(values), {}
    stored, defaults = asdict(model.objective.params), asdict(Params())
    own = {name: value for name, value in stored.items() if value != defaults[name]}
    if stored["objective"] == "count:poisson":  # whose default is another
        own["max_delta_step"] = stored["max_delta_step"]
    own["base_score"] = stored["base_score"] = _collapsed(model.base_score.tolist())
    params = Params.parse(own | values)
    said = {name: getattr(params, name) for name in _STORED}
    said["base_score"] = _collapsed(said["base_score"]) or stored["base_score"]  # [] is unset
    if said["objective"] == "reg:linear":
        said["objective"] = "reg:squarederror"
    if max(said["num_class"], stored["num_class"]) <= 1:
        del said["num_class"]
    conflicts = {name: value for name, value in said.items() if value != stored[name]}
    return replace(params, **{name: stored[name] for name in _STORED}), conflicts


def spelt(name: str, value: Any) -> str:
    """As `--param` takes it, under the name that xgboost's documentation puts first."""
    short = {"learning_rate": "eta", "reg_lambda": "lambda", "reg_alpha": "alpha"}
    return f"{short.get(name, name)}={written(value)}"


def written(value: Any) -> str:
    if isinstance(value, tuple):
        return written(value[0]) if len(value) == 1 else f"[{','.join(map(written, value))}]"
    if isinstance(value, float):
        return float32_text(value)
    return "fitted" if value is None else str(value)


def _collapsed(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(values[:1] if len(set(values)) == 1 else values)


def _document(path: Path, text: str | None) -> Any:
    text = read_text(path) if text is None else text
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not
    document = Document(path, text)
    if not isinstance(document.value, dict | None):
        raise document.error((), "parameters must map names to values, such as eta: 0.1")
    return document.value or {}


def _from_config(learner: Any) -> dict[str, Any]:
    """`save_config` nests the parameters, writes each as text, and repeats some under aliases."""
    if not isinstance(learner, Mapping) or "learner_train_param" not in learner:
        raise InvalidInput("these parameters are not the output of Booster.save_config")
    flat: dict[str, Any] = {}
    sections = [learner]
    for section in sections:
        for key, value in section.items():
            if isinstance(value, Mapping):
                sections.append(value)
            elif isinstance(value, list):
                sections += [each for each in value if isinstance(each, Mapping)]
            elif value != NOT_SET or key == "seed":
                flat[key] = value
    if not flat.get("specified_updater"):
        flat.pop("updater", None)
    for name, default in ONLY_DEFAULT.items():
        if isinstance(default, bool) and name in flat:
            flat[name] = flat[name] == "1"
    return {key: value for key, value in flat.items() if key in _NAMES or key in ONLY_DEFAULT}


def _by_index(given: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """xgboost's Python package lets constraints name their features."""

    def index(feature: Any) -> Any:
        if isinstance(feature, str) and feature not in names:
            raise InvalidInput(f"a constraint names {feature!r:.80}, which is not a feature")
        return names.index(feature) if isinstance(feature, str) else feature

    values = dict(given)
    if isinstance(signs := values.get("monotone_constraints"), Mapping):
        signs = {index(feature): sign for feature, sign in signs.items()}
        values["monotone_constraints"] = [signs.get(each, 0) for each in range(len(names))]
    groups = values.get("interaction_constraints")
    if isinstance(groups, list | tuple) and all(isinstance(each, list | tuple) for each in groups):
        values["interaction_constraints"] = [list(map(index, group)) for group in groups]
    return values
