"""Failures grouped by cause, or by rule where no cause is known."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from conformance.report.outcome import Criteria, Outcome
from conformance.report.record import Example, Failure, Group
from conformance.rules import Level, within
from conformance.views.nodes import drawn
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import Release
from refimpl.trainer import fit

LISTED_CASES = 20
MAX_RETRAINED = 200_000  # values × trees, to draw the reference's tree

Key: TypeAlias = tuple[str | None, str | None, tuple[str, ...]]  # a cause, or a rule and suspects
Member: TypeAlias = tuple[Outcome, Failure]


def keys(failures: list[Failure]) -> dict[Key, Failure]:
    """A job joins the group of each cause named in it, and of its first failure in any case."""
    found: dict[Key, Failure] = {}
    for index, failure in enumerate(each for each in failures if not each.excused):
        if failure.cause:
            found.setdefault((failure.cause, None, ()), failure)
        elif index == 0 or failure.suspects:
            found.setdefault((None, failure.rule, failure.suspects), failure)
    return found


def settled(failure: Failure, causes: Container[str | None]) -> Failure:
    """With its cause, if just one of its suspects is among the causes that other jobs showed."""
    known = [suspect for suspect in failure.suspects if suspect in causes]
    return failure.model_copy(update={"cause": known[0]}) if len(known) == 1 else failure


def merged(clusters: Iterable["Cluster"], causes: Container[str | None]) -> list["Cluster"]:
    """Each cluster of suspects joins that of its settled cause, or else that of its rule."""
    groups: dict[Key, Cluster] = {}
    for cluster in clusters:
        cause = settled(cluster.best[1], causes).cause
        key = (cause, None if cause else cluster.key[1], ())
        groups.setdefault(key, Cluster(key)).absorb(cluster, causes)
    return list(groups.values())


@dataclass
class Cluster:
    """A group while it grows."""

    key: Key
    level: Level = "faithful"
    jobs: dict[str, None] = field(default_factory=dict)  # ids, in order
    rules: dict[str, None] = field(default_factory=dict)
    smallest: dict[str, Member] = field(default_factory=dict)  # by source

    def add(self, outcome: Outcome, failure: Failure) -> None:
        self.jobs[outcome.id] = self.rules[failure.rule] = None
        if within(failure.level, self.level):
            self.level = failure.level
        member = outcome, failure
        self.smallest[outcome.source] = min(
            self.smallest.get(outcome.source, member), member, key=size
        )

    def absorb(self, other: "Cluster", causes: Container[str | None]) -> None:
        self.jobs |= other.jobs
        self.rules |= other.rules
        for outcome, failure in other.smallest.values():
            self.add(outcome, settled(failure, causes))

    @property
    def count(self) -> int:
        return len(self.jobs)

    @property
    def best(self) -> Member:
        return min(self.smallest.values(), key=size)

    def group(self, example: Example) -> Group:
        return Group(
            cause=self.key[0],
            rules=list(self.rules),
            level=self.level,
            count=self.count,
            cases=list(self.jobs)[:LISTED_CASES],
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
