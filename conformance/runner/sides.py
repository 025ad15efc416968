"""Which side of a change between releases an implementation is on, going by its answers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from conformance.cases import Case, find_cases, load_case
from conformance.implementations.connection import Connection
from conformance.implementations.declaration import Declaration
from conformance.job import Job
from conformance.report.outcome import KNOWN_FAILURES, Criteria, Outcome
from conformance.rules import level_of
from conformance.runner.batches import Patience
from conformance.runner.trials import Trials
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import RELEASES, Release, between
from refimpl.trainer import fit

# An adapter that names no release follows the newest of its day, and 3.4 was the first of those.
OLDEST_UNNAMED = "3.4"
SEARCHED_EXAMPLES = 50  # where no case tells the releases apart
CONVERGING_ROUNDS, FEW_ROWS = 30, 12


def judged_by(release: Release, job: Case | Job, connection: Connection) -> Outcome:
    """By any release, or a variation of one. Of a case, only the job counts.

    It must be trained as that release trains it, or be refused as it refuses it.
    """
    connection.follow(release)
    if isinstance(job, Job):
        return Trials(connection).example("example", job, lambda _: False)
    try:
        expectation = None if trains(job, release) else "rejected"
    except Unsupported as gap:
        return Outcome(job.id, "case", unjudged="skipped", reason=str(gap))
    bare = job.model_copy(update={"releases": None, "expectation": expectation})
    return Trials(connection).case(bare, lambda _: False)


def trains(case: Case, release: Release) -> bool:
    """Whether the case's job is valid in this release."""
    try:
        job = case.model_copy(update={"expectation": None}).job(release)
        fit(job.params, job.data, 0, release)
    except InvalidInput:
        return False
    return True


def misfit(outcome: Outcome) -> int:
    """0 for a right answer, 1 for one that is only equivalent, and 2 for a wrong one."""
    findings = outcome.judgement.findings
    broken = {each.rule for each in findings if not each.defect} - {KNOWN_FAILURES}
    return max((2 if level_of(rule) == "equivalent" else 1 for rule in broken), default=0)


def telling_cases(releases: Iterable[Release]) -> list[Case]:
    """The shipped cases that hold for some of these releases, and not for all."""
    releases = list(releases)
    return [case for case in _limited_cases() if len(set(map(case.applies_to, releases))) > 1]


@cache
def _limited_cases() -> list[Case]:
    limited = re.compile(rb"^releases:", re.MULTILINE)  # much quicker than loading every case
    return [load_case(path) for path in find_cases() if limited.search(path.read_bytes())]


def needs_release(declared: Declaration) -> bool:
    """A runtime needs none: each file names its own."""
    return not declared.names_release and "train" in declared.capabilities.operations


def with_release(connection: Connection) -> Declaration:
    """The declaration, once the connection follows the one release that judges the whole run."""
    if needs_release(connection.declaration):
        connection.follow(_best_fit(connection))
    return connection.declaration


def _best_fit(connection: Connection) -> Release:
    """Each job is judged by every release, so that a fault which all of them see tips nothing.

    The jobs depend on `hello` alone, so a rerun of one case finds the same release.
    """
    names = between(OLDEST_UNNAMED, None)
    # The newest comes first, and wins a tie.
    leaders = [each for each in reversed(RELEASES.values()) if each.name in names]
    patience = Patience()
    for jobs in _tests(connection.declaration, leaders):
        misfits = dict.fromkeys(leaders, 0)
        for job in jobs:
            outcomes = {release: judged_by(release, job, connection) for release in leaders}
            if not all(patience.lasts_after(each, Criteria()) for each in outcomes.values()):
                return min(leaders, key=misfits.__getitem__)
            if not any(each.unjudged for each in outcomes.values()):
                misfits = {each: misfits[each] + misfit(outcomes[each]) for each in leaders}
        leaders = [each for each in leaders if misfits[each] == min(misfits.values())]
        if len(leaders) == 1:
            break
    return leaders[0]


def _tests(declared: Declaration, releases: list[Release]) -> Iterator[Sequence[Case | Job]]:
    """All the cases together and then, since they may need what was not declared, examples."""
    yield telling_cases(releases)
    yield from ([job] for job in _telling_examples(declared, releases))


def _telling_examples(declared: Declaration, releases: list[Release]) -> Iterator[Job]:
    """Generated jobs on which the reference's own predictions depend on the release."""
    from conformance.generators import generate  # imports Hypothesis

    capabilities = declared.following(releases[-1]).capabilities
    for example in generate(capabilities, releases[-1], SEARCHED_EXAMPLES, seed=0):
        for job in filter(lambda job: not capabilities.obstacle(job), _with_small_gains(example)):
            try:
                models = [fit(job.params, job.data, job.rounds, each) for each in releases]
            except (InvalidInput, Unsupported):
                continue
            first, *others = (model.margins(job.data.rows) for model in models)
            if not all(np.array_equal(first, each, equal_nan=True) for each in others):
                yield job


def _with_small_gains(job: Job) -> list[Job]:
    """The minimum gain bears on every trainer, yet few examples come near it. These do."""
    heavy_penalty = replace(job.params, reg_lambda=2.0**40)
    converging = [replace(job, rounds=CONVERGING_ROUNDS)] * (len(job.data) <= FEW_ROWS)
    return [job, replace(job, params=heavy_penalty), *converging]
