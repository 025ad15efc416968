"""The data's columns as the model's features: one float32 table, made in one copy."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.auditing.categories import codes_by_name, codes_by_order
from refimpl.arrays import Floats
from refimpl.data import is_frame
from refimpl.errors import InvalidInput
from refimpl.model import Model

if TYPE_CHECKING:
    import pandas as pd

    from conformance.tables import Table


@dataclass(frozen=True, eq=False)
class Features:
    rows: Floats
    names: tuple[str, ...] = ()
    categorical: frozenset[int] = frozenset()
    notes: tuple[str, ...] = ()
    by_code: bool = False  # categories came as codes, so nothing bears out the model's names


def python_features(rows: Any, model: Model | None, missing: float) -> Features:
    """From a pandas, polars or Arrow table, a SciPy sparse matrix, or anything that NumPy takes."""
    if is_frame(rows):
        from conformance.tables import Table

        frame = _as_pandas(rows)
        return table_features(Table(Path("rows"), frame), list(frame.columns), model, missing)
    if hasattr(rows, "tocoo"):  # to xgboost an absent entry is missing, not 0
        entries = rows.tocoo()
        table = np.full(rows.shape, np.nan, np.float32, order="F")
        table[entries.row, entries.col] = entries.data
    else:
        try:
            with np.errstate(over="ignore"):
                table = np.array(
                    rows, np.float32, order="F", copy=None if np.isnan(missing) else True
                )
        except (TypeError, ValueError):
            raise InvalidInput("rows must be a DataFrame or a table of numbers", "rows") from None
    if table.ndim != 2:
        raise InvalidInput("rows must be a table of at least one row and one feature", "rows")
    if model is None:
        return Features(_blanked(table, missing))
    if table.shape[1] != model.feature_count:
        message = f"the model has {model.feature_count} features, and rows has {table.shape[1]}"
        raise InvalidInput(message, "rows")
    return Features(_blanked(table, missing), model.feature_names, model.categorical, by_code=True)


def _as_pandas(rows: Any) -> "pd.DataFrame":
    import pandas as pd  # slow to import

    from refimpl.frames import feature_names, named_columns, own_categories

    if isinstance(rows, pd.DataFrame):
        frame = rows.copy(deep=False)
        frame.columns = feature_names(list(rows.columns))
        return frame
    columns: dict[str, Any] = {}
    for name, column in named_columns(rows).items():
        own = own_categories(column)
        columns[name] = column.to_numpy() if own is None else pd.Categorical(column.to_list(), own)
    return pd.DataFrame(columns)


def table_features(
    table: "Table", free: list[str], model: Model | None, missing: float
) -> Features:
    """By name if the model has names. Otherwise the features are the `free` columns, in order."""
    names = list(model.feature_names) if model and model.feature_names else free
    notes = []
    if model and len(names) != model.feature_count:
        raise table.error(
            None,
            f"the model has {model.feature_count} features without names, and there are "
            f"{len(names)} columns for them; leave out (--drop) the columns that are no features",
        )
    if model and not model.feature_names:
        notes.append("The model has no feature names, so the columns were taken in their order.")
    if model:
        categorical = model.categorical
    else:
        kinds = (table.column(name).dtype for name in names)
        categorical = frozenset(index for index, kind in enumerate(kinds) if kind == "category")
    rows = np.empty((len(table.frame), len(names)), np.float32, order="F")
    written = table.as_written([names[index] for index in categorical])
    for index, name in enumerate(names):
        column = table.column(name)
        with np.errstate(over="ignore"):
            if model and index in model.category_names:
                stored = model.category_names[index]
                rows[:, index] = codes_by_name(table, written[name], stored, model.version)
            elif index in categorical and column.dtype.kind not in "iuf":
                rows[:, index] = codes_by_order(table, written[name])
                if column.dtype != "category":
                    notes.append(f"The categories of {name!r} were numbered in sorted order.")
            elif isinstance(column.dtype, np.dtype) and column.dtype.kind in "biuf":
                rows[:, index] = column
            else:
                rows[:, index] = table.numbers([name])[:, 0]
        if np.isinf(_blanked(rows[:, index], missing)).any():
            cause = f"the value in column {name!r:.80} is infinite, or too large for float32"
            raise table.error(int(np.isinf(rows[:, index]).argmax()), cause)
    return Features(rows, tuple(names), categorical, tuple(notes))


def _blanked(rows: Floats, missing: float) -> Floats:
    if not np.isnan(missing):
        rows[rows == np.float32(missing)] = np.nan
    return rows
