"""Failures grouped by cause, or by rule where no cause is known."""

from dataclasses import dataclass, field
from typing import TypeAlias

from conformance.report.outcome import Criteria, Outcome, drawn, within
from conformance.report.record import Example, Failure, Group
from conformance.rules import Level
from refimpl.boost import fit
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import Release

LISTED_CASES = 20
MAX_RETRAINED = 200_000  # values × trees, to draw the reference's tree

Key: TypeAlias = tuple[str | None, str | None]  # a cause, or else a rule
Member: TypeAlias = tuple[Outcome, Failure]


def keys(failures: list[Failure]) -> dict[Key, Failure]:
    """A job joins the group of each cause named in it, and of its first failure in any case."""
    found: dict[Key, Failure] = {}
    for index, failure in enumerate(each for each in failures if not each.excused):
        if failure.cause or index == 0:
            found.setdefault((failure.cause, None if failure.cause else failure.rule), failure)
    return found


@dataclass
class Cluster:
    """A group while it grows."""

    key: Key
    level: Level = "faithful"
    count: int = 0
    rules: dict[str, None] = field(default_factory=dict)
    cases: list[str] = field(default_factory=list)
    smallest: dict[str, Member] = field(default_factory=dict)  # by source

    def add(self, outcome: Outcome, failure: Failure) -> None:
        self.count += 1
        self.rules[failure.rule] = None
        if within(failure.level, self.level):
            self.level = failure.level
        if len(self.cases) < LISTED_CASES:
            self.cases.append(outcome.id)
        member = outcome, failure
        self.smallest[outcome.source] = min(
            self.smallest.get(outcome.source, member), member, key=size
        )

    @property
    def best(self) -> Member:
        return min(self.smallest.values(), key=size)

    def group(self, example: Example) -> Group:
        return Group(
            cause=self.key[0],
            rules=list(self.rules),
            level=self.level,
            count=self.count,
            cases=self.cases,
            example=example,
        )


def size(member: Member) -> tuple[int, ...]:
    """Orders examples: one that fails at both levels comes first, then the smaller."""
    outcome, failure = member
    job = outcome.job
    shape = (len(job.data), job.data.feature_count, job.rounds) if job else (2**31,)
    return (failure.level != "equivalent", *shape)


def example_of(member: Member, release: Release, criteria: Criteria) -> Example:
    outcome, failure = member
    job, index = outcome.job, failure.tree
    reference = []
    if job and index is not None and job.data.rows.size * (index + 1) <= MAX_RETRAINED:
        try:
            trees = fit(job.params, job.data, min(job.rounds, index + 1), release).trees
            reference = drawn(trees[index], [failure.path]) if index < len(trees) else []
        except (InvalidInput, Unsupported):
            pass  # the finding stands without the drawing
    firsts = {failure.quantity: failure}
    for each in criteria.failures(outcome):
        if not each.excused:
            firsts.setdefault(each.quantity, each)
    return Example(
        finding=failure,
        others=list(firsts.values())[1:],
        rows=len(job.data) if job else None,
        features=job.data.feature_count if job else None,
        feature_names=list(outcome.feature_names),
        actual_tree=[] if index is None else outcome.trees.get(index, []),
        reference_tree=reference,
        stderr=outcome.stderr,
    )
