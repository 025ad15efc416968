"""Work in fixed batches, so that results do not depend on how many processes share it."""

import time
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from conformance.cases import Case
from conformance.implementations.connection import Connection, Target
from conformance.report.outcome import Criteria, Outcome
from conformance.runner.models import ModelTrials
from conformance.runner.trials import Trials
from conformance.runtimes import ModelCase
from refimpl.builds import Build
from refimpl.releases import Release

BATCH = 50

# Looking for a cause takes many judgings. In a batch, this many failures of each rule get that.
SEARCHED_CASES = 6
SEARCHED_EXAMPLES = 2
LARGE_NODES, LARGE_VALUES = 100, 2000  # a larger job only if no other broke its rule before it


@dataclass
class _Searches:
    criteria: Criteria
    limit: int
    made: Counter[str] = field(default_factory=Counter)

    def worthwhile(self, outcome: Outcome) -> bool:
        failures = self.criteria.failures(outcome)
        if not failures or failures[0].excused:
            # Only its cause can show that a finding breaks a rule that was asked for.
            findings = outcome.judgement.findings
            return bool(self.criteria.rules) and not all(each.defect for each in findings)
        values = outcome.job.data.rows.size if outcome.job else 0
        large = outcome.judgement.nodes > LARGE_NODES or values > LARGE_VALUES
        wanted = self.made[failures[0].rule] < (1 if large else self.limit)
        self.made[failures[0].rule] += wanted
        return wanted


@dataclass(frozen=True)
class Cases:
    cases: Sequence[Case | ModelCase]

    def __len__(self) -> int:
        return len(self.cases)

    def run(self, trials: Trials, criteria: Criteria) -> Iterator[Outcome]:
        explain = _Searches(criteria, SEARCHED_CASES).worthwhile
        for case in self.cases:
            if isinstance(case, Case):
                yield trials.case(case, explain)
            else:
                yield ModelTrials(trials).saved(case)


@dataclass(frozen=True)
class Examples:
    seed: int
    start: int
    count: int

    def __len__(self) -> int:
        return self.count

    def run(self, trials: Trials, criteria: Criteria) -> Iterator[Outcome]:
        from conformance.generators import generate  # imports Hypothesis

        explain = _Searches(criteria, SEARCHED_EXAMPLES).worthwhile
        declared = trials.connection.declaration
        seed = self.seed * 2**32 + self.start
        jobs = generate(declared.capabilities, declared.release, self.count, seed)
        for number, job in enumerate(jobs, self.start):
            yield trials.example(f"example-{self.seed}-{number}", job, explain)


@dataclass(frozen=True)
class GeneratedModels:
    seed: int
    count: int

    def __len__(self) -> int:
        return self.count

    def run(self, trials: Trials, criteria: Criteria) -> Iterator[Outcome]:
        return ModelTrials(trials).generated(self.count, self.seed, criteria)


Batch: TypeAlias = Cases | Examples | GeneratedModels


@dataclass
class Patience:
    """When to give up on an adapter that keeps crashing or hanging."""

    in_a_row: int = 0
    in_all: int = 0
    seconds: float = 0.0  # lost to them

    def lasts_after(self, outcome: Outcome, criteria: Criteria) -> bool:
        if outcome.unjudged or criteria.listed(outcome):
            return True
        if not outcome.broken:
            self.in_a_row = 0
            return True
        self.in_a_row += 1
        self.in_all += 1
        self.seconds += outcome.seconds
        stuck = self.in_a_row >= 25 or (self.in_a_row >= 3 and self.seconds >= 5)
        return not (stuck or (self.in_all >= 10 and self.seconds >= 20))


def outcomes(
    batches: list[Batch], trials: Trials, criteria: Criteria, jobs: int
) -> Generator[Outcome]:
    """In order. With several jobs, each batch gets a connection of its own."""
    if jobs == 1 or sum(map(len, batches)) <= 2 * BATCH:
        for batch in batches:
            yield from _timed(batch.run(trials, criteria))
        return

    from joblib import Parallel, delayed  # type: ignore[import-untyped, unused-ignore]

    target, release = trials.connection.target, trials.connection.declaration.release
    shared = target, release, trials.excuse, trials.builds, criteria
    tasks = (delayed(_apart)(batch, *shared) for batch in batches)
    results = Parallel(min(jobs, len(batches)), return_as="generator", batch_size=1)(tasks)
    try:
        for result in results:
            yield from result
    finally:
        with warnings.catch_warnings(action="ignore"):  # that work was cancelled
            results.close()


def _apart(
    batch: Batch,
    target: Target,
    release: Release,
    excuse: bool,
    builds: list[Build],
    criteria: Criteria,
) -> list[Outcome]:
    done, patience = [], Patience()
    with Connection(target) as connection:
        connection.follow(release)
        trials = Trials(connection, excuse, found_builds=builds)
        for outcome in _timed(batch.run(trials, criteria)):
            done.append(outcome)
            if not patience.lasts_after(outcome, criteria):
                break
    return done


def _timed(results: Iterable[Outcome]) -> Iterator[Outcome]:
    started = time.perf_counter()
    for outcome in results:
        yield replace(outcome, seconds=time.perf_counter() - started)
        started = time.perf_counter()
