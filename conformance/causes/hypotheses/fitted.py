"""Hypotheses with one free number, which is fitted to the answer's leaves, gains and covers."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import OBJECTIVE, Catalogue
from conformance.causes.gradients import Pair, Table, pair, scaled, with_gradients
from conformance.causes.scene import Scene
from conformance.judge.estimates import TINY, U
from conformance.judge.predictions import reference_trial
from refimpl.arrays import Floats, float64

cause = Catalogue()

Family: TypeAlias = Callable[[Scene, float], Scene]
NUMBERS = Aspect.NUMBERS | Aspect.TRAINED
MIN_NUMBERS = 3  # different wrong ones: one free number can fit fewer by chance
STEPS = 6
FIRST_STEP = 2.0**-7


def _numbers(scene: Scene) -> dict[Any, tuple[float, float, float]]:
    """The reference's number, the answer's, and the bound, by place."""
    if scene.answer.trees is not None or scene.answer.margins is None:
        return {
            (each.tree, each.path, each.quantity): (each.expected, each.actual, each.bound)
            for each in scene.judgement.comparisons
            if each.quantity != "threshold"
        }
    trial, rows = reference_trial(scene.trainer, scene.job), len(scene.data)
    margins = trial.probe_margins.interval(trial.tree_weights)
    tables = margins.middle, scene.answer.margins, margins.radius
    return dict(enumerate(zip(*(table[:rows].flat for table in tables), strict=True)))


def _solve(scene: Scene, family: Family, start: float) -> Iterator[float]:
    """Least squares by the secant method: the shortest decimal that may fit, and the best value."""
    if trees := [tree for tree, *_ in scene.about(NUMBERS) if tree is not None]:
        scene = scene.up_to(min(trees) // scene.trees_per_round + 1)
    numbers = _numbers(scene)
    expected, actual, bound = float64(list(numbers.values())).reshape(-1, 3).T
    scale = bound + U * np.abs(actual) + TINY
    if len(np.unique(np.abs(actual[np.abs(actual - expected) > bound]))) < MIN_NUMBERS:
        return

    def misfit(value: float) -> Floats:
        found = _numbers(family(scene, value))
        # A number that is no longer compared says nothing either way.
        values = [found[place][0] if place in found else numbers[place][1] for place in numbers]
        return float64((values - actual) / scale)

    last, last_misfit, value = start, (expected - actual) / scale, start + FIRST_STEP
    for _ in range(STEPS):
        now = misfit(value)
        slope = (now - last_misfit) / (value - last)
        shift = float(slope @ now / (slope @ slope))
        if not np.isfinite(shift):
            return
        if np.abs(now).max() <= 2:
            best, reach = value - shift, 2 / np.abs(slope).max()
            if abs(best - start) <= reach:  # too slight to have a value
                return
            yield next(
                short
                for digits in range(18)
                if abs((short := float(f"{best:.{digits}e}")) - best) <= reach
            )
            yield best
            return
        # What this family cannot remove, even to first order, tells against it.
        rest = np.linalg.norm(now - shift * slope) / np.linalg.norm(now)
        if rest > 0.9 or value - shift == value:
            return
        last, last_misfit, value = value, now, value - shift


def _fitted(
    words: str, rule: str, affects: Aspect, what: str, start: float | str
) -> Callable[[Family], Family]:
    """`start` is the number's right value, or the name of the parameter that holds it."""

    def add(family: Family) -> Family:
        @cause(words, rule, affects & NUMBERS, broad=True)
        def suppose(scene: Scene) -> Iterator[Scene]:
            right = getattr(scene.params, start) if isinstance(start, str) else start
            for value in _solve(scene, family, right):
                yield family(scene, value).remarking(f"it fits {what} {value:.7g}")

        return family

    return add


def _with_pairs(scene: Scene, change: Callable[[Table, Table, Floats], Pair]) -> Scene:
    """`change` gets g, h and the weights of their rows, which may be a block of all."""
    return with_gradients(
        scene,
        lambda own, margins, data: change(*pair(own, margins, data), data.row_weights[:, None]),
    )


@_fitted("the gradient is off by a factor", OBJECTIVE, Aspect.WEIGHTS, "a factor of", 1)
def _scaled_gradients(scene: Scene, factor: float) -> Scene:
    return _with_pairs(scene, lambda g, h, _: (g * factor, h))


@_fitted("the hessian is off by a factor", OBJECTIVE, Aspect.SUMS, "a factor of", 1)
def _scaled_hessians(scene: Scene, factor: float) -> Scene:
    return _with_pairs(scene, lambda g, h, _: (g, h * factor))


@_fitted(
    "gradient and hessian are off by the same factor", OBJECTIVE, Aspect.SUMS, "a factor of", 1
)
def _scaled_pairs(scene: Scene, factor: float) -> Scene:
    return scaled(scene, factor)


@_fitted("the gradient is off by a constant", OBJECTIVE, Aspect.WEIGHTS, "adding", 0)
def _shifted_gradients(scene: Scene, shift: float) -> Scene:
    return _with_pairs(scene, lambda g, h, weights: (g + shift * weights, h))


@_fitted("the hessian is off by a constant", OBJECTIVE, Aspect.SUMS, "adding", 0)
def _shifted_hessians(scene: Scene, shift: float) -> Scene:
    """Where every hessian is 1, a constant is a factor, and is named as one."""
    shift *= not scene.trainer.objective.constant_hessian
    return _with_pairs(scene, lambda g, h, weights: (g, h + shift * weights))


@_fitted("training starts from another base_score", OBJECTIVE, Aspect.SUMS, "adding", 0)
def _base_score(scene: Scene, shift: float) -> Scene:
    scores = float64(scene.trainer.empty_model().base_score) + shift
    return scene.with_params(base_score=tuple(scores.tolist()))


@_fitted(
    "another learning_rate is used",
    "leaf.learning-rate",
    Aspect.LEAF | Aspect.TRAINED,
    "a value of",
    "learning_rate",
)
def _learning_rate(scene: Scene, rate: float) -> Scene:
    return scene.with_params(learning_rate=rate)


@_fitted("another reg_lambda is used", "leaf.l2", Aspect.WEIGHTS, "a value of", "reg_lambda")
def _reg_lambda(scene: Scene, l2: float) -> Scene:
    return scene.with_params(reg_lambda=l2)
