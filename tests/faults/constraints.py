"""Faults in monotone and interaction constraints."""

import numpy as np

from conformance.variants import (
    with_constraints,
    with_scorer,
)
from refimpl.constraints import Constraints
from refimpl.scoring import UNBOUNDED, Scorer
from tests.faults.fault import Fault, changed_params
from tests.faults.tree_features import ignoring


class Unbounded(Constraints):
    def child_bounds(self, bounds, feature, left, right):
        return bounds, bounds


class BoundsForgotten(Constraints):
    def child_bounds(self, bounds, feature, left, right):
        return super().child_bounds(UNBOUNDED, feature, left, right)


class BoundedBySibling(Constraints):
    def child_bounds(self, bounds, feature, left, right):
        by_right = super().child_bounds(bounds, feature, right, right)
        return by_right[0], super().child_bounds(bounds, feature, left, left)[1]


class GainsIgnoreBounds(Scorer):
    def gain(self, left, right, parent_score, bounds, order):
        return super().gain(left, right, parent_score, UNBOUNDED, order)


class LastConstraintRepeats(Constraints):
    def __init__(self, params, feature_count):
        super().__init__(params, feature_count)
        if given := params.monotone_constraints:
            self.order[len(given) :] = given[-1]


class GroupsChain(Constraints):
    def allowed(self, features, used):
        if not (self.groups and used):
            return features
        touched = [group for group in self.groups if used & group]
        return features[np.isin(features, list(used.union(*touched)))]


class UnlistedAreFree(Constraints):
    def allowed(self, features, used):
        listed = used & frozenset().union(*self.groups)
        return super().allowed(features, listed)


class FirstGroupOnly(Constraints):
    def allowed(self, features, used):
        holding = [group for group in self.groups if used and used <= group]
        if holding:
            features = features[np.isin(features, list(holding[0]))]
        return super().allowed(features, used)


FAULTS = [
    ignoring("monotone_constraints", "monotone.order", []),
    Fault(
        "monotone-reversed",
        "monotone.order",
        "monotone_constraints are reversed",
        request=changed_params(
            lambda params: {
                "monotone_constraints": [-each for each in params["monotone_constraints"]]
            }
        ),
    ),
    Fault(
        "last-constraint-repeats", "monotone.order", None, with_constraints(LastConstraintRepeats)
    ),
    Fault(
        "no-monotone-bounds",
        "monotone.bounds",
        "monotone bounds are not passed down",
        with_constraints(Unbounded),
    ),
    Fault("bounds-last-one-level", "monotone.bounds", None, with_constraints(BoundsForgotten)),
    Fault("bounded-by-the-sibling", "monotone.bounds", None, with_constraints(BoundedBySibling)),
    Fault("gains-ignore-bounds", "monotone.bounds", None, with_scorer(GainsIgnoreBounds)),
    ignoring("interaction_constraints", "interaction.groups", []),
    Fault(
        "groups-chain",
        "interaction.groups",
        "overlapping interaction groups are merged",
        with_constraints(GroupsChain),
    ),
    Fault(
        "unlisted-features-are-free",
        "interaction.groups",
        "a feature in no interaction group may precede any other",
        with_constraints(UnlistedAreFree),
    ),
    Fault("first-group-only", "interaction.groups", None, with_constraints(FirstGroupOnly)),
]
