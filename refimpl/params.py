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
# No value of these changes the model.
IGNORED = {
    # What xgboost logs and checks, and how it spends memory.
    *("verbosity", "silent", "eval_metric", "disable_default_eval_metric", "validate_parameters"),
    *("debug_synchronize", "fail_on_invalid_gpu_id", "predictor", "dsplit", "cache_opt"),
    *("max_cached_hist_node", "sparse_threshold", "extmem_single_page"),
    *("use_rmm", "use_cuda_async_pool"),
    # Read only by what the reference refuses: gblinear, other updaters, other kinds of ranking.
    *("feature_selector", "top_k", "tolerance", "refresh_leaf", "sketch_ratio"),
    *("lambdarank_bias_norm", "num_pairsample", "fix_list_weight"),
    # What xgboost works out for itself, and `save_config` repeats.
    *("num_feature", "num_target", "num_trees", "size_leaf_vector"),
    *("name", "updater_seq", "specified_updater", "rng_state"),
}
# The reference implements only the value given here, which is xgboost's default.
ONLY_DEFAULT = {
    "device": "cpu",
    "gpu_id": -1,
    "multi_strategy": "one_output_per_tree",
    "multi_projection_ratio": 1.0,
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
# The updaters that are another spelling of a tree_method, and override it.
_UPDATERS = {
    "grow_colmaker,prune": "exact",
    "grow_quantile_histmaker": "hist",
    "grow_histmaker": "approx",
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


def _one_of(*words: str) -> Reader:
    return _expecting(f"one of {', '.join(words)}", lambda value: words[words.index(value)])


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
    tree_method: str = _param("hist", _one_of("exact", "hist", "approx", "auto"))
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
    nthread: int = _param(1, _whole(-(2**31)))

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
    def parse(cls, given: Mapping[str, Any], release: Release = NEWEST, row_count: int = 0) -> Self:
        """Read xgboost's parameters. None stands for the default, and so does an empty list."""
        values: dict[str, Any] = {}
        for key, value in given.items():
            name = ALIASES.get(key, key)
            if name in values:
                raise InvalidInput(f"{key} sets {name} a second time", key)
            if value is None or name in IGNORED:
                continue
            values[name] = _read(key, name, value)
        if values.get("updater") in _UPDATERS:
            values["tree_method"] = _UPDATERS[values.pop("updater")]
        if values.get("tree_method", "auto") == "auto":
            by_size = "exact" if row_count < 2**22 else "approx"
            values["tree_method"] = "hist" if release.hist_by_default else by_size
        for name, default in ONLY_DEFAULT.items():
            if values.pop(name, default) != default:
                raise Unsupported(f"the reference does not implement {name}={given[name]}")
        fits, stated = values.pop("boost_from_average", None), values.get("base_score")
        values["base_score"] = stated or ((0.5,) if fits is False else None)
        if fits and stated:  # releases differ on which of the two counts
            raise Unsupported("the reference takes base_score or boost_from_average=1, not both")
        if values.get("num_class", 0) > 1:
            values.setdefault("objective", "multi:softmax")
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


_BY_TYPE: dict[type, Reader] = {bool: _flag(), int: _whole(-(2**31)), float: _real()}
_READERS: dict[str, Reader] = {
    **{each.name: each.metadata["read"] for each in fields(Params)},
    **{name: _BY_TYPE.get(type(default), str) for name, default in ONLY_DEFAULT.items()},
    "boost_from_average": _flag(),
}


def _read(key: str, name: str, value: Any) -> Any:
    if name not in _READERS:
        hint = suggestion(str(key), [*_READERS, *ALIASES])
        raise InvalidInput(f"unknown parameter {key!r}{hint}", key)
    try:
        return _READERS[name](value)
    except ValueError as expected:
        raise InvalidInput(f"{key} must be {expected}, not {value!r:.80}", key) from None
