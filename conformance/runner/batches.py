"""Work in fixed batches, so that results do not depend on how many processes share it."""

import time
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from conformance.cases import Case
from conformance.implementations.connection import Connection, Target
from conformance.report.outcome import Criteria, Outcome
from conformance.runner.models import ModelTrials
from conformance.runner.trials import Trials
from conformance.runtimes import ModelCase

BATCH = 50
EXPLAINED = 2  # failing examples of each rule in a batch; looking for a cause is slow


@dataclass(frozen=True)
class Cases:
    cases: Sequence[Case | ModelCase]

    def __len__(self) -> int:
        return len(self.cases)

    def run(self, trials: Trials, criteria: Criteria) -> Iterator[Outcome]:
        for case in self.cases:
            yield trials.case(case) if isinstance(case, Case) else ModelTrials(trials).saved(case)


@dataclass(frozen=True)
class Examples:
    seed: int
    start: int
    count: int

    def __len__(self) -> int:
        return self.count

    def run(self, trials: Trials, criteria: Criteria) -> Iterator[Outcome]:
        from conformance.generators import generate  # imports Hypothesis

        explained: Counter[str] = Counter()

        def explain(outcome: Outcome) -> bool:
            failures = criteria.failures(outcome)
            if not failures or failures[0].excused:
                return False
            explained[failures[0].rule] += 1
            return explained[failures[0].rule] <= EXPLAINED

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
        return ModelTrials(trials).generated(self.count, self.seed)


Batch: TypeAlias = Cases | Examples | GeneratedModels


@dataclass
class Patience:
    """When to give up on an adapter that keeps crashing or hanging."""

    in_a_row: int = 0
    in_all: int = 0
    seconds: float = 0.0  # lost to them

    def lasts_after(self, outcome: Outcome, criteria: Criteria) -> bool:
        if outcome.unjudged or outcome.id in criteria.known:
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

    target = trials.connection.target
    tasks = (delayed(_apart)(batch, target, trials.excuse, criteria) for batch in batches)
    results = Parallel(min(jobs, len(batches)), return_as="generator", batch_size=1)(tasks)
    try:
        for result in results:
            yield from result
    finally:
        with warnings.catch_warnings(action="ignore"):  # that work was cancelled
            results.close()


def _apart(batch: Batch, target: Target, excuse: bool, criteria: Criteria) -> list[Outcome]:
    done, patience = [], Patience()
    with Connection(target) as connection:
        for outcome in _timed(batch.run(Trials(connection, excuse), criteria)):
            done.append(outcome)
            if not patience.lasts_after(outcome, criteria):
                break
    return done


def _timed(results: Iterable[Outcome]) -> Iterator[Outcome]:
    started = time.perf_counter()
    for outcome in results:
        yield replace(outcome, seconds=time.perf_counter() - started)
        started = time.perf_counter()
