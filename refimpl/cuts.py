"""The thresholds that hist and approx may use on one numerical column.

Both functions take float32 values, with NaN for missing, and return what xgboost's
`get_quantile_cut` does: a lower bound, the cuts, and a sentinel above every value.
"""

import numpy as np

from refimpl import sketch
from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.introsort import introsort_order
from refimpl.releases import Release
from refimpl.sketch import Summary

PAD = np.float32(1e-5)  # keeps the outer bounds clear of a value of 0


def streamed_cuts(values: Floats, weights: Floats, max_bin: int, release: Release) -> Floats:
    """The cuts from one pass in row order. Rows without weight are passed over."""
    present = ~np.isnan(values)
    counted = present & (weights != 0)
    values, weights = values[counted], float32(weights[counted])
    distinct = np.sort(values)
    distinct = distinct[sketch.run_starts(distinct)]
    if not len(distinct):
        return _no_cuts(bool(present.any()), release)
    if len(distinct) <= max_bin:
        return _enclose(distinct[1:], distinct, release)
    with np.errstate(over="ignore", invalid="ignore"):
        summary = _stream(values, weights, int(present.sum()), max_bin, release)
        return _choose(summary, max_bin, release)


def sorted_cuts(values: Floats, weights: Floats, max_bin: int, release: Release) -> Floats:
    """The cuts from one pass in order of value. Rows without weight may become cuts."""
    count = np.count_nonzero(~np.isnan(values))
    if not count:
        return _no_cuts(False, release)
    order = np.argsort(values, kind="stable")[:count]
    weights = float64(float32(weights[order]))
    whole = sketch.summarise(values[order], weights)
    with np.errstate(over="ignore", invalid="ignore"):
        if len(whole) > max_bin or not release.cuts_by_rank_query:
            goals = float32(np.arange(max_bin) * np.cumsum(weights)[-1] / max_bin)
            kept = _advancing(np.searchsorted(whole.through, goals), 0, len(whole) - 1)
            whole = whole[np.append(kept, len(whole) - 1)]
        summary = Summary(whole.values, *float32([whole.below, whole.through, whole.weights]))
        if release.cuts_by_rank_query:
            summary = sketch.thin(
                summary, summary_capacity(np.count_nonzero(weights), max_bin, release)
            )
        else:
            summary = sketch.thin_around_heavy(summary, sketch.capacity(int(count), 2 / max_bin))
        return _choose(summary, max_bin, release)


def _stream(values: Floats, weights: Floats, count: int, max_bin: int, release: Release) -> Summary:
    """Summarise chunk by chunk. `count` includes the rows without weight."""
    size = summary_capacity(count, max_bin, release)
    final_size = summary_capacity(len(values), max_bin, release)
    values, weights = sketch.merge_runs(values, weights)
    chunks = [
        _summarise_chunk(values[start : start + 2 * size], weights[start : start + 2 * size])
        for start in range(0, len(values), 2 * size)
    ]
    if release.cuts_by_rank_query:
        parts, merged_size = [], max(size, final_size)
    else:
        parts, merged_size, final_size = [sketch.thin(chunks.pop(), size)], size, 8 * max_bin

    levels: dict[int, Summary] = {}
    for chunk in chunks:
        sketch.push(levels, chunk, size)
    summary, *rest = parts + [levels[level] for level in sorted(levels)]
    for part in rest:
        summary = sketch.thin(sketch.merge(summary, part), merged_size)
    return sketch.thin(summary, final_size)


def _summarise_chunk(values: Floats, weights: Floats) -> Summary:
    if (weights == weights[0]).all():
        return sketch.summarise(np.sort(values), weights)
    order: Indices = np.argsort(values)
    if order_of_ties_matters(values[order], weights[order]):
        order = introsort_order(values)
    return sketch.summarise(values[order], weights[order])


def order_of_ties_matters(ascending: Floats, weights: Floats) -> bool:
    """Whether some value has three or more weights, not all alike, whose sum may be rounded."""
    if weights.sum(dtype=np.float64) <= 2**24 and (weights == np.rint(weights)).all():
        return False
    changes = weights[1:] != weights[:-1]
    return bool(((ascending[2:] == ascending[:-2]) & (changes[1:] | changes[:-1])).any())


def summary_capacity(count: int | np.integer, max_bin: int, release: Release) -> int:
    """How many entries the summary of so many rows keeps."""
    entries_per_bin = 2 if release.cuts_by_rank_query else 8
    return sketch.capacity(int(count), 1 / (entries_per_bin * max(1, min(max_bin, int(count)))))


def _choose(summary: Summary, max_bin: int, release: Release) -> Floats:
    """At most max_bin - 1 of the summary's values, never its smallest."""
    if len(summary) <= max_bin:
        cuts = summary.values[1:]
    elif release.cuts_by_rank_query:
        ranks = np.arange(1, max_bin) * float(summary.through[-1]) / max_bin
        cuts = summary.values[_advancing(sketch.nearest(summary, ranks), 1, len(summary))]
    else:
        cuts = sketch.thin(summary, max_bin + 1).values[1:max_bin]
    return _enclose(cuts, summary.values, release)


def _advancing(wanted: Indices, start: int, stop: int) -> Indices:
    """Positions in range(start, stop): each the one wanted or, if that is taken, the next free."""
    turn = np.arange(len(wanted))
    positions: Indices = turn + np.maximum.accumulate(np.maximum(wanted - turn, start))
    return positions[positions < stop]


def _enclose(cuts: Floats, ascending: Floats, release: Release) -> Floats:
    bounds = np.empty(len(cuts) + 2, dtype=np.float32)
    bounds[1:-1] = cuts
    with np.errstate(over="ignore"):
        if release.lowest_cut_is_infinite:
            bounds[0], highest = -np.inf, ascending[-1]
        else:
            lowest, highest = np.float64(ascending[0]), np.float64(ascending[-1])
            bounds[0] = lowest - abs(lowest) - PAD
        bounds[-1] = highest + (abs(highest) + PAD)
    return bounds


def _no_cuts(any_present: bool, release: Release) -> Floats:
    """The bounds of a column in which no row counts."""
    if release.lowest_cut_is_infinite:
        return np.array([-np.inf, PAD], dtype=np.float32)
    return float32([-PAD, PAD] if any_present else [PAD, 3 * PAD])
