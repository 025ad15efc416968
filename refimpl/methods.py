"""The three tree methods: which candidates each tree gets, and how it grows."""

import numpy as np

from refimpl.arrays import Floats, float32
from refimpl.cuts import sorted_cuts, streamed_cuts
from refimpl.data import Dataset
from refimpl.expansion import EagerGrower
from refimpl.growing import Grower
from refimpl.histogram import Histogram
from refimpl.objectives import Objective
from refimpl.params import Params
from refimpl.splitting import Exact, Method


class Methods:
    """Gives the trees of one training run their method, one after another."""

    exact: type[Exact] = Exact
    histogram: type[Histogram] = Histogram

    def __init__(self, params: Params, data: Dataset, objective: Objective) -> None:
        self.params, self.data, self.release = params, data, objective.release
        self.resketches = params.tree_method == "approx" and not objective.constant_hessian
        self.grower = Grower if params.tree_method == "exact" else EagerGrower
        self._method: Method | None = None

    def for_tree(self, hessians: Floats) -> Method:
        """`hessians` are 0 for the rows that were not sampled."""
        if self._method is None or self.resketches:
            if self.params.tree_method == "exact":
                self._method = self.exact(self.data.rows)
            else:
                self._method = self.histogram(self.data, self.cuts(hessians))
        return self._method

    def cuts(self, hessians: Floats) -> list[Floats]:
        """Of each feature; none for a categorical one."""
        weights = self.sketch_weights(hessians)
        return [
            float32([]) if feature in self.data.categorical else self.column_cuts(values, weights)
            for feature, values in enumerate(self.data.rows.T)
        ]

    def sketch_weights(self, hessians: Floats) -> Floats:
        if self.params.tree_method == "approx":
            return self.data.row_weights * hessians  # the hessians hold the row weights already
        return self.data.row_weights

    def column_cuts(self, values: Floats, weights: Floats) -> Floats:
        sketch = sorted_cuts if self.resketches else streamed_cuts
        cuts = sketch(values, weights, self.params.max_bin, self.release)
        # The outer bounds must also hold the rows that the sketch passed over.
        counted = values[self.data.row_weights > 0]
        cuts[0] = -np.inf if (counted < cuts[0]).any() else cuts[0]
        cuts[-1] = np.inf if (counted >= cuts[-1]).any() else cuts[-1]
        return cuts
