"""Judges the split that a node took: was it allowed, was it the best, is it spelt as xgboost's?"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from conformance.judge.categories import could_be_sorted
from conformance.judge.layout import Place
from conformance.judge.ledger import Ledger
from conformance.judge.search import Contest, Rival, Search
from conformance.judge.witness_scores import witness_scorer
from refimpl.arrays import Floats, Mask, float32
from refimpl.data import Dataset
from refimpl.histogram import Histogram
from refimpl.tree import Split

HIDDEN_GAIN = "the rounding of the scores is larger than the gain"
BETTER_CATEGORIES = "a set of categories does better, unless rounding sorted them otherwise"
_SPELLING = "the split's threshold, categories or missing direction"


def describe(split: Split | None) -> str:
    if split is None:
        return "a leaf"
    missing = {True: ", missing left", False: ", missing right", None: ""}[split.missing_left]
    if split.categories is None:
        return f"f{split.feature} < {split.threshold:.9g}{missing}"
    return f"f{split.feature} in {sorted(split.categories)} goes right{missing}"


def same_test(expected: Split, actual: Split) -> bool:
    """Whether both send every present float32 value the same way."""
    if expected.feature != actual.feature or expected.categories != actual.categories:
        return False
    if expected.categories is not None or expected.threshold == actual.threshold:
        return True
    below = np.nextafter(float32(expected.threshold), float32(-np.inf))
    return float(below) < actual.threshold <= expected.threshold


def same_split(expected: Split, actual: Split) -> bool:
    return actual.missing_left in (None, expected.missing_left) and same_test(expected, actual)


@dataclass(frozen=True)
class ChoiceJudge:
    """For the nodes of one tree."""

    data: Dataset
    search: Search
    ledger: Ledger
    foreign: frozenset[int]  # features whose cuts are not the reference's
    official: bool  # gains are compared in float32
    negligible: float  # a change of a weight that a leaf's own bound may hide

    def is_best(self, place: Place, claim: Rival, contest: Contest) -> bool:
        ledger, best = self.ledger, contest.best
        if best and claim.high < best.low:
            rule, message = "split.best", "a better split is admissible"
            if best.split.feature == claim.split.feature and self._has_missing(place, best):
                if self._missing_alone(place, best):
                    rule, message = "missing.alone", "the missing values alone split better"
                elif best.split.missing_left != bool(claim.split.missing_left):
                    rule, message = "missing.learned", "missing values do better on the other side"
            message += f": {describe(best.split)}, not {describe(claim.split)}"
            bound = best.error + claim.error
            ledger.fail(rule, place.path, "gain", message, best.gain, claim.gain, bound)
            return False
        if claim.high < contest.floor_if_sorted_so:
            ledger.unproved(place.path, "that the split is the best", BETTER_CATEGORIES)
        ledger.credit("split.best", "split.distinct-values")
        if self._has_missing(place, claim):
            ledger.credit("missing.learned")
            if self._missing_alone(place, claim):
                ledger.credit("missing.alone")
        message, minimum = "the gain is too small for a split", place.site.minimum_gain.low
        return ledger.check(
            "split.minimum-gain",
            claim.high > minimum,
            *(place.path, "gain", message, minimum, claim.gain, claim.error),
        )

    def is_candidate(self, place: Place, claim: Rival, contest: Contest) -> None:
        """For a split that is as good as the best: is it the candidate that xgboost would take?"""
        split, ledger = claim.split, self.ledger
        listed = any(rival is claim for rival in contest.rivals)
        if 0 in claim.sides and not listed:
            why = "only rounding gives a gain to a split with an empty side"
            ledger.unproved(place.path, "the split", why)
            return
        if claim.low <= place.site.minimum_gain.high:
            if contest.taken is claim or self._changes_nothing(place):
                ledger.tie(place.path)
            else:
                ledger.unproved(place.path, "the split", HIDDEN_GAIN)
        unsorted = contest.unsorted.get(split.feature)
        if unsorted is not None:
            ledger.tie(place.path)
        standing = self._unbeaten(contest.rivals)
        stands = any(rival is claim for rival in standing)
        # Where the codes without rows fall among the others decides which set comes first.
        other_set = all(rival.split.categories != split.categories for rival in standing)
        if other_set and unsorted is not None and could_be_sorted(unsorted, split.categories):
            ledger.unproved(place.path, _SPELLING, "rounding may have sorted the categories so")
            return
        if not any(rival.parts_like(claim) for rival in contest.rivals):
            message = "no candidate parts the rows like this"
            expected = describe(contest.best.split if contest.best else None)
            rule = self._candidate_rule(split)
            ledger.fail(rule, place.path, "split", message, expected, describe(split))
            return
        if split.categories is not None:
            ledger.credit(self._candidate_rule(split))

        if self._on_foreign_cut(place, claim):  # that the cuts are foreign is on record
            self._note_ties(place, claim, contest.rivals)
            return
        self._note_ties(place, claim, standing)
        if stands and contest.taken is not claim and self._may_come_second(claim, standing):
            why = "an earlier candidate has the same gain, and only rounding could rule it out"
            ledger.unproved(place.path, _SPELLING, why)
        elif stands:
            ledger.credit(self._spelling_rule(place, claim))
            if place.node.split and place.node.split.missing_left is not None:
                ledger.credit("missing.default")
            if any(rival is not claim and rival.equals(claim) for rival in contest.rivals):
                ledger.credit("split.tie-order")
            ledger.keep(place.path, "threshold", split.threshold, split.threshold, 0)
        elif self._noise_may_choose(place, claim, contest.rivals):
            why = "noise in the sums may have chosen it among those that part the rows alike"
            ledger.unproved(place.path, _SPELLING, why)
        else:
            self._misspelt(place, claim, standing)

    def _changes_nothing(self, place: Place) -> bool:
        """Whether no split from here down can be told to move a weight."""
        return not place.claim or (
            place.claim.shift <= self.negligible and all(map(self._changes_nothing, place.children))
        )

    def _unbeaten(self, rivals: list[Rival]) -> list[Rival]:
        """Without those that lose to an earlier one whose gain is certain to be the same."""
        standing: list[Rival] = []
        certain: dict[object, Rival] = {}  # the first sure rival with each of these marks
        scanned = set()
        for rival in rivals:
            marks = self._marks(rival)
            beaten_by = next((certain[mark] for mark in marks if mark in certain), None)
            # Within one scan, only rows that add nothing lie between rivals with the same sides.
            scan = rival.sides, replace(rival.split, threshold=0)
            if beaten_by is None and scan not in scanned:
                standing.append(rival)
                certain |= dict.fromkeys(marks if rival.sure else (), rival)
                scanned.add(scan)
            elif beaten_by and not beaten_by.parts_like(rival):
                self.ledger.pinned = True
        return standing

    def _may_come_second(self, claim: Rival, standing: list[Rival]) -> bool:
        """Whether it loses a tie to a rival that is possibly, but not surely, admissible."""
        earlier = takewhile(lambda rival: rival is not claim, standing)
        marks = set(self._marks(claim))
        return any(marks & set(self._marks(each)) for each in earlier)

    def _marks(self, rival: Rival) -> list[object]:
        """Rivals that share any of these get the very same gain."""
        # In float32, the noise of float64 sums hardly ever shows: see `_noise_may_choose`.
        same_rows = [("rows", frozenset(rival.sides))] * self.official
        same_sums = [("sums", rival.sums)] * (rival.sums is not None)
        return [*same_rows, *same_sums, *[("gain", rival.gain)] * (rival.error == 0)]

    def _note_ties(self, place: Place, claim: Rival, rivals: list[Rival]) -> None:
        if not claim.sure or len(rivals) > 1:
            fork = not (claim.sure and all(rival.parts_like(claim) for rival in rivals))
            self.ledger.tie(place.path, fork)

    def _misspelt(self, place: Place, claim: Rival, standing: list[Rival]) -> None:
        """Report how the split differs from the nearest one that xgboost could have taken."""
        actual, path = claim.split, place.path
        nearest = max(
            standing,
            key=lambda rival: (
                rival.parts_like(claim),
                rival.split.feature == actual.feature,
                rival.split.missing_left == actual.missing_left,
            ),
        )
        expected = nearest.split
        if not (nearest.parts_like(claim) and expected.feature == actual.feature):
            message = "an earlier candidate has exactly the same gain"
            self.ledger.fail(
                "split.tie-order", path, "split", message, describe(expected), describe(actual)
            )
            return
        turned = actual.missing_left not in (None, expected.missing_left)
        mirrored = nearest.sides != claim.sides
        if not same_test(expected, actual) and not (turned and mirrored):
            rule, message = self._spelling_rule(place, nearest), "the same rows, by another test"
            if expected.categories is None and actual.categories is None:
                values = expected.threshold, actual.threshold
                self.ledger.keep(path, "threshold", *values, 0)
                self.ledger.fail(rule, path, "threshold", message, *values, 0)
            else:
                self.ledger.fail(rule, path, "split", message, describe(expected), describe(actual))
        if turned:
            sides = ["left" if each.missing_left else "right" for each in (expected, actual)]
            message = f"missing values go the other way than in {describe(expected)}"
            self.ledger.fail("missing.default", path, "missing", message, sides[0], sides[1])

    def _on_foreign_cut(self, place: Place, claim: Rival) -> bool:
        """Such cuts may be incomplete, so it is not known which of them a scan meets first."""
        method, split = self.search.method, claim.split
        if split.feature not in self.foreign or not isinstance(method, Histogram):
            return False
        return split.threshold in method.cuts[split.feature] or self._missing_alone(place, claim)

    def _noise_may_choose(self, place: Place, claim: Rival, rivals: list[Rival]) -> bool:
        """Inexact sums give the same rows different gains, and put noise into empty bins."""
        method, split, estimator = self.search.method, claim.split, self.search.estimator
        alike = [
            rival
            for rival in rivals
            if rival.parts_like(claim) and rival.split.feature == split.feature
        ]
        if not (alike and estimator.noisy):
            return False
        on_a_cut = isinstance(method, Histogram) and (
            split.categories is not None or split.threshold in method.cuts[split.feature]
        )
        if not self.official:
            return on_a_cut and alike[0] is not claim
        sides = np.array([child.site.totals for child in place.children]).T
        tried = on_a_cut or any(rival is claim for rival in alike)
        return tried and estimator.noise_shows(sides, witness_scorer(self.search.scorer))

    def _candidate_rule(self, split: Split) -> str:
        method = self.search.method
        if not isinstance(method, Histogram):
            return "split.best"
        if split.feature not in method.code_counts:
            return "cuts.plain"
        one_hot = method.code_counts[split.feature] < self.search.scorer.params.max_cat_to_onehot
        return "category.one-hot" if one_hot else "category.partition"

    def _spelling_rule(self, place: Place, rival: Rival) -> str:
        if rival.split.categories is not None:
            return "category.side"
        if isinstance(self.search.method, Histogram):
            return "split.cut-value"
        alone = self.data.incomplete[rival.split.feature] and self._missing_alone(place, rival)
        return "missing.alone-threshold" if alone else "split.midpoint"

    def _has_missing(self, place: Place, rival: Rival) -> bool:
        feature = rival.split.feature
        return bool(self.data.incomplete[feature]) and self._any_row(place, feature, np.isnan)

    def _missing_alone(self, place: Place, rival: Rival) -> bool:
        split = rival.split

        def joins_the_missing(values: Floats) -> Mask:
            return (split.goes_left(values) == bool(split.missing_left)) & ~np.isnan(values)

        return not self._any_row(place, split.feature, joins_the_missing)

    def _any_row(self, place: Place, feature: int, test: Callable[[Floats], Mask]) -> bool:
        """The first rows of a large node usually settle it."""
        values, members = self.data.rows[:, feature], place.site.members
        return any(test(values[some]).any() for some in (members[:256], members[256:]))
