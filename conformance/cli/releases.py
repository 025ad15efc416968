"""`xgb-conformance releases`."""

import sys

import click

from conformance.cli.progress import progress
from conformance.cli.target import implementation, target_of
from conformance.runner.survey import Side, Survey, survey
from conformance.text import printable


@click.command()
@implementation
def releases(impl: str | None, command: str | None, timeout: float) -> None:
    """Show which behaviours of the table of releases an xgboost has.

    For each difference between two releases, it gives the side that the answers to the shipped
    cases take. Then it lists the cases that fail, and that none of these behaviours explains.

    Exit status: 0 all is as in its release, 1 something differs, 2 bad input, 3 something differs
    in a release that is newer than the table.

    \b
    Examples:
      xgb-conformance releases
      xgb-conformance releases --command "node trainer.js"
    """
    with progress("checking") as advance:
        found = survey(target_of(impl, command, timeout), advance)
    for line in _lines(found):
        click.echo(printable(line))
    if found.departures or found.unexplained:
        sys.exit(3 if found.declared.newer else 1)


def _lines(found: Survey) -> list[str]:
    declared, release = found.declared, found.declared.release
    newer = f"xgboost {declared.newer} is newer than this suite's table of releases."
    lines = [newer] if declared.newer else []
    lines += [f"{declared.name} {declared.version}".strip() + f", against {release.name}", ""]

    width = max(len(side.change.behaviour) for side in found.sides)
    lines.append(f"  {'behaviour':{width}}  {'has it':9}  {'as':11}  shown by")
    for side in found.sides:
        mark, (value, since) = "!" if side in found.departures else " ", _worded(side)
        row = f"{mark} {side.change.behaviour:{width}}  {value:9}  {since:11}  "
        lines.append((row + ", ".join(side.cases)).rstrip())

    departures = [side.change.behaviour for side in found.departures]
    lines += ["", f"Unlike {release.name} (!): {', '.join(departures) or 'no behaviour'}."]
    if found.defects_gone:
        lines.append(f"Known defects that it does not have: {', '.join(found.defects_gone)}.")
    lines.append(f"Failing cases that nothing explains: {len(found.unexplained) or 'none'}.")
    for outcome in found.unexplained:
        rules = dict.fromkeys(each.rule for each in outcome.judgement.findings if not each.defect)
        lines.append(f"  {outcome.id}: {', '.join(rules)}")
    return lines


def _worded(side: Side) -> tuple[str, str]:
    change = side.change
    if side.taken is None:
        return "in part" if side.cases else "not shown", ""
    since = (
        f"from {change.after.name}" if side.taken == change.after else f"up to {side.taken.name}"
    )
    return "yes" if getattr(side.taken, change.behaviour) else "no", since
