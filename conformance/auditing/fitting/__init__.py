"""When a claim fails: the nearest claim that the judge accepts.

Each guess comes from the model's own numbers, and counts only once the judge has passed it.
"""

from collections.abc import Mapping, Sequence
from os.path import commonprefix
from typing import Any

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.fitting.numbers import with_fitting_numbers
from conformance.auditing.fitting.shapes import with_fitting_shape, with_own_cuts
from conformance.auditing.fitting.window import Window
from conformance.auditing.restarts import with_restarts
from conformance.findings import Finding, Judgement

STEPS = 8  # each explains the first tree that still fails


def nearest_fit(
    claim: Claim, judgement: Judgement, hints: Sequence[Mapping[str, Any]]
) -> tuple[Claim, Judgement]:
    """`hints` are values that the model or the user gave, and that the claim does not use."""
    for _ in range(STEPS):
        faults = claim.faults(judgement)
        better = _improved(claim, faults, hints) if faults else None
        if better is None:
            break
        claim, judgement = better, better.judge()
    return claim, judgement


def _improved(
    claim: Claim, faults: list[Finding], hints: Sequence[Mapping[str, Any]]
) -> Claim | None:
    index = first_tree(faults)
    in_trees = all(each.tree is not None and each.rule != "dart.weights" for each in faults)
    if claim.drops_trees or (claim.is_random and index >= claim.per_round):
        resumed = with_restarts(claim)
        if resumed.restarts != claim.restarts and not resumed.through(index).first_faults():
            return resumed
    if not in_trees:
        return None
    window = Window(claim, faults)
    guess, left = claim, faults
    if wrong := about_numbers(faults):
        # A max_delta_step that acts only in a later tree spoils a gain as well as a leaf.
        lone = len(wrong) == 1 and claim.trees[index].gain is not None
        if not lone or not index:
            guess = with_fitting_numbers(claim, faults, window.margins, hints) or claim
        if guess is not claim and not (left := window.faults(guess)):
            return guess
    if shaped := with_fitting_shape(guess, left, window):
        return shaped
    fewer = len(about_numbers(left)) * 3 < len(wrong) or first_tree(left) > index
    if guess is not claim and fewer and not window.start:
        return guess
    own = with_own_cuts(claim, index) if len(wrong) < len(faults) else None
    return own if own and _gets_further(window.faults(own), faults) else None


def _gets_further(left: list[Finding], faults: list[Finding]) -> bool:
    """Whether what is `left` of the faults is in a later tree, or in a smaller subtree."""
    top = commonprefix([each.path or "" for each in left])  # noqa: RUF071 (paths in a tree)
    cleared = not left or first_tree(left) > first_tree(faults)
    return cleared or not all((each.path or "").startswith(top) for each in faults)
