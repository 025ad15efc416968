"""Goes through a model round by round, each tree on the gradients of the model's earlier trees."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer, Job, drops_trees
from conformance.judge.attempts import Attempt, Attempts, Grown
from conformance.judge.cuts import CutJudge
from conformance.judge.draws import Draws, TreeDraws
from conformance.judge.estimates import U, tree_weight_error
from conformance.judge.gpu import other_gradients
from conformance.judge.gradients import RoundGradients
from conformance.judge.intercept import judge_intercept
from conformance.judge.interval import Interval
from conformance.judge.layout import Routing
from conformance.judge.ledger import Ledger
from conformance.judge.margins import Contribution, Histories, RunningMargins, SummedMargins
from conformance.judge.witness import WitnessMargins
from refimpl.arrays import Floats, float32, float64
from refimpl.dart import reweigh
from refimpl.objectives.ranking import Pairwise
from refimpl.trainer import Trainer
from refimpl.tree import Node

_UNBOUNDED = "rounding puts no finite bound on the gradients"
_LOST = "a tie in an earlier tree hid how many random numbers it drew"
_WHATEVER_THE_DRAWS = ("grow.max-depth", "interaction.groups")


class Trial:
    """With `drift`, margins are those of any right model of this shape, not of this one alone."""

    def __init__(
        self, trainer: Trainer, job: Job, answer: Answer, compare: bool = False, drift: bool = False
    ) -> None:
        self.trainer, self.job, self.answer, self.drift = trainer, job, answer, drift
        self.ledger = Ledger(compare=compare)
        self.draws = Draws(trainer, answer, self.ledger)
        gpu_differs = other_gradients(trainer) if answer.on_gpu else None
        self.draws.guessed, self.why_lost = bool(gpu_differs), gpu_differs or _LOST
        self.cuts = CutJudge(trainer, answer, self.ledger)
        self.attempts = Attempts(trainer, self.cuts, self.ledger, answer, drift)
        self.outputs = trainer.objective.output_count(trainer.data)
        self.tree_weights = float32([])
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
        best = None
        if self.draws.known:
            best = self.attempts.most_favourable(Grown(tree, routing, output, draws), gradients)
        if best and best.judgement.findings and self.draws.guessed and not self.answer.samples:
            page = best.judgement
            page.findings = [each for each in page.findings if each.rule in _WHATEVER_THE_DRAWS]
            if not page.findings:
                self.draws.lost, best = True, None
        if best:
            ledger.absorb(best.tree.ledger)
            draws.searched_to(*best.tree.depths)
            leaves = best.leaves
        else:
            why = _UNBOUNDED if self.draws.known else self.why_lost
            draws.order_is_unknown()
            ledger.judgement.nodes += len(routing.members)
            for path, _ in tree.walk():
                ledger.unproved(path, "the node", why)
            leaves = np.repeat([[-np.inf], [0], [np.inf]], len(routing.members), axis=1)
        self._add(tree, output, routing, leaves)
        return best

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
            why = "there is not one for each tree" if self.draws.known else self.why_lost
            self.ledger.unproved(None, "the weights of the trees", why)
            return
        for index, (expected, actual) in enumerate(zip(weights, own.tolist(), strict=True)):
            if (expected, actual) != (1, 1):
                self.ledger.tree, bound = index, tree_weight_error(self.job.rounds) * expected
                self.ledger.number("dart.weights", None, "tree weight", expected, actual, bound)
        self.ledger.tree = None


def _repeat(each_output: Interval, rows: int) -> Interval:
    return Interval(np.tile(each_output.low, (rows, 1)), np.tile(each_output.high, (rows, 1)))
