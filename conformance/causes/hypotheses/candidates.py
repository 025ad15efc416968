"""Candidates that are passed over."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.candidates import Offer, sifted
from conformance.causes.catalogue import Catalogue
from conformance.causes.reported import own_score
from conformance.causes.scene import Scene
from conformance.job import samples_columns
from refimpl.arrays import Floats, Mask

cause = Catalogue()

_CHILD_WEIGHT = "split.min-child-weight"
CLOSE = 2e-6  # trainers that take near values as equal do so up to about this distance


def _weighed_by(scene: Scene, weights: Callable[[Offer], Floats]) -> Iterator[Scene]:
    if least := scene.params.min_child_weight:
        unchecked = scene.with_params(min_child_weight=0.0)
        yield from sifted(unchecked, lambda offer: (weights(offer) >= least).all(axis=0))


def _skipping(scene: Scene, keep: Callable[[Offer], Mask]) -> Iterator[Scene]:
    """Where the job itself withholds candidates, a slip in that would look the same."""
    params = scene.params
    sampled = samples_columns(params)
    if not (sampled or params.interaction_constraints or any(params.monotone_constraints)):
        yield from sifted(scene, keep)


@cause("min_child_weight counts rows", _CHILD_WEIGHT, Aspect.SPLITS)
def _counts_rows(scene: Scene) -> Iterator[Scene]:
    return _weighed_by(scene, lambda offer: offer.rows)


@cause("missing rows do not count toward min_child_weight", _CHILD_WEIGHT, Aspect.SPLITS)
def _skips_missing(scene: Scene) -> Iterator[Scene]:
    if scene.has_missing:
        yield from _weighed_by(scene, lambda offer: offer.hessians - offer.missing_hessians)
        remark = "they take the side with the higher gain, even where the other child needs them"
        yield from _weighed_by(scene.remarking(remark), _on_the_better_side)


def _on_the_better_side(offer: Offer) -> Floats:
    """The children's H, and 0 where missing rows gain more on the other side of that boundary."""
    boundaries = offer.present_rows[0].astype(np.intp)
    best = np.full(len(offer.members) + 1, -np.inf)
    np.maximum.at(best, boundaries, offer.gains)
    return np.where(offer.gains >= best[boundaries], offer.hessians, 0)


@cause("reg_lambda counts toward min_child_weight", _CHILD_WEIGHT, Aspect.SPLITS)
def _counts_lambda(scene: Scene) -> Iterator[Scene]:
    if scene.params.reg_lambda:
        yield from _weighed_by(scene, lambda offer: offer.hessians + scene.params.reg_lambda)


@cause("min_child_weight is checked on one child only", _CHILD_WEIGHT, Aspect.SPLITS)
def _one_child(scene: Scene) -> Iterator[Scene]:
    yield from _weighed_by(scene, lambda offer: offer.hessians[:1])
    yield from _weighed_by(scene, lambda offer: offer.hessians[1:])


@cause("missing values always go left", "missing.learned", Aspect.SPLITS | Aspect.DIRECTION)
def _always_left(scene: Scene) -> Iterator[Scene]:
    if scene.has_missing:
        yield from sifted(scene, lambda offer: offer.missing_rows[1] == 0)


@cause("missing values always go right", "missing.learned", Aspect.SPLITS | Aspect.DIRECTION)
def _always_right(scene: Scene) -> Iterator[Scene]:
    if scene.has_missing:
        yield from sifted(scene, lambda offer: offer.missing_rows[0] == 0)


@cause("missing values are never split off alone", "missing.alone", Aspect.SPLITS)
def _never_alone(scene: Scene) -> Iterator[Scene]:
    if scene.has_missing:
        yield from sifted(scene, lambda offer: (offer.present_rows > 0).all(axis=0))


@cause("the first or last boundary between values is not tried", "split.best", Aspect.SPLITS)
def _end_skipped(scene: Scene) -> Iterator[Scene]:
    def keep(side: int, offer: Offer) -> Mask:
        present = offer.present_rows[side]
        others: Mask = present != np.min(present, where=present > 0, initial=np.inf)
        return others

    for side, remark in enumerate(("the lowest", "the highest")):
        yield from _skipping(scene.remarking(remark), partial(keep, side))


@cause("the last feature is not tried", "split.best", Aspect.SPLITS)
def _last_skipped(scene: Scene) -> Iterator[Scene]:
    if last := scene.data.feature_count - 1:
        yield from _skipping(scene, lambda offer: np.full(len(offer.gains), offer.feature != last))


@cause("values that are very close are taken as equal", "split.distinct-values", Aspect.SPLITS)
def _close_values(scene: Scene) -> Iterator[Scene]:
    def keep(offer: Offer) -> Mask:
        values = np.sort(scene.data.rows[offer.members, offer.feature])  # missing ones last
        gaps = np.diff(values, prepend=-np.inf, append=np.inf)
        close: Mask = gaps[offer.present_rows[0].astype(np.intp)] <= CLOSE
        return ~close

    gaps = np.diff(np.sort(scene.data.rows, axis=0), axis=0)
    if ((gaps > 0) & (gaps <= CLOSE)).any():
        yield from sifted(scene, keep)


@cause("a feature with no split at a node is dropped below it", "split.best", Aspect.SPLITS)
def _barren_dropped(scene: Scene) -> Iterator[Scene]:
    # A node is searched after its ancestors, so each of its rows remembers what they found.
    barren, scorer = np.zeros(scene.data.rows.shape, bool), scene.trainer.scorer

    def keep(offer: Offer) -> Mask:
        at = offer.members, offer.feature
        dropped = len(offer.members) < len(barren) and barren[at].any()
        least = max(scene.params.gamma, float(scorer.minimum_gain(own_score(scorer, offer.total))))
        barren[at] = dropped or not (offer.gains > least).any()
        return np.full(len(offer.gains), not dropped)

    if scene.data.feature_count > 1 and scene.params.max_depth != 1:
        yield from _skipping(scene, keep)
