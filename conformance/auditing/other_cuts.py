"""Honest ways in which a model's cuts are not those of the given rows, tried before any fault."""

from dataclasses import dataclass, replace

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.row_order import EDIT, RowOrder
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
    found = _without_weights(claim)
    order = None if found else RowOrder(claim)
    if order and (cuts := order.cuts()):
        found = _fitting(claim.with_cuts(cuts), _ANOTHER_ORDER)
    if not found:
        return None
    # If every split parts its rows as on the given cuts, nothing shows that the cuts were others.
    objections = claim.expecting(found.judgement).objections()
    respelt = all(each.rule == "split.cut-value" for each in objections)
    if doubt := EDIT if respelt else order and order.doubt():
        why = f"it fits other cuts that xgboost could have made, but may as well come from {doubt}"
        found.judgement.unproved.append(
            Unproved("the split", why, first_tree(faults), faults[0].path)
        )
        return replace(found, note="Give the rows in their training order for a full proof.")
    return found


def _without_weights(claim: Claim) -> OtherCuts | None:
    if claim.data.weights is None or claim.params.tree_method != "hist":
        return None
    data = replace(claim.data, weights=None)
    cuts = Methods(claim.params, data, claim.trainer.objective).cuts(data.row_weights)
    return _fitting(claim.with_cuts(cuts), _UNWEIGHTED)


def _fitting(claim: Claim, note: str) -> OtherCuts | None:
    judgement = claim.judge()
    return None if claim.faults(judgement) else OtherCuts(claim, judgement, note)
