"""What monotone and interaction constraints allow below a split."""

import numpy as np

from refimpl.arrays import Floats, Indices
from refimpl.errors import InvalidInput
from refimpl.params import Params
from refimpl.scoring import Bounds


class Constraints:
    def __init__(self, params: Params, feature_count: int) -> None:
        given = params.monotone_constraints
        if len(given) > feature_count:
            message = f"monotone_constraints has {len(given)} entries for {feature_count} features"
            raise InvalidInput(message, "monotone_constraints")
        self.order = np.array(given + (0,) * (feature_count - len(given)))  # −1, 0 or 1 a feature
        self.groups = [frozenset(group) for group in params.interaction_constraints]

    def order_of(self, features: Indices) -> Indices | int:
        return self.order[features] if self.order.any() else 0

    def child_bounds(
        self, bounds: Bounds, feature: Indices | int, left: Floats, right: Floats
    ) -> tuple[Bounds, Bounds]:
        """The mean of the children's weights keeps the two subtrees in order."""
        if not self.order.any():
            return bounds, bounds
        (lower, upper), middle = bounds, (left + right) / 2
        rising, falling = self.order[feature] > 0, self.order[feature] < 0
        return (
            (np.where(falling, middle, lower), np.where(rising, middle, upper)),
            (np.where(rising, middle, lower), np.where(falling, middle, upper)),
        )

    def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
        """Those of `features` that may follow the features `used` on the path."""
        if not (self.groups and used):
            return features
        permitted = used.union(*(group for group in self.groups if used <= group))
        return features[[feature in permitted for feature in features.tolist()]]
