"""Cases as plain JSON that leaves nothing to defaults, and the JSON Schemas."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from conformance.capabilities import EVERY_PARAMETER
from conformance.cases.case import Case
from conformance.files import write_atomically
from conformance.protocol import Reply, Request, per_row, sent_params
from conformance.report.record import Report
from conformance.rules import SHIPPED
from conformance.runtimes.cases import RECORD, ModelCase, built_cases
from conformance.spelling import listed, spell
from refimpl.errors import InvalidInput
from refimpl.params import Params

SCHEMAS: dict[str, Any] = {"case": Case, "request": Request, "reply": Reply, "report": Report}


def export_cases(cases: Iterable[Case], folder: Path) -> None:
    for case in cases:
        text = json.dumps(exported(case), allow_nan=False)
        write_atomically(folder / "cases" / f"{case.id}.json", text + "\n")
    for name, model in SCHEMAS.items():
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        schema |= TypeAdapter(model).json_schema()
        write_atomically(folder / "schemas" / f"{name}.json", json.dumps(schema, indent=2) + "\n")


def export_models(folder: Path) -> None:
    """Most models and their expectations are plain files already. The large ones are built."""
    without_code = shutil.ignore_patterns("*.py", "__pycache__")
    try:
        shutil.copytree(
            SHIPPED / "cases" / "models",
            folder / "models",
            ignore=without_code,
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
    except OSError as error:
        raise InvalidInput(f"{folder}: the models cannot be written: {error}") from None
    for case in built_cases().values():
        write_atomically(folder / "models" / f"{case.id}.json", case.as_json().decode())
        write_atomically(folder / "models" / f"{case.id}{RECORD}", json.dumps(_record(case)) + "\n")


def _record(case: ModelCase) -> dict[str, Any]:
    """A built model's prediction is its margin, or under softmax the class of the largest."""
    assert case.margins is not None
    margins, classes = case.margins, case.model.objective.name == "multi:softmax"
    return {
        "model": f"{case.id}.json",
        "title": case.title,
        "kind": case.kind,
        "source": "derived",
        "rules": case.rules,
        "rows": listed(case.rows),
        "margins": per_row(margins),
        "predictions": listed(margins.argmax(axis=1)) if classes else per_row(margins),
    }


def exported(case: Case) -> dict[str, Any]:
    """Still a case, with its numbers as a train request has them: float32, widened."""
    train = case.raw_job()
    given, rounds, probe = (train.pop(key) for key in ("params", "rounds", "probe"))
    values = vars(Params()) | given if case.rejected else vars(case.job().params)
    described = case.model_dump(
        by_alias=True, exclude_none=True, exclude={"params", "rounds", "train", "probe"}
    )
    return {
        **spell(described),
        "params": sent_params(values, EVERY_PARAMETER),
        "rounds": rounds,
        "train": train | {"feature_names": case.train.feature_names},
        "probe": probe,
    }
