"""`xgb-conformance record`."""

from pathlib import Path

import click

from refimpl.errors import InvalidInput


@click.command()
@click.argument(
    "cases", metavar="CASE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--force", is_flag=True, help="Overwrite an expectation that is not xgboost's.")
def record(cases: tuple[Path, ...], force: bool) -> None:
    """Fill in `expect` from the installed official xgboost.

    Comments and the rest of each file stay as they are. A folder stands for the cases in it.

    \b
    Example:
      xgb-conformance record my-bug.yaml
    """
    from conformance.cases import find_cases
    from conformance.cases.recording import record_case

    problems = []
    for path in find_cases(cases):
        try:
            click.echo(f"{'Recorded' if record_case(path, force) else 'Unchanged'}: {str(path)!r}")
        except InvalidInput as problem:
            problems.append(str(problem))
    if problems:
        raise InvalidInput("\n".join(problems))
