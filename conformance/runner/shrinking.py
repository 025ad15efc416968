"""A failing example, made smaller while it fails in the same way."""

import time
from collections.abc import Callable
from dataclasses import replace

from conformance.generators import shrink
from conformance.job import Job
from conformance.report.grouping import Key, Member, keys, settled
from conformance.report.outcome import Criteria
from conformance.runner.trials import Trials

SECONDS = 15.0  # for one example; only a slow adapter meets it


def shrunk(
    start: Member, group: Key, name: str, trials: Trials, criteria: Criteria
) -> Member | None:
    """A smaller member of the group, if one is found."""
    outcome, failure = start
    assert outcome.job
    cause, rule, _ = group
    seen = {
        each for one in outcome.judgement.findings for each in (one.cause, *one.suspects) if each
    }
    hasty = replace(trials, causes=frozenset(seen))

    def looks_alike(job: Job) -> bool:
        failures = criteria.failures(trials.example(name, job, explain=lambda _: False))
        return any(each.quantity == failure.quantity and not each.excused for each in failures)

    def member(job: Job, trials: Trials = trials) -> Member | None:
        outcome = trials.example(name, job, explain=lambda _: True)
        for found in keys(criteria.failures(outcome)).values():
            found = settled(found, {cause})
            if (found.cause, found.level) == (cause, failure.level) and rule in (None, found.rule):
                return outcome, found
        return None

    steps, deadline = [outcome.job], time.monotonic() + SECONDS

    def descend(test: Callable[[Job], object]) -> None:
        def kept(job: Job) -> bool:
            if time.monotonic() < deadline and test(job):
                steps.append(job)
            return job is steps[-1]

        shrink(steps[-1], kept)

    # A search through all causes is slow. So first see how far the symptom alone leads, and from
    # there on, try the causes that the example has shown before trying all.
    descend(looks_alike)
    while len(steps) > 1 and not member(steps[-1]):
        del steps[(len(steps) + 1) // 2 :]
    descend(lambda job: member(job, hasty) and member(job))
    return member(steps[-1]) if len(steps) > 1 else None
