"""Goes through a model round by round, each tree on the gradients of the model's earlier trees."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, drops_trees
from conformance.judge import screen as screening
from conformance.judge.cuts import Basis, CutJudge
from conformance.judge.draws import Draws, TreeDraws
from conformance.judge.estimates import Estimator, U, row_terms, tree_weight_error
from conformance.judge.intercept import judge_intercept
from conformance.judge.interval import Interval
from conformance.judge.layout import Routing, lay_out
from conformance.judge.ledger import Ledger
from conformance.judge.margins import Contribution, Histories, RunningMargins, SummedMargins
from conformance.judge.objective_bounds import (
    gradient_bounds,
    refit_bounds,
)
from conformance.judge.screen import Screen
from conformance.judge.search import Search
from conformance.judge.tree import TreeJudge
from conformance.rules import rules
from refimpl.arrays import Floats, Mask, float32, float64
from refimpl.dart import reweigh
from refimpl.objectives.ranking import Pairwise
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node


class Trial:
    """With `drift`, margins are those of any right model of this shape, not of this one alone."""

    def __init__(
        self, trainer: Trainer, job: Job, answer: Answer, compare: bool = False, drift: bool = False
    ) -> None:
        self.trainer, self.job, self.answer, self.drift = trainer, job, answer, drift
        self.ledger = Ledger(compare=compare)
        self.draws = Draws(trainer, answer, self.ledger)
        self.cuts = CutJudge(trainer, answer, self.ledger)
        self.outputs = trainer.objective.output_count(trainer.data)
        self.tree_weights = float32([])
        self.screen: Screen | None = None
        self.by_round: list[Interval] = []  # the training margins after each round, under drift

        params, data = trainer.params, trainer.data
        self.base_score, intercept = judge_intercept(trainer, answer, self.ledger, drift)
        start = _repeat(intercept, len(data))
        if data.base_margin is not None:
            start = Interval.exactly(data.base_margin)
        dropout = params.booster == "dart" or drops_trees(params)
        self.margins = SummedMargins(start) if dropout else RunningMargins(start)
        self.histories = Histories(len(data)) if isinstance(trainer.objective, Pairwise) else None
        self.probe_margins = SummedMargins(_repeat(intercept, len(job.probe)))

    @property
    def judgement(self) -> Judgement:
        return self.ledger.judgement

    @np.errstate(all="ignore")  # what overflows or has no value ends as an infinite bound
    def run(self, until_failure: bool = False) -> Judgement:
        for _ in self._trees():
            if until_failure and self.judgement.findings:
                break
        return self.judgement

    def _trees(self) -> Iterator[None]:
        """Pauses after each tree."""
        trainer, ledger, trees = self.trainer, self.ledger, self.answer.trees or []
        params = trainer.params
        per_round = self.outputs * params.num_parallel_tree
        due = self.job.rounds * per_round
        message = "the number of trees is wrong"
        ledger.check("boost.rounds", len(trees) == due, None, "trees", message, due, len(trees))
        for round_index, first in enumerate(range(0, len(trees), per_round)):
            ledger.tree = first
            dropped = self.draws.dropped(round_index, self.tree_weights)
            weights = self.tree_weights.copy()
            weights[dropped] = 0
            margins = self.margins.interval(weights)
            histories = self.histories.numbers if self.histories else None
            pairs = gradient_bounds(trainer.objective, margins, trainer.data, histories)
            for offset, tree in enumerate(trees[first : first + per_round]):
                ledger.tree = first + offset
                output, parallel = divmod(offset, params.num_parallel_tree)
                draws = self.draws.tree(ledger.tree, parallel)
                self._tree(tree, output, draws, margins, pairs[0][:, output], pairs[1][:, output])
                yield
            self.tree_weights = reweigh(
                self.tree_weights, dropped, per_round, params, trainer.release
            )[: len(trees)]
            if dropped:
                ledger.credit("dart.dropout")
            if self.drift:
                self.by_round.append(self.margins.interval(self.tree_weights))
        ledger.tree = None
        self._tree_weights()
        self.cuts.credit()

    def _tree(
        self,
        tree: Node,
        output: int,
        draws: TreeDraws,
        margins: Interval,
        gradients: Interval,
        hessians: Interval,
    ) -> None:
        trainer, ledger, data = self.trainer, self.ledger, self.trainer.data
        routing = Routing.of(tree, data.rows)
        if trainer.params.tree_method == "exact" and (doubtful := hessians.low < 0).any():
            gradients, hessians = (_or_zero(each, doubtful) for each in (gradients, hessians))
        terms = row_terms(gradients, hessians, draws.kept)
        basis = self.cuts.for_tree(tree, hessians, draws.kept)
        members = routing.members
        if not draws.kept.all():
            members = [rows[draws.kept[rows]] for rows in members]
        refit = None
        if trainer.objective.refits_leaves:
            refit = partial(refit_bounds, trainer.objective, margins, data, output)

        def attempt(basis: Basis) -> tuple[Ledger, Floats]:
            page = Ledger(compare=ledger.compare, tree=ledger.tree)
            estimator = Estimator.of(trainer.scorer, trainer.constraints, terms)
            search = Search(terms, basis.method, trainer.scorer, estimator)
            places = lay_out(tree, members, routing.leaf_of, search)
            screen = self._screen(basis.method)
            shortcut = (
                partial(screen.settle, routing.leaf_of, draws.kept, search) if screen else None
            )
            leaves = TreeJudge(
                data, places, search, draws, page, basis.foreign, refit, shortcut
            ).judge()
            if basis.unstable:
                page.tie("")
            return page, leaves

        if self.draws.known and np.isfinite(terms.sum()):
            page, leaves = attempt(basis)
            if _partition_is_wrong(page) and (fallback := self.cuts.fallback(tree)):
                self.cuts.basis = fallback[0]
                self.cuts.report(fallback[1])
                page, leaves = attempt(fallback[0])
            ledger.absorb(page)
        else:
            draws.order_is_unknown()
            ledger.judgement.nodes += len(members)
            for path, _ in tree.walk():
                ledger.undecided(path)
            leaves = np.repeat([[-np.inf], [0], [np.inf]], len(members), axis=1)
        self._add(tree, output, routing, leaves)

    def _screen(self, method: Method) -> Screen | None:
        data = self.trainer.data
        if len(data) >= screening.WORTHWHILE and not (self.screen and self.screen.method is method):
            self.screen = Screen(method, data.categorical)
        return self.screen

    def _add(self, tree: Node, output: int, routing: Routing, ranges: Floats) -> None:
        own = float64([0 if node.split else node.leaf for _, node in tree.walk()])
        reach = U * np.abs(own) * (ranges[0] != ranges[2]) if self.answer.rounded else 0
        stored, unrounded = np.stack([own, own]), np.stack([own - reach, own + reach])
        if self.drift:
            stored = unrounded = ranges[::2]
        added = Contribution(output, routing.leaf_of, stored, unrounded)
        self.margins.add(added)
        if self.histories:
            self.histories.add(added)
        if len(self.job.probe):
            added = replace(added, leaf_of=Routing.of(tree, self.job.probe).leaf_of)
            self.probe_margins.add(added)

    def _tree_weights(self) -> None:
        own, weights = self.answer.tree_weights, self.tree_weights.tolist()
        if own is None or len(own) != len(weights) or not self.draws.known:
            return
        for index, (expected, actual) in enumerate(zip(weights, own.tolist(), strict=True)):
            if (expected, actual) != (1, 1):
                self.ledger.tree, bound = index, tree_weight_error(self.job.rounds) * expected
                self.ledger.number("dart.weights", None, "tree weight", expected, actual, bound)
        self.ledger.tree = None


def _repeat(each_output: Interval, rows: int) -> Interval:
    return Interval(np.tile(each_output.low, (rows, 1)), np.tile(each_output.high, (rows, 1)))


def _or_zero(values: Interval, doubtful: Mask) -> Interval:
    """Exact passes over a row whose hessian is negative, which rounding can bring about."""
    low = np.where(doubtful, np.minimum(values.low, 0), values.low)
    return Interval(low, np.where(doubtful, np.maximum(values.high, 0), values.high))


def _partition_is_wrong(page: Ledger) -> bool:
    return any(
        rules()[finding.rule].level == "equivalent" and finding.quantity != "leaf"
        for finding in page.judgement.findings
    )
