"""Parameters as users have them: for `xgboost.train`, for a wrapper, or from `save_config`."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from conformance.auditing.config import from_config
from conformance.auditing.source import Source
from conformance.document import Document, read_text
from conformance.text import float32_text
from refimpl.errors import InvalidInput, Unsupported
from refimpl.params import ALIASES, Params, with_empty_group

_ROUNDS = ("n_estimators", "num_boost_round", "num_round")
# Arguments of the wrappers and of `train` that are no parameters of the trees.
_BESIDE_THE_TREES = {
    *("callbacks", "early_stopping_rounds", "enable_categorical", "feature_types", "gpu_id"),
    *("importance_type", "use_label_encoder", "verbose", "verbose_eval"),
    "feature_weights",  # the sampled columns then cannot be reproduced, and the report says so
}


@dataclass(frozen=True)
class Given:
    values: dict[str, Any]  # under their scikit-learn names, not yet checked
    missing: float = np.nan
    rounds: Any = None
    device: str = "cpu"
    from_booster: bool = False
    for_wrapper: bool = False  # written for a scikit-learn wrapper, which adapts some in `fit`


def read_given(source: Source, params: Any, *overrides: Mapping[str, Any]) -> Given:
    """`params` of None stands for those of a Booster."""
    from_booster = params is None and source.config is not None
    layers = [source.settings] if params is None else [source.settings, params]
    named = _named(source.config) if from_booster else {}
    for layer in (*layers, *overrides):
        named |= _named(layer)
    if callable(named.get("objective")):
        raise Unsupported("a model with a custom objective cannot be audited")

    values = {key: value for key, value in named.items() if key not in _BESIDE_THE_TREES}
    rounds = [values.pop(key) for key in _ROUNDS if key in values]
    device = str(values.pop("device", "cpu")).lower().partition(":")[0]
    if device not in ("cpu", "cuda", "gpu", "sycl"):
        raise InvalidInput(f"device must be cpu, cuda, gpu or sycl, not {device!r:.80}", "device")
    if values.get("tree_method") == "gpu_hist":
        values["tree_method"], device = "hist", "cuda"
    if "boost_from_average" in values:  # it only says where base_score comes from
        stated = {key: values.pop(key, None) for key in ("base_score", "boost_from_average")}
        if base_score := Params.parse(stated).base_score:
            values["base_score"] = base_score
    missing = values.pop("missing", np.nan)
    try:
        missing = float(missing)
    except (TypeError, ValueError):
        raise InvalidInput(f"missing must be a number, not {missing!r:.80}") from None
    for_wrapper = not named.keys().isdisjoint(("n_estimators", "enable_categorical"))
    return Given(values, missing, next(iter(rounds), None), device, from_booster, for_wrapper)


def with_feature_indices(given: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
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
    return with_empty_group(values)


def changes(before: Params, after: Params) -> dict[str, Any]:
    return {name: value for name, value in asdict(after).items() if value != getattr(before, name)}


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


def _named(params: Any) -> dict[str, Any]:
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
        params = from_config(params["learner"])
    named: dict[str, Any] = {}
    for key, value in params.items():
        name = ALIASES.get(key, key)
        if value is not None:
            if name in named:
                raise InvalidInput(f"{key} sets {name} a second time", key)
            named[name] = value
    return named


def _document(path: Path, text: str | None) -> Any:
    text = read_text(path) if text is None else text
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not
    document = Document(path, text)
    if not isinstance(document.value, dict | None):
        raise document.error((), "parameters must map names to values, such as eta: 0.1")
    return document.value or {}
