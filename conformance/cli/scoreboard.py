"""`xgb-conformance scoreboard`."""

from pathlib import Path

import click

from refimpl.errors import InvalidInput


@click.command()
@click.argument("reports", metavar="REPORT.json...", nargs=-1, required=True, type=click.Path())
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="report",
    show_default=True,
    help="A folder for scoreboard.html and scoreboard.md, or one .html or .md file.",
)
@click.option(
    "--independent",
    multiple=True,
    metavar="NAME",
    help="An implementation that never claimed to be XGBoost, and so differs rather than fails. "
    "LightGBM, scikit-learn and Forust are taken as such.",
)
def scoreboard(reports: tuple[str, ...], out: Path, independent: tuple[str, ...]) -> None:
    """Put several reports in one table, by the topics of the specification.

    The table is printed as Markdown too. The exit status is 0, whatever the verdicts.

    \b
    Example:
      xgb-conformance scoreboard official/report.json mine/report.json --out board
    """
    from conformance.files import refuse_foreign, remove_ours, write_atomically
    from conformance.report.record import Report
    from conformance.scoreboard import SIGNATURES, Scoreboard

    paths = (
        [out] if out.suffix in SIGNATURES else [out / f"scoreboard{each}" for each in SIGNATURES]
    )
    try:
        loaded = [Report.load(path) for path in reports]
    finally:  # bad input must not leave old verdicts behind
        for path in paths:
            remove_ours(path, SIGNATURES[path.suffix])
    for path in paths:
        refuse_foreign(path, SIGNATURES[path.suffix])
    if unknown := set(independent) - {report.subject.name for report in loaded}:
        raise InvalidInput(f"--independent: no report is about {min(unknown)!r}")
    board = Scoreboard.of(loaded, independent)
    texts = {".html": board.html(), ".md": board.markdown()}
    for path in paths:
        write_atomically(path, texts[path.suffix])
        click.echo(f"Wrote {click.format_filename(path)}", err=True)
    click.echo(texts[".md"], nl=False)
