"""The bounds are those that docs/judge.md derives: wide enough for every corner, and no wider."""

from itertools import product

import numpy as np
import pytest

from conformance.job import Answer
from conformance.judge import judge
from conformance.judge.estimates import Estimator, round_weights
from refimpl.constraints import Constraints
from refimpl.params import Params
from refimpl.releases import NEWEST, RELEASES
from refimpl.scoring import UNBOUNDED, Scorer
from refimpl.tree import Node, Split

U = 2.0**-24


def bounds(job, tree):
    comparisons = judge(job, Answer([tree]), NEWEST, compare=True).comparisons
    return {(each.path, each.quantity): each.bound / U for each in comparisons}


def test_exact_sums_leave_only_the_roundings_of_the_formulas(make_job):
    """G = −4 and −22 over three rows each, so no weight is exact in float32."""
    params = {"tree_method": "exact", "eta": 0.3, "lambda": 0, "base_score": 0, "max_depth": 1}
    job = make_job([[1]] * 3 + [[2]] * 3, [1, 1, 2, 7, 7, 8], **params)
    children = Node(0.4, cover=3), Node(2.2, cover=3)
    found = bounds(job, Node(split=Split(0, 1.5, True), children=children, gain=54, cover=6))
    assert found["L", "leaf"] == pytest.approx((4 + 2) * 0.4, rel=1e-4)
    assert found["", "gain"] == pytest.approx(10 * (16 / 3 + 484 / 3 + 676 / 6) + 54, rel=1e-4)
    assert found["", "cover"] == pytest.approx(6 / 2, rel=1e-4)


def test_a_cover_that_float32_cannot_hold_is_rounded_once(make_job):
    job = make_job([[1], [1]], [0, 0], weights=[1, 2**-30], base_score=0)
    assert bounds(job, Node(0.0, cover=1))["", "cover"] == pytest.approx(1, rel=1e-4)


def test_only_a_weight_of_up_to_twelve_bits_is_exact():
    short, long = round_weights(np.tile([2047.5, 2048.5], (3, 1))).T
    assert (short.tolist(), np.diff(long).tolist()) == ([2047.5] * 3, [4 * U * 2048.5] * 2)


def estimator(sides, release=NEWEST, **given):
    """Each side is one row: G, H and their errors."""
    params, terms = Params.parse(given), np.array([[*side, 1] for side in sides], float).T
    return Estimator.of(Scorer(params, release), Constraints(params, 1), terms)


def gains(left, right, **params):
    found = estimator([left, right], **params)
    one, other = found.terms[:, :1], found.terms[:, 1:]
    parent = round_weights(found.weights(one + other))
    return found.gains(one, other, parent, UNBOUNDED, np.zeros(1, int))


def corners(gradient, hessian, g_error, h_error):
    return product([gradient - g_error, gradient + g_error], [hessian - h_error, hessian + h_error])


def weight(gradient, hessian, alpha):
    return -np.sign(gradient) * max(abs(gradient) - alpha, 0) / (hessian + 1)


def gain(left, right, alpha):
    left, right, whole = (
        weight(*each, alpha) ** 2 * (each[1] + 1) for each in (left, right, np.add(left, right))
    )
    return left + right - whole


SIDES = [
    [(-9, 2, 1e-3, 0), (5, 3, 2e-3, 0)],
    [(-9, 2, 0, 1e-3), (5, 3, 0, 2e-3)],
    [(30, 2, 1e-3, 1e-3), (8, 5, 1e-3, 1e-3)],
    [(-30, 2, 1e-3, 1e-3), (-8, 5, 1e-3, 1e-3)],
]


@pytest.mark.parametrize("alpha", [0, 2])
@pytest.mark.parametrize(("left", "right"), SIDES)
def test_the_errors_of_the_sums_are_carried_in_full_and_only_once(left, right, alpha):
    found = gains(left, right, alpha=alpha)
    assert found.value[0] == pytest.approx(gain(left[:2], right[:2], alpha))
    reached = [gain(*pair, alpha) for pair in product(corners(*left), corners(*right))]
    worst = np.abs(reached - found.value).max()
    assert worst <= found.error[0] <= 1.1 * worst

    each = estimator([left], alpha=alpha)
    weights = [weight(*corner, alpha) for corner in corners(*left)]
    assert each.weights(each.terms)[::2, 0] == pytest.approx([min(weights), max(weights)])


@pytest.mark.parametrize(
    ("least", "sure", "possible"), [(1.5, True, True), (2, False, True), (2.5, False, False)]
)
def test_a_child_within_rounding_of_min_child_weight_is_possible_but_not_sure(
    least, sure, possible
):
    for sides in [(-9, 2, 0, 0.25), (5, 9, 0, 0.25)], [(5, 9, 0, 0.25), (-9, 2, 0, 0.25)]:
        found = gains(*sides, min_child_weight=least)
        assert (found.sure[0], found.possible[0]) == (sure, possible)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("right", "error", "sure", "possible"),
    [
        (-4, 0, True, True),
        (-5, 0.25, True, True),
        (-4.375, 0.25, False, True),
        (-3.625, 0.25, False, True),
        (-3, 0.25, False, False),
    ],
)
def test_weights_within_rounding_of_each_other_may_be_in_order(sign, right, error, sure, possible):
    sides = (-4 * sign, 1, error, 0), (right * sign, 1, error, 0)
    found = gains(*sides, monotone_constraints=[sign])
    assert (found.sure[0], found.possible[0]) == (sure, possible)


@pytest.mark.parametrize(
    ("least", "expected"), [(1, [6 / 3.25, 6 / 2.75]), (2, [0, 6 / 2.75]), (3, [0, 0])]
)
def test_a_leaf_that_may_be_too_light_may_weigh_nothing(least, expected):
    found = estimator([(-6, 2, 0, 0.25)], RELEASES["3.3"], min_child_weight=least)
    assert found.weights(found.terms, leaf=True)[::2, 0] == pytest.approx(expected)


def test_float64_sums_are_exact_only_on_a_common_grid():
    assert estimator([(1, 1, 0, 0), (2**-20, 1, 0, 0)]).slack == [0, 0]
    assert estimator([(1, 1, 0, 0), (2**-60, 1, 0, 0)]).slack == [4 * 2**-52, 0]
    assert estimator([(1, 1, 0, 0), (0.25, 1, 2**-30, 0)]).slack == [4 * 2**-52, 0]
