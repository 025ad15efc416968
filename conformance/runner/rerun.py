"""The command that shows a failure again."""

from pathlib import Path

from conformance.implementations.connection import TIMEOUT
from conformance.report.files import RERUN
from conformance.report.outcome import KNOWN_FAILURES
from conformance.report.record import Failure
from conformance.runner.options import Options
from conformance.shell import command_line


def rerun_command(options: Options, path: Path | None, failure: Failure) -> str:
    """It checks one file, or without one, repeats the run."""
    target = options.target
    words = ["xgb-conformance", "check", *map(_argument, [path] if path else options.paths)]
    if target.command is not None:
        words += ["--command", target.command]
    elif not target.official:
        words += ["--impl", target.name or _import_name(target.adapter)]
    if failure.level == options.level == "equivalent":
        words += ["--level", options.level]
    if failure.rule == KNOWN_FAILURES and options.known_failures:
        words += ["--known-failures", _argument(options.known_failures)]
    if target.timeout != TIMEOUT:
        words += ["--timeout", f"{target.timeout:g}"]
    if not options.excuse:
        words += ["--no-known-defects"]
    if not path and options.seed:
        words += ["--seed", str(options.seed)]
    if not path and options.examples is not None:
        words += ["--examples", str(options.examples)]
    if options.out:
        words += ["--out", _argument(options.out / RERUN)]
    return command_line(words)


def _argument(path: Path) -> str:
    here = Path.cwd()
    text = str(path.relative_to(here) if path.is_relative_to(here) else path)
    return f"./{text}" if text.startswith("-") else text


def _import_name(adapter: object) -> str:
    named = adapter if hasattr(adapter, "__qualname__") else type(adapter)
    return f"{named.__module__}:{getattr(named, '__qualname__', '')}"
