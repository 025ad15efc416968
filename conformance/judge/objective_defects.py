"""Objectives as xgboost computes them where it is wrong.

A failure is put down to a defect only if it vanishes when the job is judged under that objective.
"""

from dataclasses import replace

import numpy as np

from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.data import Dataset
from refimpl.objectives.base import Pointwise
from refimpl.objectives.classification import SMALLEST_NORMAL, Softprob
from refimpl.objectives.cox import Cox
from refimpl.objectives.maths import exp, quiet


class CoxInRowOrder(Cox):
    """A row misses the events that share its time and come later in the data."""

    def last_event_faced(self, times: Floats) -> Indices:
        return np.arange(len(times))


class CoxWithUnweightedRisk(CoxInRowOrder):
    """Weights multiply g and h afterwards, and are left out of the risk sets."""

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        unrounded = replace(self, real=float64) if self.real is float32 else self
        pair = Cox.gradients(unrounded, margins, Dataset(data.rows, data.labels))
        gradients, hessians = (self.real(each * data.row_weights[:, None]) for each in pair)
        return gradients, hessians


class SoftprobUnshifted(Softprob):
    """The largest margin is taken off only if it is positive, so exp may underflow in all."""

    def probabilities(self, margins: Floats) -> Floats:
        shift = np.maximum(np.sort(margins)[:, -1:], SMALLEST_NORMAL)
        powers = exp(margins - shift)
        return powers / np.cumsum(powers, axis=1)[:, -1:]


class LastTargetOnly(Pointwise):
    """Every target's g and h are written to the first output, and the others stay 0."""

    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        first = np.arange(margins.shape[1]) == 0
        gradients, hessians = super().gradients(margins, data)
        return np.where(first, gradients[:, -1:], 0), np.where(first, hessians[:, -1:], 0)
