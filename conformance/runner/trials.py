"""One job, from the request to the outcome."""

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from conformance.cases import Case
from conformance.causes import name_causes
from conformance.findings import Finding, Judgement
from conformance.implementations.connection import Connection
from conformance.job import Job, depends_on_build
from conformance.judge import judge
from conformance.judge.defects import DEFECTS
from conformance.protocol import TrainReply
from conformance.replies import BadReply, Declined, read
from conformance.report.outcome import Outcome, unexpected_pass
from conformance.runner.builds import find_builds
from conformance.runner.digests import digest
from conformance.runner.figures import without_foreign_figures
from conformance.runner.fitting import Fitted, Unfit, fit_case, invalid_request, visible
from refimpl.builds import Build
from refimpl.trainer import Trainer

REPLY, DECLARED, REJECTED = "protocol.reply", "protocol.declared", "input.rejected"

Explain = Callable[[Outcome], bool]  # whether a failing outcome is worth a search for its cause


def unjudgeable(outcome: Outcome, error: Exception) -> Outcome:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    reason = f"the judge failed at {Path(frame.filename).name}:{frame.lineno} with {error!r:.200}"
    return replace(outcome, unjudged="undecided", reason=reason, job=None)


@dataclass(frozen=True)
class Trials:
    connection: Connection
    excuse: bool = True  # official xgboost's known defects
    causes: frozenset[str] | None = None  # the only ones to look for
    found_builds: list[Build] = field(default_factory=list)

    @property
    def builds(self) -> list[Build]:
        """Those that the implementation may follow. It is asked once, when that first matters."""
        if not self.found_builds:
            self.found_builds.extend(find_builds(self.connection))
        return self.found_builds

    def case(self, case: Case, explain: Explain) -> Outcome:
        declared = self.connection.declaration
        names = tuple(case.train.feature_names or ())
        outcome = Outcome(case.id, "case", title=case.title, path=case.path, feature_names=names)
        if not case.applies_to(declared.release):
            reason = f"only for xgboost {', '.join(case.releases or ())}"
            return replace(outcome, unjudged="skipped", reason=reason)
        try:
            if "train" not in declared.capabilities.operations:
                raise Unfit("needs the operation train")
            if case.rejected:
                outcome = self._invalid(replace(outcome, aims=tuple(case.rules)), case)
            else:
                fitted = fit_case(case, declared.capabilities, declared.release)
                judged = self._valid(outcome, fitted, explain)
                if judged.judgement.faults and (
                    bare := without_foreign_figures(fitted, case, declared.release)
                ):
                    judged = self._valid(outcome, bare, explain)
                outcome = judged
        except Unfit as unfit:
            return replace(outcome, unjudged="unsupported", reason=str(unfit))
        return self._with_defect(outcome, case)

    def example(self, name: str, job: Job, explain: Explain) -> Outcome:
        capabilities = self.connection.declaration.capabilities
        job = capabilities.trim(job)
        outcome = Outcome(name, "example", content=digest(job))
        try:
            if obstacle := capabilities.obstacle(job):
                raise Unfit(obstacle)
            return self._valid(outcome, Fitted(job), explain)
        except Unfit as unfit:
            return replace(outcome, unjudged="unsupported", reason=str(unfit))

    def unanswered(self, outcome: Outcome, error: BadReply | Declined) -> Outcome:
        """The outcome of a request that should have been answered with `ok`."""
        if isinstance(error, BadReply):
            finding = Finding(REPLY, "reply", message=str(error), cause=error.cause)
        else:
            rule = REPLY if error.status == "error" else DECLARED
            cause = f"the adapter answers {error.status} to a job that it declared"
            finding = Finding(rule, "status", "ok", error.status, message=str(error), cause=cause)
        outcome = replace(outcome, broken=isinstance(error, BadReply), answer=digest(finding.cause))
        return self.with_evidence(outcome.judged(Judgement([finding], Counter([finding.rule]))))

    def with_evidence(self, outcome: Outcome) -> Outcome:
        if not outcome.judgement.findings:
            return replace(outcome, job=None)
        request = self.connection.last_request()
        return replace(outcome, request=request, stderr=self.connection.stderr)

    def _valid(self, outcome: Outcome, fitted: Fitted, explain: Explain) -> Outcome:
        job, release = fitted.job, self.connection.declaration.release
        outcome = replace(
            outcome, job=job, aims=fitted.rules, refitted=fitted.refitted, gamma=job.params.gamma
        )
        builds = self.builds if depends_on_build(job.params) else []
        try:
            sent, answer = self.connection.train(job)
        except (BadReply, Declined) as error:
            return self.unanswered(outcome, error)
        if answer.trees is None and job.data.base_margin is not None:
            raise Unfit("needs trees in the reply: probe rows have no base margin")
        try:
            judgement = judge(
                sent,
                answer,
                release,
                builds=builds,
                expect=fitted.expect,
                excuse=self.excuse,
                compare=outcome.source == "case",
            )
            judgement.checked.update([REPLY, DECLARED])
            judgement.unproved += fitted.unproved
            shows = () if fitted.refitted else visible(fitted.rules, answer)
            outcome = replace(outcome, shows=shows)
            if found := judgement.findings:
                outcome = replace(outcome, answer=digest(answer))
            result = replace(outcome, explained=not judgement.findings).judged(
                judgement, answer.trees
            )
            if found and explain(result):
                built = replace(release, build=judgement.build or release.build)
                trainer = Trainer.of(sent.params, sent.data, built)
                judgement = name_causes(trainer, sent, answer, judgement, self.causes)
                pairs = zip(judgement.findings, found, strict=True)
                moved = frozenset((new.rule, old.rule) for new, old in pairs)
                result = replace(outcome, moved=moved).judged(judgement, answer.trees)
        except Exception as error:  # a bug of the suite must not cost the other results
            return unjudgeable(outcome, error)
        return self.with_evidence(result)

    def _invalid(self, outcome: Outcome, case: Case) -> Outcome:
        request = partial(invalid_request, case, self.connection.declaration.capabilities)
        try:
            self.connection.ask(request, lambda reply: read(TrainReply, reply))
            status, said = "ok", ""
        except BadReply as error:
            return self.unanswered(outcome, error)
        except Declined as declined:
            status = declined.status
            said = f" ({declined.message:.200})" if declined.message else ""
        judgement = Judgement(checked=Counter([REPLY, REJECTED]))
        if status != "rejected":
            why = f" ({case.title})" if case.title else ""
            message = f"this job is invalid{why}, and the reply's status is {status}{said}"
            finding = Finding(REJECTED, "status", "rejected", status, message=message)
            judgement.findings.append(finding)
            outcome = replace(outcome, answer=digest(status))
        return self.with_evidence(replace(outcome, shows=outcome.aims).judged(judgement))

    def _with_defect(self, outcome: Outcome, case: Case) -> Outcome:
        """Hold a case that shows a defect of official xgboost against the list of defects."""
        defect = DEFECTS.get(case.defect or "")
        release = self.connection.declaration.release
        if not (self.excuse and defect and release.name in defect.releases):
            return outcome
        if outcome.refitted or outcome.unjudged:
            return outcome
        official, findings = self.connection.target.official, outcome.judgement.findings
        if official and not findings and (newer := self.connection.declaration.newer):
            note = f"xgboost {newer} gives the right answer to a case of the defect {defect.id}."
            outcome.judgement.notes.append(note)
        elif official and not findings:
            findings = [unexpected_pass(f"the defect {defect.id} of xgboost {release.name}")]
        # The judge sees only models. A defect may also be to take, or to refuse, the wrong job.
        xgboosts_status = "ok" if case.rejected else "rejected"
        findings = [
            replace(each, defect=defect.id)
            if each.quantity == "status"
            and each.actual == xgboosts_status
            and (official or case.rejected)
            else each
            for each in findings
        ]
        judgement = replace(outcome.judgement, findings=findings)
        if any(each.defect == defect.id for each in findings):
            judgement.unproved = []  # the case is about the defect, and has shown it
        return replace(outcome, judgement=judgement)
