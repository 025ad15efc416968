"""A few rounds from the first fault on, in which a guess is judged at little cost."""

from functools import cached_property

from conformance.auditing.claim import Claim, first_tree
from conformance.findings import Finding
from refimpl.arrays import Floats

ROUNDS = 3


class Window:
    def __init__(self, claim: Claim, faults: list[Finding]) -> None:
        self.claim, self.start = claim, first_tree(faults) // claim.per_round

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
        return self.part(claim).first_faults()
