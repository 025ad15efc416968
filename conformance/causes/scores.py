"""Regularisers that enter a weight or a score wrongly, and constraints that do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.causes.candidates import Offer, sifted
from conformance.causes.reporting import with_gains_shifted
from conformance.causes.scene import Aspect, Hypothesis, Scene, hypothesis
from conformance.judge.defects import ScoreWithoutL1
from conformance.variants import Variant, with_constraints, with_params, with_scorer
from refimpl.arrays import Floats, Indices, Mask
from refimpl.constraints import Constraints
from refimpl.scoring import MINIMUM_GAIN, UNBOUNDED, Bounds, Scorer, Sums

HYPOTHESES: list[Hypothesis] = []
cause = partial(hypothesis, HYPOTHESES)

_LEAVES = Aspect.LEAF | Aspect.TRAINED


def _scored_with(**changes: float) -> Variant:
    """Gains are taken under other parameter values than leaves."""

    class Apart(Scorer):
        def score(self, sums: Sums, weight: Floats) -> Floats:
            params = replace(self.params, **changes)  # type: ignore[arg-type]
            other = Scorer(params, self.release, self.store)
            return other.score(sums, other.weight(sums)) + np.zeros_like(weight)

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
    scorer, least = scene.trainer.scorer, max(scene.params.gamma, MINIMUM_GAIN)

    def excess(sums: Sums) -> Floats:
        plain: Floats = sums[0] ** 2 / (sums[1] + scene.params.reg_lambda)
        return plain - scorer.score(sums, scorer.weight(sums))

    def keep(offer: Offer) -> Mask:
        return (offer.gains - excess(offer.total) >= least) | (len(offer.members) < len(scene.data))

    if scene.trees:
        scene = with_gains_shifted(scene, lambda path, sums: excess(sums) * (not path))
    return sifted(scene, keep)


class _Overshooting(Scorer):
    def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
        shrunk = sums[0] - np.sign(sums[0]) * self.params.reg_alpha
        plain = Scorer(replace(self.params, reg_alpha=0.0), self.release, self.store)
        return plain.weight(np.stack([shrunk, sums[1]]), bounds)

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
        late = scene.varied(with_params(max_delta_step=step / rate))
        yield late
        for in_gains in (step, 0.0):
            yield late.varied(_scored_with(max_delta_step=in_gains))


def _one_sided(name: str, scene: Scene) -> Iterator[Scene]:
    def acting_on(sign: int) -> Variant:
        class OneSided(Scorer):
            def weight(self, sums: Sums, bounds: Bounds = UNBOUNDED) -> Floats:
                both = self.params, replace(self.params, **{name: 0.0})  # type: ignore[arg-type]
                found = (
                    Scorer(each, self.release, self.store).weight(sums, bounds) for each in both
                )
                return np.where(sign * sums[0] > 0, *found)

        return with_scorer(OneSided)

    if getattr(scene.params, name):
        yield from (scene.varied(acting_on(sign)) for sign in (1, -1))


for _name, _rule in (("reg_alpha", "leaf.l1"), ("max_delta_step", "leaf.max-delta-step")):
    cause(f"{_name} acts on one sign only", _rule, Aspect.WEIGHTS)(partial(_one_sided, _name))


class _Unbounded(Constraints):
    def child_bounds(
        self, bounds: Bounds, feature: Indices | int, left: Floats, right: Floats
    ) -> tuple[Bounds, Bounds]:
        return bounds, bounds


@cause("monotone bounds are not passed down", "monotone.bounds", Aspect.WEIGHTS)
def _unbounded(scene: Scene) -> Iterator[Scene]:
    if any(scene.params.monotone_constraints):
        yield scene.varied(with_constraints(_Unbounded))


class _AnyGroup(Constraints):
    def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
        permitted = used.union(*(group for group in self.groups if used & group))
        return features[np.isin(features, list(permitted))] if used else features


@cause("overlapping interaction groups are merged", "interaction.groups", Aspect.SPLITS)
def _merged_groups(scene: Scene) -> Iterator[Scene]:
    if len(scene.params.interaction_constraints) > 1:
        yield scene.varied(with_constraints(_AnyGroup))


class _UnlistedAreFree(Constraints):
    def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
        return super().allowed(features, used & frozenset().union(*self.groups))


@cause(
    "a feature in no interaction group may precede any other", "interaction.groups", Aspect.SPLITS
)
def _unlisted_are_free(scene: Scene) -> Iterator[Scene]:
    if scene.params.interaction_constraints:
        yield scene.varied(with_constraints(_UnlistedAreFree))


@cause("only the first features of a wide table are tried", "split.best", Aspect.SPLITS)
def _narrow(scene: Scene) -> Iterator[Scene]:
    def first(count: int) -> Variant:
        class Narrow(Constraints):
            def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
                return super().allowed(features[features < count], used)

        return with_constraints(Narrow)

    for count in (256, 128, 64, 32):
        if count < scene.data.feature_count:
            yield scene.varied(first(count)).remarking(f"it fits {count}")


class _NoRepeat(Constraints):
    def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
        return super().allowed(features[~np.isin(features, list(used))], used)


@cause("a feature is not used again below its split", "split.best", Aspect.SPLITS)
def _no_repeat(scene: Scene) -> Iterator[Scene]:
    if scene.params.max_depth != 1:
        yield scene.varied(with_constraints(_NoRepeat))
