"""Writes down each check as it is made."""

import math
from dataclasses import dataclass, field

from conformance.findings import Comparison, Finding, Judgement, Unproved, Value
from refimpl.arrays import LARGEST


@dataclass
class Ledger:
    judgement: Judgement = field(default_factory=Judgement)
    compare: bool = False  # keep right numbers too
    tree: int | None = None  # the one being judged
    forks: set[tuple[int, str]] = field(default_factory=set)  # ties between different partitions
    pinned: bool = False  # whether the tie order chose between different partitions

    def check(
        self,
        rule: str,
        holds: bool,
        path: str | None,
        quantity: str,
        message: str,
        expected: Value = None,
        actual: Value = None,
        bound: float | None = None,
    ) -> bool:
        self.judgement.checked[rule] += 1
        if not holds:
            finding = Finding(rule, quantity, expected, actual, bound, self.tree, path, message)
            self.judgement.findings.append(finding)
        return holds

    def fail(
        self,
        rule: str,
        path: str | None,
        quantity: str,
        message: str,
        expected: Value = None,
        actual: Value = None,
        bound: float | None = None,
    ) -> None:
        self.check(rule, False, path, quantity, message, expected, actual, bound)

    def credit(self, *rules: str) -> None:
        self.judgement.checked.update(rules)

    def number(
        self,
        rule: str,
        path: str | None,
        quantity: str,
        expected: float,
        actual: float,
        bound: float,
    ) -> None:
        """Check that a number is within `bound` of the reference's."""
        if not math.isfinite(expected + bound):
            self.unproved(path, f"the {quantity}", "rounding puts no finite bound on it")
            return
        # Even where float32 is exact, a float64 formula may take a detour that rounds.
        bound = max(bound, 2**-25 * abs(expected))
        bound += 2 * math.ulp(abs(expected) + bound)  # for taking the middle of a range
        self.keep(path, quantity, expected, actual, bound)
        overflows = abs(expected) + bound > LARGEST and actual == math.copysign(math.inf, expected)
        error = 0 if overflows else abs(actual - expected)
        if error <= bound:
            self.judgement.checked[rule] += 1
            if error > bound * self.judgement.worst.get(rule, 0):
                self.judgement.worst[rule] = error / bound
        else:
            message = f"the {quantity} is further from the reference's than rounding can take it"
            self.fail(rule, path, quantity, message, expected, actual, bound)

    def keep(
        self, path: str | None, quantity: str, expected: float, actual: float, bound: float
    ) -> None:
        if self.compare and self.tree is not None and path is not None:
            comparison = Comparison(self.tree, path, quantity, expected, actual, bound)
            self.judgement.comparisons.append(comparison)

    def tie(self, path: str, fork: bool = True) -> None:
        """Rounding could have chosen otherwise here; at a fork, another partition of the rows."""
        self.judgement.ties.add((self.tree or 0, path))
        if fork:
            self.forks.add((self.tree or 0, path))

    def unproved(self, path: str | None, what: str, why: str) -> None:
        """Neither right nor wrong. Right trainers may differ from here on."""
        self.judgement.unproved.append(Unproved(what, why, self.tree, path))
        self.forks.add((self.tree or 0, path or ""))

    def absorb(self, page: "Ledger") -> None:
        """Take in the checks of one tree."""
        mine, theirs = self.judgement, page.judgement
        mine.findings += theirs.findings
        mine.comparisons += theirs.comparisons
        mine.checked.update(theirs.checked)
        mine.nodes += theirs.nodes
        mine.ties |= theirs.ties
        mine.unproved += theirs.unproved
        for rule, share in theirs.worst.items():
            mine.worst[rule] = max(share, mine.worst.get(rule, 0))
        self.forks |= page.forks
        self.pinned |= page.pinned
