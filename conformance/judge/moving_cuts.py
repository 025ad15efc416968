"""approx weighs its sketch by the hessians, so their rounding can move a cut."""

import numpy as np

from conformance.judge.estimates import U
from refimpl.arrays import Floats, float32
from refimpl.methods import Methods


def moving_cuts(
    methods: Methods, values: Floats, cuts: Floats, weights: Floats, errors: Floats
) -> tuple[Floats, Floats]:
    """The cuts that stay whatever the rounding, and the values among which the others move."""
    order = np.argsort(values)[: np.count_nonzero(values == values)]
    ranks, error = np.cumsum(weights[order]), np.cumsum(errors[order])
    if not ranks.any():
        return cuts, cuts[:0]
    share, max_bin = ranks / ranks[-1], methods.params.max_bin
    # The ranks are float32 too. Their six roundings fade out beyond the outermost cuts.
    shift = 6 * U * ranks[-1] * np.minimum(1, 2 * max_bin * np.minimum(share, 1 - share))

    def anywhere() -> tuple[Floats, Floats]:
        return cuts[[0, -1]], np.unique(values[order])

    if error[-1] >= ranks[-1]:
        return anywhere()
    # Errors below and above a rank move its share, of a total that may itself be that much less.
    shift += (error * (1 - share) + (error[-1] - error) * share) / (1 - error[-1] / ranks[-1])
    if shift.max() > ranks[-1] / (2 * max_bin):  # too far for tilted weights to stand for it
        return anywhere()
    counted = np.count_nonzero(weights[order])
    if not methods.release.cuts_by_rank_query or counted <= max_bin:  # the summary is thinned
        # Entries without weight share a rank, and rounding picks one. So do those whose weight is
        # lost in their rank, where a heavy entry makes the summary keep its neighbours.
        lost = (weights[order] < 2 * U * ranks).any() and weights[order].max() > ranks[-1] / max_bin
        if counted < len(order) or lost:
            return anywhere()
        # Thinning measures ranks from the summary's ends, so a shift must be curved to show.
        shift += 8 * U * max_bin * ranks * (1 - share)

    sketches = [cuts]
    for sign in -1, 1:
        tilted = weights.copy()
        tilted[order] += sign * np.diff(shift, prepend=0)
        sketches.append(methods.column_cuts(values, float32(np.maximum(tilted, weights / 2))))
    ranked = [each[: min(map(len, sketches))] for each in sketches]
    if (np.max(ranked, axis=0)[:-1] >= np.min(ranked, axis=0)[1:]).any():
        return anywhere()  # two ranks may meet on one value, which pushes the later cuts onward
    stay = ranked[0][np.all(ranked == ranked[0], axis=0)]
    return stay, np.setdiff1d(np.concatenate(sketches), stay)


def within_reach(thresholds: Floats, stay: Floats, move: Floats) -> Floats:
    """Those with a moving value on both sides, and no cut that stays in between."""
    gap, own_gap = np.searchsorted(stay, move), np.searchsorted(stay, thresholds)
    lowest = np.searchsorted(gap, own_gap)
    beyond = np.searchsorted(gap, own_gap, side="right")
    below = np.searchsorted(move, thresholds, side="right") > lowest
    return thresholds[below & (np.searchsorted(move, thresholds) < beyond)]
