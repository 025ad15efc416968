"""`xgb-conformance new`."""

from pathlib import Path

import click

from conformance.cli.options import FILE, given_params
from conformance.shell import command_line
from refimpl.errors import InvalidInput


@click.command()
@click.argument("case", metavar="CASE.yaml", type=FILE)
@click.option("--data", required=True, type=click.Path(path_type=Path), help="CSV or Parquet.")
@click.option("--label", required=True, metavar="COLUMN", help="The column to predict.")
@click.option("--weight", metavar="COLUMN", help="A column of row weights.")
@click.option("--drop", multiple=True, metavar="COLUMN", help="A column that is not a feature.")
@click.option("--param", multiple=True, metavar="KEY=VALUE", help="A parameter of xgboost.")
@click.option("--rounds", type=click.IntRange(min=1), default=10, show_default=True)
def new(
    case: Path,
    data: Path,
    label: str,
    weight: str | None,
    drop: tuple[str, ...],
    param: tuple[str, ...],
    rounds: int,
) -> None:
    """Make a case from a table of data.

    A small table is copied into the case, and a large one is referred to.

    \b
    Example:
      xgb-conformance new my-bug.yaml --data rows.csv --label y \\
          --param tree_method=exact --param max_depth=2 --rounds 3
    """
    from conformance.cases.drafting import draft_case
    from conformance.cases.load import SUFFIXES
    from conformance.files import write_atomically

    if case.suffix.lower() not in SUFFIXES:
        raise InvalidInput(f"{case}: the name of a case must end in .yaml")
    if case.exists():
        raise InvalidInput(f"{case} exists already; choose another name or remove it")
    write_atomically(case, draft_case(case, data, label, weight, drop, given_params(param), rounds))
    name = command_line([str(case)])
    click.echo(f"Wrote {name}. Fill in its expectation with: xgb-conformance record {name}")
