"""Training parameters: xgboost's names, aliases, defaults and ranges."""

import ast
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

import numpy as np

from refimpl.errors import InvalidInput, Unsupported, suggestion
from refimpl.releases import NEWEST, Release

Reader = Callable[[Any], Any]

ALIASES = {
    "eta": "learning_rate",
    "min_split_loss": "gamma",
    "lambda": "reg_lambda",
    "alpha": "reg_alpha",
    "random_state": "seed",
    "n_jobs": "nthread",
}
# These change what xgboost logs or how it spends memory, never the model.
IGNORED = {
    "verbosity",
    "eval_metric",
    "disable_default_eval_metric",
    "validate_parameters",
    "max_cached_hist_node",
    "sparse_threshold",
}
# The reference implements only the value given here, which is xgboost's default.
ONLY_DEFAULT = {
    "device": "cpu",
    "multi_strategy": "one_output_per_tree",
    "sampling_method": "uniform",
    "process_type": "default",
    "default_direction": "learn",
    "opt_dense_col": 1.0,
    "lambdarank_pair_method": "topk",
    "lambdarank_unbiased": False,
    "lambdarank_normalization": True,
    "lambdarank_score_normalization": True,
    "seed_per_iteration": False,
    "updater": None,
}


def _real(low: float = -math.inf, high: float = math.inf) -> Reader:
    def read(value: Any) -> float:
        with np.errstate(over="ignore"):
            number = float(np.float32(float(value)))
        if isinstance(value, bool) or not (math.isfinite(number) and low <= number <= high):
            raise ValueError
        return number

    return _expecting(f"a finite number from {low} to {high}", read)


def _whole(low: int, high: int = 2**31 - 1) -> Reader:
    def read(value: Any) -> int:
        if isinstance(value, bool) or not (float(value).is_integer() and low <= int(value) <= high):
            raise ValueError
        return int(value)

    return _expecting(f"a whole number from {low} to {high}", read)


def _one_of(*words: str, **synonyms: str) -> Reader:
    meanings = {word: word for word in words} | synonyms
    return _expecting(f"one of {', '.join(words)}", lambda value: meanings[value])


def _flag() -> Reader:
    meanings = {"0": False, "false": False, "1": True, "true": True}
    return _expecting("true or false", lambda value: meanings[str(value).lower()])


def _several(each: Reader, what: str) -> Reader:
    """A list, one item alone, or either written as text such as "(1, -1)"."""

    def read(value: Any) -> tuple[Any, ...]:
        value = ast.literal_eval(value or "()") if isinstance(value, str) else value
        if isinstance(value, Mapping):
            raise TypeError
        return tuple(map(each, [value] if np.isscalar(value) else value))

    return _expecting(what, read)


def _expecting(what: str, read: Reader) -> Reader:
    def checked(value: Any) -> Any:
        try:
            return read(value)
        except (
            ValueError,
            TypeError,
            LookupError,
            SyntaxError,
            OverflowError,
            MemoryError,
            RecursionError,
        ):
            raise ValueError(what) from None

    return checked


def _param(default: Any, read: Reader) -> Any:
    stored = read(default) if isinstance(default, float) else default
    return field(default=stored, metadata={"read": read})


_FRACTION, _NOT_NEGATIVE = _real(0, 1), _real(0)
_ALPHAS = _several(_FRACTION, "one or more numbers from 0 to 1")
_GROUPS = _several(_several(_whole(0), "features"), "lists of feature indices, such as [[0, 1]]")


