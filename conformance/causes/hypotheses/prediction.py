"""Slips in scoring the probe rows with trees that are right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Self

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.scene import Scene
from conformance.judge.estimates import U
from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import prediction_bounds
from conformance.judge.predictions import reference_trial
from conformance.judge.trial import Trial
from refimpl.arrays import Floats, float32, float64
from refimpl.tree import Node

cause = Catalogue()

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


def _scored(scene: Scene, **changes: Any) -> Iterator[Scene]:
    """`changes` are to the fields of its Scoring."""
    margins = _margins(scene, **changes)
    predictions = prediction_bounds(scene.trainer.objective, margins)
    if _within(scene.answer.margins, margins) and _within(scene.answer.predictions, predictions):
        yield scene.waiving_all(_SUMS)


@cause("prediction leaves out the intercept", "predict.sum", _SUMS)
def _no_intercept(scene: Scene) -> Iterator[Scene]:
    return _scored(scene, start=0 * Scoring.of(scene).start)


@cause("prediction adds the intercept twice", "predict.sum", _SUMS)
def _two_intercepts(scene: Scene) -> Iterator[Scene]:
    return _scored(scene, start=2 * Scoring.of(scene).start)


@cause("prediction adds base_score without the link", "predict.sum", _SUMS)
def _score_as_margin(scene: Scene) -> Iterator[Scene]:
    return _scored(scene, start=Scoring.of(scene).base_score)


@cause("prediction leaves out the last round", "predict.sum", _ROUTES)
def _but_last(scene: Scene) -> Iterator[Scene]:
    weights = Scoring.of(scene).weights
    kept = np.arange(len(weights)) < len(weights) - scene.trees_per_round
    return _scored(scene, weights=weights * kept)


@cause("prediction applies learning_rate again", "predict.sum", _SUMS)
def _shrunk_again(scene: Scene) -> Iterator[Scene]:
    return _scored(scene, weights=Scoring.of(scene).weights * scene.params.learning_rate)


@cause("prediction averages the trees", "predict.sum", _SUMS)
def _averaged(scene: Scene) -> Iterator[Scene]:
    right = Scoring.of(scene)
    return _scored(scene, weights=right.weights * scene.outputs / max(1, len(right.trees)))


@cause("prediction ignores DART weights", "predict.sum", _SUMS)
def _unweighted(scene: Scene) -> Iterator[Scene]:
    return _scored(scene, weights=np.ones(len(Scoring.of(scene).trees)))


@cause("prediction sends a value equal to the threshold left", "predict.strictly-less", _ROUTES)
def _inclusive(scene: Scene) -> Iterator[Scene]:
    rows = np.nextafter(float64(scene.job.probe), -np.inf)
    codes = list(scene.data.categorical)
    rows[:, codes] = scene.job.probe[:, codes]
    return _scored(scene, rows=rows)


def _missing_as(scene: Scene, value: float) -> Iterator[Scene]:
    return _scored(scene, rows=np.where(np.isnan(scene.job.probe), float32(value), scene.job.probe))


@cause("prediction sends missing values left", "predict.missing", _ROUTES)
def _missing_left(scene: Scene) -> Iterator[Scene]:
    return _missing_as(scene, -np.inf)


@cause("prediction sends missing values right", "predict.missing", _ROUTES)
def _missing_right(scene: Scene) -> Iterator[Scene]:
    return _missing_as(scene, np.inf)


@cause("prediction reads missing values as 0", "predict.missing", _ROUTES | Aspect.UNSEEN)
def _missing_as_zero(scene: Scene) -> Iterator[Scene]:
    return _missing_as(scene, 0)


@cause("predictions lack the link", "predict.link", Aspect.PREDICTION)
def _no_link(scene: Scene) -> Iterator[Scene]:
    if _within(scene.answer.predictions, _margins(scene)):
        yield scene.waiving_all(Aspect.PREDICTION)


@cause("the link is applied twice", "predict.link", Aspect.PREDICTION)
def _linked_twice(scene: Scene) -> Iterator[Scene]:
    link = partial(prediction_bounds, scene.trainer.objective)
    if _within(scene.answer.predictions, link(link(_margins(scene)))):
        yield scene.waiving_all(Aspect.PREDICTION)


@cause("predictions are given as margins", "predict.sum", Aspect.MARGIN | Aspect.TRAINED)
def _linked_margins(scene: Scene) -> Iterator[Scene]:
    if _within(scene.answer.margins, prediction_bounds(scene.trainer.objective, _margins(scene))):
        yield scene.waiving_all(_SUMS)
