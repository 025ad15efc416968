"""The cuts to judge a tree by: the reference's, those reported, or the model's own thresholds."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from conformance.findings import Finding
from conformance.job import Answer
from conformance.judge.interval import Interval
from conformance.judge.ledger import Ledger
from conformance.judge.moving_cuts import moving_cuts, within_reach
from refimpl.arrays import Floats, Mask, float32, float64
from refimpl.histogram import Histogram
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

UNSTABLE = "some cuts of approx depend on rounding; a split was not compared with one on such a cut"


@dataclass(frozen=True)
class Basis:
    method: Method
    foreign: frozenset[int] = frozenset()  # features whose cuts are not the reference's
    unstable: bool = False  # whether rounding of the hessians could move a cut


class CutJudge:
    """For one model."""

    def __init__(self, trainer: Trainer, answer: Answer, ledger: Ledger) -> None:
        self.trainer, self.answer, self.ledger = trainer, answer, ledger
        self.methods = trainer.methods(trainer.params, trainer.data, trainer.objective)
        self.basis: Basis | None = None
        self.reported = False

    def for_tree(self, tree: Node, hessians: Interval, kept: Mask) -> Basis:
        if self.basis and not self.methods.resketches:
            return self.basis
        method = self.methods.for_tree(float32(hessians.middle) * kept)
        self.basis = Basis(method)
        if not isinstance(method, Histogram):
            return self.basis
        if self.methods.resketches:
            if unstable := self._unstable(method, tree, hessians, kept):
                self.basis = self._replace(method, unstable, unstable=True)
                if UNSTABLE not in self.ledger.judgement.notes:
                    self.ledger.judgement.notes.append(UNSTABLE)
        elif self.answer.cuts is not None:
            differing = {
                feature: cuts
                for feature, cuts in enumerate(self.answer.cuts[: len(method.cuts)])
                if feature not in method.code_counts and not self._alike(method, feature, cuts)
            }
            if differing:
                self.report(self._finding(method, differing, "the reported cuts"))
                self.basis = self._replace(method, differing)
        return self.basis

    def fallback(self, tree: Node) -> tuple[Basis, Finding] | None:
        """If the model has thresholds that the sketch would not give: its own, as the cuts."""
        assert self.basis
        method = self.basis.method
        if not isinstance(method, Histogram) or (self.basis.foreign and not self.basis.unstable):
            return None
        own = _thresholds([tree] if self.methods.resketches else self.answer.trees or [])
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
        return basis, self._finding(method, strange, "the thresholds that the model uses")

    def report(self, finding: Finding) -> None:
        if not self.reported:
            self.ledger.judgement.findings.append(finding)
        self.reported = True

    def credit(self) -> None:
        if self.basis and isinstance(self.basis.method, Histogram) and not self.basis.foreign:
            self.ledger.credit(self._rule(bool(self._sketched)))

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

    def _unstable(
        self, method: Histogram, tree: Node, hessians: Interval, kept: Mask
    ) -> dict[int, Floats]:
        """Where rounding can move a cut: those that stay, and the tree's own within their reach."""
        if not hessians.radius.any():
            return {}
        weights, errors = (
            float64(self.methods.sketch_weights(each * kept))
            for each in (hessians.middle, hessians.radius)
        )
        own, found = _thresholds([tree]), {}
        for feature in sorted(self._sketched):
            values, cuts = self.trainer.data.rows[:, feature], method.cuts[feature]
            stay, move = moving_cuts(self.methods, values, cuts, weights, errors)
            if len(move):
                found[feature] = np.append(stay, within_reach(own[feature], stay, move))
        return found

    def _replace(self, method: Histogram, cuts: dict[int, Floats], unstable: bool = False) -> Basis:
        assert self.basis
        merged = list(method.cuts)
        for feature, inner in cuts.items():
            merged[feature] = np.concatenate([[-np.inf], np.unique(inner), [np.inf]])
        method = self.methods.histogram(self.trainer.data, merged)
        return Basis(method, self.basis.foreign | frozenset(cuts), unstable or self.basis.unstable)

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


def _listed(values: Floats) -> str:
    shown = [f"{value:.9g}" for value in values[:12]]
    return f"[{', '.join(shown + ['…'] * (len(values) > 12))}]"


def _more_distinct_than(values: Floats, count: int) -> bool:
    """The first rows of a long column usually settle it."""
    return any(
        np.count_nonzero(~np.isnan(np.unique(some))) > count
        for some in (values[: 4 * count], values)
    )


def _thresholds(trees: Iterable[Node]) -> dict[int, Floats]:
    found = defaultdict(list)
    for tree in trees:
        for _, node in tree.walk():
            if node.split and node.split.categories is None:
                found[node.split.feature].append(node.split.threshold)
    return defaultdict(lambda: float64([]), {key: float64(each) for key, each in found.items()})
