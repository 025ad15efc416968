"""The data's columns as the model's features: one float32 table, made in one copy."""

import unicodedata
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from refimpl.arrays import Floats
from refimpl.errors import InvalidInput
from refimpl.model import Model

if TYPE_CHECKING:
    from conformance.tables import Table

_READ_AS_MISSING = ("", "NA", "N/A", "n/a", "NaN", "nan", "None", "NULL", "null", "<NA>", "#N/A")


@dataclass(frozen=True, eq=False)
class Features:
    rows: Floats
    names: tuple[str, ...] = ()
    categorical: frozenset[int] = frozenset()
    notes: tuple[str, ...] = ()


def python_features(rows: Any, model: Model | None, missing: float) -> Features:
    """From a DataFrame, a SciPy sparse matrix, or anything that NumPy takes."""
    if hasattr(rows, "iloc") and rows.ndim == 2:
        from conformance.tables import Table

        frame = rows.copy(deep=False)
        levels = (name if isinstance(name, tuple) else [name] for name in rows.columns)
        frame.columns = [" ".join(map(str, each)) for each in levels]  # as xgboost names them
        if not frame.columns.is_unique:
            raise InvalidInput("rows: two columns have the same name", "rows")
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
    return Features(_blanked(table, missing), model.feature_names, model.categorical)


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
    for index, name in enumerate(names):
        column = table.column(name)
        with np.errstate(over="ignore"):
            if model and index in model.category_names:
                rows[:, index] = _codes_by_name(table, name, model.category_names[index])
            elif index in categorical and column.dtype.kind not in "iuf":
                codes = column.astype("category").cat.codes
                rows[:, index] = codes.where(codes >= 0)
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


def _codes_by_name(table: "Table", name: str, categories: tuple[str | int, ...]) -> Floats:
    """A file may hold 7 as 7.0 or as text, and the text "07" as a number."""
    places, values = table.column(name).factorize()
    own = tuple(map(str, table.column(name).astype("category").cat.categories))
    if categories == _garbled(own):
        categories = own
    known: dict[Any, int] = {_loosely(each): code for code, each in enumerate(categories)}
    known |= {str(each): code for code, each in enumerate(categories)}
    lost = [each for each in categories if each in _READ_AS_MISSING and each not in values]
    if lost and table.place == "line" and (places < 0).any():
        cause = f"in CSV the category {lost[0]!r} of {name!r:.80} reads as missing; use Parquet"
        raise table.error(None, cause)
    codes = []
    for place, value in enumerate(values):
        code = known.get(str(value), known.get(_loosely(value)))
        if code is None:
            cause = f"{str(value)!r:.80} is not among the model's categories of {name!r:.80}"
            raise table.error(int(np.argmax(places == place)), cause)
        codes.append(code)
    return np.array([*codes, np.nan])[places]  # a missing value has place -1


def _garbled(names: tuple[str, ...]) -> tuple[str, ...]:
    """As xgboost up to 3.3 stores them: it counts characters, and then cuts bytes."""
    text, ends = "".join(names).encode(), accumulate(map(len, names), initial=0)
    return tuple(text[start:end].decode(errors="replace") for start, end in pairwise(ends))


def _loosely(value: Any) -> Any:
    try:
        return float(value)
    except (TypeError, ValueError):
        return unicodedata.normalize("NFC", str(value).strip())


def _blanked(rows: Floats, missing: float) -> Floats:
    if not np.isnan(missing):
        rows[rows == np.float32(missing)] = np.nan
    return rows
