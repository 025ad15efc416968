"""Regularisers that enter a weight or a score wrongly."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.candidates import Offer, sifted
from conformance.causes.catalogue import Catalogue
from conformance.causes.reported import (
    own_score,
    with_gains_shifted,
)
from conformance.causes.scene import Scene
from conformance.judge.defects import ScoreWithoutL1
from conformance.variants import Variant, with_params, with_scorer
from refimpl.arrays import Floats, Mask
from refimpl.scoring import UNBOUNDED, Bounds, Scorer, Sums

cause = Catalogue()

_LEAVES = Aspect.LEAF | Aspect.TRAINED


def _plain(scorer: Scorer, **changes: Any) -> Scorer:
    """The reference's own scorer, under other parameter values."""
    return Scorer(replace(scorer.params, **changes), scorer.release, scorer.store)


def _scored_with(**changes: float) -> Variant:
    """Gains are taken under other parameter values than leaves."""

    class Apart(Scorer):
        def score(self, sums: Sums, weight: Floats) -> Floats:
            return own_score(_plain(self, **changes), sums) + np.zeros_like(weight)

    return with_scorer(Apart)


def _not_in_gains(name: str, scene: Scene) -> Iterator[Scene]:
    if getattr(scene.params, name):
        yield scene.varied(_scored_with(**{name: 0.0}))


def _not_in_leaves(name: str, scene: Scene) -> Iterator[Scene]:
    if value := getattr(scene.params, name):
        yield scene.varied(with_params(**{name: 0.0}), _scored_with(**{name: value}))


for _name, _rule in (
    ("reg_lambda", "leaf.l2"),
    ("reg_alpha", "leaf.l1"),
    ("max_delta_step", "leaf.max-delta-step"),
):
    cause(f"{_name} is missing from the leaves", _rule, _LEAVES)(partial(_not_in_leaves, _name))
for _name, _rule in (("reg_lambda", "leaf.l2"), ("max_delta_step", "split.clipped-gain")):
    cause(f"{_name} is missing from the gain", _rule, Aspect.SCORES)(partial(_not_in_gains, _name))


@cause("L1 (reg_alpha) is missing from the gain", "split.l1-gain", Aspect.SCORES)
def _gain_without_l1(scene: Scene) -> Iterator[Scene]:
    if not scene.params.reg_alpha:
        return
    yield from _not_in_gains("reg_alpha", scene)
    remark = "scores are taken at the shrunk weight, without the term 2α|w|"
    shrunk = scene.varied(with_scorer(ScoreWithoutL1)).remarking(remark)
    yield shrunk
    yield from _with_plain_root(shrunk)


@cause("the root's own score ignores max_delta_step", "split.clipped-gain", Aspect.SCORES)
def _unclipped_root(scene: Scene) -> Iterator[Scene]:
    if scene.params.max_delta_step and not scene.params.reg_alpha:
        yield from _with_plain_root(scene)


def _with_plain_root(scene: Scene) -> Iterator[Scene]:
    """The score that is taken off the root's gain is G² / (H + λ), whatever limits its weight."""
    scorer = scene.trainer.scorer

    def excess(sums: Sums) -> Floats:
        plain: Floats = sums[0] ** 2 / (sums[1] + scene.params.reg_lambda)
        return plain - own_score(scorer, sums)

    def keep(offer: Offer) -> Mask:
        least = max(scene.params.gamma, float(scorer.minimum_gain(own_score(scorer, offer.total))))
        return (offer.gains - excess(offer.total) >= least) | (len(offer.members) < len(scene.data))

    if scene.trees:
        scene = with_gains_shifted(scene, lambda path, sums: excess(sums) * (not path))
    return sifted(scene, keep)


class _Overshooting(Scorer):
    def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
        shrunk = sums[0] - np.sign(sums[0]) * self.params.reg_alpha
        return _plain(self, reg_alpha=0.0).weight(np.stack([shrunk, sums[1]]), bounds)

    def score(self, sums: Sums, weight: Floats) -> Floats:
        return self.store((sums[1] + self.params.reg_lambda) * weight**2)


@cause("L1 (reg_alpha) does not stop at 0", "leaf.l1", Aspect.WEIGHTS)
def _overshooting(scene: Scene) -> Iterator[Scene]:
    if scene.params.reg_alpha:
        yield scene.varied(with_scorer(_Overshooting))


@cause("max_delta_step is applied after learning_rate", "leaf.max-delta-step", Aspect.WEIGHTS)
def _clipped_late(scene: Scene) -> Iterator[Scene]:
    step, rate = scene.params.max_delta_step, scene.params.learning_rate
    if step and rate not in (0, 1):
        late = scene.with_params(max_delta_step=step / rate)
        yield late
        for in_gains in (step, 0.0):
            yield late.varied(_scored_with(max_delta_step=in_gains))


def _one_sided(name: str, scene: Scene) -> Iterator[Scene]:
    def acting_on(sign: int) -> Variant:
        class OneSided(Scorer):
            def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
                on, off = _plain(self), _plain(self, **{name: 0.0})
                return np.where(
                    sign * sums[0] > 0, on.weight(sums, bounds), off.weight(sums, bounds)
                )

            def score(self, sums: Sums, weight: Floats) -> Floats:
                """At this weight, as exact takes it."""
                return _plain(self, tree_method="exact").score(sums, weight)

        return with_scorer(OneSided)

    if getattr(scene.params, name):
        yield from (scene.varied(acting_on(sign)) for sign in (1, -1))


for _name, _rule in (("reg_alpha", "leaf.l1"), ("max_delta_step", "leaf.max-delta-step")):
    cause(f"{_name} acts on one sign only", _rule, Aspect.WEIGHTS)(partial(_one_sided, _name))
