"""Array types, and the rounding that xgboost applies to whatever it stores."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


def float32(values: ArrayLike) -> Floats:
    """Round to the nearest float32."""
    return np.asarray(values, dtype=np.float32)


def float64(values: ArrayLike) -> Floats:
    """Widen, so that the arithmetic that follows is done in float64."""
    return np.asarray(values, dtype=np.float64)
