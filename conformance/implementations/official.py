"""The installed official xgboost, as an adapter."""

import json
import math
import re
import warnings
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import xgboost

from conformance.capabilities import ALWAYS_SENT, PARAMETERS, SUPPORTS, TREE_METHODS
from conformance.implementations.adapters.runtimes import XGBoost
from conformance.protocol import Message
from conformance.spelling import listed
from refimpl.arrays import float32
from refimpl.formats.decode import read_floats
from refimpl.objectives import objectives_of
from refimpl.params import Params
from refimpl.releases import find_release

# The parameters that grow and shrink with the labels or the weights.
_SCALED = {"gamma", "reg_alpha", "reg_lambda", "min_child_weight", "max_delta_step"}


class Official:
    def hello(self) -> Message:
        release = find_release(xgboost.__version__)
        return {
            "status": "ok",
            "name": "xgboost",
            "version": xgboost.__version__,
            "xgboost": ".".join(xgboost.__version__.split(".")[:2]),
            "operations": ["train", "predict"],
            "objectives": [name for name in objectives_of(release) if _has_objective(name)],
            "tree_methods": list(TREE_METHODS),
            "params": list(PARAMETERS),
            "supports": list(SUPPORTS),
        }

    def train(self, request: Message) -> Message:
        quiet = xgboost.config_context(verbosity=0)  # older releases print their warnings
        with quiet, warnings.catch_warnings(action="ignore"), np.errstate(over="ignore"):
            try:
                # One matrix for each job: xgboost caches its cuts there.
                settings, matrix = _settings(request["params"]), _training_matrix(request)
                booster = xgboost.train(settings, matrix, request["rounds"])
            except ValueError as error:  # XGBoostError is one; the Python layer raises plain ones
                return {"status": "rejected", "message": _reason(error)}
            return _reply(booster, request)

    def predict(self, request: Message) -> Message:
        return XGBoost().predict(request)


def _reply(booster: xgboost.Booster, request: Message) -> Message:
    params = request["params"]
    reply: Message = {"status": "ok", "dump": booster.get_dump(dump_format="json", with_stats=True)}
    stored = json.loads(booster.save_config())["learner"]["learner_model_param"]["base_score"]
    base_score = listed(
        read_floats([float(each) for each in stored.strip("[]").split(",")]), nan="nan"
    )
    reply["base_score"] = base_score[0] if len(base_score) == 1 else base_score
    if params.get("booster") == "dart" or params.get("rate_drop") or params.get("one_drop"):
        reply |= _tree_weights(booster)
    if request.get("probe"):
        reply |= _scores(booster, request["probe"])
    return reply


def _settings(params: Mapping[str, Any]) -> dict[str, str]:
    """Leaves out the defaults, so that xgboost's own are under test, and lists that are empty."""
    objective = {"objective": params.get("objective")}
    defaults = vars(Params.parse(objective, find_release(xgboost.__version__)))
    given = {
        name: value
        for name, value in params.items()
        if value not in (None, [], ()) and (name in ALWAYS_SENT or value != defaults.get(name))
    }
    if isinstance(given.get("base_score"), list | tuple) and len(given["base_score"]) == 1:
        given["base_score"] = given["base_score"][0]
    settings = {name: _text(value) for name, value in given.items()}
    for name in _SCALED & given.keys():
        if isinstance(given[name], float) and given[name] > 0 and "e" in settings[name]:
            settings[name] = _read_back_right(given[name])
    if "monotone_constraints" in settings:  # the one list that xgboost wants in parentheses
        settings["monotone_constraints"] = f"({settings['monotone_constraints'].strip('[]()')})"
    return {"nthread": "1", "validate_parameters": "0"} | settings


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_text, value))}]"
    if isinstance(value, float) and "e" in str(value) and 1e-10 <= abs(value) < 1e19:
        # xgboost applies an exponent in float32, and so misses the value one time in five.
        # It reads 19 digits on either side of the point.
        return f"{value:.19f}"
    return str(value)


@cache
def _read_back_right(value: float) -> str:
    """A number too large or small to write out in full, in a spelling that xgboost gets right."""
    top = math.floor(math.log10(value))
    for exponent, steps in product(range(top, top - 9, -1), (0, 1, -1, 2, -2, 3, -3)):
        mantissa = float32(value / 10.0**exponent)
        text = f"{mantissa + steps * np.spacing(mantissa):.10f}e{exponent}"
        params = {"gamma": text, "num_feature": 1, "tree_method": "hist"}
        config = xgboost.Booster(params).save_config()
        read = re.findall(r'"gamma":"(.*?)"', config)[0]  # its section differs by release
        if float32(float(read)) == value:
            return text
    return str(value)


def _training_matrix(request: Message) -> xgboost.DMatrix:
    rows, labels = float32(request["rows"]), float32(request["labels"])
    options: dict[str, Any] = {
        option: float32(request[key])
        for option, key in (("weight", "weights"), ("base_margin", "base_margin"))
        if request.get(key) is not None
    }
    if request["params"].get("objective") == "survival:aft":
        options["label_lower_bound"], options["label_upper_bound"] = labels.T.copy()
    else:
        options["label"] = labels
    if request.get("groups") is not None:
        options["group"] = np.asarray(request["groups"])
    if categorical := request.get("categorical"):
        types = ["c" if feature in categorical else "q" for feature in range(rows.shape[1])]
        options |= {"feature_types": types, "enable_categorical": True}
    return xgboost.DMatrix(rows, nthread=1, **options)


def _scores(booster: xgboost.Booster, rows: list[list[Any]]) -> Message:
    matrix = xgboost.DMatrix(float32(rows), nthread=1)
    return {
        key: listed(
            booster.predict(matrix, output_margin=is_margin, validate_features=False), nan="nan"
        )
        for key, is_margin in (("margins", True), ("predictions", False))
    }


def _tree_weights(booster: xgboost.Booster) -> Message:
    """DART's weights are only in the saved model, and their place there differs by release."""
    saved = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]
    weights = saved.get("weight_drop") or saved.get("model", {}).get("weight_drop")
    return {"tree_weights": listed(read_floats(weights), nan="nan")} if weights else {}


def _has_objective(name: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            xgboost.Booster({"objective": name, "num_feature": 1}).save_config()
    except xgboost.core.XGBoostError as error:
        return "Unknown objective" not in str(error)
    return True


def _reason(error: Exception) -> str:
    """xgboost's message without the time, the source line and the stack trace."""
    message = str(error).partition("Stack trace")[0]
    return " ".join(re.sub(r"^\[[\d:]+\] \S+:\d+: ", "", message).split())
