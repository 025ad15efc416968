"""Official xgboost, the reference and a float64 implementation all lie within the bounds."""

import json
from dataclasses import replace

import numpy as np
import pytest
import xgboost

import refimpl
from conformance.judge import objective_bounds as bounds
from conformance.judge.defects import DEFECTS
from conformance.judge.interval import Interval
from refimpl.arrays import float32, float64
from refimpl.data import Dataset
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives import find_objective, objectives_of
from refimpl.params import Params
from refimpl.releases import find_release
from refimpl.scoring import Scorer
from refimpl.trainer import Trainer

RELEASE = find_release(xgboost.__version__)
NAMES = objectives_of(RELEASE)
ONE_TARGET = ("multi", "rank", "survival", "reg:quantile", "reg:expectile", "reg:normal")


def numbers(random, shape, largest=12):
    match random.integers(4):
        case 0:
            return random.integers(-3, 4, shape).astype(float)
        case 1:
            return random.normal(size=shape) * 10.0 ** random.integers(-largest, largest + 1)
        case 2:
            return random.normal(size=shape) * random.choice([10, 40])
    return random.normal(size=shape)


def draw_labels(random, name, params, count):
    shape = (count, 1 if name.startswith(ONE_TARGET) else random.choice([1, 1, 1, 3]))
    values = numbers(random, shape)
    if "logi" in name or "hinge" in name:
        return random.random(shape) if random.random() < 0.2 else random.integers(0, 2, shape)
    if name.startswith("multi"):
        return random.integers(0, params["num_class"], shape)
    if name == "survival:aft":
        lower = abs(values) + (values == 0)
        upper = lower * random.choice([1, 1.001, 2, 50, np.inf], shape)
        return np.hstack([lower * (random.random(shape) < 0.8), upper])
    if name == "rank:map" or params.get("ndcg_exp_gain"):
        return random.integers(0, 2 if name == "rank:map" else random.choice([4, 32]), shape)
    if "squaredlog" in name or name in ("count:poisson", "reg:tweedie", "reg:gamma"):
        return abs(values) + (values == 0) * (name == "reg:gamma")
    return values


def draw(name, seed):
    random = np.random.default_rng([seed, *name.encode()])
    count = int(random.choice([1, 2, 5, 12, 50]))
    alphas = np.sort(random.choice([0, 0.1, 0.25, 0.5, 0.9, 1], random.integers(1, 4))).tolist()
    params = {"objective": name, "scale_pos_weight": random.choice([1, 1, 0.3, 4])}
    params |= {
        "reg:pseudohubererror": {"huber_slope": random.choice([1, 0.1, 30, -2])},
        "reg:tweedie": {"tweedie_variance_power": random.choice([1, 1.2, 1.5, 1.99])},
        "reg:quantileerror": {"quantile_alpha": alphas},
        "reg:expectileerror": {"expectile_alpha": alphas},
        "count:poisson": {"max_delta_step": random.choice([0, 0.7])},
        "rank:ndcg": {"ndcg_exp_gain": bool(random.integers(2))},
        "survival:aft": {
            "aft_loss_distribution": str(random.choice(["normal", "logistic", "extreme"])),
            "aft_loss_distribution_scale": random.choice([1, 0.1, 1.7, 20]),
        },
    }.get(name, {})
    groups = None
    if name.startswith("multi"):
        params["num_class"] = int(random.choice([1, 2, 3, 4, 9]))
    if name.startswith("rank"):
        params["lambdarank_num_pair_per_sample"] = int(random.choice([1, 3, 32]))
        groups = np.diff(np.unique([0, count, *random.integers(0, count, random.integers(3))]))
    size = count if groups is None else len(groups)
    weights = abs(numbers(random, size, 6)) if random.integers(2) else None
    if weights is not None and not weights.any():
        weights += 1
    labels = draw_labels(random, name, params, count)
    data = Dataset.of(np.zeros((count, 1)), labels, weights, groups=groups)
    objective = find_objective(Params.parse(params), RELEASE)
    return params, objective, data, float32(numbers(random, (count, objective.output_count(data))))


def matrix(name, data, margins=None):
    labels = {"label": data.labels}
    if name == "survival:aft":
        labels = {"label_lower_bound": data.labels[:, 0], "label_upper_bound": data.labels[:, 1]}
    return xgboost.DMatrix(
        data.rows, weight=data.weights, group=data.groups, base_margin=margins, nthread=1, **labels
    )


def train(params, table, rounds=1):
    return xgboost.train({**params, "nthread": 1, "verbosity": 0}, table, rounds)


