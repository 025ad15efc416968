"""A trained model, and how it scores rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import Floats, float32
from refimpl.errors import InvalidInput
from refimpl.objectives.base import Objective
from refimpl.tree import Node


@dataclass(frozen=True, eq=False)
class Model:
    """margin = intercept + Σ weight × leaf, for each output; prediction = link(margin).

    A saved tree with vector leaves is held as one tree for each output, all of one shape.
    """

    objective: Objective
    base_score: Floats  # [output], as xgboost stores it: before `Objective.to_margin`
    feature_count: int
    trees: list[Node]
    tree_outputs: list[int]  # the output that each tree adds to
    tree_weights: Floats  # [tree]: all 1, except under DART
    trees_per_round: int
    categorical: frozenset[int] = frozenset()

    # What only a saved model has.
    linear: Floats | None = None  # gblinear's [feature, output] weights, the biases in a last row
    vector_leaves: bool = False
    round_starts: tuple[int, ...] = ()  # each round's first tree, then the number of trees
    version: tuple[int, ...] = ()  # of the xgboost that saved it
    feature_names: tuple[str, ...] = ()
    feature_types: tuple[str, ...] = ()
    category_names: Mapping[int, tuple[str | int, ...]] = field(default_factory=dict)  # by code
    category_encoding: Mapping[str, Any] | None = None  # those names as the file has them
    attributes: Mapping[str, str] = field(default_factory=dict)  # such as best_iteration

    @property
    def output_count(self) -> int:
        return len(self.base_score)

    @property
    def round_bounds(self) -> tuple[int, ...]:
        """Round r has the trees from round_bounds[r] up to round_bounds[r + 1]."""
        return self.round_starts or tuple(range(0, len(self.trees) + 1, self.trees_per_round))

    def predict(
        self,
        rows: ArrayLike,
        output_margin: bool = False,
        base_margin: ArrayLike | None = None,
        iteration_range: tuple[int, int] | None = None,
        pred_leaf: bool = False,
    ) -> Floats:
        """As `xgboost.Booster.predict`: float32, and flat where there is one column."""
        table = self._table(rows)
        chosen = self._trees_in(iteration_range)
        if pred_leaf:
            result = self._leaf_ids(table, chosen)
        else:
            margins = self._margins(table, base_margin, chosen)
            result = margins if output_margin else self.objective.transform(margins)
        return result[:, 0] if result.shape[1] == 1 else result

    def save(self, path: str | PathLike[str]) -> None:
        """Write xgboost's JSON model format."""
        from refimpl.formats.write import save_model  # the formats are built on this module

        save_model(self, path)

    def _margins(self, rows: Floats, base_margin: ArrayLike | None, chosen: range) -> Floats:
        margins = np.empty((len(rows), self.output_count), np.float32, order="F")
        if base_margin is None:
            margins[:] = self.objective.to_margin(float32(self.base_score))
        elif np.size(base_margin) == margins.size:
            margins[:] = float32(base_margin).reshape(margins.shape)
        else:
            raise InvalidInput("base_margin needs a number for each row and output", "base_margin")
        if self.linear is not None:
            margins += self.linear[-1]
            for values, weights in zip(rows.T, self.linear, strict=False):
                margins += np.outer(np.where(np.isnan(values), 0, values), weights)
        weights = float32(self.tree_weights)
        for index in chosen:
            leaves = float32(self.trees[index].predict(rows))
            margins[:, self.tree_outputs[index]] += weights[index] * leaves
        return np.ascontiguousarray(margins)

    def _leaf_ids(self, rows: Floats, chosen: range) -> Floats:
        if self.linear is not None:
            raise InvalidInput("a linear model has no leaves", "pred_leaf")
        saved = chosen[:: self.output_count] if self.vector_leaves else chosen
        ids = np.empty((len(rows), len(saved)), np.float32)
        for column, index in enumerate(saved):
            for place, (node, members) in enumerate(self.trees[index].route(rows)):
                if not node.split:
                    ids[members, column] = place if node.id is None else node.id
        return ids

    def _trees_in(self, iteration_range: tuple[int, int] | None) -> range:
        bounds = self.round_bounds
        first, last = iteration_range or (0, 0)
        rounds = len(bounds) - 1
        if not 0 <= first <= (last or rounds) <= rounds:
            message = f"iteration_range {iteration_range} is outside the {rounds} rounds of trees"
            raise InvalidInput(message, "iteration_range")
        return range(bounds[first], bounds[last or rounds])

    def _table(self, rows: ArrayLike) -> Floats:
        message = f"rows must be a table of numbers with {self.feature_count} columns"
        try:
            with np.errstate(over="ignore"):
                table = np.asfortranarray(rows, dtype=np.float32)
        except (ValueError, TypeError) as error:
            raise InvalidInput(message, "rows") from error
        if table.ndim != 2 or table.shape[1] != self.feature_count:
            raise InvalidInput(message, "rows")
        return table
