"""The options that say which implementation to ask."""

from collections.abc import Callable

import click

from conformance.implementations.connection import TIMEOUT, Target
from conformance.implementations.registry import BUILT_IN, OFFICIAL

_IMPL = click.option(
    "--impl",
    metavar="NAME|MODULE:OBJECT",
    help=f"A Python adapter, or one of {', '.join(BUILT_IN)}.  [default: {OFFICIAL}]",
)
_COMMAND = click.option(
    "--command", metavar="CMD", help="A shell command that speaks the adapter protocol."
)
_TIMEOUT = click.option(
    "--timeout",
    type=float,
    default=TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="For each request.",
)


def implementation(function: Callable[..., None]) -> Callable[..., None]:
    return _IMPL(_COMMAND(_TIMEOUT(function)))


def target_of(impl: str | None, command: str | None, timeout: float) -> Target:
    if impl is not None and command is not None:
        raise click.UsageError("give --impl or --command, not both")
    if command is not None and not command.strip():
        raise click.UsageError("--command is empty")
    return Target(OFFICIAL if impl is None else impl, command, timeout)
