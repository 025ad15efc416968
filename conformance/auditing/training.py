"""The training data under audit, from Python objects or from the columns of one table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

import numpy as np

from conformance.auditing.columns import table_features
from refimpl.data import Dataset
from refimpl.model import Model

if TYPE_CHECKING:
    from conformance.tables import Table


@dataclass(frozen=True)
class Roles:
    """The columns of a table that are not features."""

    labels: tuple[str, ...]
    weight: str | None
    base_margins: tuple[str, ...]
    group: str | None
    dropped: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Training:
    data: Dataset
    feature_names: tuple[str, ...]
    notes: tuple[str, ...]  # what was assumed in reading it
    row_name: Callable[[int], str] = "row {}".format
    by_code: bool = False  # categories came as codes, and not by name

    @classmethod
    def from_table(cls, table: "Table", roles: Roles, model: Model | None, missing: float) -> Self:
        free = table.other_columns(
            *roles.labels, roles.weight, *roles.base_margins, roles.group, *roles.dropped
        )
        features = table_features(table, free, model, missing)
        data = Dataset.of(
            features.rows,
            table.numbers(roles.labels, complete=True),
            None if roles.weight is None else table.numbers([roles.weight], complete=True)[:, 0],
            table.numbers(roles.base_margins, complete=True) if roles.base_margins else None,
            categorical=features.categorical,
        )
        if roles.group is not None:
            data = _grouped(data, table, roles.group)
        return cls(data, features.names, features.notes, table.row_name)


def _grouped(data: Dataset, table: "Table", name: str) -> Dataset:
    """With the sizes of the runs of equal query ids, and one weight for each run."""
    ids = table.column(name).factorize()[0]  # numbered in the order in which they first appear
    if (ids < 0).any():
        raise table.error(int(ids.argmin()), f"column {name!r:.80} has no value")
    if (back := np.diff(ids) < 0).any():
        raise table.error(int(back.argmax()) + 1, "the rows of a query must stand together")
    sizes, weights = np.bincount(ids), data.weights
    if weights is not None:
        weights = weights[np.cumsum(sizes) - sizes]
        if (other := weights[ids] != data.weights).any():
            raise table.error(int(other.argmax()), "the rows of a query must have one weight")
    return replace(data, groups=sizes, weights=weights)
