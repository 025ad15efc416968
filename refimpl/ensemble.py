"""Prediction: margin = intercept + Σ weight × leaf, for each output."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from refimpl.arrays import Floats, float32
from refimpl.objectives.base import Objective
from refimpl.tree import Node


@dataclass(frozen=True, eq=False, kw_only=True)
class Ensemble:
    objective: Objective  # its `transform` turns margins into predictions
    base_score: Floats  # [output], as xgboost stores it: before `Objective.to_margin`
    trees: list[Node] = field(default_factory=list)
    tree_outputs: list[int] = field(default_factory=list)  # the output that each tree adds to
    tree_weights: Floats = field(default_factory=lambda: float32([]))  # 1, except under DART

    @property
    def output_count(self) -> int:
        return len(self.base_score)

    def with_tree(self, tree: Node, output: int) -> Self:
        return replace(
            self,
            trees=[*self.trees, tree],
            tree_outputs=[*self.tree_outputs, output],
            tree_weights=np.append(self.tree_weights, float32(1)),
        )

    def margins(self, rows: Floats, base_margin: Floats | None = None) -> Floats:
        """[row, output], summed in float32 in the order of the trees."""
        intercept = self.objective.to_margin(float32(self.base_score))
        margins = np.empty((len(rows), self.output_count), np.float32)
        margins[:] = intercept if base_margin is None else base_margin
        terms = zip(self.trees, self.tree_outputs, float32(self.tree_weights), strict=True)
        for tree, output, weight in terms:
            margins[:, output] += weight * float32(tree.predict(rows))
        return margins
