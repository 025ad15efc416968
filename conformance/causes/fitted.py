"""Hypotheses with one free number, which is fitted to the answer's leaves, gains and covers."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np

from conformance.causes.gradients import Pair, pair, scaled, with_gradients
from conformance.causes.scene import OBJECTIVE, Aspect, Hypothesis, Scene
from conformance.judge.estimates import TINY, U
from conformance.judge.predictions import reference_trial
from conformance.variants import with_params
from refimpl.arrays import Floats, float64

HYPOTHESES: list[Hypothesis] = []

Family: TypeAlias = Callable[[Scene, float], Scene]
NUMBERS = Aspect.NUMBERS | Aspect.TRAINED
MIN_NUMBERS = 3  # different wrong ones: one free number can fit fewer by chance
STEPS = 6
FIRST_STEP = 2.0**-7
SLIGHT = 0.01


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


def fitted(
    words: str,
    rule: str,
    affects: Aspect,
    what: str,
    start: Callable[[Scene], float],
    family: Family,
) -> None:
    def suppose(scene: Scene) -> Iterator[Scene]:
        for value in _solve(scene, family, start(scene)):
            yield family(scene, value).remarking(f"it fits {what} {value:.7g}")

    HYPOTHESES.append(Hypothesis(words, rule, affects & NUMBERS, suppose, broad=True))


def _pairs(change: Callable[[Any, Any, float, Floats], Pair]) -> Family:
    """`change` takes g, h, the free number and the row weights."""

    def family(scene: Scene, value: float) -> Scene:
        weights = scene.data.row_weights[:, None]
        return with_gradients(scene, lambda *given: change(*pair(*given), value, weights))

    return family


def _shifted_hessians(scene: Scene, shift: float) -> Scene:
    """Where every hessian is 1, a constant is a factor, and is named as one."""
    shift *= not scene.trainer.objective.constant_hessian
    return _pairs(lambda g, h, value, weights: (g, h + value * weights))(scene, shift)


def _param(name: str) -> tuple[Callable[[Scene], float], Family]:
    return (
        lambda scene: getattr(scene.params, name),
        lambda scene, value: scene.varied(with_params(**{name: value})),
    )


def _base_score(scene: Scene, shift: float) -> Scene:
    scores = float64(scene.trainer.empty_model().base_score) + shift
    return scene.varied(with_params(base_score=tuple(scores.tolist())))


def _one(_: Scene) -> float:
    return 1


def _zero(_: Scene) -> float:
    return 0


fitted(
    "the gradient is off by a factor", OBJECTIVE, Aspect.WEIGHTS, "a factor of", _one,
    _pairs(lambda g, h, factor, _: (g * factor, h)),
)  # fmt: skip
fitted(
    "the hessian is off by a factor", OBJECTIVE, Aspect.SUMS, "a factor of", _one,
    _pairs(lambda g, h, factor, _: (g, h * factor)),
)  # fmt: skip
fitted(
    "gradient and hessian are off by the same factor", OBJECTIVE, Aspect.SUMS, "a factor of", _one,
    scaled,
)  # fmt: skip
fitted(
    "the gradient is off by a constant", OBJECTIVE, Aspect.WEIGHTS, "adding", _zero,
    _pairs(lambda g, h, shift, weights: (g + shift * weights, h)),
)  # fmt: skip
fitted(
    "the hessian is off by a constant", OBJECTIVE, Aspect.SUMS, "adding", _zero,
    _shifted_hessians,
)  # fmt: skip
fitted(
    "training starts from another base_score", OBJECTIVE, Aspect.SUMS, "adding", _zero, _base_score
)
fitted(
    "another learning_rate is used",
    "leaf.learning-rate",
    Aspect.LEAF | Aspect.TRAINED,
    "a value of",
    *_param("learning_rate"),
)
fitted("another reg_lambda is used", "leaf.l2", Aspect.WEIGHTS, "a value of", *_param("reg_lambda"))


def _slightly_off(scene: Scene) -> Iterator[Scene]:
    """Every tree is right from the answer's own intercept, so the slip is in fitting that alone."""
    wrong = scene.about(Aspect.INTERCEPT)
    fitted_alone = scene.params.base_score is None and len(wrong) == len(scene.findings)
    for finding in wrong.values() if fitted_alone else ():
        expected, actual = float(finding.expected or 0), float(finding.actual or 0)
        if abs(actual - expected) <= SLIGHT * max(abs(expected), 1):
            yield scene.waiving(wrong).remarking(
                f"by {actual - expected:.3g}; the trees follow from it"
            )


HYPOTHESES.append(
    Hypothesis(
        "the fitted intercept is slightly off",
        OBJECTIVE,
        Aspect.INTERCEPT,
        _slightly_off,
        broad=True,
    )
)
