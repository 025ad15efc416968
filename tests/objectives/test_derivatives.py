"""Each gradient against the numerical derivative of its loss, and the bounds on ordinary data."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.judge import objective_bounds as bounds
from conformance.judge.interval import Interval
from refimpl.arrays import float64
from refimpl.data import Dataset
from refimpl.objectives import OBJECTIVES, aft, find_objective, objectives_of
from refimpl.params import Params
from refimpl.releases import RELEASES

STEP = 1e-4
ALPHAS = [0.2, 0.5, 0.9]
TIMES = [[1, 1], [0, 2], [1, np.inf], [0.5, 3], [2, 2], [4, 4.5]]
LABELS = {
    "binary": [0, 1, 1, 0, 1, 0],
    "reg:logistic": [0, 1, 0.3, 0, 1, 0.9],
    "multi": [0, 1, 2, 2, 1, 2],
    "rank": [0, 1, 1, 0, 1, 0],
    "survival:cox": [1, -2, 2, 2, 3, -0.5],
    "survival:aft": TIMES,
    "": [1, 0.5, 2, 3.5, 1.25, 4],
}
JOBS = [(name, "normal") for name in OBJECTIVES] + [
    ("survival:aft", "logistic"),
    ("survival:aft", "extreme"),
]
# h as a multiple of the second derivative, where xgboost up to 3.4 departs from it on purpose.
HESSIAN_FACTORS = {"count:poisson": np.exp(0.7), "multi:softprob": 2, "multi:softmax": 2}
STAND_IN_HESSIANS = (
    "binary:hinge",
    "reg:absoluteerror",
    "reg:quantileerror",
    "reg:expectileerror",
    "reg:normal",
)


def job(name, distribution="normal", release="3.3"):
    params = {
        "objective": name,
        "num_class": 3,
        "scale_pos_weight": 2,
        "huber_slope": 1.5,
        "quantile_alpha": ALPHAS,
        "expectile_alpha": ALPHAS,
        "aft_loss_distribution": distribution,
        "aft_loss_distribution_scale": 1.25,
    }
    release = RELEASES[release if name in objectives_of(RELEASES[release]) else "3.5"]
    objective = find_objective(Params.parse(params, release), release)
    labels = next(labels for start, labels in LABELS.items() if name.startswith(start))
    weights = None if name.startswith("rank") else [1, 2, 0.5, 3, 1, 1.5]
    data = Dataset.of(np.zeros((6, 1)), labels, weights)
    margins = np.random.default_rng(0).uniform(-0.4, 1.6, (6, objective.output_count(data)))
    return replace(objective, real=float64), data, margins


def differences(loss, margins):
    """Central differences. They err by about STEP², and the second by 1e-15 / STEP² as well."""
    steps = STEP * np.eye(margins.size).reshape(-1, *margins.shape)
    up, down = (
        np.reshape([loss(each) for each in moved], margins.shape)
        for moved in (margins + steps, margins - steps)
    )
    return (up - down) / (2 * STEP), (up - 2 * loss(margins) + down) / STEP**2


@pytest.mark.parametrize(("name", "distribution"), [each for each in JOBS if "rank" not in each[0]])
def test_derivatives_of_the_loss(name, distribution):
    objective, data, margins = job(name, distribution)
    first, second = differences(lambda moved: objective.loss(moved, data), margins)
    gradients, hessians = objective.gradients(margins, data)
    assert gradients == pytest.approx(first, abs=1e-6)
    if name not in STAND_IN_HESSIANS:
        assert hessians == pytest.approx(second * HESSIAN_FACTORS.get(name, 1), abs=1e-5)


@pytest.mark.parametrize(
    "name", ["count:poisson", "reg:gamma", "reg:tweedie", "reg:pseudohubererror", "reg:normal"]
)
def test_a_step_on_a_stand_in_hessian_gains_at_least_what_it_promises(name):
    objective, data, margins = job(name, release="3.5")
    first, _ = differences(lambda moved: objective.loss(moved, data), margins)
    gradients, hessians = objective.gradients(margins, data)
    assert gradients == pytest.approx(first, abs=1e-6)
    for place in np.ndindex(margins.shape):
        moved = margins.copy()
        moved[place] -= gradients[place] / hessians[place]
        gain = objective.loss(margins, data) - objective.loss(moved, data)
        assert gain >= gradients[place] ** 2 / hessians[place] / 2 - 1e-12


@pytest.mark.parametrize("name", ["reg:absoluteerror", "reg:quantileerror"])
def test_smooth_gradients_with_the_scale_held_still(name):
    objective, data, margins = job(name, release="3.4")
    weights = float64(data.weights)[:, None]
    scale = (np.sum(weights * np.sqrt(abs(margins - data.labels)), axis=0) / weights.sum()) ** 2

    def loss(moved):
        residuals, width = moved - data.labels, 0.04 * scale
        rounded = (
            width * np.log(np.cosh(residuals / width)) + (1 - 2 * np.array(ALPHAS)) * residuals
        )
        losses = scale * np.hypot(scale, residuals) if "absolute" in name else scale / 2 * rounded
        return np.sum(weights * losses)

    assert objective.gradients(margins, data)[0] == pytest.approx(
        differences(loss, margins)[0], abs=1e-5
    )


@pytest.mark.parametrize("name", [name for name in OBJECTIVES if "rank" in name])
def test_one_pair_has_the_scaled_derivatives_of_its_loss(name):
    objective, data, margins = (
        job(name)[0],
        Dataset.of([[0], [0]], [0, 1]),
        np.array([[0.5], [0.2]]),
    )
    first, second = np.divide(differences(lambda moved: objective.loss(moved, data), margins), 0.31)
    pull = abs(first).sum()
    gradients, hessians = np.divide(objective.gradients(margins, data), np.log2(1 + pull) / pull)
    assert gradients == pytest.approx(first, abs=1e-6)
    assert hessians == pytest.approx(2 * second, abs=1e-5)


@pytest.mark.parametrize("distribution", aft.DISTRIBUTIONS.values())
@pytest.mark.parametrize("width", [0, 0.01, 1, 5, 30, aft.FAR])
def test_aft_hessians_turn_no_faster_than_the_bounds_allow(distribution, width):
    step, noise = 0.01, np.arange(-50, 50, 0.01)
    for low, high in ((noise, noise + width), (noise - width, noise)):
        with np.errstate(all="ignore"):
            _, slopes, curvatures = distribution(low, high)
        assert (curvatures > -1e-9).all()
        assert np.gradient(slopes, step)[1:-1] == pytest.approx(
            curvatures[1:-1], rel=1e-3, abs=1e-4
        )
        assert (abs(np.diff(curvatures, 2)) / step**2 < 8 * (curvatures[1:-1] + 1)).all()


@pytest.mark.parametrize("release", ["3.3", "3.4", "3.5"])
@pytest.mark.parametrize(("name", "distribution"), JOBS)
def test_bounds_are_far_narrower_than_one_part_in_a_thousand(name, distribution, release):
    objective, data, margins = job(name, distribution, release)
    for found in bounds.gradient_bounds(objective, Interval.stored(margins), data):
        assert found.radius.sum() < 1e-5 * abs(found.middle).sum()
    intercept = bounds.intercept_bounds(objective, data)
    assert (intercept.radius < 1e-5 * np.maximum(abs(intercept.middle), 1)).all()
