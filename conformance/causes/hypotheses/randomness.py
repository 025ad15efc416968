"""Samples that are drawn or used otherwise than xgboost's."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.gradients import scaled
from conformance.causes.scene import Scene, figures
from conformance.job import drops_trees
from refimpl.arrays import Indices
from refimpl.sampling import Sampler

cause = Catalogue()

_UNREPORTED = "it draws from a random stream of its own, and does not report the draws"
MAX_DROPS = 8  # sets of dropped trees tried for a round


@cause("sampled rows are rescaled by 1 / subsample", "sample.rows", Aspect.SUMS)
def _rescaled(scene: Scene) -> Iterator[Scene]:
    if 0 < (share := scene.params.subsample) < 1:
        yield scaled(scene, 1 / share)


@cause("it draws from a random stream of its own", "sample.stream", Aspect.STREAM, broad=True)
def _own_stream(scene: Scene) -> Iterator[Scene]:
    """The judge has gone on with the reported draws: the trees must be right on those."""
    if not scene.about(Aspect.SUMS):
        yield scene.waiving_all(Aspect.STREAM)


def _other_rows(scene: Scene) -> Iterator[Scene]:
    """Some tree weighs other than xgboost's sample, and no node more than all its rows do."""
    at_a_root = any(path == "" for _, path, _ in scene.about(Aspect.COVER))
    if scene.params.subsample == 1 or not at_a_root:
        return
    unsampled = replace(scene.trainer, params=replace(scene.params, subsample=1.0))
    covers = replace(scene, trainer=unsampled).up_to(1).about(Aspect.COVER).values()
    if covers and all(actual < expected for expected, actual in map(figures, covers)):
        yield scene.waiving_all(Aspect.SUMS | Aspect.SPELLING | Aspect.CUTS)


def _other_columns(scene: Scene) -> Iterator[Scene]:
    """Each tree keeps to as many features as a sample has, and is right on those."""
    params, count = scene.params, scene.data.feature_count
    per_tree = max(1, int(np.float32(params.colsample_bytree) * count))
    per_level = max(1, int(np.float32(params.colsample_bylevel) * per_tree))
    used = [
        [(len(path), node.split.feature) for path, node in tree.walk() if node.split]
        for tree in scene.trees
    ]
    by_tree = [{feature for _, feature in splits} for splits in used]
    unsampled = per_level == count and params.colsample_bynode == 1
    if unsampled or any(len(features) > per_tree for features in by_tree):
        return
    if params.colsample_bynode < 1:  # a node's own feature may have been its whole sample
        if scene.breaking("sample.columns"):
            yield scene.waiving_all(Aspect.SPLITS)
        return

    class Own(Sampler):
        tree = -1

        def start_tree(self, parallel_index: int) -> np.ndarray:
            self.tree += 1
            return super().start_tree(parallel_index)

        def features(self, depth: int) -> Indices:
            level = {feature for at, feature in used[self.tree] if at == depth}
            chosen = by_tree[self.tree] if per_level == per_tree else level
            return np.array(sorted(chosen)[:per_level], np.intp)

    yield replace(scene, trainer=replace(scene.trainer, sampler=Own))


def _other_drops(scene: Scene) -> Iterator[Scene]:
    """The first round that fails is right with other trees dropped."""
    params, failing = scene.params, scene.about(Aspect.SUMS)
    if not drops_trees(params) or scene.answer.dropped is not None or not failing:
        return
    first = min(tree or 0 for tree, *_ in failing) // scene.trees_per_round
    earlier = range(first * scene.trees_per_round)
    sampler = scene.trainer.sampler(params, scene.trainer.release, *scene.data.rows.shape)
    official = [
        sampler.dropped_trees(np.ones(each * scene.trees_per_round)) for each in range(first)
    ]
    sets = (list(some) for size in range(len(earlier) + 1) for some in combinations(earlier, size))
    for dropped in islice(sets, MAX_DROPS):
        if not scene.up_to(first + 1).answering(dropped=[*official, dropped]).about(Aspect.SUMS):
            yield scene.waiving_all(~Aspect.SPELLING)
            return


@cause(_UNREPORTED, None, Aspect.SUMS, broad=True)
def _unreported(scene: Scene) -> Iterator[Scene]:
    if scene.trees and scene.answer.samples is None:
        yield from _other_rows(scene.remarking("give each tree's rows under samples"))
        yield from _other_columns(scene.remarking("give each tree's features under samples"))
    if scene.trees:
        yield from _other_drops(scene.remarking("give each round's trees under dropped"))
