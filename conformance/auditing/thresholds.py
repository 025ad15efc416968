"""How a model's thresholds stand to the cuts that xgboost makes of the data."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.replay import kept_rows
from refimpl.arrays import Floats, Mask, float32
from refimpl.histogram import Histogram

TRIED_BINS = 3  # many bins may hold the thresholds of fewer, and only the judge can tell
USUAL_BINS = sorted({*(2**power + less for power in range(2, 13) for less in (-1, 0)), 2, 1000})


def off_the_cuts(claim: Claim, index: int) -> list[tuple[int, str]]:
    """The nodes whose threshold is no cut; of tree `index` if each tree has cuts of its own."""
    sketch = Sketch(claim, index)
    outside = {
        (feature, threshold)
        for feature, own in enumerate(sketch.thresholds)
        if len(own)
        for threshold in own[~sketch.holds(feature)].tolist()
    }
    return [
        (each, path)
        for each in ([index] if claim.methods.resketches else range(len(claim.trees)))
        for path, node in claim.trees[each].walk()
        if node.split and (node.split.feature, node.split.threshold) in outside
    ]


def is_crowded(claim: Claim, index: int) -> bool:
    """Whether a feature has more thresholds than any cuts at this max_bin could give."""
    sharing = claim.with_trees([claim.trees[index]]) if claim.methods.resketches else claim
    return max(map(len, sharing.thresholds)) > claim.params.max_bin + 1


def methods_that_fit(claim: Claim) -> Iterator[Claim]:
    """The claim under each tree_method and max_bin that could give its thresholds."""
    params = claim.params
    if claim.cuts is not None:
        yield claim
        return
    feature = int(np.argmax([len(own) for own in claim.thresholds]))
    values, own = np.sort(claim.data.rows[:, feature]), claim.thresholds[feature]
    values = values[~np.isnan(values)]
    inner = own[(values.min(initial=np.inf) < own) & (own <= values.max(initial=-np.inf))]
    between = np.count_nonzero(~np.isin(inner, values))
    if params.tree_method == "exact" or _gives_thresholds(claim):
        yield claim
    if between < len(inner) / 2:
        bins = dict.fromkeys(
            [params.max_bin, 256, *sorted(_bins_by_rank(values, inner) + USUAL_BINS)]
        )
        for method in ("hist", "approx"):
            others = (
                each for each in bins if (method, each) != (params.tree_method, params.max_bin)
            )
            trials = (claim.with_params(tree_method=method, max_bin=each) for each in others)
            yield from islice(filter(_gives_thresholds, trials), TRIED_BINS)
    barred = params.tree_method == "exact" or claim.data.categorical or params.colsample_bynode < 1
    if not barred and (between or claim.dumped or len(inner) < 2):
        yield claim.with_params(tree_method="exact", max_depth=params.max_depth or 1)


def _gives_thresholds(claim: Claim) -> bool:
    """Stops at the first feature that says no, which is usually the first."""
    for index in {0, min(claim.per_round, len(claim.trees) - 1) if claim.methods.resketches else 0}:
        sketch = Sketch(claim, index)
        counts = np.array([len(own) for own in sketch.thresholds])
        if is_crowded(claim, index):
            return False
        if not all(
            sketch.holds(each).all() for each in np.argsort(-counts)[:8].tolist() if counts[each]
        ):
            return False
    return True


def _bins_by_rank(ascending: Floats, own: Floats) -> list[int]:
    """Cuts lie near evenly spaced ranks."""
    ranks = np.searchsorted(ascending, own) / len(ascending)
    bins = np.arange(2, 1025)
    agreement = np.cos(2 * np.pi * np.outer(bins, ranks)).mean(axis=1)
    return list(bins[np.argsort(-agreement)[:4]].tolist())


class Sketch:
    """xgboost's cuts for the tree `index`, and the thresholds that must be among them."""

    def __init__(self, claim: Claim, index: int) -> None:
        self.claim, self.methods = claim, claim.methods
        self.thresholds, hessians = claim.thresholds, float32(np.ones(len(claim.data)))
        if claim.params.tree_method == "approx":
            index = index if claim.methods.resketches else 0
            hessians = claim.hessians(index) * kept_rows(claim, index)
        if claim.methods.resketches:
            self.thresholds = claim.with_trees([claim.trees[index]]).thresholds
        self.weights = self.methods.sketch_weights(hessians)

    def cuts(self, feature: int) -> Floats:
        params = self.claim.params
        if feature in self.claim.data.categorical:
            return float32([])
        known = self.claim.prepared.get((params.tree_method, params.max_bin))
        if isinstance(known, Histogram):
            return known.cuts[feature]
        return self.methods.column_cuts(self.claim.data.rows[:, feature], self.weights)

    def holds(self, feature: int) -> Mask:
        cuts = self.cuts(feature)
        spellings = np.append(cuts, np.ceil(cuts)) if self.claim.dumped else cuts
        return np.isin(self.thresholds[feature], spellings)
