"""Cuts from the same rows in another order, which cannot be replayed but are not arbitrary.

The search looks for one set of cuts that obeys the sketch's guarantees, has all the model's
thresholds, and has no cut that a node would have preferred. The judge then checks the model on it.
"""

from collections import defaultdict
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.thresholds import Sketch, methods_that_fit
from conformance.judge.objections import MOST_TRIED, Objection, objections
from conformance.judge.sketch_guarantees import Windows, streamed_windows
from conformance.judge.trial import Trial
from refimpl.arrays import Floats, float32

ByFeature: TypeAlias = dict[int, Floats]

EDIT = "an edit or a few changed values, since the rest fits the cuts of the rows as given"


class RowOrder:
    """For a claim whose trees share one set of cuts."""

    def __init__(self, claim: Claim) -> None:
        self.claim, self.sketch = claim, Sketch(claim, 0)
        data, max_bin = claim.data, claim.params.max_bin
        self.windows: dict[int, Windows] = {}  # of the features whose cuts depend on the order
        for feature in sorted(set(range(data.feature_count)) - data.categorical):
            column = data.rows[:, feature]
            if found := streamed_windows(column, self.sketch.weights, max_bin, claim.release):
                self.windows[feature] = found

    def cuts(self) -> list[Floats] | None:
        """None if no order of the rows gives cuts that suit the model."""
        thresholds, to_fill = self.claim.thresholds, []
        for feature, windows in self.windows.items():
            if (empty := windows.left_open_by(thresholds[feature])) is None:
                return None
            to_fill += [(feature, values) for values in empty]
        own = replace(self.claim, own_cuts=True)
        if not self.windows or own.faults(judgement := own.judge()):
            return None
        self.claim = self.claim.expecting(judgement)
        if (chosen := self._harmless(to_fill)) is None:
            return None
        cuts = [self.sketch.cuts(feature) for feature in range(self.claim.data.feature_count)]
        for feature, windows in self.windows.items():
            inner = np.union1d(windows.inner(thresholds[feature]), chosen[feature])
            cuts[feature] = float32([cuts[feature][0], *inner, cuts[feature][-1]])
        return cuts

    def doubt(self) -> str | None:
        """What, other than another order, could as well have given these thresholds."""
        claim, order = self.claim, np.random.default_rng(0).permutation(len(self.claim.data))
        count = in_this_order = in_another = 0
        for feature, windows in self.windows.items():
            if len(own := windows.inner(claim.thresholds[feature])):
                column, weights = claim.data.rows[order, feature], self.sketch.weights[order]
                count += len(own)
                in_this_order += len(np.intersect1d(own, self.sketch.cuts(feature)))
                in_another += len(np.intersect1d(own, claim.methods.column_cuts(column, weights)))
        nearer_to_all_than_to_chance = count - in_this_order <= in_this_order - in_another
        if nearer_to_all_than_to_chance:
            return EDIT
        for other in methods_that_fit(claim):
            if other is not claim and not replace(other, likely=False).first_faults():
                return f"tree_method={other.params.tree_method}, max_bin={other.params.max_bin}"
        return None

    def _harmless(self, windows: list[tuple[int, Floats]]) -> dict[int, list[float]] | None:
        """A value of each window that no node objects to. Most are settled by their first few."""
        random, chosen, count = np.random.default_rng(0), defaultdict(list), 4
        waiting = [(feature, random.permutation(values)) for feature, values in windows]
        while waiting:
            batch, tried = [], defaultdict[int, list[float]](list)
            for feature, values in waiting:
                some = values[: count if len(tried[feature]) < MOST_TRIED else 0]
                batch.append(some)
                tried[feature] += some.tolist()
            ascending = {feature: np.unique(each) for feature, each in tried.items()}
            against, left = self._objections(ascending), []
            for (feature, values), some in zip(waiting, batch, strict=True):
                levels = against[feature][np.searchsorted(ascending[feature], some)]
                least = levels.min(initial=Objection.CERTAIN)
                if least > Objection.NONE and len(some) < len(values):
                    left.append((feature, values))
                elif least == Objection.CERTAIN:
                    return None
                else:
                    chosen[feature].append(float(some[levels.argmin()]))
            waiting, count = left, 8 * count
        return chosen

    def _objections(self, tried: ByFeature) -> ByFeature:
        """For each value, the strongest objection of any node of the model."""
        own = replace(self.claim, own_cuts=True)
        strongest: ByFeature = {feature: np.zeros(len(values)) for feature, values in tried.items()}
        for judged in filter(None, Trial(own.trainer, *own.question).trees()):
            for feature, values in tried.items():
                found = objections(judged.tree, judged.leaf_of, feature, values).max(axis=0)
                strongest[feature] = np.maximum(strongest[feature], found)
        return strongest
