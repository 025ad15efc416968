"""Whether xgboost's random stream gives the samples that a model's trees show."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.restarts import Restart, Resumable, restarting
from conformance.auditing.sums import NEAR
from conformance.findings import Finding
from conformance.judge.estimates import U
from refimpl.arrays import Floats, Mask, float32
from refimpl.dart import reweigh
from refimpl.expansion import expand
from refimpl.tree import Node

REACH = 8  # rounds for which columns may fit by chance after a restart
MOST_CUT_OFF = 1000  # rounds
UNLIKELY = 1e-3  # a chance so small that the samples are taken as reproduced


@dataclass(frozen=True)
class Drawn:
    """For one tree."""

    kept: Mask
    strays: list[str]  # the nodes that split on a feature outside their sample
    chance: float  # that other samples would hold the features of the other nodes


def draws(claim: Claim) -> Iterator[Drawn]:
    for _, drawn in _rounds(claim):
        yield from drawn


def with_restarts(claim: Claim) -> Claim:
    """With the rounds at which the trees show that training was stopped and continued."""
    if claim.drops_trees:
        return _with_dart_restart(claim)
    sampler, restarts = _sampler(replace(claim, restarts={})), dict[int, Restart]()
    by_rows = claim.params.subsample < 1
    margins = claim.margins()
    earlier: deque[tuple[int, Resumable]] = deque(maxlen=1 if by_rows else REACH)

    def fits(sampler: Resumable, index: int, hessians: Floats | None) -> bool:
        drawn = _draw_round(claim, sampler, index, float32([]))[1]
        if hessians is None:
            return not any(each.strays for each in drawn)
        return _root_fits(claim, index * claim.per_round, hessians, drawn[0].kept)

    def lasts(sampler: Resumable, start: int, stop: int, hessians: Floats | None) -> int:
        """The first round that does not fit. Rows are known for one round, and that is enough."""
        rounds = range(start, min(stop + 1 + (0 if by_rows else REACH), claim.rounds))
        return next((each for each in rounds if not fits(sampler, each, hessians)), rounds.stop)

    for index in range(claim.rounds):
        hessians = _hessians(claim, next(margins)) if by_rows else None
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
            _draw_round(claim, sampler, again, float32([]))
    return replace(claim, restarts=restarts)


def unreproduced(claim: Claim, faults: list[Finding]) -> str | None:
    """Which random choices the faults could be due to. None if the stream is borne out."""
    if all(each.rule in ("dart.weights", "boost.rounds") for each in faults):
        return None
    if claim.drops_trees and (claim.tree_weights is None or _wrong_weights(claim) > 1):
        return "dropped trees" if first_tree(faults) >= claim.per_round else None
    if claim.params.subsample < 1 and not _rows_reproduce(claim, faults):
        return "sampled rows"
    if (
        claim.samples_columns
        and not about_numbers(faults)
        and not _columns_reproduce(claim, faults)
    ):
        return "sampled columns"
    return None


def rounds_cut_off(claim: Claim) -> int:
    """How many more rounds would give DART's stored weights, if the model was cut short."""
    stored = claim.tree_weights
    if stored is None or not claim.drops_trees:
        return 0
    longer = claim.with_trees(claim.trees + [Node(0)] * claim.per_round * MOST_CUT_OFF)
    for count, (weights, _) in enumerate(islice(_rounds(longer), claim.rounds, None), start=1):
        excess = weights[: len(stored)] / stored - 1
        if np.abs(excess).max() <= 3 * U * (claim.rounds + count):  # the judge's bound
            return count
        if excess.min() < -NEAR * claim.rounds:
            break
    return 0


