"""A parameter that is ignored or misread, in the trainer or in its adapter's mapping."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

from conformance.capabilities import HISTOGRAMS_ONLY
from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import OBJECTIVE, Catalogue
from conformance.causes.scene import Scene
from conformance.variants import with_release
from refimpl.params import Params
from refimpl.releases import RELEASES
from refimpl.tree import Node

cause = Catalogue()

DEFAULTS = Params()
_OTHER_RELEASE = "it follows another release of xgboost"
_CHOICE = Aspect.CHOICE | Aspect.TRAINED
_SHRINKAGE = Aspect.WEIGHTS | Aspect.EVERY_LEAF
_DRAWS = Aspect.SUMS | Aspect.STREAM
_DROPS = _DRAWS | Aspect.TREE_WEIGHT | Aspect.MARGIN
_BINS = Aspect.BINS | Aspect.UNSEEN
_LOSS = Aspect.SUMS | Aspect.INTERCEPT

# For each parameter: its rule, what it affects, and the value at which it does nothing.
_PARAMETERS: dict[str, tuple[str, Aspect, Any]] = {
    "learning_rate": ("leaf.learning-rate", Aspect.LEAF | Aspect.TRAINED, 1.0),
    "reg_lambda": ("leaf.l2", _SHRINKAGE, 0.0),
    "reg_alpha": ("leaf.l1", _SHRINKAGE, 0.0),
    "max_delta_step": ("leaf.max-delta-step", Aspect.SUMS, 0.0),
    "gamma": ("prune.gamma", _CHOICE, 0.0),
    "min_child_weight": ("split.min-child-weight", Aspect.SPLITS, 0.0),
    "max_depth": ("grow.max-depth", _CHOICE, 1000),
    "max_leaves": ("grow.max-leaves", _CHOICE, 0),
    "grow_policy": ("grow.lossguide", _CHOICE, "depthwise"),
    "max_bin": ("cuts.sketch", _BINS, 2**16),
    "max_cat_to_onehot": ("category.one-hot", _BINS, DEFAULTS.max_cat_to_onehot),
    "max_cat_threshold": ("category.partition", _BINS, 2**24),
    "monotone_constraints": ("monotone.order", Aspect.WEIGHTS, ()),
    "interaction_constraints": ("interaction.groups", Aspect.SPLITS, ()),
    "subsample": ("sample.rows", _DRAWS, 1.0),
    "seed": ("sample.stream", _DROPS, 0),
    "rate_drop": ("dart.dropout", _DROPS, 0.0),
    "skip_drop": ("dart.dropout", _DROPS, 0.0),
    "one_drop": ("dart.dropout", _DROPS, False),
    "sample_type": ("dart.dropout", _DROPS, "uniform"),
    "normalize_type": ("dart.weights", _DROPS, "tree"),
    "lambdarank_num_pair_per_sample": (OBJECTIVE, _LOSS, 2**20),
    "scale_pos_weight": ("objective.scale-pos-weight", _LOSS, 1.0),
}
_PARAMETERS |= {
    f"colsample_by{unit}": ("sample.columns", Aspect.SPLITS | Aspect.STREAM, 1.0)
    for unit in ("tree", "level", "node")
}
_PARAMETERS |= {
    name: (OBJECTIVE, _LOSS, getattr(DEFAULTS, name))
    for name in (
        *("huber_slope", "tweedie_variance_power", "ndcg_exp_gain"),
        *("aft_loss_distribution", "aft_loss_distribution_scale"),
    )
}


def _acts(name: str, scene: Scene) -> bool:
    if name.startswith("lambdarank"):
        return scene.params.objective.startswith("rank:")
    if name.startswith("max_cat"):
        return bool(scene.data.categorical)
    if name == "max_bin" and len(scene.data) < scene.params.max_bin:
        return False
    return not (name in HISTOGRAMS_ONLY and scene.params.tree_method == "exact")


def _misread(name: str, words: str, reading: Callable[[Any], Any], rule: str | None = None) -> None:
    own_rule, affects, _ = _PARAMETERS[name]

    @cause(words, rule or own_rule, affects)
    def suppose(scene: Scene) -> Iterator[Scene]:
        value = getattr(scene.params, name)
        if _acts(name, scene) and reading(value) != value:
            yield scene.with_params(**{name: reading(value)})


def _instead(other: Any) -> Callable[[Any], Any]:
    return lambda _: other


for _name, (*_, _off) in _PARAMETERS.items():
    _misread(_name, f"{_name} is ignored", _instead(_off))
for _name in ("learning_rate", "reg_lambda", "min_child_weight", "max_depth"):
    _misread(_name, f"{_name} is left at xgboost's default", _instead(getattr(DEFAULTS, _name)))
for _name in ("learning_rate", "reg_lambda", "reg_alpha"):
    _misread(_name, f"{_name} is doubled", lambda value: 2 * value)
    _misread(_name, f"{_name} is halved", lambda value: value / 2)
for _name, _least in (
    ("max_depth", 1),
    ("max_leaves", 1),
    ("max_bin", 2),
    ("max_cat_threshold", 1),
):
    _misread(_name, f"{_name} is taken as one more", lambda value: value and value + 1)
    _misread(_name, f"{_name} is taken as one less", partial(lambda low, n: n - (n > low), _least))


def _just_above(value: float) -> float:
    return value and math.nextafter(value, math.inf)


_misread("learning_rate", "learning_rate is applied twice", lambda rate: rate**2)
_misread("gamma", "gamma is doubled, as on the paper's scale", lambda gamma: 2 * gamma)
_misread("gamma", "gamma is halved", lambda gamma: gamma / 2)
_misread("gamma", "a gain equal to gamma is pruned", _just_above)
_misread("min_child_weight", "a child with H equal to min_child_weight is refused", _just_above)
_misread("max_cat_to_onehot", "max_cat_to_onehot is taken as one more", lambda count: count + 1)
_misread(
    "max_cat_to_onehot",
    "categories are always tried one at a time",
    _instead(2**24),
    "category.partition",
)
_misread("max_cat_to_onehot", "categories are never tried one at a time", _instead(1))
_misread(
    "monotone_constraints",
    "monotone_constraints are reversed",
    lambda signs: tuple(-s for s in signs),
)
_misread("scale_pos_weight", "scale_pos_weight is applied twice", lambda factor: factor**2)


@cause("reg_lambda and reg_alpha are swapped", "leaf.l2", _SHRINKAGE)
def _swapped(scene: Scene) -> Iterator[Scene]:
    l2, l1 = scene.params.reg_lambda, scene.params.reg_alpha
    if l2 != l1:
        yield scene.with_params(reg_lambda=l1, reg_alpha=l2)


@cause(
    "learning_rate is not divided among parallel trees",
    "forest.parallel-trees",
    Aspect.LEAF | Aspect.TRAINED,
)
def _undivided(scene: Scene) -> Iterator[Scene]:
    if (count := scene.params.num_parallel_tree) > 1:
        yield scene.with_params(learning_rate=scene.params.learning_rate * count)


@cause("max_depth is capped", "grow.max-depth", Aspect.CHOICE, broad=True)
def _capped(scene: Scene) -> Iterator[Scene]:
    """Only a deep tree says so: many faults leave a shallow one."""
    depth = max(len(path) for tree in scene.trees or [Node()] for path, _ in tree.walk())
    if DEFAULTS.max_depth < depth < scene.params.max_depth:
        yield scene.with_params(max_depth=depth).remarking(f"at {depth}")


@cause("the number of rounds is off by one", "boost.rounds", Aspect.ROUNDS | Aspect.TRAINED)
def _rounds(scene: Scene) -> Iterator[Scene]:
    for rounds in (scene.job.rounds + 1, max(0, scene.job.rounds - 1)):
        yield replace(scene, job=replace(scene.job, rounds=rounds), remark=f"{rounds} are trained")


@cause(
    "another tree_method is used",
    None,
    Aspect.SPLITS | Aspect.THRESHOLD | Aspect.UNSEEN,
    broad=True,
)
def _tree_method(scene: Scene) -> Iterator[Scene]:
    other = "hist" if scene.params.tree_method == "exact" else "exact"
    # Any one trait of the other method has a narrower cause.
    several_traits = len({key[2] for key in scene.findings}) > 1 or not scene.trees
    if several_traits and not scene.data.categorical:
        yield scene.with_params(tree_method=other).remarking(f"it fits {other}")


@cause(_OTHER_RELEASE, None, Aspect.CUTS)
@cause(_OTHER_RELEASE, None, _DROPS | _LOSS | _BINS & ~Aspect.CUTS, broad=True)
def _release(scene: Scene) -> Iterator[Scene]:
    # Releases that agree on these grow the same trees on the same gradients.
    traits = attrgetter(
        "minimum_gain_is_relative", "light_nodes_weigh_nothing", "cuts_by_rank_query"
    )
    tried = {traits(scene.trainer.release)}
    any_differs = scene.about(Aspect.INTERCEPT | Aspect.COVER | Aspect.TRAINED)
    for release in reversed(RELEASES.values()):
        if release != scene.trainer.release and (any_differs or traits(release) not in tried):
            tried.add(traits(release))
            remark = f"it fits {release.name}, which hello can name under xgboost"
            yield scene.varied(with_release(release)).remarking(remark)
