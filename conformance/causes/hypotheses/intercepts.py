"""An intercept that is fitted, used or reported wrongly."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import OBJECTIVE, Catalogue
from conformance.causes.scene import Scene, figures
from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import intercept_bounds
from conformance.variants import with_objective
from refimpl.arrays import Floats
from refimpl.objectives import Objective

cause = Catalogue()

SLIGHT = 0.01


class _NoLink(Objective):
    def to_margin(self, base_score: Floats) -> Floats:
        return base_score


@cause(
    "base_score is used as a margin, without the link",
    "intercept.given",
    Aspect.SUMS | Aspect.MARGIN,
)
def _score_as_margin(scene: Scene) -> Iterator[Scene]:
    if type(scene.trainer.objective).to_margin is not Objective.to_margin:
        yield scene.varied(with_objective(_NoLink))


def _fitted_as(scene: Scene, fitted: Callable[[], Interval]) -> Iterator[Scene]:
    """The judge takes the answer's own intercept from there on, so only that is to be checked."""
    own = scene.answer.base_score
    if own is not None and scene.params.base_score is None:
        bounds = fitted().rounded()
        if len(bounds) in (1, len(own)) and ((bounds.low <= own) & (own <= bounds.high)).all():
            yield scene.waiving_all(Aspect.INTERCEPT)


def _on_intervals(scene: Scene) -> Any:
    stored: Any = Interval.stored
    return replace(scene.trainer.objective, real=stored)


@cause("the intercept is not fitted", "intercept.fitted", Aspect.INTERCEPT)
def _not_fitted(scene: Scene) -> Iterator[Scene]:
    for constant in (0.5, 0):
        yield from _fitted_as(scene, partial(Interval.exactly, [constant]))


@cause("the intercept is fitted without row weights", "intercept.fitted", Aspect.INTERCEPT)
def _unweighted_intercept(scene: Scene) -> Iterator[Scene]:
    data = replace(scene.data, weights=None)
    return _fitted_as(scene, lambda: intercept_bounds(scene.trainer.objective, data))


@cause("the intercept is the mean label", OBJECTIVE, Aspect.INTERCEPT)
def _mean_label(scene: Scene) -> Iterator[Scene]:
    return _fitted_as(scene, lambda: _on_intervals(scene).mean_label(scene.data))


@cause("the intercept is the median label", OBJECTIVE, Aspect.INTERCEPT)
def _median_label(scene: Scene) -> Iterator[Scene]:
    return _fitted_as(scene, lambda: Interval.exactly(np.median(scene.data.labels, axis=0)))


@cause("the fitted intercept is reported as a margin", "intercept.fitted", Aspect.INTERCEPT)
def _reported_as_margin(scene: Scene) -> Iterator[Scene]:
    if scene.answer.base_score is not None and scene.outputs == 1:
        score = scene.trainer.objective.transform(scene.answer.base_score[None])[0]
        yield scene.answering(base_score=score)


@cause("the fitted intercept is slightly off", OBJECTIVE, Aspect.INTERCEPT, broad=True)
def _slightly_off(scene: Scene) -> Iterator[Scene]:
    """Every tree is right from the answer's own intercept, so the slip is in fitting that alone."""
    wrong = scene.about(Aspect.INTERCEPT)
    if scene.params.base_score is not None or len(wrong) < len(scene.findings):
        return
    for expected, actual in map(figures, wrong.values()):
        if abs(actual - expected) <= SLIGHT * max(abs(expected), 1):
            remark = f"by {actual - expected:.3g}; the trees follow from it"
            yield scene.waiving(wrong).remarking(remark)
