"""Options that several commands share."""

from pathlib import Path
from typing import Any

import click

from conformance.cli import DEFAULT_OUT
from conformance.document import plain_scalar
from refimpl.errors import InvalidInput

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
report_folder = click.option(
    "--out",
    type=FOLDER,
    default=DEFAULT_OUT,
    show_default=True,
    metavar="FOLDER",
    help="Receives report.json, report.html, junit.xml and summary.md.",
)


def given_params(pairs: tuple[str, ...]) -> dict[str, Any]:
    params: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value):
            raise InvalidInput(f"--param takes KEY=VALUE, not {pair!r}")
        if key in params:
            raise InvalidInput(f"--param gives {key!r} twice")
        params[key] = plain_scalar(value)
    return params
