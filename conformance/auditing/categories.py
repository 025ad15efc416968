"""A column of categories as the model's codes."""

import unicodedata
from collections import defaultdict
from typing import TYPE_CHECKING, Any

import numpy as np

from refimpl.arrays import Floats, float64
from refimpl.formats.category_names import code_by_name, whole_names

if TYPE_CHECKING:
    import pandas as pd

    from conformance.tables import Table


def codes_by_name(
    table: "Table",
    written: "pd.Series[Any]",
    categories: tuple[str | int, ...],
    version: tuple[int, ...],
) -> Floats:
    """A value is the category that it spells exactly or, failing that, the one that it is like."""
    name, missing = str(written.name), table.column(str(written.name)).isna().to_numpy()
    own = tuple(map(str, table.column(name).astype("category").cat.categories))
    texts = tuple(map(str, whole_names(categories, own, version, f"column {name!r:.80}")))
    exact, alike = code_by_name(texts), defaultdict(list)
    for text, code in exact.items():
        alike[_loosely(text, ".")].append(code)

    def code_at(row: int) -> float:
        text = str(written.iloc[row])
        spelling = text if text in exact else text.lstrip(" ")  # people type one after a comma
        if spelling in exact:
            if table.reread and not spelling:
                cause = f"in CSV the category '' of {name!r:.80} reads as missing; use Parquet"
                raise table.error(row, cause)
            return exact[spelling]
        match alike[_loosely(text, table.decimal)]:
            case [code] if not missing[row]:
                return code
            case _ if missing[row] or not text.strip():
                return np.nan
            case []:
                cause = "is not among the model's categories"
            case several:
                cause = f"may be {texts[several[0]]!r:.80} or {texts[several[1]]!r:.80}"
        raise table.error(row, f"{text!r:.80} {cause} of {name!r:.80}")

    places = written.factorize()[0]  # a missing value has place -1
    distinct, first_rows = np.unique(places, return_index=True)
    codes = [code_at(row) for row in first_rows[distinct >= 0].tolist()]
    return np.array([*codes, np.nan])[places]


def codes_by_order(table: "Table", written: "pd.Series[Any]") -> Floats:
    """For a model without names: a column's own codes, or those of its text in sorted order."""
    name = str(written.name)
    codes = table.column(name).astype("category").cat.codes
    if table.reread:
        for spellings in written[codes >= 0].groupby(codes).unique():
            if len(spellings) > 1:
                first, second = spellings[:2]
                cause = (
                    f"column {name!r:.80} has {first!r:.80} and {second!r:.80}, and the model "
                    "stores no names that tell if they are one category; spell them alike, "
                    "or use Parquet"
                )
                raise table.error(int((written == second).argmax()), cause)
    return float64(codes.where(codes >= 0))


def _loosely(text: str, decimal: str) -> float | str:
    """What is left of a name when a spreadsheet has saved 07 as 7.0, or true as TRUE."""
    text = unicodedata.normalize("NFC", text.strip())
    try:
        return float(text.replace(decimal, "."))
    except ValueError:
        return text.lower() if text.lower() in ("true", "false") else text
