"""Slips in scoring the probe rows with trees that are right."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Self

import numpy as np

from conformance.causes.scene import Aspect, Hypothesis, Scene, hypothesis
from conformance.judge.estimates import U
from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import prediction_bounds
from conformance.judge.predictions import reference_trial
from conformance.judge.trial import Trial
from refimpl.arrays import Floats, float32, float64
from refimpl.tree import Node

HYPOTHESES: list[Hypothesis] = []
cause = partial(hypothesis, HYPOTHESES)

_SUMS = Aspect.MARGIN | Aspect.PREDICTION | Aspect.TRAINED | Aspect.UNSEEN
_ROUTES = Aspect.MARGIN | Aspect.PREDICTION


@dataclass(frozen=True)
class Scoring:
    """What goes into the margins of the probe rows."""

    trees: list[Node]
    weights: Floats
    rows: Floats
    start: Floats  # [output]
    base_score: Floats
    error: Floats  # [row, output], of the right sum

    @classmethod
    @lru_cache(maxsize=1)
    def of(cls, scene: Scene) -> Self:
        if scene.answer.trees is None:
            trial = reference_trial(scene.trainer, scene.job)
        else:
            trial = Trial(scene.trainer, scene.job, scene.answer)
            trial.run()
        return cls(
            trial.answer.trees or [],
            float64(trial.tree_weights),
            scene.job.probe,
            trial.probe_margins.start.middle[0],
            trial.base_score.middle,
            trial.probe_margins.interval(trial.tree_weights).radius,
        )

    def margins(self, parallel: int) -> Interval:
        terms = np.zeros((len(self.trees) + 1, *self.error.shape))
        terms[-1] = self.start
        for index, (tree, weight) in enumerate(zip(self.trees, self.weights, strict=True)):
            terms[index, :, index // parallel % len(self.start)] = weight * tree.predict(self.rows)
        error = self.error + len(terms) * U * np.abs(terms).sum(axis=0)
        return Interval.exactly(terms.sum(axis=0)).widened(error)


def _within(values: Floats | None, bounds: Interval) -> bool:
    if values is None or values.shape != bounds.shape:
        return values is None
    return bool(
        np.isfinite(bounds.radius).all()
        and ((bounds.low <= values) & (values <= bounds.high)).all()
    )


def _margins(scene: Scene, **changes: Any) -> Interval:
    return replace(Scoring.of(scene), **changes).margins(scene.params.num_parallel_tree)


def _scored(scene: Scene, margins: Interval) -> Iterator[Scene]:
    predictions = prediction_bounds(scene.trainer.objective, margins)
    if _within(scene.answer.margins, margins) and _within(scene.answer.predictions, predictions):
        yield scene.waiving(scene.about(_SUMS))


def slip(
    words: str, rule: str, affects: Aspect, change: Callable[[Scene, Scoring], dict[str, Any]]
) -> None:
    def suppose(scene: Scene) -> Iterator[Scene]:
        return _scored(scene, _margins(scene, **change(scene, Scoring.of(scene))))

    HYPOTHESES.append(Hypothesis(words, rule, affects, suppose))


def _but_last(scene: Scene, right: Scoring) -> dict[str, Any]:
    kept = np.arange(len(right.trees)) < len(right.trees) - scene.trees_per_round
    return {"weights": right.weights * kept}


def _filled(value: float) -> Callable[[Scene, Scoring], dict[str, Any]]:
    return lambda _, right: {"rows": np.where(np.isnan(right.rows), float32(value), right.rows)}


def _just_below(scene: Scene, right: Scoring) -> dict[str, Any]:
    rows = np.nextafter(float64(right.rows), -np.inf)
    codes = list(scene.data.categorical)
    rows[:, codes] = right.rows[:, codes]
    return {"rows": rows}


slip(
    "prediction leaves out the intercept",
    "predict.sum",
    _SUMS,
    lambda _, right: {"start": 0 * right.start},
)
slip(
    "prediction adds the intercept twice",
    "predict.sum",
    _SUMS,
    lambda _, right: {"start": 2 * right.start},
)
slip(
    "prediction adds base_score without the link",
    "predict.sum",
    _SUMS,
    lambda _, right: {"start": right.base_score},
)
slip("prediction leaves out the last round", "predict.sum", _ROUTES, _but_last)
slip(
    "prediction applies learning_rate again",
    "predict.sum",
    _SUMS,
    lambda scene, right: {"weights": right.weights * scene.params.learning_rate},
)
slip(
    "prediction averages the trees",
    "predict.sum",
    _SUMS,
    lambda scene, right: {"weights": right.weights * scene.outputs / max(1, len(right.trees))},
)
slip(
    "prediction ignores DART weights",
    "predict.sum",
    _SUMS,
    lambda _, right: {"weights": np.ones(len(right.trees))},
)
slip(
    "prediction sends a value equal to the threshold left",
    "predict.strictly-less",
    _ROUTES,
    _just_below,
)
slip("prediction sends missing values left", "predict.missing", _ROUTES, _filled(-np.inf))
slip("prediction sends missing values right", "predict.missing", _ROUTES, _filled(np.inf))
slip("prediction reads missing values as 0", "predict.missing", _ROUTES | Aspect.UNSEEN, _filled(0))


@cause("predictions lack the link", "predict.link", Aspect.PREDICTION)
def _no_link(scene: Scene) -> Iterator[Scene]:
    if _within(scene.answer.predictions, _margins(scene)):
        yield scene.waiving(scene.about(Aspect.PREDICTION))


@cause("the link is applied twice", "predict.link", Aspect.PREDICTION)
def _linked_twice(scene: Scene) -> Iterator[Scene]:
    link = partial(prediction_bounds, scene.trainer.objective)
    if _within(scene.answer.predictions, link(link(_margins(scene)))):
        yield scene.waiving(scene.about(Aspect.PREDICTION))


@cause("predictions are given as margins", "predict.sum", Aspect.MARGIN | Aspect.TRAINED)
def _linked_margins(scene: Scene) -> Iterator[Scene]:
    if _within(scene.answer.margins, prediction_bounds(scene.trainer.objective, _margins(scene))):
        yield scene.waiving(scene.about(_SUMS))
