"""Saved models, from the predict request to the outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from conformance.findings import Judgement
from conformance.replies import BadReply, Declined
from conformance.report.outcome import NEWER_FILE, Outcome
from conformance.runner.trials import REPLY, Trials, unjudgeable
from conformance.runtimes import ModelCase, check_model
from refimpl.arrays import Floats
from refimpl.errors import Unsupported
from refimpl.formats import load_model


@dataclass(frozen=True)
class ModelTrials:
    trials: Trials

    def saved(self, case: ModelCase) -> Outcome:
        outcome = Outcome(case.id, "model", title=case.title, path=case.path, kinds=(case.kind,))
        if "predict" not in self.trials.connection.declaration.capabilities.operations:
            return replace(outcome, unjudged="unsupported", reason="needs the operation predict")
        try:
            judgement = check_model(case, self._predict)
        except Unsupported as refusal:
            return replace(outcome, unjudged="unsupported", reason=f"{refusal!s:.200}")
        except (BadReply, Declined) as error:
            return replace(self.trials.unanswered(outcome, error), model=case.as_json())
        except Exception as error:
            return unjudgeable(outcome, error)
        if judgement.findings and self._may_misread(case.path):
            judgement.findings = [replace(each, defect=NEWER_FILE) for each in judgement.findings]
        return self._judged(replace(outcome, aims=case.rules), case, judgement)

    def generated(self, count: int, seed: int) -> Iterator[Outcome]:
        from conformance.runtimes.generate import check_generated  # imports Hypothesis

        def predict(path: Path, rows: Floats) -> tuple[Floats | None, Floats | None]:
            if self._may_misread(path):
                raise Unsupported
            return self._predict(path, rows)

        blank = Outcome(f"generated-model-{seed}", "example", kinds=("generated",))
        with TemporaryDirectory() as folder:
            try:
                for case, judgement in check_generated(predict, count, seed, Path(folder)):
                    outcome = replace(blank, id=case.id, title=case.title)
                    if judgement is None:
                        yield replace(outcome, unjudged="unsupported", reason="a refused model")
                    else:
                        yield self._judged(outcome, case, judgement)
            except (BadReply, Declined) as error:
                yield self.trials.unanswered(blank, error)

    def _predict(self, path: Path, rows: Floats) -> tuple[Floats | None, Floats | None]:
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
