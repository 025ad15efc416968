"""`xgb-conformance audit`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from rich.console import Console

from conformance.auditing.columns import from_table
from conformance.auditing.parameters import read_parameters, sort_out
from conformance.auditing.run import run_audit
from conformance.auditing.source import read_source
from conformance.cli.options import FILE, given_params, report_folder
from conformance.report import terminal
from conformance.report.files import make_folder, write_report
from conformance.tables import Table, read_table
from refimpl.arrays import Floats
from refimpl.data import Dataset
from refimpl.errors import InvalidInput


@click.command()
@click.argument("model", type=FILE)
@click.argument("data", type=FILE)
@click.option(
    "--label",
    required=True,
    multiple=True,
    metavar="COLUMN",
    help="The column to predict. Repeat it for several targets.",
)
@click.option("--label-upper", metavar="COLUMN", help="For survival:aft: the upper bound.")
@click.option("--weight", metavar="COLUMN", help="A column of row weights.")
@click.option("--base-margin", multiple=True, metavar="COLUMN", help="Once for each output.")
@click.option("--group", metavar="COLUMN", help="For ranking: a column of query ids.")
@click.option("--drop", multiple=True, metavar="COLUMN", help="A column that is not a feature.")
@click.option("--missing", type=float, metavar="NUMBER", help="A value that stands for missing.")
@click.option("--params", type=FILE, help="YAML, JSON or the output of save_config.")
@click.option("--param", multiple=True, metavar="KEY=VALUE", help="Overrides --params.")
@click.option(
    "--release",
    metavar="X.Y",
    help="The xgboost that trained the model.  [default: the one that saved it]",
)
@report_folder
def audit(
    model: Path,
    data: Path,
    label: tuple[str, ...],
    label_upper: str | None,
    weight: str | None,
    base_margin: tuple[str, ...],
    group: str | None,
    drop: tuple[str, ...],
    missing: float | None,
    params: Path | None,
    param: tuple[str, ...],
    release: str | None,
    out: Path,
) -> None:
    """Check a model against its training data and parameters.

    MODEL is a saved model (JSON or UBJSON) or a JSON dump, and DATA is CSV or Parquet. Exit
    status: 0 every tree fits, 1 one does not, 2 bad input or no verdict.

    \b
    Example:
      xgb-conformance audit model.json train.csv --label churned \\
          --param eta=0.1 --param max_depth=4
    """
    given = sort_out(read_parameters(params or {}) | read_parameters(given_params(param)))
    source = read_source(model)
    make_folder(out)
    table = read_table(data, label[0])
    free = table.other_columns(*label, label_upper, weight, *base_margin, group, *drop)
    features = from_table(table, free, source.model, given.missing if missing is None else missing)
    place = table.frame.index.name or "row"
    try:
        labels = table.numbers([*label, *filter(None, [label_upper])], complete=True)
        dataset = Dataset.of(
            features.rows,
            labels,
            None if weight is None else table.numbers([weight], complete=True)[:, 0],
            _optional(table, base_margin),
            categorical=features.categorical,
        )
        if group is not None:
            dataset = _grouped(dataset, table, group)
        report = run_audit(
            source,
            features,
            dataset,
            given,
            release,
            lambda row: f"{place} {table.frame.index[row]}",
        )
    except InvalidInput as error:
        if error.row is None:
            raise
        raise table.error(error.row, str(error).partition(": ")[2] or str(error)) from None
    write_report(report, out)
    terminal.show(report, Console(), out)
    sys.exit(report.exit_status)


def _optional(table: Table, names: Sequence[str]) -> Floats | None:
    return table.numbers(names, complete=True) if names else None


def _grouped(data: Dataset, table: Table, name: str) -> Dataset:
    """With the sizes of the runs of equal query ids, and one weight for each run."""
    ids = table.column(name).factorize()[0]  # numbered in the order in which they first appear
    if (ids < 0).any():
        raise table.error(int(ids.argmin()), f"column {name!r:.80} has no value")
    if (back := np.diff(ids) < 0).any():
        raise table.error(int(back.argmax()) + 1, "the rows of a query must stand together")
    sizes, weights = np.bincount(ids), data.weights
    if weights is not None:
        weights = weights[np.cumsum(sizes) - sizes]
        if (other := weights[ids] != data.weights).any():
            raise table.error(int(other.argmax()), "the rows of a query must have one weight")
    return replace(data, groups=sizes, weights=weights)
