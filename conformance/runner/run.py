"""A whole run: hello, cases, generated examples, and the report."""

import platform
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any

from conformance.implementations.connection import Connection
from conformance.implementations.declaration import Declaration
from conformance.repeatable import unrepeatable
from conformance.replies import BadReply
from conformance.report.files import make_folder, write_report
from conformance.report.outcome import Outcome
from conformance.report.record import Report, Subject
from conformance.report.tally import Tally
from conformance.runner import known
from conformance.runner.batches import Patience, outcomes
from conformance.runner.options import Options
from conformance.runner.reproducers import Reproducers
from conformance.runner.sides import needs_release, with_release
from conformance.runner.trials import Trials
from refimpl.releases import NEWEST

INTERRUPTED = "it was interrupted"
NEWEST_NEEDS_PYTHON = (3, 12)  # as every xgboost from 3.3 does

Progress = Callable[[int, int], None]  # jobs done, and in all


def run(options: Options, progress: Progress = lambda done, total: None) -> Report:
    """Ctrl-C ends the run, and the report holds what was judged until then."""
    _ = options.named  # bad input is refused before the adapter starts
    tally = Tally(options.criteria)
    listing = options.write_known_failures
    recorder = known.Recorder(listing, options.criteria) if listing else None
    if options.out:
        make_folder(options.out)
    with Connection(options.target) as connection:
        trials, declared = Trials(connection, options.excuse), None
        try:
            declared = connection.declaration  # for the report, should what follows be interrupted
            declared = with_release(connection)
            tally.newer = declared.newer
            tally.add_declaration(known.declared(subject_of(options, declared)))
            stopped = _judge_all(options, trials, tally, recorder, progress)
        except BadReply as error:  # any other request's becomes an outcome
            tally.add_failed_start(trials.unanswered(Outcome("hello", "case"), error))
            stopped = "the adapter gave no valid reply to hello"
        except KeyboardInterrupt:
            stopped = INTERRUPTED

        try:
            report = _report(options, trials, tally, declared, stopped)
        except KeyboardInterrupt:  # while shrinking
            report = _report(options, trials, tally, declared, INTERRUPTED)
    if recorder and not report.stopped:
        recorder.write(report)
    return report


def _report(
    options: Options,
    trials: Trials,
    tally: Tally,
    declared: Declaration | None,
    stopped: str | None,
) -> Report:
    reproducers = Reproducers(options, trials, declared.release if declared else NEWEST)
    if stopped == INTERRUPTED:
        reproducers.shrinks = 0
    notes = list(declared.notes if declared else ())
    if declared and options.target.official and sys.version_info < NEWEST_NEEDS_PYTHON:
        notes.insert(0, _old_python(declared.version))
    if declared and options.generated(declared.capabilities) and (note := unrepeatable()):
        notes.append(note)
    subject = subject_of(options, declared)
    report = tally.report(subject, reproducers.example, notes, stopped, options.seed)
    if options.out:
        write_report(report, options.out, reproducers.files)
    return report


def _old_python(version: str) -> str:
    needed = ".".join(map(str, NEWEST_NEEDS_PYTHON))
    return (
        f"This is xgboost {version}, not the newest: Python {platform.python_version()} cannot "
        f"install xgboost {NEWEST.name}, which needs Python {needed} or newer."
    )


def _judge_all(
    options: Options,
    trials: Trials,
    tally: Tally,
    recorder: known.Recorder | None,
    progress: Progress,
) -> str | None:
    """Returns why it stopped early, if it did."""
    batches = options.batches(trials.connection.declaration.capabilities)
    total, patience = sum(map(len, batches)), Patience()
    with closing(outcomes(batches, trials, options.criteria, options.processes)) as results:
        for done, outcome in enumerate(results, 1):
            status = tally.add(outcome)
            if recorder:
                recorder.add(outcome)
            progress(done, total)
            if done < total and options.exit_first and status == "failed":
                return "-x was given, and a job failed"
            if done < total and not patience.lasts_after(outcome, options.criteria):
                return f"the adapter gave no valid reply {patience.in_all} times"
    if not options.paths:
        tally.add_unexpected_passes()
    return None


def subject_of(options: Options, declared: Declaration | None) -> Subject:
    if declared is None:
        name = options.target.command or options.target.name or "the adapter"
        return Subject(name=name, release=NEWEST.name)
    keys = ("operations", "objectives", "tree_methods", "params", "supports")
    lists: dict[str, Any] = {key: sorted(getattr(declared.capabilities, key)) for key in keys}
    return Subject(
        name=declared.name,
        version=declared.version,
        release=declared.release.name,
        release_found=needs_release(declared),
        limits=dict(declared.capabilities.limits),
        **lists,
    )
