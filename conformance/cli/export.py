"""`xgb-conformance export`."""

from pathlib import Path

import click

from conformance.cli.options import FOLDER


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
    from conformance.exporting import export_cases, export_models

    loaded = [load_case(path) for path in find_cases(cases)]
    export_cases(loaded, folder)
    if not cases:
        export_models(folder)
    click.echo(f"Wrote {len(loaded)} cases and the JSON Schemas to {str(folder)!r}")
