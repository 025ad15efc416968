"""`xgb-conformance export`."""

import os
from pathlib import Path

import click

from conformance.cli.options import FOLDER
from conformance.files import is_ours
from refimpl.errors import InvalidInput

_CASE_SCHEMA = r'\{\s*"\$schema".*"ExpectedNode"'  # marks a folder as an earlier export


@click.command()
@click.argument("folder", type=FOLDER)
@click.argument("cases", metavar="[CASE_OR_FOLDER]...", nargs=-1, type=click.Path(path_type=Path))
def export(folder: Path, cases: tuple[Path, ...]) -> None:
    """Write the cases as plain JSON, for use without Python.

    FOLDER receives cases/ID.json, with the data inline and every parameter explicit, and the
    JSON Schemas of cases, requests, replies and the report under schemas/. Unless cases are named,
    it gets all shipped ones, and the saved models for runtimes under models/.

    \b
    Example:
      xgb-conformance export vendor/xgb-cases
    """
    from conformance.cases import find_cases, load_case
    from conformance.exporting import SCHEMAS, export_cases, export_models

    loaded = [load_case(path) for path in find_cases(cases)]
    if not is_ours(folder / "schemas" / "case.json", _CASE_SCHEMA):
        targets = [folder / "cases" / f"{case.id}.json" for case in loaded]
        targets += [folder / "schemas" / f"{name}.json" for name in SCHEMAS]
        targets += [] if cases else (folder / "models").glob("*")
        if taken := next(filter(os.path.lexists, targets), None):
            raise InvalidInput(f"{taken} is not from an earlier export: choose another folder")
    export_cases(loaded, folder)
    if not cases:
        export_models(folder)
    click.echo(f"Wrote {len(loaded)} cases and the JSON Schemas to {str(folder)!r}")
