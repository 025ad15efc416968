"""Candidates that are passed over."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.causes.scene import Aspect, Hypothesis, Scene, hypothesis
from conformance.job import samples_columns
from conformance.variants import with_method, with_params
from refimpl.arrays import Floats, Indices, Mask
from refimpl.scoring import MINIMUM_GAIN, UNBOUNDED, Scorer
from refimpl.splitting import Candidates, Method

HYPOTHESES: list[Hypothesis] = []
cause = partial(hypothesis, HYPOTHESES)

_CHILD_WEIGHT = "split.min-child-weight"
MAX_FEATURES = 50  # candidates are sifted a feature at a time
CLOSE = 2e-6  # trainers that take near values as equal do so up to about this distance


def taken(block: Candidates, indices: Indices, height: int | None = None) -> Candidates:
    """Some of the candidates, with the first `height` of their sums."""
    sums = block.left[:height, indices], block.right[:height, indices]
    return Candidates(block.feature[indices], *sums, lambda index: block.split(indices[index]))


@dataclass(frozen=True)
class Offer:
    """One feature's candidates at one node. Tables are [left or right, candidate]."""

    feature: int
    members: Indices
    total: Floats  # G and H of the node
    gains: Floats
    hessians: Floats
    rows: Floats
    missing_rows: Floats
    missing_hessians: Floats

    @property
    def present_rows(self) -> Floats:
        return self.rows - self.missing_rows


def sifted(scene: Scene, keep: Callable[[Offer], Mask], **params: float) -> Iterator[Scene]:
    """With only those numerical candidates that `keep` lets through."""

    class Sifted(Method):
        def candidates(
            self, members: Indices, features: Indices, pairs: Floats, scorer: Scorer
        ) -> Iterator[Candidates]:
            total = pairs[:2].sum(axis=1)
            score = float(scorer.score(total, scorer.weight(total)))
            for feature in features.tolist():
                one = np.array([feature])
                if feature in scene.data.categorical:
                    yield from super().candidates(members, one, pairs, scorer)
                    continue
                missing = np.isnan(scene.data.rows[members, feature])
                more = np.vstack([pairs, np.ones(len(members)), missing, missing * pairs[1]])
                for block in super().candidates(members, one, more, scorer):
                    gains = scorer.gain(block.left, block.right, score, UNBOUNDED, 0)
                    sides = np.stack([block.left, block.right], axis=1)
                    kept = keep(Offer(feature, members, total, gains, sides[1], *sides[-3:]))
                    yield taken(block, np.flatnonzero(kept), len(pairs))

    if scene.data.feature_count <= MAX_FEATURES:
        yield scene.varied(with_params(**params), with_method(Sifted))  # type: ignore[type-abstract]


def _weighed_by(scene: Scene, weights: Callable[[Offer], Floats]) -> Iterator[Scene]:
    if least := scene.params.min_child_weight:
        keep = lambda offer: (weights(offer) >= least).all(axis=0)  # noqa: E731
        yield from sifted(scene, keep, min_child_weight=0.0)


def _skipping(scene: Scene, keep: Callable[[Offer], Mask]) -> Iterator[Scene]:
    """Where the job itself withholds candidates, a slip in that would look the same."""
    params = scene.params
    sampled = samples_columns(params)
    if not (sampled or params.interaction_constraints or any(params.monotone_constraints)):
        yield from sifted(scene, keep)


def _has_missing(scene: Scene) -> bool:
    return bool(np.isnan(scene.data.rows).any())


@cause("min_child_weight counts rows", _CHILD_WEIGHT, Aspect.SPLITS)
def _counts_rows(scene: Scene) -> Iterator[Scene]:
    return _weighed_by(scene, lambda offer: offer.rows)


@cause("missing rows do not count toward min_child_weight", _CHILD_WEIGHT, Aspect.SPLITS)
def _skips_missing(scene: Scene) -> Iterator[Scene]:
    if _has_missing(scene):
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
    if _has_missing(scene):
        yield from sifted(scene, lambda offer: offer.missing_rows[1] == 0)


@cause("missing values always go right", "missing.learned", Aspect.SPLITS | Aspect.DIRECTION)
def _always_right(scene: Scene) -> Iterator[Scene]:
    if _has_missing(scene):
        yield from sifted(scene, lambda offer: offer.missing_rows[0] == 0)


@cause("missing values are never split off alone", "missing.alone", Aspect.SPLITS)
def _never_alone(scene: Scene) -> Iterator[Scene]:
    if _has_missing(scene):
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
    barren = np.zeros(scene.data.rows.shape, bool)

    def keep(offer: Offer) -> Mask:
        at = offer.members, offer.feature
        dropped = len(offer.members) < len(barren) and barren[at].any()
        barren[at] = dropped or not (offer.gains > max(scene.params.gamma, MINIMUM_GAIN)).any()
        return np.full(len(offer.gains), not dropped)

    if scene.data.feature_count > 1 and scene.params.max_depth != 1:
        yield from _skipping(scene, keep)
