"""The command line. Each command is a module of this package, imported when it is called."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from conformance.text import printable
from refimpl.errors import InvalidInput, Unsupported

COMMANDS = ("check", "new", "record", "export", "audit", "explain", "scoreboard")


class _Refused(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (InvalidInput, Unsupported) as error:
            raise _Refused(printable(str(error))) from None
        except KeyboardInterrupt:  # click would exit with 1, which is a verdict here
            raise _Refused("interrupted") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="xgb-conformance")
def main() -> None:
    """The conformance suite for XGBoost.

    Exit status: 0 conforms, 1 does not, 2 bad usage, bad input or nothing judged,
    3 nothing wrong was found, but part is unproved.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has ✓ or γ
