"""The cuts to judge a tree by: the reference's, those reported, or the model's own thresholds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from conformance.findings import Finding
from conformance.job import Answer
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.moving_cuts import moving_cuts, within_reach
from conformance.judge.sketch_guarantees import sorted_windows
from refimpl.arrays import Floats, Mask, float32, float64
from refimpl.histogram import Histogram
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

_MOVED = "the tree does not fit the cuts of approx, some of which rounding can move"
_OWN_THRESHOLDS = "the cuts are not known, so only the model's own thresholds were compared"


@dataclass(frozen=True)
class Basis:
    method: Method
    foreign: frozenset[int] = frozenset()  # features whose cuts are not the reference's
    unproved: str = ""  # why a better cut may be lacking
    windows: Mapping[int, list[Floats]] = field(default_factory=dict)  # each holds a lacking cut


class CutJudge:
    """For one model."""

    def __init__(self, trainer: Trainer, answer: Answer, ledger: Ledger) -> None:
        self.trainer, self.answer, self.ledger = trainer, answer, ledger
        self.methods = trainer.methods(trainer.params, trainer.data, trainer.objective)
        self.basis: Basis | None = None
        self.reported = False

    def for_tree(self, tree: Node, hessians: Interval, kept: Mask) -> Basis:
        """Under approx, the cuts of the hessians in the middle of these ranges."""
        if self.basis and not self.methods.resketches:
            return self.basis
        if self.answer.unknown_cuts:
            own = self._own_thresholds(tree)
            data = self.trainer.data
            cuts = [
                own[feature] if feature in data.categorical else _enclosed(own[feature])
                for feature in range(data.feature_count)
            ]
            method = self.methods.histogram(data, cuts)
            self.basis = Basis(method, unproved=_OWN_THRESHOLDS)
            return self.basis
        self.basis = Basis(self.methods.for_tree(float32(hessians.middle) * kept))
        official = self.basis.method
        if self.answer.cuts and isinstance(official, Histogram) and not self.methods.resketches:
            differing = {
                feature: cuts
                for feature, cuts in enumerate(self.answer.cuts[: len(official.cuts)])
                if feature not in official.code_counts and not self._alike(official, feature, cuts)
            }
            if differing:
                self._report(self._finding(official, differing, "the reported cuts"))
                self.basis = self._replace(official, differing)
        return self.basis

    def moved(self, tree: Node, hessians: Interval, kept: Mask) -> Basis | None:
        """If rounding of the hessians can move a cut of approx: those that stay, and the tree's."""
        assert self.basis
        method, params = self.basis.method, self.trainer.params
        if self.answer.unknown_cuts or not (self.methods.resketches and hessians.radius.any()):
            return None
        assert isinstance(method, Histogram)
        weights, errors = (
            float64(self.methods.sketch_weights(each * kept))
            for each in (hessians.middle, hessians.radius)
        )
        own, found, windows = thresholds_of([tree]), {}, {}
        for feature in sorted(self._sketched):
            values, cuts = self.trainer.data.rows[:, feature], method.cuts[feature]
            stay, move = moving_cuts(self.methods, values, cuts, weights, errors)
            if len(move):
                found[feature] = np.append(stay, within_reach(own[feature], stay, move))
                every = sorted_windows(
                    values, weights, errors, params.max_bin, self.trainer.release
                )
                windows[feature] = [
                    each for each in every if not np.isin(found[feature], each).any()
                ]
        if not found:
            return None
        self.basis = replace(self._replace(method, found), unproved=_MOVED, windows=windows)
        return self.basis

    def fall_back(self, tree: Node) -> Basis | None:
        """If the model has thresholds that the sketch would not give: its own, as the cuts."""
        assert self.basis
        method = self.basis.method
        reported = self.basis.foreign and not self.methods.resketches
        if not isinstance(method, Histogram) or reported or self.answer.official:
            return None
        own = self._own_thresholds(tree)
        features = self._sketched
        strange = {
            feature: own[feature]
            for feature in sorted(features)
            if not np.isin(
                self._ranks(feature, own[feature]), self._ranks(feature, method.cuts[feature])
            ).all()
        }
        if not strange:
            return None
        basis = self._replace(method, {feature: own[feature] for feature in features})
        self._report(self._finding(method, strange, "the thresholds that the model uses"))
        self.basis = replace(basis, unproved=_OWN_THRESHOLDS)
        return self.basis

    def _report(self, finding: Finding) -> None:
        if not self.reported:
            self.ledger.judgement.findings.append(finding)
        self.reported = True

    def credit(self) -> None:
        basis = self.basis
        if basis and isinstance(basis.method, Histogram) and not (basis.foreign or basis.unproved):
            self.ledger.credit(self._rule(bool(self._sketched)))

    def _own_thresholds(self, tree: Node) -> dict[int, Floats]:
        return thresholds_of([tree] if self.methods.resketches else self.answer.trees or [])

    @cached_property
    def _distinct(self) -> list[Floats]:
        return [np.unique(values[~np.isnan(values)]) for values in self.trainer.data.rows.T]

    @cached_property
    def _sketched(self) -> frozenset[int]:
        """The features whose cuts depend on the sketch."""
        params, data = self.trainer.params, self.trainer.data
        return frozenset(
            feature
            for feature, values in enumerate(data.rows.T)
            if feature not in data.categorical
            and (self.methods.resketches or _more_distinct_than(values, params.max_bin))
        )

    def _ranks(self, feature: int, thresholds: Floats) -> list[int]:
        """How thresholds part the training rows: the number of distinct values below each."""
        distinct = self._distinct[feature]
        return sorted(set(np.searchsorted(distinct, thresholds).tolist()) - {0, len(distinct)})

    def _alike(self, method: Histogram, feature: int, cuts: Floats) -> bool:
        official = method.cuts[feature]
        ranks = self._ranks(feature, cuts)
        return ranks in (self._ranks(feature, official), self._ranks(feature, official[1:-1]))

    def _replace(self, method: Histogram, cuts: dict[int, Floats]) -> Basis:
        assert self.basis
        merged = list(method.cuts)
        for feature, inner in cuts.items():
            merged[feature] = _enclosed(inner)
        method = self.methods.histogram(self.trainer.data, merged)
        return Basis(method, self.basis.foreign | frozenset(cuts))

    def _rule(self, sketched: bool) -> str:
        if not sketched:
            return "cuts.plain"
        return "cuts.approx" if self.trainer.params.tree_method == "approx" else "cuts.sketch"

    def _finding(self, method: Histogram, differing: dict[int, Floats], what: str) -> Finding:
        feature, cuts = next(iter(differing.items()))
        official = method.cuts[feature]
        return Finding(
            self._rule(feature in self._sketched),
            "cuts",
            expected=_listed(official[1:-1]),
            actual=_listed(np.unique(cuts)),
            tree=self.ledger.tree,
            message=f"{what} for feature {feature} are not xgboost's cuts",
        )


def _enclosed(inner: Floats) -> Floats:
    return np.unique(np.append(inner, [-np.inf, np.inf]))


def _listed(values: Floats) -> str:
    shown = [f"{value:.9g}" for value in values[:12]]
    return f"[{', '.join(shown + ['…'] * (len(values) > 12))}]"


def _more_distinct_than(values: Floats, count: int) -> bool:
    """The first rows of a long column usually settle it."""
    return any(
        np.count_nonzero(~np.isnan(np.unique(some))) > count
        for some in (values[: 4 * count], values)
    )


def thresholds_of(trees: Iterable[Node]) -> dict[int, Floats]:
    """By feature."""
    found = defaultdict(list)
    for tree in trees:
        for _, node in tree.walk():
            if node.split and node.split.categories is None:
                found[node.split.feature].append(node.split.threshold)
    return defaultdict(lambda: float64([]), {key: float64(each) for key, each in found.items()})
