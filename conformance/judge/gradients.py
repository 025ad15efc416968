"""The gradients that a round's trees are judged on, from the narrowest to the widest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import gradient_bounds, may_cancel
from conformance.judge.witness import witness_gradients
from refimpl.arrays import Floats, Indices
from refimpl.trainer import Trainer


@dataclass(frozen=True)
class Gradients:
    """All three are tables of [row, output]."""

    margins: Interval
    g: Interval
    h: Interval
    of_witness: bool = False
    cover_all: bool = False  # those of every right trainer lie within, so a finding stands
    cancelled: bool = False  # they allow for lost digits, so a fit proves nothing


@dataclass
class RoundGradients:
    """Works each kind out when a tree first needs it. The margins are those before the round."""

    trainer: Trainer
    margins: Interval
    histories: Indices | None
    witness_margins: Floats

    def in_turn(self, witness_first: bool) -> Iterator[Gradients]:
        if witness_first:
            yield self.witness
        yield self.rounded
        if not witness_first:
            yield self.witness
        if not self.rounded.cover_all:
            yield self.widest

    @cached_property
    def witness(self) -> Gradients:
        pair = witness_gradients(self.trainer, self.witness_margins)
        return Gradients(Interval.exactly(self.witness_margins), *pair, of_witness=True)

    @cached_property
    def rounded(self) -> Gradients:
        """Of any trainer whose formulas lose no more than rounding does."""
        cover_all = not may_cancel(self.trainer.objective)
        return Gradients(self.margins, *self._bounds(cancelling=False), cover_all=cover_all)

    @cached_property
    def widest(self) -> Gradients:
        if not may_cancel(self.trainer.objective):
            return self.rounded
        pair = self._bounds(cancelling=True)
        return Gradients(self.margins, *pair, cover_all=True, cancelled=True)

    def _bounds(self, cancelling: bool) -> tuple[Interval, Interval]:
        objective, data = self.trainer.objective, self.trainer.data
        g, h = gradient_bounds(objective, self.margins, data, self.histories, cancelling)
        if self.trainer.params.tree_method != "exact" or not (doubtful := h.low < 0).any():
            return g, h
        # Exact passes over a row whose hessian is negative, which rounding can bring about.
        g, h = (
            Interval(
                np.where(doubtful, np.minimum(each.low, 0), each.low),
                np.where(doubtful, np.maximum(each.high, 0), each.high),
            )
            for each in (g, h)
        )
        return g, h
