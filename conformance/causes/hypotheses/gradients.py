"""Wrong gradients and hessians."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import OBJECTIVE, Catalogue
from conformance.causes.gradients import Change, Pair, Table, pair, scaled, with_gradients
from conformance.causes.scene import Scene
from conformance.variants import with_data, with_params
from refimpl.arrays import Floats, float32, float64
from refimpl.data import Dataset
from refimpl.objectives import Objective

cause = Catalogue()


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


def _true_softmax(objective: Objective, margins: Table, data: Dataset) -> Pair:
    release = replace(objective.release, class_hessian_is_the_residual=False)
    gradients, hessians = pair(replace(objective, release=release), margins, data)
    return gradients, hessians * 0.5


def _true_poisson(objective: Objective, margins: Table, data: Dataset) -> Pair:
    release = replace(objective.release, poisson_hessian_is_blended=False)
    return _at(max_delta_step=0.0)(replace(objective, release=release), margins, data)


@cause("the hessian is the second derivative, not xgboost's stand-in", OBJECTIVE, Aspect.SUMS)
def _second_derivative(scene: Scene) -> Iterator[Scene]:
    """Under the objectives not tried here, that is what an older release does."""
    release, name = scene.trainer.release, scene.params.objective
    if name.startswith("multi:") and release.class_hessian_is_the_residual:
        yield with_gradients(scene, _true_softmax)
    if name == "count:poisson" and release.poisson_hessian_is_blended:
        yield with_gradients(scene, _true_poisson)


@cause("the hessian lacks softmax's factor 2", OBJECTIVE, Aspect.SUMS)
def _undoubled(scene: Scene) -> Iterator[Scene]:
    doubled = not scene.trainer.release.class_hessian_is_the_residual
    if scene.params.objective.startswith("multi:") and doubled:
        yield with_gradients(scene, _true_softmax)


@cause("the hessian lacks poisson's factor exp(max_delta_step)", OBJECTIVE, Aspect.SUMS)
def _uninflated(scene: Scene) -> Iterator[Scene]:
    inflated = not scene.trainer.release.poisson_hessian_is_blended
    if scene.params.objective == "count:poisson" and inflated:
        yield with_gradients(scene, _true_poisson)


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
