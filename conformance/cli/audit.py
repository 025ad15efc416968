"""`xgb-conformance audit`."""

import sys
from pathlib import Path

import click
from rich.console import Console

from conformance.auditing.parameters import read_given
from conformance.auditing.ref import read_ref
from conformance.auditing.run import run_audit
from conformance.auditing.source import read_source
from conformance.auditing.training import Roles, Training
from conformance.cli.options import FILE, given_params, report_folder
from conformance.report import terminal
from conformance.report.files import make_folder, write_report
from conformance.tables import read_table
from refimpl.builds import BUILDS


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
@click.option(
    "--build",
    type=click.Choice([each.name for each in BUILDS]),
    help="The build whose random stream drew its samples.  [default: any]",
)
@click.option("--ref", type=FILE, help="The rows of the ref= matrix that gave the cuts.")
@click.option("--show-values", is_flag=True, help="Describe a missing row by its values.")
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
    build: str | None,
    ref: Path | None,
    show_values: bool,
    out: Path,
) -> None:
    """Check a model against its training data and parameters.

    MODEL is a saved model (JSON or UBJSON) or a JSON dump, and DATA is CSV or Parquet. Exit
    status: 0 every tree fits, 1 one does not, 2 bad input or no verdict, 3 part is unproved.

    \b
    Example:
      xgb-conformance audit model.json train.csv --label churned \\
          --param eta=0.1 --param max_depth=4
    """
    source = read_source(model)
    given = read_given(source, params, given_params(param), {"missing": missing})
    make_folder(out)
    table = read_table(data, label[0])
    labels = label if label_upper is None else (*label, label_upper)
    roles = Roles(labels, weight, base_margin, group, drop)
    with table.placing_errors():
        training = Training.from_table(table, roles, source.model, given.missing)
        rows = read_ref(ref, training, source.model, weight, given.missing) if ref else None
        report = run_audit(source, training, given, release, rows, show_values, build)
    write_report(report, out)
    terminal.show(report, Console(), out)
    sys.exit(report.exit_status)
