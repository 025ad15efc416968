"""What `get_params` of xgboost's scikit-learn wrappers holds beside the parameters of training."""

from collections.abc import Mapping
from typing import Any

from refimpl.errors import Unsupported

_NO_EFFECT = {"enable_categorical", "importance_type", "use_label_encoder"}
# These would change the model, so each is taken only where it is not set.
_WAY_OUT = {
    "callbacks": "it trains every round alike",
    "early_stopping_rounds": "pass the number of rounds that were trained as rounds=",
    "feature_types": "pass the indices of the categorical features as categorical=",
    "feature_weights": "it samples all columns alike",
    "missing": "write missing values as NaN",
    "n_estimators": "pass the same number as rounds=",
}


def without_wrapper_arguments(given: Mapping[str, Any], rounds: int) -> dict[str, Any]:
    harmless = {"missing": "nan", "n_estimators": str(rounds)}
    for name, way_out in _WAY_OUT.items():
        if given.get(name) is not None and str(given[name]) != harmless.get(name):
            raise Unsupported(f"the reference does not take {name}={given[name]!s:.80}; {way_out}")
    return {name: given[name] for name in given if name not in {*_NO_EFFECT, *_WAY_OUT}}
