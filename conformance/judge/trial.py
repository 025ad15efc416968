"""Goes through a model round by round, each tree on the gradients of the model's earlier trees."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, drops_trees
from conformance.judge import screen as screening
from conformance.judge.cuts import Basis, CutJudge
from conformance.judge.draws import Draws, TreeDraws
from conformance.judge.estimates import G_ERROR, Estimator, G, U, row_terms, tree_weight_error
from conformance.judge.gradients import Gradients, RoundGradients
from conformance.judge.intercept import judge_intercept
from conformance.judge.interval import Interval
from conformance.judge.layout import Routing, lay_out
from conformance.judge.ledger import Ledger
from conformance.judge.margins import Contribution, Histories, RunningMargins, SummedMargins
from conformance.judge.objections import judge_windows
from conformance.judge.objective_bounds import refit_bounds
from conformance.judge.screen import Screen
from conformance.judge.search import Search
from conformance.judge.tree import TreeJudge
from conformance.judge.witness import WitnessMargins, witness_scorer
from conformance.rules import rules
from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.dart import reweigh
from refimpl.objectives.ranking import Pairwise
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

_UNBOUNDED = "rounding puts no finite bound on the gradients"
_CANCELLED = "it fits only if digits were lost in the gradients, and not in xgboost's way"
_LOST = "a tie in an earlier tree hid how many random numbers it drew"


@dataclass(frozen=True)
class Attempt:
    """One tree, judged on one kind of gradients and one set of cuts."""

    tree: TreeJudge
    leaf_of: Indices  # each row's node
    leaves: Floats  # the range of every node's leaf value
    conclusive: bool  # the gradients are those of every right trainer, so findings stand

    @property
    def judgement(self) -> Judgement:
        return self.tree.ledger.judgement


class Trial:
    """With `drift`, margins are those of any right model of this shape, not of this one alone."""

    def __init__(
        self, trainer: Trainer, job: Job, answer: Answer, compare: bool = False, drift: bool = False
    ) -> None:
        self.trainer, self.job, self.answer, self.drift = trainer, job, answer, drift
        self.ledger = Ledger(compare=compare)
        self.judgement.largest_gradients = self.judgement.largest_margin = 0
        self.draws = Draws(trainer, answer, self.ledger)
        self.cuts = CutJudge(trainer, answer, self.ledger)
        self.outputs = trainer.objective.output_count(trainer.data)
        self.tree_weights = float32([])
        self.screen: Screen | None = None
        self.by_round: list[Interval] = []  # the training margins after each round, on request

        params, data = trainer.params, trainer.data
        self.base_score, intercept = judge_intercept(trainer, answer, self.ledger, drift)
        start = _repeat(intercept, len(data))
        if data.base_margin is not None:
            start = Interval.exactly(data.base_margin)
        dropout = params.booster == "dart" or drops_trees(params)
        self.margins = SummedMargins(start) if dropout else RunningMargins(start)
        self.witness_margins = WitnessMargins(trainer, answer, dropout)
        self.histories = Histories(len(data)) if isinstance(trainer.objective, Pairwise) else None
        self.probe_margins = SummedMargins(_repeat(intercept, len(job.probe)))

    @property
    def judgement(self) -> Judgement:
        return self.ledger.judgement

    @np.errstate(all="ignore")  # what overflows or has no value ends as an infinite bound
    def run(self, until_failure: bool = False, keep_rounds: bool = False) -> Judgement:
        for _ in self.trees(keep_rounds):
            if until_failure and self.judgement.findings:
                break
        return self.judgement

    def trees(self, keep_rounds: bool = False) -> Iterator[Attempt | None]:
        """Pauses after each tree, with the attempt that counts if it could be judged."""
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
            gradients = RoundGradients(
                trainer,
                self.margins.interval(weights),
                self.histories.numbers if self.histories else None,
                self.witness_margins.at(weights),
            )
            for offset, tree in enumerate(trees[first : first + per_round]):
                ledger.tree = first + offset
                output, parallel = divmod(offset, params.num_parallel_tree)
                yield self._tree(tree, output, self.draws.tree(ledger.tree, parallel), gradients)
            self.tree_weights = reweigh(
                self.tree_weights, dropped, per_round, params, trainer.release
            )[: len(trees)]
            if dropped:
                ledger.credit("dart.dropout")
            if keep_rounds:
                self.by_round.append(self.margins.interval(self.tree_weights))
        ledger.tree = None
        self._tree_weights()
        self.cuts.credit()

    def _tree(
        self, tree: Node, output: int, draws: TreeDraws, gradients: RoundGradients
    ) -> Attempt | None:
        ledger, routing = self.ledger, Routing.of(tree, self.trainer.data.rows)
        attempts = (
            self._attempts(tree, routing, output, draws, gradients) if self.draws.known else ()
        )
        if best := _most_favourable(attempts):
            ledger.absorb(best.tree.ledger)
            draws.searched_to(*best.tree.depths)
            leaves = best.leaves
        else:
            why = _UNBOUNDED if self.draws.known else _LOST
            draws.order_is_unknown()
            ledger.judgement.nodes += len(routing.members)
            for path, _ in tree.walk():
                ledger.unproved(path, "the node", why)
            leaves = np.repeat([[-np.inf], [0], [np.inf]], len(routing.members), axis=1)
        self._add(tree, output, routing, leaves)
        return best

    def _attempts(
        self, tree: Node, routing: Routing, output: int, draws: TreeDraws, ways: RoundGradients
    ) -> Iterator[Attempt]:
        """On each kind of gradients in turn, and on the widest also with other cuts."""
        for gradients in [ways.widest] if self.drift else ways.in_turn(self.answer.official):
            hessians = gradients.h[:, output]
            terms = row_terms(gradients.g[:, output], hessians, draws.kept)
            self._note_sizes(terms, gradients.margins)
            if not np.isfinite(terms.sum()):
                continue
            attempt = partial(self._attempt, tree, routing, output, draws, gradients, terms)
            basis, last = self.cuts.for_tree(tree, hessians, draws.kept), None
            if not self.drift:
                yield (last := attempt(basis))
            if not gradients.cover_all or (last and not last.judgement.findings):
                continue
            moved = self.cuts.moved(tree, hessians, draws.kept)
            if moved or last is None:
                yield (last := attempt(moved or basis))
            if _partition_is_wrong(last.judgement) and (fallback := self.cuts.fallback(tree)):
                self.cuts.basis = fallback[0]
                self.cuts.report(fallback[1])
                yield (last := attempt(fallback[0]))
            if last.judgement.findings:
                return

    def _attempt(
        self,
        tree: Node,
        routing: Routing,
        output: int,
        draws: TreeDraws,
        gradients: Gradients,
        terms: Floats,
        basis: Basis,
    ) -> Attempt:
        trainer, data, leaf_of = self.trainer, self.trainer.data, routing.leaf_of
        members, margins = routing.members, gradients.margins[:, output]
        if not draws.kept.all():
            members = [rows[draws.kept[rows]] for rows in members]
        refit = None
        if trainer.objective.refits_leaves:
            refit = partial(refit_bounds, trainer.objective, gradients.margins, data, output)
        page = Ledger(compare=self.ledger.compare, tree=self.ledger.tree)
        estimator = Estimator.of(trainer.scorer, trainer.constraints, terms)
        witness = witness_scorer(trainer.scorer) if gradients.of_witness else None
        search = Search(terms, basis.method, trainer.scorer, estimator, witness)
        screen = self._screen(basis.method)
        judge = TreeJudge(
            data,
            lay_out(tree, members, leaf_of, search),
            search,
            draws,
            page,
            basis.foreign,
            refit,
            shortcut=partial(screen.settle, leaf_of, draws.kept, search) if screen else None,
            official=self.answer.official,
            margin_size=np.inf if self.drift else float(np.abs(margins.middle).mean()),
        )
        leaves = judge.judge()
        for feature, windows in basis.windows.items():
            if not page.judgement.findings:
                judge_windows(judge, leaf_of, feature, windows)
        if basis.unproved:
            page.unproved(None, "that no other cut was better", basis.unproved)
        if gradients.cancelled and not self.drift:
            page.unproved(None, "the tree", _CANCELLED)
        return Attempt(judge, leaf_of, leaves, gradients.cover_all)

    def _note_sizes(self, terms: Floats, margins: Interval) -> None:
        judgement = self.judgement
        sizes = np.abs(terms[G]).sum() + terms[G_ERROR].sum(), margins.magnitude.max()
        gradients, margin = np.nan_to_num(sizes, nan=np.inf).tolist()
        judgement.largest_gradients = max(judgement.largest_gradients, gradients)
        judgement.largest_margin = max(judgement.largest_margin, margin)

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
        self.witness_margins.add(added)
        if self.histories:
            self.histories.add(added)
        if len(self.job.probe):
            added = replace(added, leaf_of=Routing.of(tree, self.job.probe).leaf_of)
            self.probe_margins.add(added)

    def _tree_weights(self) -> None:
        own, weights = self.answer.tree_weights, self.tree_weights.tolist()
        if own is None:
            return
        if len(own) != len(weights) or not self.draws.known:
            why = "there is not one for each tree" if self.draws.known else _LOST
            self.ledger.unproved(None, "the weights of the trees", why)
            return
        for index, (expected, actual) in enumerate(zip(weights, own.tolist(), strict=True)):
            if (expected, actual) != (1, 1):
                self.ledger.tree, bound = index, tree_weight_error(self.job.rounds) * expected
                self.ledger.number("dart.weights", None, "tree weight", expected, actual, bound)
        self.ledger.tree = None


def _repeat(each_output: Interval, rows: int) -> Interval:
    return Interval(np.tile(each_output.low, (rows, 1)), np.tile(each_output.high, (rows, 1)))


def _most_favourable(attempts: Iterable[Attempt]) -> Attempt | None:
    """The first that proves the tree, or else the one that leaves least unproved.

    Failing that, the last if its findings stand. None means that nothing can be said.
    """
    fitting, last = [], None
    for last in attempts:
        if not last.judgement.findings:
            if not last.judgement.unproved:
                return last
            fitting.append(last)
    if fitting:
        return min(fitting, key=lambda each: len(each.judgement.unproved))
    return last if last and last.conclusive else None


def _partition_is_wrong(judgement: Judgement) -> bool:
    return any(
        rules()[finding.rule].level == "equivalent" and finding.quantity != "leaf"
        for finding in judgement.findings
    )
