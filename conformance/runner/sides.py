"""Which side of a change between releases an implementation is on, going by its answers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain

from conformance.cases import Case, find_cases, load_case
from conformance.implementations.connection import Connection
from conformance.implementations.declaration import Declaration
from conformance.job import UNNAMED_RELEASES, Job
from conformance.report.outcome import KNOWN_FAILURES, Criteria, Outcome
from conformance.rules import level_of
from conformance.runner.batches import Patience
from conformance.runner.trials import Trials
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import RELEASES, Release
from refimpl.trainer import fit

EXAMPLES = 200  # at most, where the cases need what was not declared and leave a tie
HOPELESS = 50  # the misfit of a trainer that fails in any release, and is not worth more examples
CONVERGING_ROUNDS, FEW_ROWS = 30, 12


def judged_by(release: Release, job: Case | Job, trials: Trials) -> Outcome:
    """By any release, or a variation of one. Of a case, only the job counts.

    It must be trained as that release trains it, or be refused as it refuses it.
    """
    trials.connection.follow(release)
    if isinstance(job, Job):
        return trials.example("example", job, lambda _: False)
    try:
        expectation = None if trains(job, release) else "rejected"
    except Unsupported as gap:
        return Outcome(job.id, "case", unjudged="skipped", reason=str(gap))
    bare = job.model_copy(update={"releases": None, "expectation": expectation})
    return trials.case(bare, lambda _: False)


def trains(case: Case, release: Release) -> bool:
    """Whether the case's job is valid in this release, and the reference follows it there."""
    try:
        job = case.model_copy(update={"expectation": None}).job(release)
        fit(job.params, job.data, 0, release)
    except (InvalidInput, Unsupported):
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
    # The oldest wins a tie, so that a new release changes no verdict of an adapter that it fits.
    misfits = {each: 0 for each in RELEASES.values() if each.name in UNNAMED_RELEASES}
    cases, patience, trials = telling_cases(misfits), Patience(), Trials(connection)
    examples = _examples(connection.declaration.following(next(iter(misfits))))
    for done, job in enumerate(chain[Case | Job](cases, examples), 1):
        outcomes = {release: judged_by(release, job, trials) for release in misfits}
        if not all(patience.lasts_after(each, Criteria()) for each in outcomes.values()):
            break
        if not any(each.unjudged for each in outcomes.values()):
            misfits = {each: misfits[each] + misfit(outcomes[each]) for each in misfits}
        least, runner_up, *_ = sorted(misfits.values())
        if done >= len(cases) and (least < runner_up or least > HOPELESS):
            break
    return min(misfits, key=misfits.__getitem__)


def _examples(declared: Declaration) -> Iterator[Job]:
    """The minimum gain bears on every trainer, yet few examples come near it. Their variants do."""
    from conformance.generators import generate  # imports Hypothesis

    for job in generate(declared.capabilities, declared.release, EXAMPLES, seed=0):
        yield job
        yield replace(job, params=replace(job.params, reg_lambda=2.0**40))
        if len(job.data) <= FEW_ROWS:
            yield replace(job, rounds=CONVERGING_ROUNDS)
