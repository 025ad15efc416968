"""The reference's cuts against those of the installed xgboost, bit for bit."""

import numpy as np
import pytest
import xgboost

from refimpl.cuts import sorted_cuts, streamed_cuts
from refimpl.releases import find_release

RELEASE = find_release(xgboost.__version__)

COLUMNS = {
    "normal": lambda rng, n: rng.normal(size=n),
    "ties": lambda rng, n: rng.integers(-3, rng.choice([1, 8, 40, 400, 4000]), n),
    "runs": lambda rng, n: np.repeat(rng.integers(0, 500, n), rng.integers(1, 6, n))[:n],
    "ascending": lambda rng, n: np.arange(n) // rng.integers(1, 4),
    "descending": lambda rng, n: -np.arange(n),
    "sawtooth": lambda rng, n: np.arange(n) % rng.integers(2, 400),
    "peak": lambda rng, n: np.minimum(np.arange(n), np.arange(n)[::-1]) // rng.integers(1, 3),
    "mostly zero": lambda rng, n: rng.normal(size=n) * (rng.random(n) < 0.3),
    "skewed": lambda rng, n: rng.zipf(1.3, n),
    "extreme": lambda rng, n: rng.choice([0.0, -0.0, 3e38, -3e38, 1e-45, 1e-5, -1, 1, 2**24], n),
}
WEIGHTS = {
    "ones": lambda rng, n: np.ones(n),
    "tenths": lambda rng, n: np.full(n, 0.1),
    "few": lambda rng, n: rng.choice([0.1, 0.3, 0.7], n),
    "whole": lambda rng, n: rng.integers(0, 4, n),
    "real": lambda rng, n: rng.random(n),
    "mostly zero": lambda rng, n: rng.random(n) * (rng.random(n) < rng.choice([0, 0.02, 0.3])),
    "wide": lambda rng, n: 10 ** rng.uniform(-30, 30, n),
    "some heavy": lambda rng, n: np.where(rng.random(n) < 0.02, rng.choice([50, 1e8]), 1),
    "tiny": lambda rng, n: rng.random(n) * rng.choice([1e-7, 1e-42]),
    "huge": lambda rng, n: rng.random(n) * 1e38 / n,
}


def official_cuts(values, weights, max_bin, method):
    """Under approx the weights go in as the hessians of a loss that is not squared error."""
    weight = weights if method == "hist" else None
    matrix = xgboost.DMatrix(values[:, None], weight=weight, nthread=1)
    params = {"tree_method": method, "max_bin": max_bin, "max_depth": 1, "base_score": 0.5}
    booster = xgboost.Booster({**params, "objective": "binary:logistic", "nthread": 1}, [matrix])
    booster.boost(matrix, 0, grad=np.zeros_like(weights), hess=weights)
    return matrix.get_quantile_cut()[1]


def random_column(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.choice([12, 100, 1000, 5000, 50000]) ** rng.uniform(0.6, 1) * rng.random()) + 1
    values = COLUMNS[rng.choice(list(COLUMNS))](rng, count).astype(np.float32)
    values[rng.random(count) < rng.choice([0, 0, 0, 0.1, 0.9])] = np.nan
    weights = WEIGHTS[rng.choice(list(WEIGHTS))](rng, count).astype(np.float32)
    return values, weights, int(rng.choice([2, 3, 4, 8, 256, *rng.integers(2, [20, 60, 301])]))


METHODS = pytest.mark.parametrize(
    ("method", "cuts"), [("hist", streamed_cuts), ("approx", sorted_cuts)]
)


def assert_official(values, weights, max_bin, method, cuts):
    np.testing.assert_array_equal(
        cuts(values, weights, max_bin, RELEASE),
        official_cuts(values, weights, max_bin, method),
        strict=True,
    )


@METHODS
@pytest.mark.parametrize("batch", range(5))
def test_random_columns(method, cuts, batch):
    for seed in range(100 * batch, 100 * (batch + 1)):
        assert_official(*random_column(seed), method, cuts)


@METHODS
@pytest.mark.parametrize("column", COLUMNS)
def test_long_columns(method, cuts, column):
    rng = np.random.default_rng(0)
    values = COLUMNS[column](rng, 50000).astype(np.float32)
    assert_official(values, WEIGHTS["few"](rng, 50000).astype(np.float32), 64, method, cuts)


@METHODS
@pytest.mark.parametrize(("values", "weights"), [([np.nan] * 2, [1, 1]), ([3, 5], [0, 0])])
def test_columns_in_which_no_row_counts(method, cuts, values, weights):
    assert_official(np.float32(values), np.float32(weights), 4, method, cuts)


def test_weights_of_equal_values_are_added_in_the_official_order():
    """A stable sort moves a cut for several of these seeds, in each release."""
    for seed in range(220, 270):
        rng = np.random.default_rng(seed)
        values, weights = rng.integers(0, 30, 120), rng.choice([0.1, 0.2, 0.3], 120)
        assert_official(np.float32(values), np.float32(weights), 8, "hist", streamed_cuts)
