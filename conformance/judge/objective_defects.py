"""Objectives as xgboost computes them where it is wrong.

A failure is put down to a defect only if it vanishes when the job is judged under that objective.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from refimpl.arrays import Floats, Indices
from refimpl.data import Dataset
from refimpl.objectives import Objective
from refimpl.objectives.base import Pointwise
from refimpl.objectives.classification import SMALLEST_NORMAL, Softmax, Softprob
from refimpl.objectives.cox import Cox
from refimpl.objectives.maths import exp, quiet
from refimpl.objectives.regression import PseudoHuber, SquaredLogError


class CoxInRowOrder(Cox):
    """A row misses the events that share its time and come later in the data."""

    def last_event_faced(self, times: Floats) -> Indices:
        return np.arange(len(times))


class CoxWithUnweightedRisk(CoxInRowOrder):
    """Weights multiply g and h afterwards, and are left out of the risk sets."""

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        gradients, hessians = super().gradients(margins, Dataset(data.rows, data.labels))
        return gradients * data.row_weights[:, None], hessians * data.row_weights[:, None]


class SoftprobUnshifted(Softprob):
    """The largest margin is taken off only if it is positive, so exp may underflow in all."""

    def probabilities(self, margins: Floats) -> Floats:
        shift = np.maximum(np.sort(margins)[:, -1:], SMALLEST_NORMAL)
        powers = exp(margins - shift)
        return powers / np.cumsum(powers, axis=1)[:, -1:]


class SoftmaxUnshifted(SoftprobUnshifted, Softmax):
    pass


class LastTargetOnly(Pointwise):
    """Every target's g and h are written to the first output, and the others stay 0."""

    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        first = np.arange(margins.shape[1]) == 0
        gradients, hessians = super().gradients(margins, data)
        return np.where(first, gradients[:, -1:], 0), np.where(first, hessians[:, -1:], 0)


class PseudoHuberLastTarget(LastTargetOnly, PseudoHuber):
    pass


class SquaredLogLastTarget(LastTargetOnly, SquaredLogError):
    pass


@dataclass(frozen=True)
class ObjectiveDefect:
    name: str
    variants: tuple[type[Objective], ...]
    reaches: Callable[[Dataset], bool]
    releases: tuple[str, ...] | None = None  # None stands for all

    def variant(self, objective: Objective, data: Dataset) -> Objective | None:
        """The objective with this defect, if its release has it and the data can show it."""
        if self.releases is None or objective.release.name in self.releases:
            for variant in self.variants:
                if variant.name == objective.name and self.reaches(data):
                    return variant(objective.params, objective.release)
        return None


def _has_tied_times(data: Dataset) -> bool:
    return len(np.unique(abs(data.labels))) < len(data)


def _has_several_targets(data: Dataset) -> bool:
    return bool(data.labels.shape[1] > 1)


OBJECTIVE_DEFECTS = (
    ObjectiveDefect("cox-ties", (CoxInRowOrder,), _has_tied_times),
    ObjectiveDefect("cox-weights", (CoxWithUnweightedRisk,), lambda data: data.weights is not None),
    ObjectiveDefect("softmax-underflow", (SoftprobUnshifted, SoftmaxUnshifted), lambda data: True),
    ObjectiveDefect(
        "pseudohuber-targets", (PseudoHuberLastTarget,), _has_several_targets, ("2.1", "3.0", "3.1")
    ),
    ObjectiveDefect(
        "squaredlog-targets", (SquaredLogLastTarget,), _has_several_targets, ("3.0", "3.1")
    ),
)
