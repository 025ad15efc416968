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

    def remaining(defects: list[Defect], quick: bool = False) -> set[tuple[object, ...]]:
        flawed = trainer
        for defect in defects:
            flawed = defect.build_in(flawed)
        judgement = plain if flawed is trainer else verdict(flawed, job, answer, quick=quick)
        return _places(
            finding
            for finding in judgement.findings
            if not any(each.accounts_for(finding, trainer, answer.trees or []) for each in defects)
        )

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


def _places(findings: Iterable[Finding]) -> set[tuple[object, ...]]:
    return {(finding.tree, finding.path, finding.rule) for finding in findings}
