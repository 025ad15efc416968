"""Splits that are kept or dropped at the wrong time, or at the wrong gain."""

from collections.abc import Iterator

from conformance.causes.aspects import Aspect
from conformance.causes.candidates import sifted
from conformance.causes.catalogue import Catalogue
from conformance.causes.scene import Scene

cause = Catalogue()

SLIGHT_GAIN = 1e-4


@cause("gamma is applied while growing", "prune.bottom-up", Aspect.CHOICE | Aspect.TRAINED)
def _prunes_early(scene: Scene) -> Iterator[Scene]:
    if scene.params.gamma and scene.params.tree_method == "exact":
        yield from sifted(scene, lambda offer: offer.gains >= scene.params.gamma)


@cause("gamma is applied from the leaves up, as under exact", "prune.early", Aspect.CHOICE)
def _prunes_late(scene: Scene) -> Iterator[Scene]:
    yield scene.waiving(scene.breaking("prune.early"))


@cause("a gain at or below the minimum is enough for a split", "split.minimum-gain", Aspect.CHOICE)
def _no_minimum(scene: Scene) -> Iterator[Scene]:
    yield scene.waiving(
        key
        for key, each in scene.breaking("split.minimum-gain").items()
        if float(each.actual or 0) >= -(each.bound or 0)
    )


@cause("a split needs more gain than the minimum", "split.minimum-gain", Aspect.CHOICE)
def _higher_minimum(scene: Scene) -> Iterator[Scene]:
    missed = [each.expected for each in scene.breaking("grow.complete").values()]
    if missed and (highest := max(float(gain or 0) for gain in missed)) <= SLIGHT_GAIN:
        yield from sifted(scene, lambda offer: offer.gains > 2 * highest)


@cause("the root's split is never pruned", "prune.bottom-up", Aspect.CHOICE)
def _root_stays(scene: Scene) -> Iterator[Scene]:
    if all(tree.split for tree in scene.trees):
        yield scene.waiving(key for key in scene.breaking("prune.gamma") if key[1] == "")


@cause("pruning does not go on above a pruned split", "prune.bottom-up", Aspect.CHOICE)
def _one_pass(scene: Scene) -> Iterator[Scene]:
    weak = scene.breaking("prune.gamma")
    if weak and scene.params.tree_method == "exact":
        pruned = scene.with_params(gamma=0.0).about(Aspect.CHOICE)
        parents = {(tree, path[:-1], aspect) for tree, path, aspect in pruned if path}
        yield scene.waiving(parents.intersection(weak))