def _rows_reproduce(claim: Claim, faults: list[Finding]) -> bool:
    """Other rows would change the root's cover, and nodes on both sides of the root."""
    index, wrong = first_tree(faults), about_numbers(faults)
    cover = claim.trees[index].cover
    if len({each.path for each in wrong}) <= 1 and (claim.trees[index].split or not wrong):
        return True
    if cover is None:
        return index > 0 and len({(each.path or "")[:1] for each in wrong}) == 1
    if any(each.quantity == "cover" and not each.path for each in wrong):
        return False
    if not cover.is_integer() or all(each.quantity != "cover" for each in wrong):
        return True
    # A count of rows can be right by chance, so a neighbouring tree has to agree.
    if index + 1 == len(claim.trees):
        return index > 0
    start = claim.until((index + 1) // claim.per_round + 1)
    kept = next(each for place, each in enumerate(draws(start)) if place == index + 1).kept
    return _root_fits(
        claim, index + 1, _hessians(claim, start.margins_before(start.rounds - 1)), kept
    )


def _columns_reproduce(claim: Claim, faults: list[Finding]) -> bool:
    index, params = first_tree(faults), claim.params
    drawn = list(draws(claim.until(index // claim.per_round + 1 + REACH)))
    strays = drawn.pop(index).strays
    if min(params.colsample_bylevel, params.colsample_bynode) < 1:
        if len(strays) > 1:
            return False
        if index:  # an edit that changes the tree's shape shifts all later draws
            drawn = drawn[:index]
    chance = np.prod([each.chance for each in drawn])
    return bool(chance < UNLIKELY) and not any(each.strays for each in drawn)


def _with_dart_restart(claim: Claim) -> Claim:
    """The final weights tell which trees were dropped. Only one restart is looked for."""
    if claim.tree_weights is not None and _wrong_weights(claim) > 1:
        for index in range(1, claim.rounds):
            for way in _sampler(claim).ways_to_restart:
                if not _wrong_weights(trial := replace(claim, restarts={index: way}), early=True):
                    return trial
    return claim


def _wrong_weights(claim: Claim, early: bool = False) -> int:
    """`early` gives up once a weight is too small, since weights only shrink."""
    assert claim.tree_weights is not None
    stored, slack = claim.tree_weights, NEAR * claim.rounds
    weights = stored
    for weights, _ in _rounds(claim):
        if early and (weights[: len(stored)] < stored[: len(weights)] * (1 - slack)).any():
            return len(stored)
    return int((np.abs(weights[: len(stored)] - stored) > slack * stored).sum())


def _rounds(claim: Claim) -> Iterator[tuple[Floats, list[Drawn]]]:
    sampler, weights = _sampler(claim), float32([])
    for index in range(claim.rounds):
        weights, drawn = _draw_round(claim, sampler, index, weights)
        yield weights, drawn


def _sampler(claim: Claim) -> Resumable:
    data = claim.data
    return restarting(claim.restarts)(claim.params, claim.release, len(data), data.feature_count)


def _draw_round(
    claim: Claim, sampler: Resumable, index: int, weights: Floats
) -> tuple[Floats, list[Drawn]]:
    """The trees' weights after the round, and its draws."""
    dropped, count = sampler.dropped_trees(weights), claim.per_round
    drawn = [
        _draw_tree(claim, sampler, tree, offset % claim.params.num_parallel_tree)
        for offset, tree in enumerate(claim.trees[index * count : (index + 1) * count])
    ]
    return reweigh(weights, dropped, count, claim.params, claim.release), drawn


def _draw_tree(claim: Claim, sampler: Resumable, tree: Node, parallel: int) -> Drawn:
    kept, strays, shares = sampler.start_tree(parallel), [], {}

    def search(site: tuple[str, Node]) -> float | None:
        path, node = site
        features = sampler.features(len(path))
        if node.split is None:
            return None
        if node.split.feature not in features:
            strays.append(path)
        shares[node.split.feature] = len(features) / claim.data.feature_count
        return node.gain or 0

    def children(site: tuple[str, Node]) -> list[tuple[str, Node]]:
        return list(zip((site[0] + "L", site[0] + "R"), site[1].children, strict=True))

    if claim.samples_columns:
        expand(("", tree), search, children, claim.params)
    return Drawn(kept, strays, float(np.prod(list(shares.values()))))


def _hessians(claim: Claim, margins: Floats) -> Floats:
    return claim.trainer.objective.gradients(margins, claim.data)[1]


def _root_fits(claim: Claim, index: int, hessians: Floats, kept: Mask) -> bool:
    """Whether the covers of the root, and of one child, are those of these rows."""
    tree, hessians = claim.trees[index], hessians[:, claim.output(index)]
    parts = [(tree, kept)]
    if tree.split:
        left = tree.split.goes_left(claim.data.rows[:, tree.split.feature])
        parts.append((tree.children[0], kept & left))
    sums = [(node.cover or 0, hessians[rows].sum(dtype=np.float64)) for node, rows in parts]
    return all(abs(cover - total) <= NEAR * total for cover, total in sums)
