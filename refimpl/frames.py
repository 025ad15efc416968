"""pandas, polars and Arrow tables, whose columns have names and may hold categories."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import narwhals.stable.v2 as nw
import numpy as np
from numpy.typing import NDArray

from refimpl.arrays import Floats, float32
from refimpl.errors import InvalidInput
from refimpl.formats.category_names import code_by_name, whole_names

Column: TypeAlias = "nw.Series[Any]"


@dataclass(frozen=True, eq=False)
class Frame:
    """A table as xgboost takes it in: a category counts as its place among its column's own."""

    rows: Floats
    names: tuple[str, ...]
    categories: dict[int, NDArray[Any]]  # of each categorical feature, by code

    @classmethod
    def of(cls, table: Any) -> Self:
        columns = named_columns(table)
        rows = np.empty((len(table), len(columns)), np.float32, order="F")
        categories = {}
        for feature, (name, column) in enumerate(columns.items()):
            if (own := own_categories(column)) is not None:
                categories[feature], codes = own, code_by_name(own.tolist())
                rows[:, feature] = [codes.get(each, np.nan) for each in column.to_list()]
            else:
                rows[:, feature] = _numbers(column, name)
        return cls(rows, tuple(columns), categories)

    def for_model(
        self,
        names: Sequence[str],
        categories: Mapping[int, Sequence[Any]],
        version: tuple[int, ...],
    ) -> Floats:
        """The rows in the codes of a model, which may lack names for features or categories."""
        if names and tuple(names) != self.names:
            raise InvalidInput(f"the columns must be {list(names)!r:.400}, in that order", "rows")
        if not (categories and self.categories):
            return self.rows
        if unlike := categories.keys() ^ self.categories.keys():
            cause = "is categorical either in the model or in the rows, but not in both"
            raise InvalidInput(f"{self._name(min(unlike))} {cause}", "rows")
        rows = self.rows.copy(order="F")
        for feature, own in self.categories.items():
            whole = whole_names(categories[feature], own.tolist(), version, self._name(feature))
            codes = code_by_name(whole)
            if unknown := [each for each in own.tolist() if each not in codes]:
                cause = f"has the category {unknown[0]!r:.80}, which the model does not know"
                raise InvalidInput(f"{self._name(feature)} {cause}", "rows")
            recoded = float32([*(codes[each] for each in own.tolist()), np.nan])
            rows[:, feature] = recoded[np.nan_to_num(rows[:, feature], nan=-1).astype(int)]
        return rows

    def _name(self, feature: int) -> str:
        return f"column {self.names[feature]!r:.80}"


def named_columns(table: Any) -> dict[str, Column]:
    """Under the names that xgboost gives them."""
    try:
        frame = nw.from_native(table, eager_only=True)
    except TypeError:
        kinds = "an array, a pandas or polars DataFrame, or an Arrow Table"
        raise InvalidInput(f"rows must be {kinds}, not {type(table).__name__}", "rows") from None
    except nw.exceptions.DuplicateError:
        raise InvalidInput("rows: two columns have the same name", "rows") from None
    return dict(zip(feature_names(frame.columns), frame.iter_columns(), strict=True))


def feature_names(labels: Sequence[Any]) -> list[str]:
    """pandas' labels of columns as text, with a space between their levels."""
    names = [" ".join(map(str, each)) if isinstance(each, tuple) else str(each) for each in labels]
    if len(set(names)) < len(names):
        raise InvalidInput("rows: two columns have the same name", "rows")
    return names


def own_categories(column: Column) -> NDArray[Any] | None:
    """In the order of their codes. polars' Categorical has no codes of its own, unlike its Enum."""
    kind = column.dtype
    if column.implementation.is_polars():
        return np.array(kind.categories, object) if isinstance(kind, nw.Enum) else None
    if kind in (nw.Categorical, nw.Enum):
        return column.cat.get_categories().to_numpy()
    return None


def _numbers(column: Column, name: str) -> Floats:
    if column.dtype == nw.Boolean:
        column = column.cast(nw.Float32)
    if not column.dtype.is_numeric():
        cause = "must hold numbers or categories (in polars, an Enum)"
        raise InvalidInput(f"column {name!r:.80} {cause}, not {column.dtype}", "rows")
    with np.errstate(over="ignore"):
        return float32(column.to_numpy())
