"""A few rounds from the first fault on, in which a guess is judged at little cost."""

from dataclasses import replace
from functools import cached_property

from conformance.auditing.claim import Claim, first_tree
from conformance.findings import Finding
from refimpl.arrays import Floats

ROUNDS = 3


class Window:
    def __init__(self, claim: Claim, faults: list[Finding]) -> None:
        self.claim, self.start = claim, first_tree(faults) // claim.per_round
        self.judged: dict[object, list[Finding]] = {}

    @cached_property
    def margins(self) -> Floats | None:
        """Before the window. None in the first round, and where dropped trees change them."""
        if not self.start or self.claim.drops_trees:
            return None
        return self.claim.margins_before(self.start)

    def part(self, claim: Claim) -> Claim:
        part = claim.until(self.start + ROUNDS)
        if claim.can_skip_rounds and self.margins is not None:
            return part.since(self.start, self.margins)
        return part

    def faults(self, claim: Claim) -> list[Finding]:
        """Of a guess, which differs from the window's claim in its parameters or its cuts."""
        key = claim.params, claim.own_cuts
        if key not in self.judged:
            part = replace(self.part(claim), likely=False)
            skipped = len(claim.until(self.start + ROUNDS).trees) - len(part.trees)
            self.judged[key] = [
                each if each.tree is None else replace(each, tree=each.tree + skipped)
                for each in part.first_faults()
            ]
        return self.judged[key]
