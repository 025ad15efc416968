"""Ask a runtime to score a model, and say whether and why its answer is wrong."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, TypeAlias

import numpy as np

from conformance.findings import Finding, Judgement, Unproved
from conformance.judge.interval import SMALLEST
from conformance.runtimes.cases import SAMPLE, ModelCase
from conformance.runtimes.causes import LIBERTIES, Cause, explain, reading_of
from conformance.runtimes.readings import Allowed, Reading, Scorer
from refimpl.arrays import Floats, Indices, Mask, float64
from refimpl.releases import is_newer

# From a saved JSON model and rows to (predictions, margins), each [row, column] or None.
Predict: TypeAlias = Callable[[Path, Floats], tuple[Floats | None, Floats | None]]

MAX_SHOWN = 1000  # values of a row in a message


@dataclass(frozen=True, eq=False)
class _Answer:
    tables: dict[str, Floats]  # "margin", "prediction" or both

    def take(self, rows: Indices) -> Self:
        return type(self)({quantity: table[rows] for quantity, table in self.tables.items()})

    def fits(self, allowed: Allowed, quantity: str) -> Mask:
        """For each row."""
        table, band = self.tables[quantity], allowed.band(quantity)
        if table.shape != band.low.shape:
            return np.zeros(len(table), bool)
        fits = allowed.holds(quantity, table)
        fits &= np.isfinite(allowed.margins.radius).all(axis=1)  # no bound explains nothing
        return fits | (allowed.spoiled & np.isnan(table).any(axis=1))

    def agrees(self, allowed: Allowed) -> Mask:
        return np.asarray(np.all([self.fits(allowed, each) for each in self.tables], axis=0))


def check_model(case: ModelCase, predict: Predict, name_causes: bool = True) -> Judgement:
    """Judge one model. A refusal comes through as `Unsupported`."""
    scorer = Scorer(case.model, case.rows)
    recorded = _Answer({} if case.margins is None else {"margin": case.margins})
    if recorded.tables and not recorded.agrees(scorer.allowed(Reading())).all():
        raise AssertionError("the reference does not give the margins that xgboost recorded")
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.json")  # the case's name would tell what is being asked
        path.write_bytes(case.as_json())
        predictions, margins = predict(path, case.rows.copy())
    given = {"margin": margins, "prediction": predictions}
    answer = _Answer({key: float64(table) for key, table in given.items() if table is not None})

    judgement = Judgement()
    if {len(table) for table in answer.tables.values()} != {len(case.rows)}:
        message = f"the answer does not hold one entry for each of the {len(case.rows)} rows"
        judgement.findings.append(Finding("runtime.output", "rows", message=message))
    else:
        judgement.findings += _judge(case, scorer, answer, judgement, name_causes)
    rules = set(case.rules)
    if predictions is None and "runtime.link" in rules:
        rules.remove("runtime.link")
        judgement.notes.append("only margins were given, so the link was not checked")
    if case.unprobed:
        why = f"the model is large, and {case.unprobed} splits were not probed"
        judgement.unproved.append(Unproved("the scoring of some splits", why))
    if case.model.version and is_newer(case.model.saved_by):
        _allow_for_a_newer_release(judgement, case.model.saved_by)
    judgement.checked.update(sorted(rules | {finding.rule for finding in judgement.findings}))
    return judgement


def _allow_for_a_newer_release(judgement: Judgement, version: str) -> None:
    """The right answer is that of the saving release, which the reference may not give."""
    why = f"xgboost {version:.40} saved it, which is newer than the table of releases"
    if moved := sorted({finding.rule for finding in judgement.findings}):
        why += f"; the runtime differs from the reference in {', '.join(moved)}"
    judgement.findings.clear()
    judgement.unproved.append(Unproved("the scoring of the model", why))


def _judge(
    case: ModelCase, scorer: Scorer, answer: _Answer, judgement: Judgement, name_causes: bool
) -> list[Finding]:
    for taken in _liberties():
        allowed = scorer.allowed(reading_of(taken))
        if answer.agrees(allowed).all():
            if "margin" in answer.tables:
                errors = abs(answer.tables["margin"] - allowed.margins.middle)
                shares = errors / np.maximum(allowed.margins.radius, SMALLEST)
                judgement.worst["runtime.sum"] = float(shares.max())
            judgement.notes += [
                f"As a runtime, {liberty.text}, which is allowed." for liberty in taken
            ]
            return []
    right = scorer.allowed(Reading())
    agrees = answer.agrees(right)
    wrong = np.flatnonzero(~agrees)
    causes = []
    if name_causes:
        some = np.concatenate([wrong[: SAMPLE // 2], np.flatnonzero(agrees)[: SAMPLE // 2]])
        sample, its_answer = Scorer(case.model, case.rows[some]), answer.take(some)
        causes = explain(lambda reading: its_answer.agrees(sample.allowed(reading)))
    findings = []
    for cause in causes:
        others = scorer.allowed(reading_of(each for each in causes if each is not cause))
        if not others.differs(scorer.allowed(reading_of(causes)), answer.tables):
            return [_finding(case, answer, right, wrong, None)]  # it only widened the band
        # Show a row that only this cause accounts for.
        own = np.flatnonzero(~agrees & ~answer.agrees(others))
        findings.append(_finding(case, answer, right, own if len(own) else wrong, cause))
    return findings or [_finding(case, answer, right, wrong, None)]


def _liberties() -> Iterator[tuple[Cause, ...]]:
    for count in range(len(LIBERTIES) + 1):
        yield from combinations(LIBERTIES, count)


def _finding(
    case: ModelCase, answer: _Answer, right: Allowed, wrong: Indices, cause: Cause | None
) -> Finding:
    row = wrong[0]
    quantity = next(each for each in answer.tables if not answer.fits(right, each)[row])
    band, actual = right.band(quantity), answer.tables[quantity][row]
    low, high = band.low[row], band.high[row]
    text = cause.text if cause else None
    if len(actual) != len(low):
        message = f"a row has {len(actual)} {quantity}s where {len(low)} are expected"
        rule = cause.rule if cause else "runtime.output"
        return Finding(rule, "columns", len(low), len(actual), message=message, cause=text)

    if cause:
        rule = cause.rule
    elif quantity == "prediction" and "margin" in answer.tables:
        rule = "runtime.link"
    else:
        rule = "runtime.sum" if case.model.linear is None else "runtime.linear"
    column = int(np.argmin((low <= actual) & (actual <= high)))
    expected = float(case.model.predict(case.rows[[row]], quantity == "margin").ravel()[column])
    values = [None if np.isnan(value) else value for value in case.rows[row].tolist()]
    shown = json.dumps(values) if len(values) <= MAX_SHOWN else f"at index {row}"
    where = f"output {column} of the row" if len(low) > 1 else "the row"
    message = (
        f"{len(wrong)} of {len(case.rows)} rows have a wrong {quantity}, such as {where} {shown}"
    )
    bound = max(float(high[column]) - expected, expected - float(low[column]))
    return Finding(
        rule, quantity, expected, float(actual[column]), bound, message=message, cause=text
    )
