"""What a model does not record, and could explain a fault: its samples, and the rows' order."""

import numpy as np

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.replay import wrong_weights
from conformance.findings import Finding
from conformance.judge.draws import DEPEND_ON_COLUMNS
from conformance.judge.objective_bounds import may_cancel
from refimpl.objectives.cox import Cox
from refimpl.objectives.ranking import Pairwise, group_sizes

_OTHER_DRAWS = (
    "cannot be reproduced. Another seed or row order draws other samples, and so do "
    "feature_weights, a GPU and a distributed run"
)


def unreproduced(claim: Claim, faults: list[Finding]) -> str | None:
    """Why an honest model could have these faults. None if it could not."""
    if all(each.rule in ("dart.weights", "boost.rounds") for each in faults):
        return None
    # Dropping other trees changes their weights and those of the round's own: never just one.
    may_drop = claim.drops_trees and first_tree(faults) >= claim.per_round
    if may_drop and (claim.tree_weights is None or wrong_weights(claim) > 1):
        return f"the dropped trees {_OTHER_DRAWS}"
    if about_numbers(faults):
        return None if _sums_are_borne_out(claim, faults) else _order_matters(claim)
    if claim.samples_columns and all(each.rule in DEPEND_ON_COLUMNS for each in faults):
        return f"the sampled columns {_OTHER_DRAWS}"
    return None


def _order_matters(claim: Claim) -> str | None:
    """Why the same rows in another order would give other sums."""
    objective, data, params = claim.trainer.objective, claim.data, claim.params
    if params.subsample < 1:
        return f"the sampled rows {_OTHER_DRAWS}"
    if isinstance(objective, Cox) and len(np.unique(np.abs(data.labels))) < len(data):
        return "its numbers do not fit, and under Cox they depend on the order of tied times"
    if isinstance(objective, Pairwise) and (
        objective.name != Pairwise.name
        or group_sizes(data).max() > params.lambdarank_num_pair_per_sample + 1
    ):
        return "its numbers do not fit, and they depend on the order of the rows within a query"
    return None


def _sums_are_borne_out(claim: Claim, faults: list[Finding]) -> bool:
    """Whether the tree's other numbers show that it was grown on these very gradients.

    Other gradients in a leaf spoil its parent's gain too. Other gradients in a split's rows give
    another best gain than the one that it stores.
    """
    index, paths = first_tree(faults), {each.path for each in about_numbers(faults)}
    if claim.trees[index].gain is None:  # a lone leaf, or a dump without statistics
        return False
    if may_cancel(claim.trainer.objective):  # wide bounds can hide all but one of the differences
        return False
    top = min((each.path or "" for each in faults), key=len)
    stored = claim.node(index, top).gain
    return len(paths) == 1 or any(
        (each.path, each.rule) == (top, "split.best")
        and each.quantity == "gain"
        and abs(float(each.expected or 0) - (stored or 0)) <= (each.bound or 0)
        for each in faults
    )
