"""What may notice a mutant. A killer has a name, and running it gives a result.

The result is FAILED, or else says how much was judged. The product is imported inside the
functions, so that they see a mutated import of it.
"""

import pytest

from tests.mutation.mutants import ROOT

FAILED = "failed"


def case_names():
    """All cases and saved models under the newest release, and under others those that name it.

    The cases of size are left out: they take seconds, and aim at no line of the reference.
    """
    from conformance.cases import find_cases, load_case
    from conformance.rules import SIZE_CASES
    from conformance.runtimes.cases import COLLECTION, RECORD
    from refimpl.releases import NEWEST, RELEASES

    names = [(NEWEST.name, path) for path in sorted(COLLECTION.glob(f"*{RECORD}"))]
    for case in (load_case(path) for path in find_cases() if path.parent != SIZE_CASES):
        releases = RELEASES.values() if case.releases else [NEWEST]
        names += [(release.name, case.path) for release in releases if case.applies_to(release)]
    return [f"{release} {path.relative_to(ROOT)}" for release, path in names]


def run_case(name):
    """FAILED unless `check --impl reference --no-known-defects` could still exit with 0."""
    from conformance.cases import load_case
    from conformance.implementations.connection import Connection, Target
    from conformance.implementations.reference import Reference
    from conformance.report.outcome import Criteria
    from conformance.runner.models import ModelTrials
    from conformance.runner.trials import Trials
    from conformance.runtimes.cases import RECORD, recorded_case

    release, path = name.split()
    with Connection(Target(Reference(release))) as connection:
        trials, criteria = Trials(connection, excuse=False), Criteria()
        if path.endswith(RECORD):
            outcome = ModelTrials(trials).saved(recorded_case(ROOT / path))
        else:
            outcome = trials.case(load_case(ROOT / path), explain=lambda _: False)
    failed = criteria.status(outcome, criteria.failures(outcome)) == "failed"
    if failed or outcome.unjudged == "undecided":
        return FAILED
    return outcome.unjudged, len(outcome.judgement.ties), len(outcome.judgement.undecided)


class Tests:
    """A pytest plugin that hands the collected tests to `work(names, run)`."""

    # OpenMP's threads do not outlive a fork.
    options = ("-p", "no:terminal", "-p", "no:cacheprovider", "-k", "not several_threads")

    def __init__(self, work):
        self.work = work

    def pytest_runtestloop(self, session):
        from tests.faults.fault import catches

        items = {item.nodeid: item for item in session.items}

        def run(name):
            if name not in items:  # a whole file
                return FAILED if pytest.main(["-x", *self.options, name]) else None
            catches.cache_clear()
            # With the session as the next item, its fixtures stay set up.
            session.ihook.pytest_runtest_protocol(item=items[name], nextitem=session)
            return FAILED if session.testsfailed else None

        self.work(list(items), run)
        return True
