"""Parameters as xgboost writes them: nested, each as text, and some again under an alias."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from refimpl.errors import InvalidInput
from refimpl.formats.read import NOT_SET
from refimpl.params import ONLY_DEFAULT, Params

_NAMES = {*(each.name for each in fields(Params)), *ONLY_DEFAULT}
# Not "metrics", whose settings have the names of the objectives' own. Of two sections with one
# name the later counts: the model has the base_score that training fitted.
_TRAINING = (
    *("generic_param", "gradient_booster", "learner_train_param", "learner_model_param"),
    "objective",
)


def from_config(learner: Any) -> dict[str, Any]:
    """From the output of `save_config`."""
    if not isinstance(learner, Mapping) or "learner_train_param" not in learner:
        raise InvalidInput("these parameters are not the output of Booster.save_config")
    flat = _flat({name: learner[name] for name in _TRAINING if name in learner})
    if not flat.get("specified_updater"):
        flat.pop("updater", None)
    return {key: value for key, value in flat.items() if key in _NAMES}


def ranking_options(objective: Mapping[str, Any]) -> dict[str, Any]:
    """From the objective of a saved model: those of which the reference implements one value."""
    flat = _flat(objective)
    return {key: flat[key] for key in ONLY_DEFAULT if key in flat and key.startswith("lambdarank_")}


def _flat(top: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    sections = [top]
    for section in sections:
        for key, value in section.items():
            if isinstance(value, Mapping):
                sections.append(value)
            elif isinstance(value, list):
                sections += [each for each in value if isinstance(each, Mapping)]
            elif value != NOT_SET or key != "lambdarank_num_pair_per_sample":
                flat[key] = value
    return flat
