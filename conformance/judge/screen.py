"""A shortcut for large data: rules out most candidates without scanning for them.

The tree is known, so each feature needs one histogram of the leaves, added upward. A candidate is
ruled out when an upper bound on its two scores is below what the node's own split surely reaches.
The screen never finds a fault: what it cannot rule out gets the full scan.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conformance.judge.ceiling import Ceiling, bar_for
from conformance.judge.choice import same_split
from conformance.judge.estimates import G, H
from conformance.judge.layout import Place
from conformance.judge.search import Contest, Search
from refimpl.arrays import Floats, Indices, Mask, bin_indices
from refimpl.histogram import Histogram
from refimpl.scoring import MINIMUM_GAIN
from refimpl.splitting import Method
from refimpl.tree import Split

Pairs: TypeAlias = NDArray[np.complexfloating[Any, Any]]  # G + iH: both are summed in one pass

WORTHWHILE = 1000  # rows, below which the full scan is as quick
LARGEST = 2**23  # cells in one feature's histogram
BINS = 255  # into which the values of exact are put


@dataclass(frozen=True)
class Bins:
    """One feature's rows in bins of rising value. The last bin is for the missing ones."""

    of_row: Indices
    count: int
    mixed: Mask  # the bins that have candidates inside them

    @classmethod
    def of(cls, method: Method, feature: int) -> "Bins":
        values = method.columns[feature]
        if isinstance(method, Histogram):
            mixed = np.zeros(len(method.cuts[feature]) - 1, bool)
        else:
            present = np.sort(values)[: np.count_nonzero(values == values)]
            edges = np.unique(present[:: len(present) // BINS + 1])
            starts = np.searchsorted(present, edges)
            mixed = present[np.append(starts[1:], len(present))[: len(edges)] - 1] > edges
            values = bin_indices(values, edges[1:])
        of_row = np.fmin(values, len(mixed)).astype(np.min_scalar_type(len(mixed)))
        return cls(of_row, len(mixed) + 1, mixed)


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
                and claim.low > MINIMUM_GAIN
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
        width = max((bins.count for bins in self.bins.values()), default=LARGEST)
        if len(places) * width < LARGEST:
            tree = _Tree(places, bars, leaf_of, kept, search, width)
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
    due = MINIMUM_GAIN if params.tree_method == "exact" else max(MINIMUM_GAIN, params.gamma)
    if (
        params.tree_method != "exact"
        and params.grow_policy == "lossguide"
        and len(claims) + 1 == params.max_leaves
    ):
        due = max(due, min(claims, default=due))  # a leaf is then wrong only if it outranks a split
    gains = [
        due
        if not place.claim
        else max(place.claim.low, MINIMUM_GAIN)
        if place.claim.sure
        else MINIMUM_GAIN
        for place in places
    ]
    totals = np.array([place.site.totals for place in places]).T
    weights = np.array([place.site.weight for place in places]).T
    bars = bar_for(search.estimator, totals, weights, np.array(gains))
    return np.where([place.site.features is None for place in places], np.inf, bars)


class _Tree:
    """One tree's shape and gradients, laid out for the histograms."""

    def __init__(
        self,
        places: list[Place],
        bars: Floats,
        leaf_of: Indices,
        kept: Mask,
        search: Search,
        width: int,
    ) -> None:
        self.leaf_of, self.width, self.node_count = leaf_of, width, len(places)
        self.row_start = leaf_of * width
        self.pairs = np.empty(len(kept), complex)
        # A trace of hessian marks a bin as occupied even if its rows weigh nothing.
        self.pairs.real, self.pairs.imag = search.terms[G], search.terms[H] + 1e-300 * kept
        self.kept = kept

        self.searched = np.flatnonzero(bars < np.inf)
        totals = np.array([places[index].site.totals for index in self.searched]).T
        self.ceiling = Ceiling.of(search.estimator, totals[:, :, None])
        self.bars = bars[self.searched, None]

        depths = np.array([len(place.path) for place in places])
        splits = np.flatnonzero([bool(place.children) for place in places])
        self.levels = [
            (
                splits[depths[splits] == depth],
                slice(*np.searchsorted(depths, [depth + 1, depth + 2])),
            )
            for depth in range(depths[-1])
        ]
        self.parent = np.append(-1, np.repeat(splits, 2))

    def survivors(self, bins: Bins, values: Floats) -> Indices:
        cells = self.row_start + bins.of_row
        table = self._histogram(cells, self.pairs, bins)
        inside, missing = table[:, :-1], table[:, -1:]
        through = inside.cumsum(axis=1)
        counts = np.zeros(self.node_count, np.intp)
        if not bins.mixed.any():
            for shift, applies in _directions(missing):
                reaches = self.ceiling.reaches(_planes(through + shift), self.bars)
                nodes, at = np.divmod(np.flatnonzero(reaches), inside.shape[1])
                np.add.at(counts, self.searched[nodes], (inside[nodes, at] != 0) & applies[nodes])
            return counts

        # The scores are convex in (G, H), so within a bin they are highest at a corner of the box
        # that the bin's positive gradients, negative gradients and hessians span.
        before = through - inside
        rising = self._histogram(cells, self.positive_gradients, bins)[:, :-1] * bins.mixed
        start = np.where(bins.mixed, before, through)
        spans = np.where(bins.mixed, inside, 0)
        open_bins = np.zeros(inside.shape, bool)
        for shift, _ in _directions(missing):
            open_bins |= self.ceiling.box_reaches(
                _planes(start + shift), rising, spans.real - rising, spans.imag, self.bars
            )
        open_bins &= inside != 0
        if open_bins.any():
            nodes, left = self._candidates_in(open_bins, before, cells, bins, values)
            for shift, applies in _directions(missing):
                sums = _planes(left + shift[nodes, 0])
                reaches = self.ceiling[nodes].reaches(sums, self.bars[nodes, 0]) & applies[nodes]
                np.add.at(counts, self.searched[nodes[reaches]], 1)
        return counts

    @cached_property
    def positive_gradients(self) -> Floats:
        return np.maximum(self.pairs.real, 0)

    def _histogram(self, cells: Indices, terms: Any, bins: Bins) -> Any:
        """[searched node, bin]."""
        table = np.zeros((self.node_count, self.width), terms.dtype)
        np.add.at(table.ravel(), cells, terms)
        for parents, children in reversed(self.levels):
            table[parents] = table[children][::2] + table[children][1::2]
        return table[self.searched, : bins.count]

    def _candidates_in(
        self, open_bins: Mask, before: Pairs, cells: Indices, bins: Bins, values: Floats
    ) -> tuple[Indices, Pairs]:
        """The searched node and the sums below each boundary that lies in an open bin."""
        own = np.zeros((self.node_count + 1, self.width), bool)  # the last stands above the root
        own[self.searched, : open_bins.shape[1]] = open_bins
        wanted = own.copy()
        for parents, children in self.levels:
            wanted[children] |= np.repeat(wanted[parents], 2, axis=0)
        rows = np.flatnonzero(wanted.take(cells) & self.kept)
        rows = rows.take(np.argsort(values.take(rows)))

        entries, node, bin_of = [], self.leaf_of.take(rows), bins.of_row.take(rows)
        for _ in range(len(self.levels) + 1):
            cell = node * self.width + bin_of
            chosen = np.flatnonzero(own.take(cell))
            entries.append(cell.take(chosen) * len(rows) + chosen)
            node = np.append(self.parent, -1).take(node)
        cell, position = np.divmod(np.sort(np.concatenate(entries)), len(rows))
        rows = rows.take(position)

        # Running sums that start again in each cell, from the sums of the bins before it.
        node, bin_of = np.divmod(cell, self.width)
        node = np.searchsorted(self.searched, node)
        pairs, ordered = self.pairs.take(rows), values.take(rows)
        running = pairs.cumsum()
        firsts = np.flatnonzero(np.diff(cell, prepend=-1))
        offsets = before[node[firsts], bin_of[firsts]] - (running - pairs)[firsts]
        running += np.repeat(offsets, np.diff(firsts, append=len(cell)))
        ends = np.append((cell[1:] != cell[:-1]) | (ordered[1:] != ordered[:-1]), True)
        return node[ends], running[ends]


def _directions(missing: Pairs) -> Iterator[tuple[Pairs, Mask]]:
    """What the missing rows add to the left side, and the nodes for which that is another split."""
    yield np.zeros_like(missing), np.ones(len(missing), bool)
    if missing.any():
        yield missing, missing[:, 0] != 0


def _planes(pairs: Pairs) -> tuple[Floats, Floats]:
    return pairs.real.copy(), pairs.imag.copy()
