"""Saved models, from the predict request to the outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from conformance.findings import Judgement
from conformance.replies import BadReply, Declined
from conformance.report.outcome import NEWER_FILE, Criteria, Outcome
from conformance.runner.digests import digest
from conformance.runner.trials import REPLY, Trials, unjudgeable
from conformance.runtimes import ModelCase, check_model
from refimpl.arrays import Floats
from refimpl.errors import Unsupported
from refimpl.formats import load_model

Scores: TypeAlias = tuple[Floats | None, Floats | None]  # predictions and margins


@dataclass(frozen=True)
class ModelTrials:
    trials: Trials

    def saved(self, case: ModelCase) -> Outcome:
        outcome = Outcome(case.id, "model", title=case.title, path=case.path, kinds=(case.kind,))
        if "predict" not in self.trials.connection.declaration.capabilities.operations:
            return replace(outcome, unjudged="unsupported", reason="needs the operation predict")
        return self._tried(outcome, case, case.rules)

    def generated(self, count: int, seed: int, criteria: Criteria) -> Iterator[Outcome]:
        """Only a failure that counts ends the generation, and is shrunk."""
        from conformance.runtimes.generate import check_generated  # imports Hypothesis

        blank = Outcome(f"generated-model-{seed}", "example", kinds=("generated",))
        passed_over: dict[str, Outcome] = {}

        def about(case: ModelCase) -> Outcome:
            return replace(blank, id=case.id, title=case.title, content=digest(case.as_json()))

        def predict(path: Path, rows: Floats) -> Scores:
            if self._may_misread(path):
                raise Unsupported
            return self._predict(path, rows)

        def pass_over(case: ModelCase) -> bool:
            if not (criteria.recording or criteria.rules or criteria.known.entries):
                return False
            outcome = self._tried(about(case), case)
            counts = criteria.status(outcome, criteria.failures(outcome)) == "failed"
            passed_over[case.id] = outcome
            return bool(outcome.judgement.findings) and (criteria.recording or not counts)

        with TemporaryDirectory() as folder:
            try:
                for case, judgement in check_generated(
                    predict, count, seed, Path(folder), pass_over
                ):
                    if judgement:
                        yield self._judged(about(case), case, judgement)
                    elif case.id in passed_over:
                        yield passed_over[case.id]
                    else:
                        yield replace(about(case), unjudged="unsupported", reason="a refused model")
            except (BadReply, Declined) as error:
                yield self.trials.unanswered(blank, error)

    def _tried(self, outcome: Outcome, case: ModelCase, aims: tuple[str, ...] = ()) -> Outcome:
        answers: list[Scores] = []

        def predict(path: Path, rows: Floats) -> Scores:
            answers.append(self._predict(path, rows))
            return answers[-1]

        try:
            judgement = check_model(case, predict)
        except Unsupported as refusal:
            return replace(outcome, unjudged="unsupported", reason=f"{refusal!s:.200}")
        except (BadReply, Declined) as error:
            return replace(self.trials.unanswered(outcome, error), model=case.as_json())
        except Exception as error:
            return unjudgeable(outcome, error)
        if judgement.findings:
            outcome = replace(outcome, answer=digest(answers))
        if judgement.findings and self._may_misread(case.path):
            judgement.findings = [replace(each, defect=NEWER_FILE) for each in judgement.findings]
        return self._judged(replace(outcome, aims=aims), case, judgement)

    def _predict(self, path: Path, rows: Floats) -> Scores:
        try:
            answer = self.trials.connection.predict(path, rows)
        except Declined as declined:
            if declined.status == "error":
                raise
            raise Unsupported(declined.message or declined.status) from None
        return answer.predictions, answer.margins

    def _judged(self, outcome: Outcome, case: ModelCase, judgement: Judgement) -> Outcome:
        judgement.checked[REPLY] += 1
        model = case.as_json() if judgement.findings else None
        return self.trials.with_evidence(replace(outcome, model=model).judged(judgement))

    def _may_misread(self, path: Path) -> bool:
        """Official xgboost makes no promise for a file from a later release."""
        connection = self.trials.connection
        if not (self.trials.excuse and connection.target.official):
            return False
        installed = tuple(map(int, connection.declaration.version.split(".")[:2]))
        return load_model(path).version[:2] > installed
