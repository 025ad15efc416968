"""What xgboost does otherwise on a GPU, by its source. No GPU model has been tried.

A finding that a GPU could explain is unproved. Its fixed-point sums need no allowance: they are
closer to the true sums than the bound on float64 sums requires.
"""

from conformance.findings import Finding, Judgement, Unproved
from conformance.job import drops_trees, samples_columns
from conformance.judge.defect_patterns import after_an_empty_batch
from conformance.judge.draws import DEPEND_ON_COLUMNS
from refimpl.objectives.ranking import Pairwise
from refimpl.trainer import Trainer
from refimpl.tree import Node

_DEPEND_ON_THE_SCAN = {"split.tie-order", "split.cut-value", "missing.default", "category.side"}
_OF_A_PASSED_OVER_SPLIT = DEPEND_ON_COLUMNS - {"sample.columns"}
_SMALLEST_BATCH = 32  # nodes of a level that are split together, up to release 2.1


def other_gradients(trainer: Trainer) -> str | None:
    """Why a GPU may have grown a tree on other gradients than the judge's."""
    if trainer.params.subsample < 1 or drops_trees(trainer.params):
        return "a GPU draws other random numbers, which cannot be replayed"
    if isinstance(trainer.objective, Pairwise):
        return "a GPU rounds the gradients of ranking more coarsely than the bounds allow"
    return None


def allow_for_a_gpu(judgement: Judgement, trainer: Trainer, trees: list[Node]) -> None:
    """Moves the findings that a GPU could explain to what is unproved."""
    findings, judgement.findings = judgement.findings, []
    for each in findings:
        if why := _explanation(each, trainer, trees):
            judgement.unproved.append(Unproved("the choice of split", why, each.tree, each.path))
        else:
            judgement.findings.append(each)


def _explanation(finding: Finding, trainer: Trainer, trees: list[Node]) -> str | None:
    params, rule = trainer.params, finding.rule
    if rule in _DEPEND_ON_THE_SCAN:
        return "it is as good as the CPU's, and a GPU has other cuts and another order of scans"
    if rule in DEPEND_ON_COLUMNS and samples_columns(params):
        return "a GPU draws other columns, which cannot be replayed"
    ordered_gaps = (trainer.constraints.order != 0) & trainer.data.incomplete
    if rule in _OF_A_PASSED_OVER_SPLIT and ordered_gaps.any():
        return "a GPU may try missing values alone on the left only, which a constraint can forbid"
    if params.gamma and after_an_empty_batch(finding, trainer, trees, _SMALLEST_BATCH):
        return "a GPU may end a tree when, after a batch of splits, the rest of a level fails gamma"
    return None
