"""Numbers in strict JSON: missing is null, and the non-finite are "inf", "-inf" and "nan"."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def spell(value: Any) -> Any:
    """Plain data, with each non-finite number in it as text."""
    if isinstance(value, float):
        return value if math.isfinite(value) else str(float(value))
    if isinstance(value, list | tuple):
        return [spell(item) for item in value]
    if isinstance(value, dict):
        return {key: spell(item) for key, item in value.items()}
    return value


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
