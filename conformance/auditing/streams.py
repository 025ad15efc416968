"""Whether xgboost's random stream gives the samples that a model's trees show."""

import numpy as np

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.replay import REACH, draws, kept_rows, root_fits, wrong_weights
from conformance.findings import Finding

UNLIKELY = 1e-3  # a chance so small that the samples are taken as reproduced


def unreproduced(claim: Claim, faults: list[Finding]) -> str | None:
    """Which random choices the faults could be due to. None if the stream is borne out."""
    if all(each.rule in ("dart.weights", "boost.rounds") for each in faults):
        return None
    may_drop = claim.drops_trees and first_tree(faults) >= claim.per_round
    if may_drop and (claim.tree_weights is None or wrong_weights(claim) > 1):
        return "dropped trees"
    if claim.params.subsample < 1 and not _rows_reproduce(claim, faults):
        return "sampled rows"
    if (
        claim.samples_columns
        and not about_numbers(faults)
        and not _columns_reproduce(claim, faults)
    ):
        return "sampled columns"
    return None


def _rows_reproduce(claim: Claim, faults: list[Finding]) -> bool:
    """Other rows would change the root's cover, and nodes on both sides of the root."""
    index, wrong = first_tree(faults), about_numbers(faults)
    cover = claim.trees[index].cover
    if len({each.path for each in wrong}) <= 1 and (claim.trees[index].split or not wrong):
        return True
    if cover is None:
        return index > 0 and len({(each.path or "")[:1] for each in wrong}) == 1
    if any(each.quantity == "cover" and not each.path for each in wrong):
        return False
    if not cover.is_integer() or all(each.quantity != "cover" for each in wrong):
        return True
    # A count of rows can be right by chance, so a neighbouring tree has to agree.
    if index + 1 == len(claim.trees):
        return index > 0
    return root_fits(claim, index + 1, claim.hessians(index + 1), kept_rows(claim, index + 1))


def _columns_reproduce(claim: Claim, faults: list[Finding]) -> bool:
    index, params = first_tree(faults), claim.params
    drawn = list(draws(claim.through(index, REACH)))
    strays = drawn.pop(index).strays
    if min(params.colsample_bylevel, params.colsample_bynode) < 1:
        if len(strays) > 1:
            return False
        if index:  # an edit that changes the tree's shape shifts all later draws
            drawn = drawn[:index]
    chance = np.prod([each.chance for each in drawn])
    return bool(chance < UNLIKELY) and not any(each.strays for each in drawn)
