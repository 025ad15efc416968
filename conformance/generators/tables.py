"""Tables that reach what hurts, and still have something to split on."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np
from hypothesis import strategies as st

from refimpl.arrays import LARGEST, Floats, float32

Random = np.random.Generator


def choose(random: Random, *choices: Any) -> Any:
    return choices[random.integers(len(choices))]


def _neighbours(random: Random, count: int) -> Floats:
    start = float32(random.choice([1, -1, 0.1, 16777216, 1e-30, 1e30, 0]))
    return float32(start + np.spacing(start) * random.integers(0, 5, count))


COLUMNS: dict[str, Callable[[Random, int], Floats]] = {
    "few values": lambda random, count: float32(random.integers(0, 4, count)),
    "whole numbers": lambda random, count: float32(random.integers(-9, 10, count)),
    "distinct": lambda random, count: float32(random.permutation(count)),
    "normal": lambda random, count: float32(random.normal(size=count)),
    "decimals": lambda random, count: float32(random.integers(-30, 30, count) / 10),
    "indicator": lambda random, count: float32(random.random(count) < 0.4),
    "skewed": lambda random, count: float32(random.geometric(0.3, count) - 1),
    "special": lambda random, count: float32(random.choice([0, -0.0, -1, 1, -999, 1e-7], count)),
    "neighbours": _neighbours,
    "any magnitude": lambda random, count: float32(
        random.choice([-1, 1], count) * 10 ** random.uniform(-45, 38.5, count)
    ),
    "huge": lambda random, count: float32(random.uniform(-1, 1, count) * LARGEST),
    "constant": lambda random, count: float32(np.full(count, random.integers(-1, 3))),
}
_COMMON = ["few values", "whole numbers", "distinct", "normal"] * 3
_KINDS = st.sampled_from([*_COMMON, *COLUMNS, "copy", "mirror", "drawn"])
_MISSING_SHARES = st.sampled_from([0.2, *[0] * 5, 0.1, 0.1, 0.1, 0.3, 0.3, 0.6, 0.9, 1])
_VALUES = st.lists(
    st.floats(width=32, allow_nan=False, allow_infinity=False), min_size=2, max_size=6
)


@dataclass(frozen=True)
class Column:
    kind: str
    missing_share: float
    values: list[float]  # that a column of the kind "drawn" is made of


@st.composite
def columns(draw: st.DrawFn) -> Column:
    kind = draw(_KINDS)
    return Column(kind, draw(_MISSING_SHARES), draw(_VALUES) if kind == "drawn" else [])


def table(
    random: Random, kinds: list[Column], shape: tuple[int, int], missing: bool, categories: bool
) -> tuple[Floats, frozenset[int]]:
    """The rows, and which features are categorical."""
    rows, categorical, count = np.empty(shape, np.float32), set(), shape[0]
    for feature, column in zip(range(shape[1]), cycle(kinds)):
        if categories and random.random() < 0.6:
            categorical.add(feature)
            rows[:, feature] = random.integers(0, choose(random, 2, 3, 4, 5, 8, 12, 40, 70), count)
        elif column.kind == "drawn":
            rows[:, feature] = random.choice(column.values, count)
        elif column.kind in ("copy", "mirror") and feature:
            sign = 1 if column.kind == "copy" else -1
            rows[:, feature] = sign * rows[:, random.integers(feature)]
        else:
            rows[:, feature] = COLUMNS.get(column.kind, COLUMNS["normal"])(random, count)
        if missing:
            rows[random.random(count) < column.missing_share, feature] = np.nan
    return rows, frozenset(categorical)


def signal(random: Random, rows: Floats) -> Floats:
    """Something to learn, of about unit size: steps in a few features, their product, and noise."""
    steps = []
    for feature in random.integers(0, rows.shape[1], 3):
        values = rows[:, feature]
        above = values > random.choice(np.unique(values[values == values])[:-1].tolist() or [0])
        steps.append(np.where(np.isnan(values), random.choice([-1, 1, 2]), 2.0 * above - 1))
    sizes = random.choice([-1, 1], 4) * random.uniform(0.3, 0.9, 4)
    effects = np.stack([*steps, steps[0] * steps[1]], axis=1) @ sizes
    noise = random.normal(0, random.choice([0.1, 0.5, 1, 1]), len(rows))
    return float32(effects - effects.mean() + noise)


def weights(random: Random, kind: str, count: int) -> Floats:
    drawn = {
        "whole": random.integers(1, 5, count),
        "some zero": random.integers(0, 3, count),
        "fractions": random.uniform(0.05, 3, count),
        "any magnitude": 10 ** random.uniform(-5, 5, count),
    }[kind]
    drawn[random.integers(count)] = 1  # xgboost refuses data without any weight
    return float32(drawn)


def probes(random: Random, rows: Floats, categorical: frozenset[int], missing: bool) -> Floats:
    """Training values, which hist uses as thresholds, and midpoints, which exact does."""
    ordered = np.sort(rows.astype(np.float64), axis=0)
    first = random.integers(0, len(rows), (8, rows.shape[1]))
    second = np.minimum(first + random.integers(0, 3, first.shape), len(rows) - 1)
    ends = [np.take_along_axis(ordered, at, axis=0) for at in (first, second)]
    chosen = float32((ends[0] + ends[1]) / 2)
    codes = sorted(categorical)
    chosen[:, codes] = np.floor(chosen[:, codes]) + (random.random((8, len(codes))) < 0.2)
    if missing:
        chosen[random.random(chosen.shape) < 0.15] = np.nan
    return chosen
