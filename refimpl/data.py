"""Training data, stored as xgboost stores it: in float32, with NaN for a missing value."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from refimpl.arrays import Floats, Indices, Mask
from refimpl.errors import InvalidInput

CATEGORY_LIMIT = 2**24  # float32 cannot count beyond it


@dataclass(frozen=True, eq=False)
class Dataset:
    rows: Floats  # [row, feature]
    labels: Floats  # [row, target]; for survival:aft the two columns are lower and upper bound
    weights: Floats | None = None  # one for each row, or for each group where there are groups
    base_margin: Floats | None = None  # [row, output]; takes the place of the intercept
    groups: Indices | None = None  # the sizes of consecutive query groups
    categorical: frozenset[int] = frozenset()  # features whose values are category codes

    @classmethod
    def of(
        cls,
        rows: ArrayLike,
        labels: ArrayLike,
        weights: ArrayLike | None = None,
        base_margin: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        categorical: Iterable[int] = (),
    ) -> Self:
        """Convert and check. What labels may be is the objective's business."""
        data = cls(
            np.asfortranarray(_numbers(rows, "rows")),
            _columns(labels, "labels"),
            None if weights is None else _numbers(weights, "weights"),
            None if base_margin is None else _columns(base_margin, "base_margin"),
            None if groups is None else _sizes(groups),
            frozenset(categorical),
        )
        data.check()
        return data

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def feature_count(self) -> int:
        return int(self.rows.shape[1])

    @cached_property
    def incomplete(self) -> Mask:
        """For each feature: whether any row lacks it."""
        return np.logical_or.reduce(np.isnan(self.rows))

    @property
    def row_weights(self) -> Floats:
        if self.weights is None:
            return np.ones(len(self), np.float32)
        return self.weights if self.groups is None else np.repeat(self.weights, self.groups)

    def check(self) -> None:
        if self.rows.ndim != 2 or self.rows.size == 0:
            raise InvalidInput("rows must be a table of at least one row and one feature", "rows")
        refuse(np.isinf(self.rows), "rows", "values must be finite as float32, or missing")
        _check_length(self.labels, len(self), "labels")
        refuse(np.isnan(self.labels), "labels", "a label must not be missing")
        if self.base_margin is not None:
            _check_length(self.base_margin, len(self), "base_margin")
            refuse(~np.isfinite(self.base_margin), "base_margin", "a base margin must be finite")
        if self.groups is not None and self.groups.sum() != len(self):
            raise InvalidInput(f"group sizes must add up to {len(self)}", "groups")
        if self.weights is not None:
            if self.weights.ndim != 1:
                raise InvalidInput("weights must be a flat list of numbers", "weights")
            if self.groups is None:
                _check_length(self.weights, len(self), "weights")
            else:
                _check_length(self.weights, len(self.groups), "weights", per="groups")
            usable = np.isfinite(self.weights) & (self.weights >= 0)
            refuse(~usable, "weights", "a weight must be finite and not negative")
        for feature in self.categorical:
            if not 0 <= feature < self.feature_count:
                raise InvalidInput(f"there is no feature {feature}", "categorical")
            codes = self.rows[:, feature]
            outside = (codes < 0) | (codes >= CATEGORY_LIMIT)
            refuse(outside, "rows", f"category codes must be from 0 to {CATEGORY_LIMIT - 1}")


def is_frame(rows: object) -> bool:
    """Whether `rows` has named columns. Only then is frames.py needed, which is slow to import."""
    return hasattr(type(rows), "columns")


def refuse(bad: Mask, field: str, rule: str) -> None:
    """Raise InvalidInput for the first row that holds a bad entry."""
    if bad.any():
        row = int(np.argwhere(bad)[0, 0])
        raise InvalidInput(f"{field}[{row}]: {rule}", field, row)


def _numbers(values: ArrayLike, field: str, kind: DTypeLike = np.float32) -> Floats:
    try:
        with np.errstate(over="ignore"):
            return np.atleast_1d(np.asarray(values, kind))
    except (ValueError, TypeError) as error:
        raise InvalidInput(f"{field} must be numbers, in rows of one length", field) from error


def _sizes(groups: ArrayLike) -> Indices:
    sizes = _numbers(groups, "groups", np.float64)
    usable = (sizes >= 1) & (sizes < 2**32) & (sizes == np.floor(sizes))
    refuse(~usable, "groups", "group sizes must be positive whole numbers")
    return sizes.astype(np.intp)


def _columns(values: ArrayLike, field: str) -> Floats:
    numbers = _numbers(values, field)
    return numbers[:, None] if numbers.ndim == 1 else numbers


def _check_length(values: Floats, count: int, field: str, per: str = "rows") -> None:
    if len(values) != count:
        raise InvalidInput(f"{field} has {len(values)} entries for {count} {per}", field)
