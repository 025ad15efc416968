"""A model as users meet it: all that a saved file holds, and xgboost's ways to predict."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import Floats, float32
from refimpl.data import is_frame
from refimpl.ensemble import Ensemble
from refimpl.errors import InvalidInput


@dataclass(frozen=True, eq=False, kw_only=True)
class Model(Ensemble):
    """A saved tree with vector leaves is held as one tree for each output, all of one shape."""

    feature_count: int
    trees_per_round: int
    categorical: frozenset[int] = frozenset()

    # What only a saved model has or, of the names, one that was trained on a DataFrame.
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
    def saved_by(self) -> str:
        """The version as text, or "" for a model that was not read from a file."""
        return ".".join(map(str, self.version))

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
        table, chosen = self._table(rows), self._within(iteration_range)
        if pred_leaf:
            result = chosen._leaf_ids(table)
        else:
            margins = chosen.margins(table, self._base_margin(base_margin, len(table)))
            result = margins if output_margin else self.objective.transform(margins)
        return result[:, 0] if result.shape[1] == 1 else result

    def save(self, path: str | PathLike[str]) -> None:
        """Write xgboost's JSON model format."""
        from refimpl.formats.write import save_model  # the formats are built on this module

        save_model(self, path)

    def margins(self, rows: Floats, base_margin: Floats | None = None) -> Floats:
        margins = super().margins(rows, base_margin)
        if self.linear is not None:
            margins += self.linear[-1]
            for values, weights in zip(rows.T, self.linear, strict=False):
                margins += np.outer(np.where(np.isnan(values), 0, values), weights)
        return margins

    def sliced(self, start: int, stop: int) -> Self:
        """With only these trees."""
        return replace(
            self,
            trees=self.trees[start:stop],
            tree_outputs=self.tree_outputs[start:stop],
            tree_weights=self.tree_weights[start:stop],
        )

    def _leaf_ids(self, rows: Floats) -> Floats:
        if self.linear is not None:
            raise InvalidInput("a linear model has no leaves", "pred_leaf")
        saved = self.trees[:: self.output_count] if self.vector_leaves else self.trees
        ids = np.empty((len(rows), len(saved)), np.float32)
        for column, tree in enumerate(saved):
            for place, (node, members) in enumerate(tree.route(rows)):
                if not node.split:
                    ids[members, column] = place if node.id is None else node.id
        return ids

    def _base_margin(self, given: ArrayLike | None, row_count: int) -> Floats | None:
        if given is None:
            return None
        if np.size(given) != row_count * self.output_count:
            raise InvalidInput("base_margin needs a number for each row and output", "base_margin")
        return float32(given).reshape(row_count, self.output_count)

    def _within(self, iteration_range: tuple[int, int] | None) -> Self:
        bounds = self.round_bounds
        first, last = iteration_range or (0, 0)
        rounds = len(bounds) - 1
        if not 0 <= first <= (last or rounds) <= rounds:
            message = f"iteration_range {iteration_range} is outside the {rounds} rounds of trees"
            raise InvalidInput(message, "iteration_range")
        return self.sliced(bounds[first], bounds[last or rounds])

    def _table(self, rows: ArrayLike) -> Floats:
        if is_frame(rows):
            from refimpl.frames import Frame

            rows = Frame.of(rows).for_model(self.feature_names, self.category_names, self.version)
        message = f"rows must be a table of numbers with {self.feature_count} columns"
        try:
            with np.errstate(over="ignore"):
                table = np.asfortranarray(rows, dtype=np.float32)
        except (ValueError, TypeError) as error:
            raise InvalidInput(message, "rows") from error
        if table.ndim != 2 or table.shape[1] != self.feature_count:
            raise InvalidInput(message, "rows")
        return table
