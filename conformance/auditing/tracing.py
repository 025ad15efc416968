"""Follows wrong leaves through the first trees, back to the rows that differ."""

import math
from dataclasses import replace

import numpy as np

from conformance.auditing.claim import Claim, about_numbers
from conformance.auditing.replay import draws
from conformance.auditing.sums import Routed
from conformance.findings import Finding
from refimpl.arrays import Indices

FOLLOWED, FOLLOWED_AT_MOST = 12, 48  # trees; the more only if too many rows are left


def beginning(claim: Claim, trees: int = FOLLOWED) -> Claim:
    return claim.until(math.ceil(trees / claim.per_round))


def excess(finding: Finding) -> float:
    """What the data calls for, beyond what the model has."""
    return float(finding.expected or 0) - float(finding.actual or 0)


def at_leaves(claim: Claim, findings: list[Finding]) -> list[Finding]:
    return [each for each in findings if not claim.node(each.tree or 0, each.path or "").split]


def wrong_leaves(claim: Claim, quantity: str) -> list[Finding]:
    """Those of any tree whose "cover" or "leaf" is wrong."""
    findings = about_numbers(claim.objections())
    return at_leaves(claim, [each for each in findings if each.quantity == quantity])


def suspects(claim: Claim, quantity: str, least: int) -> tuple[Indices, int]:
    """The rows, of which `least` are known to differ, and the number of trees that show them.

    A changed row spoils its leaf in every tree that samples it, and clears no other.
    """
    labels = claim.data.labels
    # A 1 that was 0 can only raise its leaf, and a 0 that was 1 only lower it.
    binary = quantity == "leaf" and claim.trainer.objective.name.startswith("binary:")
    binary = binary and labels.shape[1] == 1 and bool(np.isin(labels, (0, 1)).all())
    innocent = 1 - 2 * labels[:, 0] if binary else 0
    for trees in FOLLOWED, FOLLOWED_AT_MOST:
        part = beginning(claim, trees)
        wrong = {(each.tree, each.path): excess(each) for each in wrong_leaves(part, quantity)}
        spoilt, cleared = np.zeros((2, len(part.data)), np.intp)
        for index, (tree, drawn) in enumerate(zip(part.trees, draws(part), strict=True)):
            routed = Routed.of(tree, part.data.rows)
            signs = np.sign([wrong.get((index, path), 0) for path in routed.paths])[routed.leaf_of]
            spoilt += (signs != 0) & (signs != innocent) & drawn.kept
            cleared += (signs == 0) & drawn.kept
        fewest = cleared[spoilt > 0].min(initial=len(part.trees))
        rows = np.flatnonzero((spoilt > 0) & (cleared == fewest))
        if len(rows) <= least or part is claim:
            break
    return rows, len(part.trees)


def fits_flipped(claim: Claim, rows: Indices) -> bool:
    """Whether the claim holds with the opposite label in these rows."""
    labels = claim.data.labels.copy()
    if not np.isin(labels, (0, 1)).all():
        return False
    labels[rows] = 1 - labels[rows]
    return not replace(claim, data=replace(claim.data, labels=labels)).first_faults()
