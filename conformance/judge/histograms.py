"""Counts the candidates of a known tree that can reach a bar, from histograms of its leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conformance.judge.ceiling import Ceiling
from conformance.judge.estimates import SMALLEST_HESSIAN, G, H
from conformance.judge.layout import Place
from conformance.judge.search import Search
from refimpl.arrays import Floats, Indices, Mask, bin_indices, sorting_order
from refimpl.histogram import Histogram
from refimpl.sketch import run_starts
from refimpl.splitting import Method

Pairs: TypeAlias = NDArray[np.complexfloating[Any, Any]]  # G + iH: both are summed in one pass

BINS = 511  # into which the values of exact are put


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
        of_row = np.fmin(values, len(mixed))
        of_row = of_row.astype(np.min_scalar_type(int(of_row.max())))
        return cls(of_row, len(mixed) + 1, mixed)


class Histograms:
    """One tree's shape and gradients. Its tables are [searched node, bin]."""

    def __init__(
        self,
        places: list[Place],
        bars: Floats,
        leaf_of: Indices,
        kept: Mask,
        search: Search,
        width: int,
    ) -> None:
        self.leaf_of, self.kept, self.width = leaf_of, kept, width
        self.row_start = leaf_of * width
        self.pairs = np.empty(len(kept), complex)
        # A trace of hessian marks a bin as occupied even if its rows weigh nothing.
        self.pairs.real = search.terms[G]
        self.pairs.imag = search.terms[H] + SMALLEST_HESSIAN * kept

        self.searched = np.flatnonzero(bars < np.inf)
        totals = np.array([places[index].site.totals for index in self.searched]).T
        self.ceiling = Ceiling.of(search.estimator, totals[:, :, None])
        self.bars = bars[self.searched, None]

        depths = np.array([len(place.path) for place in places])
        splits = np.flatnonzero([bool(place.children) for place in places])
        starts = np.searchsorted(depths, np.arange(1, depths[-1] + 2))
        self.levels = [  # the splits of each level, and their children
            (splits[depths[splits] == depth], slice(*starts[depth : depth + 2]))
            for depth in range(depths[-1])
        ]
        self.parent = np.concatenate([[-1], np.repeat(splits, 2)])

    def survivors(self, bins: Bins, values: Floats) -> Indices:
        """For each node, how many of this feature's candidates may reach its bar."""
        cells = self.row_start + bins.of_row
        table = self._table(cells, self.pairs, bins)
        inside, missing = table[:, :-1], table[:, -1:]
        through = inside.cumsum(axis=1)
        if bins.mixed.any():
            open_bins = self._open_bins(inside, through, missing, cells, bins)
            nodes, left = self._boundaries_in(open_bins, through - inside, cells, bins, values)
        else:
            hopeful = np.zeros(inside.shape, bool)
            for sums in _both_directions(through, missing):
                hopeful |= ~(self.ceiling.scores(sums) < self.bars)
            nodes, at = np.divmod(np.flatnonzero(hopeful), inside.shape[1])
            occupied = inside[nodes, at] != 0
            nodes, left = nodes[occupied], through[nodes, at][occupied]

        counts = np.zeros(len(self.parent), np.intp)
        if len(nodes):
            ceiling, bars, missing = self.ceiling[nodes], self.bars.take(nodes), missing.take(nodes)
            for turned, sums in enumerate(_both_directions(left, missing)):
                reaches = ceiling.reaches(sums, bars) & (missing != 0 if turned else True)
                np.add.at(counts, self.searched[nodes[reaches]], 1)
        return counts

    @cached_property
    def positive_gradients(self) -> Floats:
        return np.maximum(self.pairs.real, 0)

    def _table(self, cells: Indices, terms: Any, bins: Bins) -> Any:
        table = np.zeros((len(self.parent), self.width), terms.dtype)
        np.add.at(table.ravel(), cells, terms)
        for parents, children in reversed(self.levels):
            table[parents] = table[children][::2] + table[children][1::2]
        return table[self.searched, : bins.count]

    def _open_bins(
        self, inside: Pairs, through: Pairs, missing: Pairs, cells: Indices, bins: Bins
    ) -> Mask:
        """The bins that may hold a candidate that reaches the bar.

        The scores are convex in (G, H), so within a bin they are highest at a corner of the box
        that the bin's positive gradients, negative gradients and hessians span.
        """
        spans = inside * bins.mixed
        rise = self._table(cells, self.positive_gradients, bins)[:, :-1] * bins.mixed
        fall, growth = spans.real - rise, spans.imag
        hopeful = np.zeros(inside.shape, bool)
        for start in _both_directions(through - spans, missing):
            hopeful |= self.ceiling.box_reaches(start, rise, fall, growth, self.bars)
        return np.logical_and(hopeful, inside != 0)

    def _boundaries_in(
        self, open_bins: Mask, before: Pairs, cells: Indices, bins: Bins, values: Floats
    ) -> tuple[Indices, Pairs]:
        """The searched node and the sums below each boundary that lies in an open bin."""
        own = np.zeros((len(self.parent) + 1, self.width), bool)  # the last stands above the root
        own[self.searched, : open_bins.shape[1]] = open_bins
        wanted = own.copy()
        for parents, children in self.levels:
            wanted[children] |= np.repeat(wanted[parents], 2, axis=0)
        rows = np.flatnonzero(wanted.take(cells) & self.kept)
        rows = rows.take(sorting_order(values.take(rows)))

        # A row is entered once for each of its ancestors that has its bin open.
        entries, node, bin_of = [], self.leaf_of.take(rows), bins.of_row.take(rows)
        upward = np.concatenate([self.parent, [-1]])
        for _ in range(len(self.levels) + 1):
            cell = node * self.width + bin_of
            chosen = np.flatnonzero(own.take(cell))
            entries.append(cell.take(chosen) << 32 | chosen)
            node = upward.take(node)
        keys = np.sort(np.concatenate(entries))
        cell, rows = keys >> 32, rows.take(keys & 2**32 - 1)

        # Running sums that start again in each cell, from the sums of the bins before it.
        starts = run_starts(cell)
        firsts = np.flatnonzero(starts)
        sizes = np.diff(firsts, append=len(cell))
        node, bin_of = np.divmod(cell.take(firsts), self.width)
        node = np.searchsorted(self.searched, node)
        pairs = self.pairs.take(rows)
        running = pairs.cumsum()
        running += np.repeat(before[node, bin_of] - running[firsts] + pairs[firsts], sizes)
        ends = np.roll(starts | run_starts(values.take(rows)), -1)
        return np.repeat(node, sizes).compress(ends), running.compress(ends)


def _both_directions(below: Pairs, missing: Pairs) -> Iterator[tuple[Floats, Floats]]:
    """G and H of the left side: without the missing rows and, if there are any, with them."""
    yield below.real.copy(), below.imag.copy()
    if missing.any():
        yield below.real + missing.real, below.imag + missing.imag
