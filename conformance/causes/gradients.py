"""Wrong gradients, hessians and intercepts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from conformance.causes.scene import OBJECTIVE, Aspect, Hypothesis, Scene, hypothesis
from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import gradient_bounds, intercept_bounds
from conformance.variants import with_data, with_objective, with_params
from refimpl.arrays import Floats, float32, float64
from refimpl.data import Dataset
from refimpl.objectives import Objective

HYPOTHESES: list[Hypothesis] = []
cause = partial(hypothesis, HYPOTHESES)

Table: TypeAlias = Any  # of [row, output]: an array in training, an Interval before the judge
Pair: TypeAlias = tuple[Table, Table]
Change: TypeAlias = Callable[[Objective, Table, Dataset], Pair]


def pair(objective: Objective, margins: Table, data: Dataset) -> Pair:
    """g and h, or their bounds."""
    if isinstance(margins, Interval):
        return gradient_bounds(objective, margins, data)
    return objective.gradients(float32(margins), data)


def with_gradients(scene: Scene, change: Change) -> Scene:
    """A wrapper, not a subclass: the judge has its own formulas for some classes of objective."""
    inner = scene.trainer.objective

    @dataclass(frozen=True)
    class Changed(Objective):
        name = inner.name
        constant_hessian = inner.constant_hessian

        @property
        def own(self) -> Objective:
            return replace(inner, params=self.params, release=self.release, real=self.real)

        def gradients(self, margins: Floats, data: Dataset) -> Pair:
            return change(self.own, margins, data)

        def intercept(self, data: Dataset) -> Table:
            if self.real is float32:
                return self.own.intercept(data)
            return intercept_bounds(self.own, data)

        def loss(self, margins: Floats, data: Dataset) -> float:
            return self.own.loss(margins, data)

        def output_count(self, data: Dataset) -> int:
            return self.own.output_count(data)

        def to_margin(self, base_score: Floats) -> Floats:
            return self.own.to_margin(base_score)

        def transform(self, margins: Floats) -> Floats:
            return self.own.transform(margins)

    return scene.varied(
        lambda trainer: replace(trainer, objective=Changed(inner.params, inner.release))
    )


def scaled(scene: Scene, factor: float) -> Scene:
    """With every g and h times a factor."""

    def change(objective: Objective, margins: Table, data: Dataset) -> Pair:
        gradients, hessians = pair(objective, margins, data)
        return gradients * factor, hessians * factor

    return with_gradients(scene, change)


def _apart(scene: Scene, gradients: Change, hessians: Change) -> Scene:
    return with_gradients(scene, lambda *given: (gradients(*given)[0], hessians(*given)[1]))


def _unweighted(objective: Objective, margins: Table, data: Dataset) -> Pair:
    return pair(objective, margins, replace(data, weights=None))


def _at(**changes: float) -> Change:
    def change(objective: Objective, margins: Table, data: Dataset) -> Pair:
        params = replace(objective.params, **changes)  # type: ignore[arg-type]
        return pair(replace(objective, params=params), margins, data)

    return change


def _reweighed(scene: Scene, positive: Any) -> Iterator[Scene]:
    """scale_pos_weight acts on these rows."""
    if scene.params.scale_pos_weight != 1 and scene.data.labels.shape[1] == 1:
        factors = np.where(positive[:, 0], scene.params.scale_pos_weight, 1)
        weights = float32(scene.data.row_weights * factors)
        yield scene.varied(with_params(scale_pos_weight=1.0), with_data(weights=weights))


@cause("row weights are missing from the hessian", "objective.row-weights", Aspect.SUMS)
def _light_hessians(scene: Scene) -> Iterator[Scene]:
    if scene.data.weights is not None:
        yield _apart(scene, pair, _unweighted)


@cause("row weights are missing from the gradient", "objective.row-weights", Aspect.WEIGHTS)
def _light_gradients(scene: Scene) -> Iterator[Scene]:
    if scene.data.weights is not None:
        yield _apart(scene, _unweighted, pair)


@cause("row weights are normalised", "objective.row-weights", Aspect.SUMS)
def _normalised(scene: Scene) -> Iterator[Scene]:
    if scene.data.weights is not None and (total := float(float64(scene.data.weights).sum())):
        yield scaled(scene.remarking("to a mean of 1"), len(scene.data) / total)
        yield scaled(scene.remarking("to a sum of 1"), 1 / total)


@cause("scale_pos_weight is missing from the hessian", "objective.scale-pos-weight", Aspect.SUMS)
def _unscaled_hessians(scene: Scene) -> Iterator[Scene]:
    if scene.params.scale_pos_weight != 1:
        yield _apart(scene, pair, _at(scale_pos_weight=1.0))


@cause("scale_pos_weight acts on labels other than 1", "objective.scale-pos-weight", Aspect.SUMS)
def _other_positives(scene: Scene) -> Iterator[Scene]:
    labels = scene.data.labels
    for positive in (labels > 0, labels > 0.5, labels >= 0.5, labels != 1):
        yield from _reweighed(scene, positive)


@cause("the hessian is taken as 1", OBJECTIVE, Aspect.SUMS)
def _first_order(scene: Scene) -> Iterator[Scene]:
    def change(objective: Objective, margins: Table, data: Dataset) -> Pair:
        weights = np.broadcast_to(data.row_weights[:, None], margins.shape)
        return pair(objective, margins, data)[0], objective.real(weights)

    if not scene.trainer.objective.constant_hessian:
        yield with_gradients(scene, change)


@cause("the hessian lacks softmax's factor 2", OBJECTIVE, Aspect.SUMS)
def _true_softmax(scene: Scene) -> Iterator[Scene]:
    if scene.params.objective.startswith("multi:"):
        yield with_gradients(scene, lambda *given: (pair(*given)[0], pair(*given)[1] * 0.5))


@cause("the hessian lacks poisson's factor exp(max_delta_step)", OBJECTIVE, Aspect.SUMS)
def _true_poisson(scene: Scene) -> Iterator[Scene]:
    if scene.params.objective == "count:poisson":
        yield _apart(scene, pair, _at(max_delta_step=0.0))


@cause("the hinge still pulls at a margin of exactly 1", OBJECTIVE, Aspect.SUMS)
def _closed_hinge(scene: Scene) -> Iterator[Scene]:
    if scene.params.objective == "binary:hinge":
        yield _on_margins(scene, lambda margins, _: margins * (1 - 2.0**-22))


def _on_margins(scene: Scene, change: Callable[[Table, Floats], Table]) -> Scene:
    """`change` takes the right margins and the starting ones."""
    start = scene.trainer.margins()

    def changed(objective: Objective, margins: Table, data: Dataset) -> Pair:
        return pair(objective, objective.real(change(margins, start)), data)

    return with_gradients(scene, changed)


@cause("gradients are not updated between rounds", "boost.margins", Aspect.SUMS)
def _stale(scene: Scene) -> Iterator[Scene]:
    if scene.job.rounds > 1:
        yield _on_margins(scene, lambda margins, start: margins * 0 + start)


@cause("training margins are updated without learning_rate", "boost.margins", Aspect.SUMS)
def _unshrunk(scene: Scene) -> Iterator[Scene]:
    if scene.job.rounds > 1 and (rate := scene.params.learning_rate) not in (0, 1):
        yield _on_margins(scene, lambda margins, start: start + (margins - start) / rate)


@cause(
    "the intercept is missing from the training margins",
    "boost.margins",
    Aspect.SUMS | Aspect.EVERY_LEAF,
)
def _no_start(scene: Scene) -> Iterator[Scene]:
    if scene.params.base_score != (0,):
        yield _on_margins(scene, lambda margins, start: margins - start)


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
            yield scene.waiving(scene.about(Aspect.INTERCEPT))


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
