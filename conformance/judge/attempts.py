"""Judges one tree on each kind of gradients and cuts that a right trainer may have had."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.findings import Judgement
from conformance.job import Answer
from conformance.judge import screen as screening
from conformance.judge.cuts import Basis, CutJudge
from conformance.judge.draws import TreeDraws
from conformance.judge.estimates import G_ERROR, Estimator, G, row_terms
from conformance.judge.gpu import allow_for_a_gpu
from conformance.judge.gradients import Gradients, RoundGradients
from conformance.judge.layout import Routing, lay_out
from conformance.judge.ledger import Ledger
from conformance.judge.objections import judge_windows
from conformance.judge.objective_bounds import refit_bounds
from conformance.judge.screen import Screen
from conformance.judge.search import Search
from conformance.judge.tree import TreeJudge
from conformance.judge.witness import witness_refit
from conformance.judge.witness_scores import witness_scorer
from conformance.rules import rules
from refimpl.arrays import Floats, Indices
from refimpl.splitting import Method
from refimpl.trainer import Trainer
from refimpl.tree import Node

_CANCELLED = "it fits only if digits were lost in the gradients, and not in xgboost's way"


@dataclass(frozen=True)
class Grown:
    """A tree of the model, with what it was grown on."""

    root: Node
    routing: Routing
    output: int
    draws: TreeDraws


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


class Attempts:
    """For the trees of one model. With `drift`, only the widest bounds and cuts are tried."""

    def __init__(
        self, trainer: Trainer, cuts: CutJudge, ledger: Ledger, answer: Answer, drift: bool
    ) -> None:
        self.trainer, self.cuts, self.ledger = trainer, cuts, ledger
        self.answer, self.drift = answer, drift
        self.screen: Screen | None = None
        ledger.judgement.largest_gradients = ledger.judgement.largest_margin = 0

    def most_favourable(self, tree: Grown, gradients: RoundGradients) -> Attempt | None:
        """The first that proves the tree, or else the one that fits and leaves least unproved.

        Failing that, the last, if its findings stand. None means that nothing can be said.
        """
        fitting, last = [], None
        for last in self._each(tree, gradients):
            if not last.judgement.findings:
                if not last.judgement.unproved:
                    return last
                fitting.append(last)
        if fitting:
            return min(fitting, key=lambda each: len(each.judgement.unproved))
        return last if last and last.conclusive else None

    def _each(self, tree: Grown, kinds: RoundGradients) -> Iterator[Attempt]:
        """On each kind of gradients in turn, and on the widest also with other cuts."""
        root, kept = tree.root, tree.draws.kept
        # The cuts of approx follow the last digits of the hessians, which only the witness has.
        in_turn = kinds.in_turn(self.answer.witness_first or self.cuts.methods.resketches)
        for gradients in [kinds.widest] if self.drift else in_turn:
            hessians = gradients.h[:, tree.output]
            terms = row_terms(gradients.g[:, tree.output], hessians, kept)
            self._note_sizes(terms, gradients)
            if not np.isfinite(terms.sum()):
                continue
            attempt = partial(self._attempt, tree, kinds, gradients, terms)
            basis, last = self.cuts.for_tree(root, hessians, kept), None
            if not self.drift:
                yield (last := attempt(basis))
            if not gradients.cover_all or (last and not last.judgement.findings):
                continue
            moved = self.cuts.moved(root, hessians, kept)
            if moved or last is None:
                yield (last := attempt(moved or basis))
            if _partition_is_wrong(last.judgement) and (fallback := self.cuts.fall_back(root)):
                yield (last := attempt(fallback))
            if last.judgement.findings:
                return

    def _attempt(
        self, tree: Grown, kinds: RoundGradients, gradients: Gradients, terms: Floats, basis: Basis
    ) -> Attempt:
        trainer, data, kept = self.trainer, self.trainer.data, tree.draws.kept
        members, leaf_of = tree.routing.members, tree.routing.leaf_of
        if not kept.all():
            members = [rows[kept[rows]] for rows in members]
        refit = None
        if trainer.objective.refits_leaves:
            refitted = witness_refit if gradients.of_witness else refit_bounds
            refit = partial(refitted, trainer.objective, gradients.margins, data, tree.output)
        page = Ledger(compare=self.ledger.compare, tree=self.ledger.tree)
        estimator = Estimator.of(trainer.scorer, trainer.constraints, terms, gradients.of_witness)
        witness = witness_scorer(trainer.scorer) if gradients.of_witness else None
        search = Search(terms, basis.method, trainer.scorer, estimator, witness)
        screen = self._screen(basis.method)
        margin_size = float(gradients.margins[:, tree.output].magnitude.mean())
        judge = TreeJudge(
            data,
            lay_out(tree.root, members, leaf_of, search),
            search,
            tree.draws,
            page,
            basis.foreign,
            refit,
            shortcut=partial(screen.settle, leaf_of, kept, search) if screen else None,
            official=self.answer.official,
            margin_size=np.inf if self.drift else margin_size,
            witness_hessians=lambda: kinds.witness.h.middle[:, tree.output],
        )
        leaves = judge.judge()
        for feature, windows in basis.windows.items():
            if not page.judgement.findings:
                judge_windows(judge, leaf_of, feature, windows)
        if self.answer.on_gpu:
            allow_for_a_gpu(page.judgement, trainer, self.answer.trees or [])
        if basis.unproved:
            page.unproved(None, "that no other cut was better", basis.unproved)
        if gradients.cancelled and not self.drift:
            page.unproved(None, "the tree", _CANCELLED)
        return Attempt(judge, leaf_of, leaves, gradients.cover_all)

    def _note_sizes(self, terms: Floats, gradients: Gradients) -> None:
        judgement = self.ledger.judgement
        sizes = np.abs(terms[G]).sum() + terms[G_ERROR].sum(), gradients.margins.magnitude.max()
        total, margin = np.nan_to_num(sizes, nan=np.inf).tolist()
        judgement.largest_gradients = max(judgement.largest_gradients, total)
        judgement.largest_margin = max(judgement.largest_margin, margin)

    def _screen(self, method: Method) -> Screen | None:
        data = self.trainer.data
        if len(data) >= screening.WORTHWHILE and not (self.screen and self.screen.method is method):
            self.screen = Screen(method, data.categorical)
        return self.screen


def _partition_is_wrong(judgement: Judgement) -> bool:
    return any(
        rules()[finding.rule].level == "equivalent" and finding.quantity != "leaf"
        for finding in judgement.findings
    )
