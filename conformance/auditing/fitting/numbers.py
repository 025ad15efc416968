"""Guesses at the parameters that covers and leaves depend on."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

import numpy as np

from conformance.auditing.claim import Claim, first_tree
from conformance.auditing.fitting.formula import fit_formula, intercept_shift, roundings
from conformance.auditing.replay import draws
from conformance.auditing.sums import NEAR, Leaves, Routed
from conformance.findings import Finding
from refimpl.arrays import Floats, float32, float64
from refimpl.errors import InvalidInput

ENOUGH_LEAVES = 60  # to fit four values to
MOST_TREES = 30


def with_fitting_numbers(
    claim: Claim, faults: list[Finding], margins: Floats | None, hints: Sequence[Mapping[str, Any]]
) -> Claim | None:
    """`margins` are those before the round of the faults, unless that is the first."""
    index = first_tree(faults)
    if refitted := [each for each in faults if each.rule == "objective.leaf-refit"]:
        return _with_scaled_rate(claim, refitted)
    if index >= claim.per_round:
        if margins is None or any(each.quantity == "cover" for each in faults):
            return None
        return _with_later_clip(claim, _Evidence(claim, index, margins).first(claim))
    evidence = _Evidence(claim, 0, None)
    for guess in _gradient_guesses(claim, evidence, hints):
        try:
            # A tree whose covers are off has other rows, or follows an edit.
            parts = list(takewhile(lambda part: part.covers_fit, evidence.each_tree(guess)))
        except InvalidInput:  # such as an intercept that the link cannot take
            continue
        for count in sorted({len(parts), 1}, reverse=True) if parts else ():
            if values := fit_formula(Leaves.joined(parts[:count]), guess.params):
                lightest = parts[0].hessians[parts[0].values != 0].min(initial=np.inf)
                if (
                    claim.release.light_nodes_weigh_nothing
                    and lightest < guess.params.min_child_weight
                ):
                    values["min_child_weight"] = 0.0  # under the given one, that leaf would be 0
                fitted = guess.with_params(**values)
                return None if fitted.params == claim.params else fitted
    return None


def _with_later_clip(claim: Claim, leaves: Leaves) -> Claim | None:
    """The earlier trees bear out every value but a max_delta_step that they did not reach."""
    step = (fit_formula(leaves, claim.params) or {}).get("max_delta_step")
    if step is None or float32(step) == claim.params.max_delta_step:
        return None
    return claim.with_params(max_delta_step=step)


class _Evidence:
    """The leaves of the trees from `index` on, as many as it takes."""

    def __init__(self, claim: Claim, index: int, margins: Floats | None) -> None:
        self.index, self.margins = index, margins
        self.routed = [Routed.of(claim.trees[index], claim.data.rows)]
        for tree in claim.trees[1:MOST_TREES] if margins is None and not claim.drops_trees else ():
            if sum(len(each.paths) for each in self.routed) < ENOUGH_LEAVES:
                self.routed.append(Routed.of(tree, claim.data.rows))

    def each_tree(self, claim: Claim) -> Iterator[Leaves]:
        rounds = claim.margins() if self.margins is None else iter([self.margins])
        drawn = islice(draws(claim), self.index, None)
        pairs = None
        for index, routed in enumerate(self.routed, self.index):
            if pairs is None or index % claim.per_round == 0:
                pairs = float64(claim.trainer.objective.gradients(next(rounds), claim.data))
            gradients, hessians = pairs[:, :, claim.output(index)]
            yield routed.leaves(gradients, hessians, next(drawn).kept)

    def first(self, claim: Claim) -> Leaves:
        return next(self.each_tree(claim))


def _gradient_guesses(
    claim: Claim, evidence: _Evidence, hints: Sequence[Mapping[str, Any]]
) -> Iterator[Claim]:
    starts = [claim, *(claim.with_params(**hint) for hint in hints)]
    yield from starts
    if weight := _positive_weight(claim, evidence):
        starts.append(claim.with_params(scale_pos_weight=weight))
        yield starts[-1]
    if claim.data.base_margin is None:
        for start in (starts[-1], claim) if weight else (claim,):
            yield start.with_params(base_score=None)
            yield start.with_params(base_score=(0.5,))
    yield from _subsamples(claim, evidence)
    if claim.data.base_margin is None and claim.per_round == claim.params.num_parallel_tree:
        yield from _intercepts(starts[-1] if weight else claim, evidence)


def _positive_weight(claim: Claim, evidence: _Evidence) -> float | None:
    """In the first tree a cover is a·(H of the positive rows) + b·(H of the others)."""
    plain = claim.with_params(scale_pos_weight=1.0)
    others, both = (
        evidence.first(each)
        for each in (
            plain.with_params(scale_pos_weight=0.0, base_score=(0.5,)),
            plain.with_params(base_score=(0.5,)),
        )
    )
    matrix = np.stack([both.hessians - others.hessians, others.hessians], axis=1)
    if not (both.are_finite and np.isfinite(both.covers).all() and matrix.any(axis=0).all()):
        return None
    scale = 1 / (both.covers + 1e-30)
    solution = np.linalg.lstsq(matrix * scale[:, None], both.covers * scale)[0]
    if solution.min() <= 0 or np.abs(matrix @ solution * scale - 1).max() > NEAR:
        return None
    ratio = solution[0] / solution[1]
    balanced = np.sum(claim.data.labels != 1) / np.sum(claim.data.labels == 1)
    options = claim.params.scale_pos_weight, balanced, *roundings(ratio)
    weight = float(float32(next(each for each in options if abs(each / ratio - 1) < NEAR / 64)))
    return None if weight == claim.params.scale_pos_weight else weight


def _subsamples(claim: Claim, evidence: _Evidence) -> Iterator[Claim]:
    """Shares near the one of the hessian that the first tree holds, for each order of draws."""
    everything = claim.with_params(subsample=1.0)
    whole = evidence.first(everything)
    if claim.params.subsample < 1:
        yield everything
    share = whole.covers.sum() / whole.hessians.sum()
    if not 0 < share < 1 or whole.cover_misfits.mean() < 0.25:
        return
    reach = 0.01 + 4 * math.sqrt(share * (1 - share) / len(claim.data))
    near = [each for each in (*np.arange(1, 100) / 100, 0.632) if abs(each - share) <= reach]
    for fraction in sorted(near, key=lambda each: (round(each * 1000) % 50 > 0, abs(each - share))):
        yield claim.with_params(subsample=float(fraction))
        if not claim.data.categorical and claim.params.colsample_bynode == 1:
            method = "hist" if claim.params.tree_method == "exact" else "exact"
            depth = claim.params.max_depth or 1
            yield claim.with_params(subsample=float(fraction), tree_method=method, max_depth=depth)


def _intercepts(claim: Claim, evidence: _Evidence) -> Iterator[Claim]:
    """Newton's method on the starting margin, tried as a base margin until it has settled."""
    trainer = claim.trainer
    margin = float(trainer.margins()[0, 0])
    for _ in range(20):
        data = replace(claim.data, base_margin=np.full((len(claim.data), 1), margin, np.float32))
        leaves = evidence.first(replace(claim, data=data))
        if np.count_nonzero(leaves.values) < 2 or not leaves.are_finite:
            return
        step = intercept_shift(leaves)
        margin += step
        if not abs(margin) < 1e30:
            return
        if abs(step) <= NEAR * max(1, abs(margin)):
            score = float(trainer.objective.transform(float32([[margin]]))[0, 0])
            for each in dict.fromkeys(roundings(score)):
                if abs(each - score) <= NEAR * abs(score):
                    yield claim.with_params(base_score=(float(float32(each)),))
            return


def _with_scaled_rate(claim: Claim, refitted: list[Finding]) -> Claim | None:
    """An overwritten leaf is eta times a quantile."""
    ratios = [float(each.actual or 0) / float(each.expected) for each in refitted if each.expected]
    if len(ratios) < 2 or not 0 < (ratio := float(np.median(ratios))) < math.inf:
        return None
    rate = ratio * claim.params.learning_rate
    return claim.with_params(
        learning_rate=next(each for each in roundings(rate) if abs(each / rate - 1) < NEAR / 16)
    )
