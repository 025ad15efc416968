"""The bounds are tight: zero where float32 is exact, and far below a fault of one part in 1,000."""

import numpy as np
import pytest

from conformance.judge import objective_bounds as bounds
from conformance.judge.interval import UNIT, Interval
from refimpl.arrays import float32
from refimpl.data import Dataset
from refimpl.objectives import find_objective
from refimpl.params import Params
from refimpl.releases import find_release

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def make(name, release=None, **params):
    release = find_release(release)
    return find_objective(Params.parse({"objective": name, **params}, release), release)


def dataset(labels, weights=None):
    return Dataset.of(np.zeros((len(labels), 1)), labels, weights)


def ends(interval):
    return interval.low.ravel().tolist(), interval.high.ravel().tolist()


def around(margins):
    """One float32 step wide."""
    margins = float32(margins)[:, None]
    return Interval(margins.astype(float), np.nextafter(margins, np.inf).astype(float))


@pytest.mark.parametrize(
    ("objective", "labels", "weights", "gradients", "hessians"),
    [
        (make("reg:squarederror"), [3, -2], None, [-3, 2], [1, 1]),
        (make("reg:squarederror", "3.4", scale_pos_weight=4), [1, 2], [0.5, 3], [-2, -6], [2, 3]),
        (make("binary:logistic"), [0, 1], [1, 2], [0.5, -1], [0.25, 0.5]),
        (make("count:poisson"), [1, 4], [1, 2], [0, -6], [1, 4]),
        (make("count:poisson", "3.4", max_delta_step=0), [0, 3], None, [1, -2], [1, 1]),
        (make("reg:gamma"), [1, 4], None, [0, -3], [1, 3]),
        (make("reg:squaredlog1perror"), [0], [3], [0], [3]),
        (make("reg:gamma", "3.4"), [2, 4], None, [-1, -3], [2, 4]),
        (make("binary:hinge"), [0, 1], None, [1, -1], [1, 1]),
        (make("multi:softprob", num_class=2), [1], None, [0.5, -0.5], [0.5, 0.5]),
        (make("reg:absoluteerror", "3.3"), [-4, 0, 4], None, [1, 0, -1], [1, 1, 1]),
    ],
)
def test_exact_arithmetic_has_no_width(objective, labels, weights, gradients, hessians):
    data = dataset(labels, weights)
    zeros = Interval.exactly(np.zeros((len(data), objective.output_count(data))))
    found = bounds.gradient_bounds(objective, zeros, data)
    assert list(map(ends, found)) == [(gradients, gradients), (hessians, hessians)]


@pytest.mark.parametrize(("label", "weight"), [(3, 3), (1, 0.7)])
def test_a_third_may_be_taken_before_the_weight_or_after_it(label, weight):
    """One order is exact in each of these, and the other rounds."""
    found = bounds.gradient_bounds(
        make("count:poisson"), Interval.exactly([[0]]), dataset([label], [weight])
    )[1]
    for blend in (np.float32(2 + label), np.float64(2 + label)):
        for hessian in (blend * np.float32(weight) / 3, blend / 3 * np.float32(weight)):
            assert found.low.item() <= hessian.item() <= found.high.item()


@pytest.mark.parametrize(("offset", "step"), [(1e4, 1), (0, 1e30)])
def test_log_variance_is_known_despite_an_offset_or_an_overflow(offset, step):
    found = bounds.intercept_bounds(make("reg:normal"), dataset(offset + step * np.arange(3)))[1]
    assert found.low <= np.log(2 / 3 * step**2 + 2**-23) <= found.high
    assert found.radius < 1e-5 * max(abs(found.middle), 1)


def test_even_classes_start_the_hinge_at_exactly_zero():
    assert ends(bounds.intercept_bounds(make("binary:hinge"), dataset([0, 1] * 3))) == ([0], [0])


def test_even_odds_start_from_exactly_zero():
    assert ends(bounds.margin_bounds(make("binary:logistic"), float32([0.5]))) == ([0], [0])


def test_weightless_rows_are_exactly_zero():
    found = bounds.gradient_bounds(make("binary:logistic"), around([0.3]), dataset([1], [0]))
    assert list(map(ends, found)) == [([0], [0])] * 2


def test_logistic_gradient_is_known_to_three_roundings():
    found, _ = bounds.gradient_bounds(make("binary:logistic"), around([-0.85] * 2), dataset([0, 1]))
    assert found.radius.max() < 3 * UNIT


def test_a_jump_gives_both_sides():
    margins = Interval(np.array([[0.9]]), np.array([[1.1]]))
    assert ends(bounds.gradient_bounds(make("binary:hinge"), margins, dataset([1]))[0]) == (
        [-1],
        [0],
    )


@pytest.mark.parametrize("margin", [100, np.inf, np.nan])
def test_overflow_has_no_bounds(margin):
    found, _ = bounds.gradient_bounds(make("count:poisson"), around([margin]), dataset([1]))
    assert ends(found) == ([-np.inf], [np.inf])
    assert (found.middle.item(), found.radius.item()) == (0, np.inf)


def test_ranking_needs_a_certain_order():
    def radius(low, high):
        margins = Interval(np.array(low)[:, None], np.array(high)[:, None])
        return bounds.gradient_bounds(make("rank:ndcg"), margins, dataset([0, 1, 2]))[
            0
        ].radius.max()

    assert radius([0, 0, 1.0], [1e-9, 1e-9, 1]) < 1e-5
    assert radius([0, 1e-9, 1], [2e-9, 3e-9, 1]) == np.inf


def test_close_classes_may_both_be_predicted():
    margins = Interval(
        np.array([[0, 1, 1.0], [0, 1, 1.1]]), np.array([[0, 1.2, 1.2], [0, 1.2, 1.3]])
    )
    assert ends(bounds.prediction_bounds(make("multi:softmax"), margins)) == ([1, 1], [1, 2])


def test_long_data_is_bounded_row_by_row():
    random = np.random.default_rng(0)
    labels, weights, margins = random.random((3, bounds.BLOCK + 5))
    objective = make("binary:logistic")
    whole = bounds.gradient_bounds(objective, around(margins), dataset(labels, weights))
    tail = bounds.gradient_bounds(
        objective, around(margins[-9:]), dataset(labels[-9:], weights[-9:])
    )
    assert [ends(each[-9:]) for each in whole] == list(map(ends, tail))


@pytest.mark.parametrize(
    "sigmoid", [lambda m: 1 / (1 + np.exp(-m)), lambda m: np.exp(m) / (1 + np.exp(m))]
)
@pytest.mark.parametrize("precision", [np.float32, np.float64])
def test_other_ways_to_write_the_logistic_loss(sigmoid, precision):
    random = np.random.default_rng(0)
    margins = float32(random.uniform(-80, 80, (50_000, 1)) * random.random((50_000, 1)) ** 4)
    data = dataset(random.integers(0, 2, len(margins)), random.random(len(margins)))
    probability, weights = sigmoid(margins.astype(precision)), data.weights[:, None]
    found = (probability - data.labels, np.maximum((1 - probability) * probability, 1e-16))
    expected = bounds.gradient_bounds(make("binary:logistic"), Interval.exactly(margins), data)
    for values, interval in zip(found, expected, strict=True):
        assert ((interval.low <= values * weights) & (values * weights <= interval.high)).all()
