"""Numbers in strict JSON: missing is null, and the non-finite are "inf", "-inf" and "nan"."""

import math
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from pydantic import PlainSerializer, WithJsonSchema

from refimpl.arrays import Floats

NOT_FINITE = ("inf", "-inf", "nan")
NUMBER_SCHEMA: dict[str, Any] = {"anyOf": [{"type": "number"}, {"enum": list(NOT_FINITE)}]}


def spell(value: Any) -> Any:
    """Plain data, with each non-finite number in it as text."""
    if isinstance(value, float):
        return value if math.isfinite(value) else str(float(value))
    if isinstance(value, list | tuple):
        return [spell(item) for item in value]
    if isinstance(value, dict):
        return {key: spell(item) for key, item in value.items()}
    return value


# A number in a pydantic model, written in this way.
Real: TypeAlias = Annotated[
    float,
    PlainSerializer(spell, when_used="json"),
    WithJsonSchema(NUMBER_SCHEMA),
]


def unspell(value: Any) -> Any:
    """The number that "inf", "-inf" or "nan" stands for. Anything else stays as it is."""
    return float(value) if isinstance(value, str) and value in NOT_FINITE else value


def as_dumped(value: float) -> float:
    """To nine significant digits, as in xgboost's dump."""
    return float(f"{value:.9g}")


def flat_if_single(table: Floats) -> Floats:
    return table[:, 0] if table.ndim == 2 and table.shape[1] == 1 else table


def listed(values: ArrayLike, nan: str | None = None) -> list[Any]:
    """An array as nested lists. NaN is a missing value, unless `nan` gives it another spelling."""
    numbers = np.asarray(values, dtype=np.float64)
    if np.isfinite(numbers).all():
        return list(numbers.tolist())
    cells = numbers.astype(object)
    cells[np.isnan(numbers)] = nan
    cells[numbers == np.inf] = "inf"
    cells[numbers == -np.inf] = "-inf"
    return list(cells.tolist())
