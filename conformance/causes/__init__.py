"""Names the cause of a finding: a known way to go wrong that accounts for the numbers.

hypotheses/ lists those ways, and inquiry.py says when one counts as the cause. A hypothesis is
tested by judging a changed scene: gradients.py, candidates.py and reported.py make the changes
that several of them need.
"""

from collections import defaultdict
from collections.abc import Container
from dataclasses import replace

import numpy as np

from conformance.causes.aspects import key_of
from conformance.causes.catalogue import OBJECTIVE
from conformance.causes.hypotheses import HYPOTHESES
from conformance.causes.inquiry import Explanation, inquire
from conformance.causes.scene import Scene
from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job
from conformance.rules import objective_rule, rules
from refimpl.trainer import Trainer

MAX_SUSPECTS = 3  # listed in a message


@np.errstate(all="ignore")
def name_causes(
    trainer: Trainer,
    job: Job,
    answer: Answer,
    judgement: Judgement,
    among: Container[str] | None = None,
) -> Judgement:
    """`judgement` with a cause on each finding that has a known one. No verdict changes.

    A search `among` some causes is quick, but blind to others that would fit as well.
    """
    pairs = [(key_of(finding, answer), finding) for finding in judgement.findings]
    excused = frozenset(key for key, finding in pairs if finding.defect)
    if not (failing := {key for key, _ in pairs} - excused):
        return judgement
    hypotheses = [each for each in HYPOTHESES if among is None or each.cause in among]
    try:
        explanations = inquire(Scene(trainer, job, answer, excused), failing, hypotheses)
    except Exception as error:  # a failure without its cause is still a failure
        note = f"the search for a cause failed with {error!r:.200}"
        return replace(judgement, notes=[*judgement.notes, note])

    levels: dict[Explanation | None, set[str]] = defaultdict(set)
    for key, finding in pairs:
        levels[explanations.get((key, finding.rule))].add(rules()[finding.rule].level)
    findings = [
        _explained(finding, found, levels[found], trainer)
        if (found := explanations.get((key, finding.rule)))
        else finding
        for key, finding in pairs
    ]
    return replace(judgement, findings=findings)


def _explained(finding: Finding, found: Explanation, levels: set[str], trainer: Trainer) -> Finding:
    """`levels` are those of all the findings that have this explanation."""
    rule, *others = {suspect.rule for suspect in found.suspects}
    if rule == OBJECTIVE:
        rule = objective_rule(trainer.objective.name)
    if rule in rules() and not others:
        level, own = rules()[rule].level, rules()[finding.rule].level
        if level == own or (level == "equivalent" and level in levels):
            finding = replace(finding, rule=rule)

    causes = [suspect.cause for suspect in found.suspects]
    if len(causes) == 1:
        remark = f" ({found.remark})" if found.remark else ""
        return replace(finding, cause=causes[0], message=finding.message + remark)
    if len(causes) <= MAX_SUSPECTS:
        remark = f" (this example fits each of: {'; '.join(causes)})"
        finding = replace(finding, message=finding.message + remark)
    return replace(finding, suspects=tuple(causes))
