"""Which values cannot have been cuts: a tree would then have split otherwise than it did."""

from enum import IntEnum

import numpy as np

from conformance.judge.ceiling import Ceiling, bar_for
from conformance.judge.choice import describe
from conformance.judge.estimates import FINGERPRINT, G, H
from conformance.judge.layout import Place, node_totals
from conformance.judge.tree import TreeJudge
from refimpl.arrays import Floats, Indices, Mask

MOST_TRIED = 2**12  # values of one feature at a time


class Objection(IntEnum):
    NONE = 0
    POSSIBLE = 1  # a node might have taken it, at a tie
    CERTAIN = 2  # a node would have taken it, or something better still


def objections(tree: TreeJudge, leaf_of: Indices, feature: int, tried: Floats) -> Indices:
    """[node, value]: what each node of a judged tree has against each ascending value as a cut."""
    places, search, column = tree.places, tree.search, tree.data.rows[:, feature]
    found = np.zeros((len(places), len(tried)), np.int8)
    searched = np.flatnonzero(
        [each.site.features is not None and feature in each.site.features for each in places]
    )
    if not len(searched):
        return found
    width = len(tried) + 2  # the last bin is for missing values
    bins = np.where(np.isnan(column), width - 1, np.searchsorted(tried, column, side="right"))
    table = node_totals([each.node for each in places], leaf_of, search.terms, bins, width)
    below, missing = table[:, searched, :-2].cumsum(axis=2), table[:, searched, -1:]

    nodes, estimator = [places[index] for index in searched], search.estimator
    sites = [each.site for each in nodes]
    totals = np.array([site.totals for site in sites]).T
    low, high = np.array(
        [
            (each.claim.low, each.claim.high) if each.claim else (each.due, each.due)
            for each in nodes
        ]
    ).T
    bars = bar_for(estimator, totals, np.array([site.weight for site in sites]).T, low)
    ceiling = Ceiling.of(estimator, totals[:, :, None])
    for downward in (False, True) if missing.any() else (False,):
        sums = below + missing * downward
        hopeful = ceiling.reaches((sums[G], sums[H]), bars[:, None]) & (low < np.inf)[:, None]
        node, at = np.nonzero(hopeful & (missing[FINGERPRINT] > 0 if downward else True))
        left = sums[:, node, at]
        right = totals[:, node] - left
        gains = estimator.gains(left, right, *search.limits(sites, node), np.full(len(at), feature))
        real = (left[FINGERPRINT] > 0) & (right[FINGERPRINT] > 0)
        first = np.array([_scanned_first(each, feature, downward, tried) for each in nodes])
        possible = (
            real & gains.possible & (gains.value + gains.error >= low[node]) & first[node, at]
        )
        certain = real & gains.sure & (gains.value - gains.error > high[node])
        level = np.where(certain, Objection.CERTAIN, possible * Objection.POSSIBLE)
        np.maximum.at(found, (searched[node], at), level)
    return found


def judge_windows(tree: TreeJudge, leaf_of: Indices, feature: int, windows: list[Floats]) -> None:
    """Each window holds a cut, so the tree is wrong if it objects to all the values of one."""
    for start in range(
        0, len(windows), step := 1 + MOST_TRIED // max(map(len, windows), default=1)
    ):
        some = windows[start : start + step]
        certain = objections(tree, leaf_of, feature, np.concatenate(some)) == Objection.CERTAIN
        ends = np.cumsum([len(window) for window in some])
        for window, against in zip(some, np.split(certain, ends[:-1], axis=1), strict=True):
            if against.any(axis=0).all():
                place = tree.places[against.sum(axis=1).argmax()]
                rule = "split.best" if place.children else "grow.complete"
                message = "a better split is admissible, wherever rounding puts the cuts"
                better = f"f{feature} < a cut from {window[0]:.9g} to {window[-1]:.9g}"
                tree.ledger.fail(
                    rule, place.path, "split", message, better, describe(place.node.split)
                )
                return


def _scanned_first(place: Place, feature: int, downward: bool, tried: Floats) -> Mask:
    """Whether each of these candidates would win a tie against the node's own choice."""
    split = place.node.split
    if split is None:
        return np.full(len(tried), True)
    scan, own_scan = (feature, downward), (split.feature, bool(split.missing_left))
    if scan != own_scan:
        return np.full(len(tried), scan < own_scan)
    return tried > split.threshold if downward else tried < split.threshold
