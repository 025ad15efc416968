"""A model that may be right, and is reported wrongly. Each hypothesis undoes the slip."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.reported import (
    has_short_decimals,
    own_score,
    with_gains,
    with_gains_shifted,
)
from conformance.causes.scene import Scene
from conformance.job import drops_trees
from refimpl.arrays import Floats, float32, float64
from refimpl.tree import Node, Split

cause = Catalogue()

_ROUTES = Aspect.SUMS & ~Aspect.TRAINED | Aspect.MARGIN


def _linear_gain(words: str, form: Callable[[Scene], tuple[float, float]]) -> None:
    """The reported gain is factor · gain − offset."""

    @cause(words, "split.gain", Aspect.GAIN)
    def suppose(scene: Scene) -> Iterator[Scene]:
        factor, offset = form(scene)
        if factor and (factor, offset) != (1, 0):
            yield with_gains(scene, lambda _, __, gain: (gain + offset) / factor)


_linear_gain("the gain is halved", lambda _: (0.5, 0))
_linear_gain("the gain is doubled", lambda _: (2, 0))
_linear_gain("gamma is taken off the reported gain", lambda scene: (1, scene.params.gamma))
_linear_gain(
    "the gain is halved and gamma taken off, as in the paper",
    lambda scene: (0.5 * (scene.params.gamma > 0), scene.params.gamma),
)
_linear_gain("learning_rate enters the gain", lambda scene: (scene.params.learning_rate, 0))


@cause("the node's own score is not taken off the gain", "split.gain", Aspect.GAIN)
def _parent_kept(scene: Scene) -> Iterator[Scene]:
    score = partial(own_score, scene.trainer.scorer)
    yield with_gains_shifted(scene, lambda _, sums: -score(sums))
    yield with_gains_shifted(
        scene.remarking("at the root"), lambda path, sums: -score(sums) * (not path)
    )


def _covers_sum(scene: Scene, values: Floats) -> Iterator[Scene]:
    if all(
        node.cover is None or float32(node.cover) == float32(values[members].sum())
        for tree in scene.trees
        for node, members in tree.route(scene.data.rows)
    ):
        yield scene.waiving_all(Aspect.COVER)


@cause("the cover counts rows", "node.cover", Aspect.COVER)
def _cover_counts(scene: Scene) -> Iterator[Scene]:
    return _covers_sum(scene, np.ones(len(scene.data)))


@cause("the cover sums row weights, not hessians", "node.cover", Aspect.COVER)
def _cover_weighs(scene: Scene) -> Iterator[Scene]:
    if (scene.data.row_weights != 1).any():
        yield from _covers_sum(scene, float64(scene.data.row_weights))


@cause("the cover includes reg_lambda", "node.cover", Aspect.COVER)
def _cover_with_lambda(scene: Scene) -> Iterator[Scene]:
    if l2 := scene.params.reg_lambda:
        yield scene.edited(lambda _, __, node: replace(node, cover=node.cover and node.cover - l2))


def _with_leaves(scene: Scene, restore: Callable[[int, float], Any]) -> Scene:
    return scene.edited(lambda tree, _, node: replace(node, leaf=float(restore(tree, node.leaf))))


@cause("reported leaves lack learning_rate", "leaf.learning-rate", Aspect.LEAF)
def _base_weights(scene: Scene) -> Iterator[Scene]:
    if (rate := scene.trainer.scorer.learning_rate) not in (0, 1):
        yield _with_leaves(scene, lambda _, leaf: leaf * rate)


@cause("the first tree's leaves include the intercept", "intercept.given", Aspect.LEAF)
def _intercept_in_leaves(scene: Scene) -> Iterator[Scene]:
    if scene.outputs == 1 and (start := scene.intercept[0]):
        yield _with_leaves(scene, lambda tree, leaf: leaf - float(start) * (tree == 0))


@cause("reported leaves include their DART weights", "dart.dropout", Aspect.LEAF)
def _weights_in_leaves(scene: Scene) -> Iterator[Scene]:
    if drops_trees(scene.params):
        weights = scene.trainer.fit(len(scene.trees)).tree_weights.tolist()
        yield _with_leaves(scene, lambda tree, leaf: leaf / weights[tree]).answering(
            tree_weights=None
        )


def _with_splits(scene: Scene, restore: Callable[[Split], Split]) -> Scene:
    return scene.edited(lambda _, __, node: replace(node, split=node.split and restore(node.split)))


@cause(
    "float32 numbers are printed as short decimals: widen them first",
    None,
    _ROUTES | Aspect.THRESHOLD,
)
def _short_decimals(scene: Scene) -> Iterator[Scene]:
    def widened(value: Any) -> Any:
        return value and float(float32(value))

    def edit(_: int, __: str, node: Node) -> Node:
        split = node.split and replace(node.split, threshold=widened(node.split.threshold))
        numbers = {name: widened(getattr(node, name)) for name in ("leaf", "gain", "cover")}
        return replace(node, split=split, **numbers)

    if has_short_decimals(scene):
        yield scene.edited(edit)


@cause(
    "a value equal to the reported threshold is meant to go left", "predict.strictly-less", _ROUTES
)
def _inclusive(scene: Scene) -> Iterator[Scene]:
    def restore(split: Split) -> Split:
        return replace(split, threshold=float(np.nextafter(split.threshold, np.inf)))

    splits = [node.split for node in scene.nodes if node.split]
    if any(split.threshold in scene.data.rows[:, split.feature] for split in splits):
        yield _with_splits(scene, restore)


@cause(
    "the reported direction for missing values is reversed",
    "missing.learned",
    _ROUTES | Aspect.DIRECTION,
)
def _reversed_direction(scene: Scene) -> Iterator[Scene]:
    if scene.has_missing:
        yield _with_splits(scene, lambda split: replace(split, missing_left=not split.missing_left))


def _mirrored(scene: Scene, categorical_only: bool) -> Iterator[Scene]:
    def edit(turn: bool, _: int, __: str, node: Node) -> Node:
        if not node.split or (categorical_only and node.split.categories is None):
            return node
        left = node.split.missing_left
        split = replace(node.split, missing_left=left if left is None else left != turn)
        return replace(node, split=split, children=node.children[::-1])

    # Paths change with the children, so this holds only if nothing else is wrong.
    for turn in (False, True) if scene.about(Aspect.LEAF) else ():
        if not scene.edited(partial(edit, turn)).findings:
            yield scene.waiving(scene.findings)


@cause("left and right are swapped in the reported trees", None, _ROUTES)
def _swapped(scene: Scene) -> Iterator[Scene]:
    if not scene.data.categorical:
        yield from _mirrored(scene, False)


@cause("the listed categories are meant to go left", "category.side", _ROUTES)
def _listed_left(scene: Scene) -> Iterator[Scene]:
    if scene.data.categorical:
        yield from _mirrored(scene, True)


@cause("trees are not ordered by round, then output", "boost.rounds", _ROUTES)
def _other_order(scene: Scene) -> Iterator[Scene]:
    shape = scene.job.rounds, scene.outputs, scene.params.num_parallel_tree
    if scene.outputs > 1 and len(scene.trees) == np.prod(shape):
        for axes in ((1, 0, 2), (0, 2, 1)):
            places = np.arange(len(scene.trees)).reshape([shape[axis] for axis in axes])
            ordered = [scene.trees[place] for place in places.transpose(axes).flat]
            if not scene.answering(trees=ordered).findings:
                yield scene.waiving(scene.findings)


@cause("trees without a split are left out", "boost.rounds", Aspect.ROUNDS)
def _lone_leaves_dropped(scene: Scene) -> Iterator[Scene]:
    """Or training ends at the first of them."""
    lone = [not tree.split for tree in scene.trainer.fit(scene.job.rounds).trees]
    if any(lone) and len(scene.trees) in (
        lone.count(False),
        lone.index(True),
        lone.index(True) + 1,
    ):
        yield scene.waiving_all(Aspect.ROUNDS)
