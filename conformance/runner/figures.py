"""A user's case may hold the figures of another release than the one that is checked."""

from dataclasses import replace

from conformance.cases import Case
from conformance.findings import Unproved
from conformance.job import Answer
from conformance.judge import judge
from conformance.runner.fitting import Fitted, is_shipped
from refimpl.errors import InvalidInput, Unsupported
from refimpl.releases import RELEASES, Release
from refimpl.trainer import fit


def without_foreign_figures(fitted: Fitted, case: Case, release: Release) -> Fitted | None:
    """The job alone, if the reference meets the figures in another release and not in this one."""
    if is_shipped(case) or not fitted.expect or _holds(case, release):
        return None
    other = next((each for each in reversed(RELEASES.values()) if _holds(case, each)), None)
    if other is None:
        return None
    why = (
        f"they are those of xgboost {other.name}, and {release.name} trains this job otherwise. "
        "Record the case again, or name its `releases`"
    )
    unproved = (*fitted.unproved, Unproved("the case's figures", why))
    return replace(fitted, expect=None, unproved=unproved)


def _holds(case: Case, release: Release) -> bool:
    try:
        job = case.job(release)
        answer = Answer(fit(job.params, job.data, job.rounds, release).trees)
    except (InvalidInput, Unsupported):
        return False
    return not judge(job, answer, release, expect=case.expect).faults
