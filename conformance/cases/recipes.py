"""Training data that is too large to store, made from a name and a size.

What decides each model lies at the far end: in the last rows, feature, codes or group. A trainer
that stops short of it, or whose index wraps around, therefore gives another model.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

Fields: TypeAlias = dict[str, Any]  # of a case's `train`

MIN_SIZE, MAX_SIZE = 64, 100_000
RAMP = 32


def step(size: int) -> Fields:
    """`size` rows in 16 runs of one value. The last run has the label 3, and the others 1."""
    values = 16 * np.arange(size) // size
    return {"rows": values[:, None], "labels": np.where(values == 15, 3, 1)}


def ramp(size: int) -> Fields:
    """The values 0 to `size` − 1. The last 32 have the labels 100, 101, ..., and the others 0."""
    values = np.arange(size)
    labels = np.concatenate([np.zeros(size - RAMP), 100 + np.arange(RAMP)])
    return {"rows": values[:, None], "labels": labels}


def halves(size: int) -> Fields:
    """The values 0 to `size` − 1. Even ones have the label −1, and odd ones 1."""
    values = np.arange(size)
    return {"rows": values[:, None], "labels": 2 * (values % 2) - 1}


def zigzag(size: int) -> Fields:
    """The labels 1, −2, 3, ... in a line, so that each split takes off the last row.

    The line runs along one feature and then along another, so that it needs half as many bins.
    """
    places = np.arange(size + 1)
    rows = np.column_stack([np.minimum(places, size // 2), np.maximum(places, size // 2)])
    return {"rows": rows, "labels": (-1) ** places * (places + 1)}


def bits(size: int) -> Fields:
    """The binary digits of 0 to `size` − 1, lowest first. They add ∓3, ∓4, ... to the label."""
    places = np.arange((size - 1).bit_length())
    digits = np.arange(size)[:, None] >> places & 1
    return {"rows": digits, "labels": (2 * digits - 1) @ (places + 3)}


def last_feature(size: int) -> Fields:
    """Two rows of `size` features, with the labels 1 and 3. Only their last values differ."""
    rows = np.zeros((2, size))
    rows[1, -1] = 1
    return {"rows": rows, "labels": [1, 3]}


def targets(size: int) -> Fields:
    """One row with the labels 1 to `size`."""
    return {"rows": [[0]], "labels": [np.arange(size) + 1]}


def last_group(size: int) -> Fields:
    """`size` groups of two rows. The higher value is the better, except in the last group."""
    rows = np.concatenate([np.tile([0, 1], size - 1), [3, 2]])
    return {"rows": rows[:, None], "labels": np.tile([0, 1], size), "groups": [2] * size}


def one_group(size: int) -> Fields:
    """The data of `step`, as one query group."""
    return step(size) | {"groups": [size]}


RECIPES: dict[str, Callable[[int], Fields]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (step, ramp, halves, zigzag, bits, last_feature, targets, last_group, one_group)
}


def make(recipe: str, size: int) -> Fields:
    """As lists, like the data of any other case."""
    return {
        key: value if key == "groups" else np.asarray(value, float).tolist()
        for key, value in RECIPES[recipe](size).items()
    }
