"""Tells the findings that are exactly a known defect of xgboost from the others."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.findings import Finding, Judgement, Unproved
from conformance.job import Answer, Job
from conformance.judge.defects import DEFECTS, Defect
from conformance.judge.verdict import verdict
from conformance.rules import rules
from refimpl.trainer import Trainer


def possible_defects(trainer: Trainer, plain: Judgement) -> list[Defect]:
    return [
        defect
        for defect in DEFECTS.values()
        if trainer.release.name in defect.releases
        and defect.possible(trainer)
        and defect.reached(trainer, plain)
    ]


def excuse_defects(trainer: Trainer, job: Job, answer: Answer, plain: Judgement) -> Judgement:
    """`plain`, with `defect` set on each finding that a defect accounts for."""
    possible = possible_defects(trainer, plain)
    if answer.trees is None and (looming := _looming(trainer, job, possible)):
        findings = [
            each if each.rule.startswith("protocol.") else replace(each, defect=looming.id)
            for each in plain.findings
        ]
        unproved = [_hidden(each) for each in findings if each.defect]
        return replace(plain, findings=findings, unproved=plain.unproved + unproved)

    def rejudged(defects: list[Defect], quick: bool = False) -> Judgement:
        """With these defects expected. One that cannot be built in leaves its findings unproved."""
        flawed, trees = trainer, answer.trees or []
        for defect in defects:
            flawed = defect.build_in(flawed)
        judgement = plain if flawed is trainer else verdict(flawed, job, answer, quick=quick)
        built_in = judgement.findings
        findings = _unaccounted(judgement, defects, trainer, answer)
        of_probes = [each for each in findings if each.tree is None]  # scored by unmended trees
        for defect in defects:
            while mended := defect.mend(trainer, trees, findings):
                trees, own = mended, replace(answer, trees=mended, margins=None, predictions=None)
                again = verdict(flawed, job, own, quick=quick)
                findings = _unaccounted(again, defects, trainer, answer) + of_probes
        left = _places(findings)
        hidden = [_hidden(each) for each in built_in if not _places([each]) <= left]
        return replace(judgement, findings=findings, unproved=judgement.unproved + hidden)

    first = plain.findings[0]
    fails_both_levels = rules()[first.rule].level == "equivalent"
    if fails_both_levels and _places([first]) <= _places(rejudged(possible, True).findings):
        return plain  # whatever else is excused
    excused = rejudged(possible)
    if not (left := _places(excused.findings)) < _places(plain.findings):
        return plain
    for defect in possible[::-1]:
        others = [other for other in possible if other is not defect]
        fewer = rejudged(others) if others else None
        if (
            fewer
            and _places(fewer.findings) == left
            and len(fewer.unproved) <= len(excused.unproved)
        ):
            possible, excused = others, fewer
    findings = [
        finding if _places([finding]) <= left else replace(finding, defect=possible[0].id)
        for finding in plain.findings
    ]
    findings.sort(key=lambda each: each.defect is not None)
    return replace(plain, findings=findings, unproved=excused.unproved)


def _hidden(finding: Finding) -> Unproved:
    why = "a known defect of xgboost may explain it, and cannot be told from another fault"
    return Unproved(f"the {finding.quantity}", why, finding.tree, finding.path)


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
