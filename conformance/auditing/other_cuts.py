"""Honest ways in which a model's cuts are not those of the given rows, tried before any fault."""

from dataclasses import dataclass, replace

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.row_order import RowOrder
from conformance.findings import Judgement, Unproved
from conformance.judge.excuses import possible_defects
from refimpl.methods import Methods

_UNWEIGHTED = (
    "The cuts are those of the rows without their weights. xgboost keeps a matrix's cuts when "
    "set_weight is called after training on it, and takes them from a ref= matrix."
)
_ANOTHER_ORDER = (
    "The cuts are not those of the rows in this order. The model was proved on cuts that lie "
    "where the sketch can put them for another order."
)


@dataclass(frozen=True)
class OtherCuts:
    claim: Claim
    judgement: Judgement
    note: str


def other_cuts(claim: Claim, judgement: Judgement) -> OtherCuts | None:
    """`judgement` is that of the claim as it stands."""
    faults = claim.faults(judgement)
    shared = claim.params.tree_method != "exact" and not claim.methods.resketches
    if not (faults and shared and claim.cuts is None):
        return None
    if about_numbers(faults) and not possible_defects(claim.trainer, judgement):
        return None  # no cuts change a number
    if claim.data.weights is not None and claim.params.tree_method == "hist":
        unweighted = replace(claim.data, weights=None)
        cuts = Methods(claim.params, unweighted, claim.trainer.objective).cuts(
            unweighted.row_weights
        )
        trial = claim.with_cuts(cuts)
        if not trial.faults(found := trial.judge()):
            return OtherCuts(trial, found, _UNWEIGHTED)

    order = RowOrder(claim)
    if (possible := order.cuts()) is None:
        return None
    trial = claim.with_cuts(possible)
    if trial.faults(found := trial.judge()):
        return None
    if doubt := order.doubt():
        why = f"it fits the cuts of another row order, but could as well come from {doubt}"
        found.unproved.append(Unproved("the split", why, first_tree(faults), faults[0].path))
        return OtherCuts(trial, found, "Give the rows in their training order for a full proof.")
    return OtherCuts(trial, found, _ANOTHER_ORDER)