def official_derivatives(params, data, margins):
    """Refresh a tree that has a leaf for each row: its cover is h, and its value −g / (h + λ)."""
    count, outputs = margins.shape
    data = replace(data, rows=float32(np.arange(count)[:, None]))
    table = matrix(params["objective"], data, margins)
    shape = {"tree_method": "exact", "lambda": 0, "min_child_weight": 0, "max_depth": 60}
    params = {**params, **shape, "eta": 1}
    booster = xgboost.Booster(
        {**params, "base_score": 0.5, "max_delta_step": 0, "nthread": 1, "verbosity": 0}, [table]
    )
    steps = np.repeat(data.rows, outputs, axis=1)
    booster.boost(table, 0, grad=steps, hess=np.ones_like(steps))
    leaves = booster.predict(table, pred_leaf=True).reshape(count, outputs).astype(int)
    booster.set_param({**params, "process_type": "update", "updater": "refresh", "lambda": 1})
    booster.update(table, 0)
    model = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"]
    weights, covers = (
        float64(
            float32(
                [np.take(tree[key], at) for tree, at in zip(model["trees"], leaves.T, strict=True)]
            ).T
        )
        for key in ("base_weights", "sum_hessian")
    )
    return weights, covers


def inside(values, interval):
    unbounded = np.isneginf(interval.low) & np.isposinf(interval.high)
    return unbounded | ((interval.low <= values) & (values <= interval.high))


def as_xgboost(objective, data):
    params, release = objective.params, objective.release
    trainer = Trainer(params, data, release, objective, Scorer(params, release), None)
    for defect in DEFECTS.values():
        if release.name in defect.releases and defect.possible(trainer):
            trainer = defect.build_in(trainer)
    return trainer.objective


def accepts(objective, data):
    try:
        objective.check(data)
    except InvalidInput:
        return False
    return True


def check_derivatives(name, seed):
    params, objective, data, margins = draw(name, seed)
    if not accepts(find_objective(Params.parse({**params, "base_score": 0.5}), RELEASE), data):
        with pytest.raises(xgboost.core.XGBoostError):
            train({**params, "base_score": 0.5}, matrix(name, data))
        return
    weights, covers = official_derivatives(params, data, margins)
    gradients, hessians = bounds.gradient_bounds(
        as_xgboost(objective, data), Interval.exactly(margins), data
    )
    assert inside(covers, hessians).all(), seed
    expected = -gradients / (Interval.exactly(covers) + 1)
    if step := objective.params.max_delta_step:
        expected = np.minimum(np.maximum(expected, -step), step)
    says_nothing = ~(covers > 0) | np.isinf(gradients.radius + hessians.radius)
    assert (inside(weights, expected) | says_nothing).all(), seed


def check_intercept(name, seed):
    params, objective, data, _ = draw(name, seed)
    objective, table = as_xgboost(objective, data), matrix(name, data)
    if not accepts(objective, data):
        with pytest.raises(xgboost.core.XGBoostError):
            train(params, table)
        return
    booster = train({**params, "eta": 0, "min_child_weight": 1e38}, table)
    stored = json.loads(booster.save_config())["learner"]["learner_model_param"]["base_score"]
    stored = np.broadcast_to(float32(json.loads(stored)), objective.output_count(data))
    assert inside(stored, bounds.intercept_bounds(objective, data)).all(), seed
    start = booster.predict(matrix(name, data), output_margin=True).reshape(len(data), -1)[0]
    expected = bounds.margin_bounds(objective, stored)
    # From an infinite margin even a leaf times eta = 0 can be NaN.
    assert (inside(start, expected) | np.isinf(expected.high)).all(), seed
    if name == "reg:squarederror":  # no library function takes part, so every bit is known
        assert objective.intercept(data).tolist() == stored.tolist(), seed
        assert objective.to_margin(stored).tolist() == start.tolist(), seed


def check_predictions(name, seed):
    params, objective, data, margins = draw(name, seed)
    if accepts(objective, data):
        table = matrix(name, data, margins)
        predictions = train({**params, "base_score": 0.5}, table, 0).predict(table)
        expected = bounds.prediction_bounds(objective, Interval.exactly(margins))
        assert inside(predictions.reshape(len(data), -1), expected).all(), seed
        assert inside(objective.transform(margins), expected).all(), seed


def check_reference(name, seed):
    """In float32, and in float64 from margins that float32 cannot hold."""
    _, objective, data, margins = draw(name, seed)
    if not accepts(objective, data):
        return
    moved = float64(margins) * (1 + 2.0**-25 * (seed % 2))
    expected = bounds.gradient_bounds(objective, Interval.stored(moved), data)
    for real in (float32, float64):
        variant = replace(objective, real=real)
        for found, interval in zip(variant.gradients(real(moved), data), expected, strict=True):
            assert (found.dtype, found.shape) == (real(0).dtype, margins.shape), seed
            assert interval.low.shape == interval.high.shape == margins.shape, seed
            assert inside(found, interval).all(), seed
        intercept = variant.intercept(data)
        assert (intercept.dtype, intercept.shape) == (real(0).dtype, margins.shape[1:]), seed
        assert inside(intercept, bounds.intercept_bounds(objective, data)).all(), seed


CHECKS = [check_derivatives, check_intercept, check_predictions, check_reference]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", NAMES)
def test_bounds_hold(name, check):
    for seed in range(12):
        check(name, seed)