@dataclass(frozen=True)
class Params:
    """Checked parameters under their scikit-learn names. Real numbers are float32 values.

    The defaults here are the newest release's. `parse` knows those of the others.
    """

    objective: str = _param("reg:squarederror", str)
    tree_method: str = _param("hist", _one_of("exact", "hist", "approx", auto="hist"))
    # On the output scale: one number, or one for each output. None is fitted to the labels.
    base_score: tuple[float, ...] | None = _param(None, _several(_real(), "one or more numbers"))

    learning_rate: float = _param(0.3, _NOT_NEGATIVE)
    gamma: float = _param(0.0, _NOT_NEGATIVE)
    reg_lambda: float = _param(1.0, _NOT_NEGATIVE)
    reg_alpha: float = _param(0.0, _NOT_NEGATIVE)
    min_child_weight: float = _param(1.0, _NOT_NEGATIVE)
    max_delta_step: float = _param(0.0, _NOT_NEGATIVE)
    max_depth: int = _param(6, _whole(0))

    max_bin: int = _param(256, _whole(2))
    max_leaves: int = _param(0, _whole(0))
    grow_policy: str = _param("depthwise", _one_of("depthwise", "lossguide"))
    max_cat_to_onehot: int = _param(2**32 - 1, _whole(1, 2**32 - 1))
    max_cat_threshold: int = _param(64, _whole(1))
    monotone_constraints: tuple[int, ...] = _param((), _several(_whole(-1, 1), "-1, 0 or 1 each"))
    interaction_constraints: tuple[tuple[int, ...], ...] = _param((), _GROUPS)

    num_parallel_tree: int = _param(1, _whole(1))
    subsample: float = _param(1.0, _FRACTION)
    colsample_bytree: float = _param(1.0, _FRACTION)
    colsample_bylevel: float = _param(1.0, _FRACTION)
    colsample_bynode: float = _param(1.0, _FRACTION)
    seed: int = _param(0, _whole(-(2**63), 2**63 - 1))
    nthread: int = _param(1, _whole(-1))

    booster: str = _param("gbtree", _one_of("gbtree", "dart", "gblinear"))
    rate_drop: float = _param(0.0, _FRACTION)
    skip_drop: float = _param(0.0, _FRACTION)
    one_drop: bool = _param(False, _flag())
    sample_type: str = _param("uniform", _one_of("uniform", "weighted"))
    normalize_type: str = _param("tree", _one_of("tree", "forest"))

    scale_pos_weight: float = _param(1.0, _NOT_NEGATIVE)
    num_class: int = _param(0, _whole(0))
    huber_slope: float = _param(1.0, _real())
    tweedie_variance_power: float = _param(1.5, _real(1, 2))
    quantile_alpha: tuple[float, ...] = _param((), _ALPHAS)
    expectile_alpha: tuple[float, ...] = _param((), _ALPHAS)
    aft_loss_distribution: str = _param("normal", _one_of("normal", "logistic", "extreme"))
    aft_loss_distribution_scale: float = _param(1.0, _real())
    lambdarank_num_pair_per_sample: int = _param(32, _whole(1))
    ndcg_exp_gain: bool = _param(True, _flag())

    @classmethod
    def parse(cls, given: Mapping[str, Any], release: Release = NEWEST) -> Self:
        """Read xgboost's parameters. None stands for the default, and so does an empty list."""
        values: dict[str, Any] = {}
        for key, value in given.items():
            name = ALIASES.get(key, key)
            if name in values:
                raise InvalidInput(f"{key} sets {name} a second time", key)
            if value is None or name in IGNORED:
                continue
            if name not in ONLY_DEFAULT:
                values[name] = _read(key, name, value)
            elif value != ONLY_DEFAULT[name]:
                raise Unsupported(f"the reference does not implement {key}={value}")
        if values.get("objective") == "count:poisson" and not release.poisson_hessian_is_blended:
            values.setdefault("max_delta_step", _NOT_NEGATIVE(0.7))
        if not release.one_hot_by_default:
            values.setdefault("max_cat_to_onehot", 4)
        return cls(**values)

    def __post_init__(self) -> None:
        if self.booster == "gblinear":
            raise Unsupported("the reference does not train booster=gblinear")
        if self.tree_method == "exact" and self.max_depth == 0:
            raise InvalidInput("tree_method=exact needs a max_depth of 1 or more", "max_depth")
        if self.tree_method == "exact" and self.colsample_bynode < 1:
            raise InvalidInput("tree_method=exact has no colsample_bynode", "colsample_bynode")


def with_empty_group(given: Mapping[str, Any]) -> dict[str, Any]:
    """Parameters written for xgboost itself, as `Params.parse` needs them.

    Only "" means no interaction constraints to xgboost. An empty list lets no features combine,
    as one empty group does.
    """
    key = "interaction_constraints"
    groups = given.get(key)
    if groups is None or (isinstance(groups, str) and not groups) or _read(key, key, groups):
        return dict(given)
    return {**given, key: [[]]}


_READERS = {each.name: each.metadata["read"] for each in fields(Params)}


def _read(key: str, name: str, value: Any) -> Any:
    if name not in _READERS:
        hint = suggestion(str(key), [*_READERS, *ALIASES])
        raise InvalidInput(f"unknown parameter {key!r}{hint}", key)
    try:
        return _READERS[name](value)
    except ValueError as expected:
        raise InvalidInput(f"{key} must be {expected}, not {value!r:.80}", key) from None
