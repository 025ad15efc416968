"""What the random stream shows of a model's history: training continued, or rounds cut off."""

from collections import deque
from dataclasses import replace
from itertools import islice

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.replay import (
    REACH,
    draw_round,
    replay,
    root_fits,
    sampler_of,
    wrong_weights,
)
from conformance.auditing.resumable import Restart, Resumable
from conformance.auditing.sums import NEAR
from conformance.judge.estimates import tree_weight_error
from refimpl.arrays import Floats, float32
from refimpl.tree import Node

MOST_CUT_OFF = 1000  # rounds


def with_restarts(claim: Claim) -> Claim:
    """With the rounds at which the trees show that training was stopped and continued."""
    if claim.drops_trees:
        return _with_dart_restart(claim)
    sampler, restarts = sampler_of(replace(claim, restarts={})), dict[int, Restart]()
    by_rows = claim.params.subsample < 1
    margins = claim.margins()
    earlier: deque[tuple[int, Resumable]] = deque(maxlen=1 if by_rows else REACH)

    def fits(sampler: Resumable, index: int, hessians: Floats | None) -> bool:
        drawn = draw_round(claim, sampler, index, float32([]))[1]
        if hessians is None:
            return not any(each.strays for each in drawn)
        return root_fits(claim, index * claim.per_round, hessians, drawn[0].kept)

    def lasts(sampler: Resumable, start: int, stop: int, hessians: Floats | None) -> int:
        """The first round that does not fit. Rows are known for one round, and that is enough."""
        rounds = range(start, min(stop + 1 + (0 if by_rows else REACH), claim.rounds))
        return next((each for each in rounds if not fits(sampler, each, hessians)), rounds.stop)

    for index in range(claim.rounds):
        hessians = None
        if by_rows:
            hessians = claim.trainer.objective.gradients(next(margins), claim.data)[1][:, 0]
        if index:
            earlier.appendleft((index, sampler.copy()))
        if fits(sampler, index, hessians):
            continue
        best, reached = None, index
        for start, before in earlier:
            for way in before.ways_to_restart:
                (trial := before.copy()).restart(way)
                if (end := lasts(trial.copy(), start, index, hessians)) > reached:
                    best, reached = (start, way, trial), end
        if best is None:
            break
        start, way, sampler = best
        restarts[start] = way
        earlier.clear()
        for again in range(start, index + 1):
            draw_round(claim, sampler, again, float32([]))
    return replace(claim, restarts=restarts)


def _with_dart_restart(claim: Claim) -> Claim:
    """The final weights tell which trees were dropped. Only one restart is looked for."""
    if claim.tree_weights is not None and wrong_weights(claim) > 1:
        for index in range(1, claim.rounds):
            for way in sampler_of(claim).ways_to_restart:
                if not wrong_weights(trial := replace(claim, restarts={index: way}), early=True):
                    return trial
    return claim


def rounds_cut_off(claim: Claim) -> int:
    """How many more rounds would give DART's stored weights, if the model was cut short."""
    stored = claim.tree_weights
    if stored is None or not claim.drops_trees:
        return 0
    longer = claim.with_trees(claim.trees + [Node(0)] * claim.per_round * MOST_CUT_OFF)
    for count, (weights, _) in enumerate(islice(replay(longer), claim.rounds, None), start=1):
        excess = weights[: len(stored)] / stored - 1
        if np.abs(excess).max() <= tree_weight_error(claim.rounds + count):
            return count
        if excess.min() < -NEAR * claim.rounds:
            break
    return 0
