"""Which release trained a model. A dump does not say, and a file names the last that saved it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from conformance.auditing.builds import with_build
from conformance.auditing.claim import Claim
from conformance.findings import Unproved
from conformance.job import UNNAMED_RELEASES
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import RELEASES, Release


def other_release(claim: Claim, claim_under: Callable[[Release], Claim]) -> Claim | None:
    """The claim under the newest earlier release that the whole model fits."""
    faults = claim.until(1).first_faults()
    if not (claim.dumped or faults):
        return None  # to judge a long model by every release would slow each failure down
    wrong_leaf = any(each.rule == "leaf.value" and each.path for each in faults)
    releases = list(RELEASES.values())
    prepared = {claim.release.cuts_by_rank_query: claim.prepared}  # the sketch changed only once
    for release in reversed(releases[: releases.index(claim.release)]):
        with suppress(InvalidInput, Unsupported):
            shared = prepared.setdefault(release.cuts_by_rank_query, {})
            other = replace(claim_under(release), prepared=shared)
            same_method = other.params.tree_method == claim.params.tree_method
            hopeless = wrong_leaf and _same_first_leaves(claim, other)
            if same_method and not hopeless and _fits(other.until(1)) and _fits(other):
                return other
    return None


def doubts_about(other: Claim, assumed: Release) -> list[Unproved]:
    """A dump may be from any recent release. Otherwise, another release may hide a wrong claim."""
    name = other.release.name
    if other.dumped and name in UNNAMED_RELEASES:
        return []
    why = f"the trees are those of xgboost {name}, not {assumed.name}. If {name} trained them"
    return [Unproved("the release", f"{why}, say so with --release")]


def _same_first_leaves(one: Claim, other: Claim) -> bool:
    """Whether both take the leaves of the first round from the same gradients."""
    trainers = one.trainer, other.trainer
    if one.is_random or any(each.objective.refits_leaves for each in trainers):
        return False
    ours, theirs = (each.objective.gradients(each.margins(), each.data) for each in trainers)
    return np.array_equal(ours, theirs)


def _fits(claim: Claim) -> bool:
    built, judgement = with_build(claim)
    return not built.faults(judgement)
