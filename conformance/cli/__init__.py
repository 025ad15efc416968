"""The command line. Each command is a module of this package, imported when it is called."""

import io
import os
import sys
import traceback
import warnings
from argparse import ArgumentParser
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from conformance.text import printable
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats.newer import NewerReleaseWarning

COMMANDS = ("check", "new", "record", "export", "audit", "explain", "releases", "scoreboard")
REPORTING = ("check", "audit")  # those that write a report to --out
DEFAULT_OUT = "report"
HELP = ("-h", "--help")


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

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] in REPORTING and not (ctx.resilient_parsing or set(args) & set(HELP)):
            _remove_last_report(args[1:])
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Python, click and rich all exit with 1 after an error. Here that is a verdict."""
        try:
            return super().main(*args, **kwargs)
        except SystemExit as end:
            if end.code != 1 or end.__context__ is None:
                raise
            _give_up(f"Error: {end.__context__!r}")
        except OSError as error:  # such as a full stdout
            _give_up(f"Error: {error}")
        except Exception:
            _give_up(traceback.format_exc())

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (InvalidInput, Unsupported) as error:
            raise _Refused(printable(str(error))) from None
        except KeyboardInterrupt:  # click would exit with 1, which is a verdict here
            raise _Refused("interrupted") from None
        except EOFError:  # likewise
            _give_up(traceback.format_exc())


def _remove_last_report(words: list[str]) -> None:
    """It finds --out by itself, since click gives up at the first mistake."""
    from conformance.report.files import remove_report

    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--out", nargs="?", default=DEFAULT_OUT)
    given, others = parser.parse_known_args(words)
    if given.out is not None:
        remove_report(Path(given.out), map(Path, filter(None, others)))


def _give_up(message: str) -> NoReturn:
    with suppress(OSError):
        click.echo(printable(message), err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and change the status
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": HELP})
@click.version_option(package_name="xgb-conformance")
def main() -> None:
    """The conformance suite for XGBoost.

    Exit status: 0 conforms, 1 does not, 2 bad usage, bad input, an error or nothing judged,
    3 nothing wrong was found, but part is unproved.
    """
    warnings.simplefilter("ignore", NewerReleaseWarning)  # the report says it
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write to a pipe, such as a CI log, in its legacy code page.
        encoding = "utf-8" if sys.platform == "win32" else None
        sys.stdout.reconfigure(encoding=encoding, errors="replace")  # not every terminal has ✓ or γ
