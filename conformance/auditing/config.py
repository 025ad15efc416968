"""Parameters as xgboost writes them: nested, each as text, and some again under an alias."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from refimpl.errors import InvalidInput
from refimpl.formats.read import NOT_SET
from refimpl.params import ONLY_DEFAULT, Params

_NAMES = {each.name for each in fields(Params)}


def from_config(learner: Any) -> dict[str, Any]:
    """From the output of `save_config`."""
    if not isinstance(learner, Mapping) or "learner_train_param" not in learner:
        raise InvalidInput("these parameters are not the output of Booster.save_config")
    named = {key: value for key, value in _flat(learner).items() if key in _NAMES}
    return named | fixed_options(learner)


def fixed_options(section: Mapping[str, Any]) -> dict[str, Any]:
    """Those of which the reference implements one value, so that another one is refused."""
    flat = _flat(section)
    if not flat.get("specified_updater"):
        flat.pop("updater", None)
    return {
        name: flat[name] == "1" if isinstance(default, bool) else flat[name]
        for name, default in ONLY_DEFAULT.items()
        if name in flat
    }


def _flat(top: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    sections = [top]
    for section in sections:
        for key, value in section.items():
            if isinstance(value, Mapping):
                sections.append(value)
            elif isinstance(value, list):
                sections += [each for each in value if isinstance(each, Mapping)]
            elif value != NOT_SET or key == "seed":
                flat[key] = value
    return flat
