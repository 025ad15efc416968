"""`xgb-conformance explain`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from conformance.cli.options import FILE
from refimpl.errors import InvalidInput


@click.command()
@click.argument("case", type=FILE)
@click.option(
    "--out",
    metavar="FILE.html",
    type=FILE,
    help="Write a page with the trees drawn and the gains plotted, instead of printing.",
)
@click.option("--full", is_flag=True, help="Show every round, node and row of a large case.")
def explain(case: Path, out: Path | None, full: bool) -> None:
    """Show where each number of a case's trees comes from.

    CASE is a YAML file, or the id of a shipped case.

    \b
    Examples:
      xgb-conformance explain drug-dosage
      xgb-conformance explain item-preknowledge --out solution.html
    """
    from rich.console import Console

    from conformance.cases import find_cases, load_case
    from conformance.explain import html, terminal
    from conformance.explain.solution import solve
    from conformance.explain.working import Limits
    from conformance.files import refuse_foreign, write_atomically
    from conformance.views.pages import signature

    if out and out.suffix.lower() not in (".html", ".htm"):
        raise InvalidInput(f"{out}: --out takes the name of a page, ending in .html")
    if out:
        refuse_foreign(out, signature("explain"))
    if not case.exists():
        case = next((path for path in find_cases() if path.stem == str(case)), case)
    limits = Limits()
    if full:
        unlimited = ("rounds", "trees", "nodes", "searches", "rows", "probes")
        limits = replace(limits, **dict.fromkeys(unlimited, sys.maxsize))
    solution = solve(load_case(case), limits)
    if out:
        write_atomically(out, html.render(solution))
        click.echo(f"Wrote {click.format_filename(out)}")
    else:
        terminal.show(solution, Console())
