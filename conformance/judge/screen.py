"""A shortcut for large data: rules out most candidates without scanning for them.

The tree is known, so each feature needs one histogram of the leaves, added upward. A candidate is
ruled out when an upper bound on its two scores is below what the node's own split surely reaches.
The screen never finds a fault: what it cannot rule out gets the full scan.
"""

import numpy as np

from conformance.judge.ceiling import bar_for
from conformance.judge.choice import same_split
from conformance.judge.histograms import Bins, Histograms
from conformance.judge.layout import Place
from conformance.judge.search import Contest, Search
from refimpl.arrays import Floats, Indices, Mask
from refimpl.splitting import Method
from refimpl.tree import Split

WORTHWHILE = 1000  # rows, below which the full scan is as quick
MOST_CELLS = 2**23  # in one feature's histogram


class Screen:
    """For the trees that share a method."""

    def __init__(self, method: Method, categorical: frozenset[int]) -> None:
        self.method = method
        self.bins = {
            feature: Bins.of(method, feature)
            for feature in range(len(method.columns))
            if feature not in categorical
        }

    def settle(
        self, leaf_of: Indices, kept: Mask, search: Search, places: list[Place]
    ) -> list[Place]:
        """Give a contest to each node whose own choice has no rival, and return the others."""
        counts = self._survivors(places, _bars(places, search), leaf_of, kept, search)
        unsettled = []
        for place, count, total in zip(places, counts, counts.sum(axis=1).tolist(), strict=True):
            claim = place.claim
            if place.site.features is None:
                continue
            if not claim and not total:
                place.contest = Contest()
            elif (
                claim
                and claim.sure
                and claim.low > place.site.minimum_gain.high
                and total == 1 == count[claim.split.feature]
                and self._is_spelt_right(place, claim.split)
            ):
                place.contest = Contest([claim], claim)
            else:
                place.site.promising = np.flatnonzero(count)
                unsettled.append(place)
        return unsettled

    def _survivors(
        self, places: list[Place], bars: Floats, leaf_of: Indices, kept: Mask, search: Search
    ) -> Indices:
        """[node, feature]: how many candidates may reach the node's bar. 2 stands for unknown."""
        counts = np.zeros((len(places), len(self.method.columns)), np.intp)
        for index, place in enumerate(places):
            if place.site.features is not None:
                counts[index, place.site.features] = 2
        width = max((bins.count for bins in self.bins.values()), default=MOST_CELLS)
        if len(places) * width < MOST_CELLS:
            tree = Histograms(places, bars, leaf_of, kept, search, width)
            for feature, bins in self.bins.items():
                if counts[:, feature].any():
                    found = tree.survivors(bins, self.method.columns[feature])
                    counts[:, feature] = np.where(counts[:, feature], found, 0)
        return counts

    def _is_spelt_right(self, place: Place, split: Split) -> bool:
        """Whether the split is a candidate, and no other scan lists the same one."""
        if split.categories is not None:
            return False
        feature, column = split.feature, self.method.columns[split.feature]
        left, right = (column.take(child.site.members) for child in place.children)
        below, above = np.fmax.reduce(left, initial=np.nan), np.fmin.reduce(right, initial=np.nan)
        missing = bool(np.isnan(left if split.missing_left else right).any())
        scans = [
            bool(each[0]) for each in self.method.scans(np.array([feature]), np.array([[missing]]))
        ]
        upward = not split.missing_left if missing else scans[0]
        if not (below < above and scans[not upward] and (missing or not all(scans))):
            return False
        ends = (below, above) if upward else (above, below)
        threshold = self.method.threshold(feature, *ends, upward)
        return same_split(Split(feature, threshold, not upward), split)


def _bars(places: list[Place], search: Search) -> Floats:
    """For each node, the scores that a candidate must reach to matter. Infinite if unsearched."""
    params = search.scorer.params
    claims = [place.claim.low for place in places if place.claim]
    due = 0 if params.tree_method == "exact" else params.gamma
    if (
        params.tree_method != "exact"
        and params.grow_policy == "lossguide"
        and len(claims) + 1 == params.max_leaves
    ):
        due = max(due, min(claims, default=due))  # a leaf is then wrong only if it outranks a split
    own = [due if not each.claim else each.claim.low if each.claim.sure else 0 for each in places]
    gains = np.fmax(own, [place.site.minimum_gain.low for place in places])
    totals = np.array([place.site.totals for place in places]).T
    weights = np.array([place.site.weight for place in places]).T
    bars = bar_for(search.estimator, totals, weights, gains)
    return np.where([place.site.features is None for place in places], np.inf, bars)
