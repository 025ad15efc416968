"""`conformance.check`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from conformance.implementations.connection import TIMEOUT, Target
from conformance.implementations.registry import OFFICIAL
from conformance.report.files import remove_report
from conformance.report.record import Report
from conformance.rules import Level
from conformance.runner.options import Options
from conformance.runner.run import INTERRUPTED, run

File: TypeAlias = str | PathLike[str]


def check(
    implementation: Any = OFFICIAL,
    paths: File | Iterable[File] = (),
    *,
    command: str | None = None,
    level: Level = "faithful",
    examples: int | None = None,
    seed: int = 0,
    known_failures: File | None = None,
    known_defects: bool = True,
    rules: str | Iterable[str] = (),
    timeout: float = TIMEOUT,
    jobs: int | None = None,
    exit_first: bool = False,
    out: File | None = None,
) -> Report:
    """Judge an implementation, as `xgb-conformance check` does. Files are written only to `out`.

    `implementation` is an adapter, its class, a built-in name or "module:object". A `command`
    takes its place.
    """
    paths = as_paths(paths)
    if out is not None:
        remove_report(Path(out), paths)
    options = Options(
        target=Target(implementation, command, timeout),
        paths=paths,
        level=level,
        examples=examples,
        seed=seed,
        known_failures=None if known_failures is None else Path(known_failures),
        rules=[rules] if isinstance(rules, str) else list(rules),
        jobs=jobs,
        exit_first=exit_first,
        excuse=known_defects,
        out=None if out is None else Path(out),
    )
    report = run(options)
    if report.stopped == INTERRUPTED:
        raise KeyboardInterrupt
    return report


def as_paths(given: File | Iterable[File]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))
