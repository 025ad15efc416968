"""What depends on the objective: labels, groups and its own parameters."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.generators.tables import Random, choose, signal
from refimpl.arrays import Floats, Indices, float32
from refimpl.releases import Release

_PROBABILITIES = [0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 0.4, 0.9, 0.03, 0.731, 1e-5]
_POSITIVE = [1, 0.5, 2, 7.3]
_REAL = [0, 0, 0, 0, 0, 1, -1, -2, 0.5, 0.5, 0.3, 12.7]


@dataclass
class Task:
    labels: Floats
    base_scores: list[float]  # valid ones to choose from
    params: dict[str, Any] = field(default_factory=dict)
    groups: Indices | None = None
    outputs: int = 1
    scale: float = 0.5  # of a typical gradient
    hessian: float = 0.25  # a typical one


def make_task(random: Random, objective: str, rows: Floats, targets: int, release: Release) -> Task:
    """`targets` is a wish, which objectives with one label for each row pass over."""
    family = objective.partition(":")[0]
    if family in ("multi", "rank", "survival"):
        maker = {"multi": _classes, "rank": _ranking, "survival": _survival}[family]
        return maker(random, objective, rows)
    if objective in ("reg:quantileerror", "reg:expectileerror"):
        task = _regression(random, signal(random, rows)[:, None])
        alphas = choose(random, [0.5], [0.25], [0.9], [0.1, 0.6], [0.25, 0.5, 0.75])
        task.params[objective[4:].replace("error", "_alpha")], task.outputs = alphas, len(alphas)
        return task
    if objective == "reg:normal":
        return _normal(random, rows)
    signals = np.stack([signal(random, rows) for _ in range(targets)], axis=1)
    if family == "binary" or objective == "reg:logistic":
        whole = objective == "binary:hinge" and release.hinge_labels_are_binary
        task = _binary(random, signals, whole)
    elif objective in ("count:poisson", "reg:gamma", "reg:tweedie", "reg:squaredlogerror"):
        task = _positive(random, objective, signals)
    elif objective == "reg:squaredlog1perror":
        labels = np.expm1(signals * choose(random, 0.5, 0.5, 1e-3, 2))
        task = Task(float32(np.maximum(labels, -0.999)), [0, 0, -0.5, *_POSITIVE], hessian=1)
    else:
        task = _regression(random, signals)
        task.params["huber_slope"] = choose(random, 1, 1, 0.5, 4) if "huber" in objective else None
    task.outputs = targets
    return task


def _regression(random: Random, signals: Floats) -> Task:
    kind = choose(random, *["whole"] * 6, *["real"] * 4, "eighths", "scaled", "scaled", "offset")
    if kind == "scaled":
        scale = choose(random, 1e-3, 0.02, 100, 1e4, 1e9, 1e17, 1e20)
        return Task(float32(signals * scale), _REAL, scale=scale, hessian=1)
    if kind == "offset":
        offset = choose(random, 30, -100, 1e4)
        return Task(float32(np.rint(2 * signals) + offset), [offset, offset, 0], scale=2, hessian=1)
    labels = {"whole": np.rint(3 * signals), "eighths": np.rint(24 * signals) / 8}
    return Task(float32(labels.get(kind, 3 * signals)), _REAL, scale=2, hessian=1)


def _normal(random: Random, rows: Floats) -> Task:
    """The rows set the spread of the labels, as well as their mean."""
    noise = random.normal(size=len(rows)) * np.exp(signal(random, rows) / 2)
    labels = _regression(random, (signal(random, rows) + noise / 2)[:, None]).labels
    return Task(labels, _REAL, outputs=2)


def _binary(random: Random, signals: Floats, whole: bool) -> Task:
    labels = signals > np.quantile(signals, choose(random, 0.5, 0.5, 0.5, 0.2, 0.8), axis=0)
    soft = choose(random, False, False, False, True) and not whole
    return Task(float32(1 / (1 + np.exp(-2 * signals)) if soft else labels), _PROBABILITIES)


def _positive(random: Random, objective: str, signals: Floats) -> Task:
    labels = np.exp(signals / 2) * choose(random, 1, 1, 3, 40)
    if objective != "reg:gamma" and choose(random, False, True):
        labels = random.poisson(labels)
    power = choose(random, 1.5, 1, 1.2, 1.9) if objective == "reg:tweedie" else None
    return Task(float32(labels), _POSITIVE, {"tweedie_variance_power": power})


def _classes(random: Random, objective: str, rows: Floats) -> Task:
    classes = choose(random, 3, 2, 3, 4)
    labels = np.argmax([signal(random, rows) for _ in range(classes)], axis=0)
    return Task(float32(labels), [0.5, 0, -3, 2], {"num_class": classes}, outputs=classes)


def _ranking(random: Random, objective: str, rows: Floats) -> Task:
    grades = 1 if objective == "rank:map" else choose(random, 1, 3, 4)
    labels = np.clip(np.rint(signal(random, rows) + grades / 2), 0, grades)
    breaks = np.flatnonzero(random.random(len(rows) - 1) < choose(random, 0.1, 0.02, 0.25)) + 1
    params = {
        "lambdarank_num_pair_per_sample": choose(random, None, None, 2, 5),
        "ndcg_exp_gain": choose(random, None, None, False),
    }
    return Task(
        float32(labels),
        [0, 0.5, -1],
        params,
        np.diff([0, *breaks, len(rows)]),
        scale=0.25,
        hessian=0.1,
    )


def _survival(random: Random, objective: str, rows: Floats) -> Task:
    times = np.exp(signal(random, rows) / 2) * 3
    if objective == "survival:cox":
        times = np.ceil(times) if choose(random, False, False, True) else times
        return Task(float32(np.where(random.random(len(rows)) < 0.3, -times, times)), _POSITIVE)
    censoring = random.integers(0, 6, len(rows))  # right, left, interval, and else none
    lower = np.where(censoring == 1, 0, times)
    upper = np.select([censoring == 0, censoring == 2], [np.inf, 1.7 * times], times)
    params = {
        "aft_loss_distribution": choose(random, "normal", "logistic", "extreme"),
        "aft_loss_distribution_scale": choose(random, 1, 0.5, 1.7),
    }
    return Task(float32(np.stack([lower, upper], axis=1)), _POSITIVE, params)
