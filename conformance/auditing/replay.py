"""Replays xgboost's random stream along a model's trees."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.resumable import Resumable, restarting
from conformance.auditing.sums import NEAR
from conformance.judge.estimates import tree_weight_error
from refimpl.arrays import Floats, Mask, float32
from refimpl.dart import reweigh
from refimpl.expansion import expand
from refimpl.tree import Node

REACH = 8  # rounds for which the columns of another stream may fit by chance


@dataclass(frozen=True)
class Drawn:
    """For one tree."""

    kept: Mask
    strays: list[str]  # the nodes that split on a feature outside their sample
    chance: float  # that other samples would hold the features of the other nodes


def draws(claim: Claim) -> Iterator[Drawn]:
    for _, drawn in replay(claim):
        yield from drawn


def kept_rows(claim: Claim, index: int) -> Mask:
    return next(islice(draws(claim), index, None)).kept


def replay(claim: Claim) -> Iterator[tuple[Floats, list[Drawn]]]:
    sampler, weights = sampler_of(claim), float32([])
    for index in range(claim.rounds):
        weights, drawn = draw_round(claim, sampler, index, weights)
        yield weights, drawn


def sampler_of(claim: Claim) -> Resumable:
    data = claim.data
    return restarting(claim.restarts)(claim.params, claim.release, len(data), data.feature_count)


def draw_round(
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
    scorer = claim.trainer.scorer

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
        path, (left, right) = site[0], site[1].children
        covers = (
            np.inf if each.cover is None or each.split else each.cover for each in (left, right)
        )
        return [(path + "L", left), (path + "R", right)] * scorer.worth_searching(*covers)

    if claim.samples_columns:
        expand(("", tree), search, children, claim.params)
    return Drawn(kept, strays, float(np.prod(list(shares.values()))))


def root_fits(claim: Claim, index: int, hessians: Floats, kept: Mask) -> bool:
    """Whether the covers of the root, and of one child, are those of these rows."""
    tree = claim.trees[index]
    parts = [(tree, kept)]
    if tree.split:
        left = tree.split.goes_left(claim.data.rows[:, tree.split.feature])
        parts.append((tree.children[0], kept & left))
    sums = [(node.cover or 0, hessians[rows].sum(dtype=np.float64)) for node, rows in parts]
    return all(abs(cover - total) <= NEAR * total for cover, total in sums)


def wrong_weights(claim: Claim, early: bool = False) -> int:
    """How many of DART's stored weights differ. `early` gives up at one that has shrunk too far."""
    assert claim.tree_weights is not None
    stored, slack = claim.tree_weights, tree_weight_error(claim.rounds)
    weights = stored
    for weights, _ in replay(claim):
        if early and (weights[: len(stored)] < stored[: len(weights)] * (1 - slack)).any():
            return len(stored)
    return int((np.abs(weights[: len(stored)] - stored) > slack * stored).sum())
