"""`xgb-conformance check`."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from conformance.cli.options import FILE, report_folder
from conformance.cli.progress import progress
from conformance.cli.target import implementation, target_of
from conformance.report import terminal
from conformance.rules import rules
from conformance.runner.options import EXAMPLES, Options
from conformance.runner.run import run
from conformance.text import printable


@click.command()
@click.argument("paths", nargs=-1, metavar="[CASE_OR_FOLDER]...", type=click.Path(path_type=Path))
@implementation
@click.option(
    "--level",
    type=click.Choice(["faithful", "equivalent"]),
    default="faithful",
    show_default=True,
    help="The verdict that sets the exit status.",
)
@click.option(
    "--examples",
    type=click.IntRange(0),
    metavar="N",
    help=f"Generated examples.  [default: {EXAMPLES}, or none when paths are given]",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Seed of the generated examples.")
@click.option("--known-failures", type=FILE, help="YAML of case or rule ids, with reasons.")
@click.option(
    "--write-known-failures",
    type=FILE,
    help="List this run's failures in that form, and what it supports.",
)
@click.option(
    "--known-defects/--no-known-defects",
    "excuse",
    default=True,
    help="Whether official xgboost's known defects are excused, as they are by default.",
)
@click.option("--rule", "rules", multiple=True, metavar="ID", help="Only this rule. Repeatable.")
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes.  [default: the cores for a built-in implementation, else 1]",
)
@click.option("-x", "exit_first", is_flag=True, help="Stop at the first failure.")
@click.option("-v", "--verbose", is_flag=True, help="Give each rule a line of its own.")
@report_folder
def check(
    impl: str | None,
    command: str | None,
    timeout: float,
    verbose: bool,
    **given: Any,
) -> None:
    """Judge a trainer or a runtime against the specification.

    Without paths, it runs the shipped cases and then generated examples. A path is a case, a
    folder of cases, or a saved model (.json, .ubj) for a runtime to score. The smallest example
    of each failure is saved under failures/, beside the report.

    Exit status: 0 conforms, 1 does not, 2 bad input or nothing judged, 3 nothing wrong was found,
    but part of what the paths name is unproved, or rules moved in a release newer than the table.

    \b
    Examples:
      xgb-conformance check
      xgb-conformance check --command "node trainer.js" --level equivalent
      xgb-conformance check my-case.yaml --impl my_package:Adapter
    """
    options = Options(target_of(impl, command, timeout), **_with_all_rules(given))
    with _terminated_as_interrupted(), progress("checking") as advance:
        report = run(options, advance)
    terminal.show(report, Console(), given["out"], verbose)
    if (listing := options.write_known_failures) and report.stopped:
        click.echo(printable(f"{listing} was not written: the run ended early"), err=True)
    sys.exit(report.exit_status)


def _with_all_rules(given: dict[str, Any]) -> dict[str, Any]:
    """In `--rule A B`, click takes B for a path."""
    if not given["rules"]:
        return given
    more = [path for path in given["paths"] if str(path) in rules() and not path.exists()]
    paths = [path for path in given["paths"] if path not in more]
    return given | {"paths": paths, "rules": [*given["rules"], *map(str, more)]}


@contextmanager
def _terminated_as_interrupted() -> Iterator[None]:
    """A CI job that is cancelled still gets its report, and leaves no adapter behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)
