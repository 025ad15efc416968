"""Constraints that are applied wrongly, and features that are held back without one."""

from collections.abc import Iterator

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.scene import Scene
from conformance.variants import Variant, with_constraints
from refimpl.arrays import Floats, Indices
from refimpl.constraints import Constraints
from refimpl.scoring import Bounds

cause = Catalogue()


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
