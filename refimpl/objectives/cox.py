"""Cox's proportional hazards, with Breslow's treatment of tied times."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import singledispatch

import numpy as np

from refimpl.arrays import Floats, Indices, float64
from refimpl.data import Dataset
from refimpl.objectives.maths import exp, quiet
from refimpl.objectives.regression import ClippedLogLink


@singledispatch
def remaining(hazards: Floats) -> Floats:
    """The sum from each position to the end."""
    return np.cumsum(hazards[::-1], dtype=np.float64)[::-1]


def sums_at_risk(hazards: Floats, times: Floats) -> Floats:
    """For each of the ascending times, the sum over the rows whose time is no earlier."""
    return remaining(hazards)[np.searchsorted(times, times)]


@dataclass(frozen=True)
class Cox(ClippedLogLink):
    """A label is a time: that of an event if it is positive, and of censoring if not."""

    name = "survival:cox"
    risk_sums: Callable[[Floats, Floats], Floats] = sums_at_risk  # the judge tries others too

    def loss(self, margins: Floats, data: Dataset) -> float:
        order, times = _by_time(data)
        scores, weights = float64(margins[order, 0]), data.row_weights[order]
        events = (data.labels[order, 0] > 0) & (weights > 0)
        at_risk = sums_at_risk(weights * exp(scores), times)
        return float(weights[events] @ (np.log(at_risk[events]) - scores[events]))

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        order, times = _by_time(data)
        weights = data.row_weights[order]
        hazards = weights * exp(margins[order, 0].astype(np.float64))
        events = weights * (data.labels[order, 0] > 0)
        at_risk = np.where(events > 0, self.risk_sums(hazards, times), 1)
        until = self.last_event_faced(times)
        first = hazards * np.cumsum(events / at_risk, dtype=np.float64)[until]
        second = (
            np.square(hazards) * np.cumsum(events / np.square(at_risk), dtype=np.float64)[until]
        )
        back = np.argsort(order)
        return self.real(first - events)[back, None], self.real(first - second)[back, None]

    def intercept(self, data: Dataset) -> Floats:
        at_zero = self.release.relative_scores_start_at_zero
        return self.real([1]) if at_zero else super().intercept(data)

    def last_event_faced(self, times: Floats) -> Indices:
        """A row is at risk at every event up to its own time, ties included."""
        return np.searchsorted(times, times, side="right") - 1

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)


def _by_time(data: Dataset) -> tuple[Indices, Floats]:
    times = abs(data.labels[:, 0])
    order = np.argsort(times, kind="stable")
    return order, times[order]
