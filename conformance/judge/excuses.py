"""Tells the findings that are exactly a known defect of xgboost from the others."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.findings import Finding, Judgement
from conformance.job import Answer, Job
from conformance.judge.defects import DEFECTS, Defect
from conformance.judge.verdict import verdict
from conformance.rules import rules
from refimpl.trainer import Trainer


def excuse_defects(trainer: Trainer, job: Job, answer: Answer, plain: Judgement) -> Judgement:
    """`plain`, with `defect` set on each finding that a defect accounts for."""
    possible = [
        defect
        for defect in DEFECTS.values()
        if trainer.release.name in defect.releases and defect.possible(trainer)
    ]

    if answer.trees is None and (looming := _looming(trainer, job, possible)):
        findings = [
            each if each.rule.startswith("protocol.") else replace(each, defect=looming.id)
            for each in plain.findings
        ]
        return replace(plain, findings=findings)

    def remaining(defects: list[Defect], quick: bool = False) -> set[tuple[object, ...]]:
        flawed, trees = trainer, answer.trees or []
        for defect in defects:
            flawed = defect.build_in(flawed)
        judgement = plain if flawed is trainer else verdict(flawed, job, answer, quick=quick)
        findings = _unaccounted(judgement, defects, trainer, answer)
        of_probes = [each for each in findings if each.tree is None]  # scored by unmended trees
        for defect in defects:
            while mended := defect.mend(trainer, trees, findings):
                trees, own = mended, replace(answer, trees=mended, margins=None, predictions=None)
                judgement = verdict(flawed, job, own, quick=quick)
                findings = _unaccounted(judgement, defects, trainer, answer) + of_probes
        return _places(findings)

    first = plain.findings[0]
    if rules()[first.rule].level == "equivalent" and _places([first]) <= remaining(possible, True):
        return plain  # it fails at both levels whatever else is excused
    left = remaining(possible)
    if not left < _places(plain.findings):
        return plain
    for defect in possible[::-1]:
        others = [other for other in possible if other is not defect]
        if others and remaining(others) == left:
            possible = others
    findings = [
        finding if _places([finding]) <= left else replace(finding, defect=possible[0].id)
        for finding in plain.findings
    ]
    return replace(plain, findings=sorted(findings, key=lambda each: each.defect is not None))


def _unaccounted(
    judgement: Judgement, defects: list[Defect], trainer: Trainer, answer: Answer
) -> list[Finding]:
    return [
        finding
        for finding in judgement.findings
        if not any(each.accounts_for(finding, trainer, answer.trees or []) for each in defects)
    ]


def _looming(trainer: Trainer, job: Job, possible: list[Defect]) -> Defect | None:
    """A defect that this job runs into, and that only trees could tell from another fault."""
    trees = trainer.fit(job.rounds).trees if any(each.looms for each in possible) else []
    return next((each for each in possible if each.looms and each.looms(trainer, trees)), None)


def _places(findings: Iterable[Finding]) -> set[tuple[object, ...]]:
    return {(finding.tree, finding.path, finding.rule) for finding in findings}
