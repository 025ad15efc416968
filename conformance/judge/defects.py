"""The known defects of official xgboost, each with a narrow test for it. See docs/defects.md.

A defect is recognised by building it into the reference: findings are excused only if they vanish
when the judge expects exactly that wrong behaviour. Where that cannot be done, a test from
defect_patterns.py says which findings the defect accounts for.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.findings import Finding, Judgement
from conformance.judge import defect_patterns as patterns
from conformance.judge.objective_defects import (
    CoxInRowOrder,
    CoxWithUnweightedRisk,
    LastTargetOnly,
    SoftprobUnshifted,
)
from conformance.variants import with_exact, with_methods, with_objective, with_scorer
from refimpl.arrays import LARGEST, Floats, Indices, float32, float64
from refimpl.constraints import Constraints
from refimpl.methods import Methods
from refimpl.objectives.classification import SMALLEST_NORMAL, Softprob
from refimpl.objectives.cox import Cox
from refimpl.objectives.regression import Gamma, Poisson, PseudoHuber, SquaredLogError, Tweedie
from refimpl.releases import RELEASES, between
from refimpl.scoring import Scorer, Sums
from refimpl.splitting import Exact
from refimpl.trainer import Trainer
from refimpl.tree import Node

ALL = frozenset(RELEASES)


@dataclass(frozen=True)
class Defect:
    id: str
    summary: str
    releases: frozenset[str]
    possible: Callable[[Trainer], Any]  # whether a job could meet it at all
    build_in: Callable[[Trainer], Trainer] = lambda trainer: trainer
    # The trees with one more trace of the defect taken out, or None if there is none.
    mend: Callable[[Trainer, list[Node], list[Finding]], list[Node] | None] = lambda *_: None
    accounts_for: Callable[[Finding, Trainer, list[Node]], bool] = lambda *_: False
    # For margins without trees: whether the reference's own trees come to where the defect acts.
    looms: Callable[[Trainer, list[Node]], bool] | None = None
    # Whether the judged numbers are large enough for it. This only saves judging again.
    reached: Callable[[Trainer, Judgement], bool] = lambda *_: True


class LowMidpoint(Exact):
    def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
        if upward and np.isfinite(following) and np.nextafter(float32(last), np.inf) == following:
            return float(last)
        return super().threshold(feature, last, following, upward)


class OverflowingMidpoint(Exact):
    def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
        total = float32(last) + float32(following)
        if np.isfinite(following) and np.isinf(total):
            return float(total)
        return super().threshold(feature, last, following, upward)


class OverflowingScore(Scorer):
    def score(self, sums: Sums, weight: Floats) -> Floats:
        """NaN where float32 overflows in the score, or may in the sum of two."""
        score = super().score(sums, weight)
        squared = float64(sums[0] if self.release.score_squares_gradient else 0) ** 2
        squared = np.maximum(squared, 0 if self.float64_weights else float64(weight) ** 2)
        overflows = squared >= LARGEST
        overflows = overflows | (np.abs(score) >= LARGEST / 2)
        return np.where(overflows, np.nan, score)


class ScoreWithoutL1(Scorer):
    def score(self, sums: Sums, weight: Floats) -> Floats:
        l1_term = np.where(sums[1] > 0, 2 * self.params.reg_alpha * np.abs(weight), 0)
        return float64(super().score(sums, weight) + l1_term)


class LateGroupWeights(Methods):
    def sketch_weights(self, hessians: Floats) -> Floats:
        late = np.append(self.data.row_weights[:1], self.data.row_weights[:-1])
        return late * hessians if self.params.tree_method == "approx" else late


def _root_limited_by_rows(trainer: Trainer) -> Trainer:
    class Limited(Constraints):
        def allowed(self, features: Indices, used: frozenset[int]) -> Indices:
            features = super().allowed(features, used)
            return features if used else features[features < len(trainer.data)]

    return replace(trainer, constraints=Limited(trainer.params, trainer.data.feature_count))


def _may_miss_rows(trainer: Trainer) -> bool:
    """Whether the sketch may pass over a row that matters."""
    if trainer.params.tree_method == "approx":  # it passes over any row without a hessian
        return True
    if issubclass(trainer.methods, patterns.BorrowedCuts):
        return bool(trainer.data.incomplete.any())
    # Under Cox a row without weight matters, and a group's first row may be taken for one.
    matters = isinstance(trainer.objective, Cox) or trainer.data.groups is not None
    return matters and not _exact(trainer) and not trainer.data.row_weights.all()


def _may_overflow(trainer: Trainer, judged: Judgement) -> bool:
    """G², the squared weight and the score are all at most (Σ|g| / min(λ, 1))²."""
    room = min(trainer.params.reg_lambda, 1) * math.sqrt(LARGEST / 4)
    return judged.largest_gradients >= room


def _several_targets(trainer: Trainer) -> bool:
    return bool(trainer.data.labels.shape[1] > 1)


def _exact(trainer: Trainer) -> bool:
    return trainer.params.tree_method == "exact"


_DEFECTS = [
    Defect(
        "neighbouring-floats",
        "exact puts the threshold on the lower of two neighbouring float32 values",
        ALL,
        lambda trainer: _exact(trainer) and np.isnan(trainer.data.rows).any(),
        with_exact(LowMidpoint),
    ),
    Defect(
        "midpoint-overflow",
        "exact makes an infinite threshold of two values whose sum overflows float32",
        ALL,
        lambda trainer: _exact(trainer) and (np.abs(trainer.data.rows) >= LARGEST / 2).any(),
        with_exact(OverflowingMidpoint),
    ),
    Defect(
        "l1-missing-from-clipped-gain",
        "with max_delta_step or any monotone list, alpha is left out of the gain",
        between(None, "3.3"),
        lambda trainer: (
            trainer.params.reg_alpha
            and (trainer.params.max_delta_step or trainer.params.monotone_constraints)
        ),
        with_scorer(ScoreWithoutL1),
    ),
    Defect(
        "gain-overflow",
        "a split whose score overflows float32 is dropped",
        ALL,
        lambda trainer: True,
        with_scorer(OverflowingScore),
        reached=_may_overflow,
    ),
    Defect(
        "interactions-sized-by-rows",
        "with interaction constraints, exact's root uses no feature beyond the number of rows",
        between(None, "3.4"),
        lambda trainer: (
            _exact(trainer)
            and trainer.params.interaction_constraints
            and len(trainer.data) < trainer.data.feature_count
        ),
        _root_limited_by_rows,
    ),
    Defect(
        "forest-shares-interactions",
        "under approx, a parallel tree may use features that an earlier one was allowed",
        ALL,
        lambda trainer: (
            trainer.params.tree_method == "approx" and trainer.params.interaction_constraints
        ),
        accounts_for=patterns.allowed_in_an_earlier_tree,
        looms=lambda trainer, _: trainer.params.num_parallel_tree > 1,
    ),
    Defect(
        "depthwise-stops-early",
        "the tree ends when, after a full batch of 256 splits, the rest of a level fails gamma",
        between(None, "3.4"),
        lambda trainer: not _exact(trainer) and trainer.params.gamma,
        accounts_for=patterns.after_an_empty_batch,
        looms=patterns.fills_a_batch,
    ),
    Defect(
        "side-without-hessian",
        "a candidate with H = 0 on one side can win, and is then taken or blocks the split",
        between(None, "3.3"),
        lambda trainer: (
            trainer.params.min_child_weight == 0
            and isinstance(trainer.objective, (Poisson, Gamma, Tweedie, Cox))
        ),
        accounts_for=patterns.has_a_row_without_hessian,
    ),
    Defect(
        "rows-beyond-the-cuts",
        "approx trains a row beyond its outermost cut on one side, and predicts it on the other",
        ALL,
        _may_miss_rows,
        mend=patterns.as_trained,
        accounts_for=patterns.after_a_short_bound,
        looms=patterns.splits_on_an_infinite_bound,
    ),
    Defect(
        "group-weights-one-row-late",
        "the sketch gives the first row of each query group the previous group's weight",
        between(None, "3.2"),
        lambda trainer: trainer.data.groups is not None and trainer.data.weights is not None,
        with_methods(LateGroupWeights),
    ),
]
_OBJECTIVE_DEFECTS = [
    Defect(
        "cox-ties",
        "under Cox, a row misses the events that share its time and come later in the data",
        ALL,
        lambda trainer: (
            isinstance(trainer.objective, Cox)
            and len(np.unique(np.abs(trainer.data.labels))) < len(trainer.data)
        ),
        with_objective(CoxInRowOrder),
    ),
    Defect(
        "cox-weights",
        "under Cox, row weights are left out of the risk sets",
        ALL,
        lambda trainer: isinstance(trainer.objective, Cox) and trainer.data.weights is not None,
        with_objective(CoxWithUnweightedRisk),
    ),
    Defect(
        "softmax-underflow",
        "softmax underflows in every class where all margins are very negative",
        between(None, "3.4"),
        lambda trainer: isinstance(trainer.objective, Softprob),
        with_objective(SoftprobUnshifted),
        reached=lambda _, judged: judged.largest_margin > -math.log(SMALLEST_NORMAL),
    ),
    Defect(
        "pseudohuber-targets",
        "with several targets, pseudo-Huber trains the first output on the last target",
        between(None, "3.1"),
        lambda trainer: isinstance(trainer.objective, PseudoHuber) and _several_targets(trainer),
        with_objective(LastTargetOnly),
    ),
    Defect(
        "squaredlog-targets",
        "with several targets, squared log error trains the first output on the last target",
        between("3.0", "3.1"),
        lambda trainer: (
            isinstance(trainer.objective, SquaredLogError) and _several_targets(trainer)
        ),
        with_objective(LastTargetOnly),
    ),
]
DEFECTS = {defect.id: defect for defect in _DEFECTS + _OBJECTIVE_DEFECTS}
