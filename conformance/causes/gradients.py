"""A scene with other gradients, which both the reference and the judge's bounds follow."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from conformance.causes.scene import Scene
from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import gradient_bounds, intercept_bounds
from refimpl.arrays import Floats, float32
from refimpl.data import Dataset
from refimpl.objectives import Objective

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