@pytest.mark.parametrize("given", [{}, {"base_score": 2}])
def test_intercept_after_zero_rounds(given):
    data = Dataset.of([[0], [1]], [3, 5])
    table = matrix("reg:squarederror", data)
    model = refimpl.train(given, data.rows, data.labels, 0, release=RELEASE.name)
    assert model.predict(data.rows).tolist() == train(given, table, 0).predict(table).tolist()


@pytest.mark.parametrize("name", ["reg:absoluteerror", "reg:quantileerror"])
def test_refitted_leaves(name, seeds=range(40, 80)):
    for seed in seeds:
        params, objective, data, margins = draw(name, seed)
        booster = train({**params, "eta": 1, "base_score": 0}, matrix(name, data, margins))
        assert objective.refits_leaves != RELEASE.quantiles_are_smooth
        if not objective.refits_leaves:
            return
        for output, tree in enumerate(booster.get_dump(dump_format="json")):
            arguments = (data, output, np.arange(len(data)))
            expected = bounds.refit_bounds(objective, Interval.exactly(margins), *arguments)
            found = objective.refit_leaf(margins, *arguments)
            assert inside(float32([json.loads(tree)["leaf"], found]), expected).all(), seed


@pytest.mark.skipif(RELEASE.quantiles_are_smooth, reason="this release refits no leaves")
@pytest.mark.parametrize(("method", "leaf"), [("exact", 0.75), ("hist", 20), ("approx", 20)])
def test_exact_keeps_its_leaves(method, leaf):
    """The Newton step on signs is 3 / (3 + λ), and the median is 20."""
    params = {"objective": "reg:absoluteerror", "tree_method": method, "eta": 1, "base_score": 0}
    data = Dataset.of(np.zeros((3, 1)), [10, 20, 60])
    table = matrix(params["objective"], data)
    assert train(params, table).predict(table).tolist() == [leaf] * 3
    objective = find_objective(Params.parse(params), RELEASE)
    assert objective.refits_leaves == (method != "exact")
    assert objective.refit_leaf(float32(np.zeros((3, 1))), data, 0, np.arange(3)) == 20


PARAMS = {"quantile_alpha": 0.5, "expectile_alpha": 0.5}
ODD_LABELS = [[0, 1], [0, 0], [1, 1], [-1, 1], [-0.5, 1], [0.5, 1], [2, 1], [32, 1], [np.inf, 1]]
ODD_JOBS = [
    *(({}, {"labels": labels}) for labels in ODD_LABELS),
    *(({"base_score": score}, {}) for score in (0, 1, 2, -1, "[0.25, 0.5]", "[0.25, 0.5, 0.5]")),
    *(({}, {"weights": weights}) for weights in ([0, 0], [1e-8, 0], [1, 2])),
    ({}, {"labels": [[1, 1], [0.5, 1]]}),
    # Fitting a multi-class intercept to group weights aborts the process.
    ({"base_score": 0.5}, {"groups": [2], "weights": [3]}),
    ({}, {"groups": [1, 1], "weights": [3, 1]}),
    ({}, {"base_margin": [[0, 0], [0, 0]]}),
    ({}, {"base_margin": [0, 0]}),
    ({"num_class": 0}, {}),
    ({"num_class": 1}, {}),
    ({"num_class": 3}, {}),
    ({"huber_slope": 0}, {}),
    ({"tweedie_variance_power": 2}, {}),
    ({"num_parallel_tree": 2}, {}),
    ({"num_parallel_tree": 2, "tree_method": "exact"}, {}),
    ({"quantile_alpha": [0.9, 0.1], "expectile_alpha": [0.9, 0.1]}, {}),
    ({"quantile_alpha": None, "expectile_alpha": None}, {}),
]


@pytest.mark.parametrize("name", NAMES)
def test_refuses_what_xgboost_refuses(name):
    disagreements = []
    for odd_params, odd_data in ODD_JOBS:
        classes = {"num_class": 2} if name.startswith("multi") else {}
        params = {"objective": name, **PARAMS, **classes, **odd_params}
        data = Dataset.of([[0], [1]], **{"labels": [1, 0.5 * ("gamma" in name)], **odd_data})
        if name == "survival:aft":
            data = replace(data, labels=data.labels[:, [0, 0]])
        if (name, RELEASE.name, odd_data.get("groups")) == ("reg:squaredlogerror", "3.0", [2]):
            assert not accepts(find_objective(Params.parse(params), RELEASE), data)
            continue  # xgboost reads past the end of the weights and aborts the process
        try:
            ours = accepts(find_objective(Params.parse(params), RELEASE), data)
            table = matrix(name, data, data.base_margin)
            train(params, table).predict(table)
            theirs = True
        except xgboost.core.XGBoostError:
            theirs = False
        except Unsupported:
            continue
        if ours != theirs:
            disagreements.append((odd_params, odd_data, theirs))
    assert not disagreements
