"""The suite as tests in your own pytest run.

from conformance.testing import conformance_tests

test_conformance = conformance_tests(MyAdapter())
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from conformance.api import File, as_paths
from conformance.capabilities import Capabilities
from conformance.implementations.connection import TIMEOUT, Connection, Target
from conformance.implementations.registry import OFFICIAL
from conformance.replies import BadReply
from conformance.report.record import Report
from conformance.report.tally import Tally
from conformance.report.wording import described, first_gaps, preface
from conformance.rules import Level
from conformance.runner import known
from conformance.runner.batches import Batch, Cases, outcomes
from conformance.runner.options import Options
from conformance.runner.reproducers import Reproducers
from conformance.runner.run import subject_of
from conformance.runner.sides import with_release
from conformance.runner.trials import Trials
from conformance.text import printable
from refimpl.errors import InvalidInput


def conformance_tests(
    implementation: Any = OFFICIAL,
    paths: File | Iterable[File] = (),
    *,
    command: str | None = None,
    operations: str | Iterable[str] = ("train",),
    level: Level = "faithful",
    examples: int = 0,
    seed: int = 0,
    known_failures: File | None = None,
    timeout: float = TIMEOUT,
) -> Callable[..., None]:
    """A parametrized test function: one test for each case, and one for the generated examples.

    `operations` picks the shipped cases: "train", "predict" (the saved models) or both. A known
    failure is an xfail. A case that cannot be proved fails if `paths` names it, and is skipped
    otherwise.
    """
    options = Options(
        Target(implementation, command, timeout),
        paths=as_paths(paths),
        level=level,
        examples=examples,
        seed=seed,
        known_failures=None if known_failures is None else Path(known_failures),
    )
    chosen = frozenset([operations] if isinstance(operations, str) else operations)
    if not chosen or chosen - {"train", "predict"}:
        raise InvalidInput(f"the operations are train, predict or both, not {sorted(chosen)}")
    wanted = Capabilities(operations=chosen)
    session = _Session(options)
    work: dict[str, list[Batch]] = {case.id: [Cases([case])] for case in options.cases(wanted)}
    if examples:
        work["generated-examples"] = options.generated(wanted)
    if options.criteria.known.must_declare:
        work["must-declare"] = []

    @pytest.mark.parametrize("name", work)
    def test(name: str, request: pytest.FixtureRequest) -> None:
        _conclude(session.report(work[name], request.config))

    return test


@dataclass
class _Session:
    """One connection for all the tests, opened by the first of them."""

    options: Options
    connection: Connection | None = None
    refusal: str | None = None

    def report(self, batches: list[Batch], config: pytest.Config) -> Report:
        connection, options = self._connected(config), self.options
        trials, tally = Trials(connection), Tally(options.criteria, connection.declaration.newer)
        for outcome in outcomes(batches, trials, options.criteria, jobs=1):
            if tally.add(outcome) == "failed":
                break
        declared = connection.declaration
        subject = subject_of(options, declared)
        if not batches:
            tally.add_declaration(known.declared(subject))
        return tally.report(subject, Reproducers(options, trials, declared.release).example)

    def _connected(self, config: pytest.Config) -> Connection:
        if self.connection is None:
            self.connection = Connection(self.options.target)
            config.add_cleanup(self.connection.close)
            try:
                with_release(self.connection)
            except BadReply as error:
                self.refusal = printable(f"hello: {error}\n{self.connection.stderr}")
        if self.refusal:
            pytest.fail(self.refusal, pytrace=False)
        return self.connection


def _conclude(report: Report) -> None:
    if report.verdict == "fail":
        example = report.groups[0].example
        lines = [*map(described, report.findings), example.stderr]
        generated = "example" in report.sources
        lines.append(example.case_text or "" if generated else f"rerun: {example.command}")
        pytest.fail(printable("\n".join(filter(None, lines))), pytrace=False)
    gaps = first_gaps(report)
    if any(gap.decisive for gap in report.unproved):
        pytest.fail(
            printable("\n".join([preface(report), "unproved:", *gaps]).strip()), pytrace=False
        )
    if report.counts.passed or not report.counts.total:
        return
    notes = [note for result in report.results for note in result.notes]
    remarks = [*gaps, *notes, *report.unsupported]
    if report.counts.known:
        excuses = [each.known or each.defect for one in report.results for each in one.findings]
        pytest.xfail(printable(next(filter(None, excuses), "a known failure")))
    pytest.skip(printable(remarks[0] if remarks else "nothing could be decided"))
