"""Saved models as cases: those that come with the suite, and a user's own."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from conformance.rules import SHIPPED
from conformance.runtimes.causes import CAUSES, reading_of
from conformance.runtimes.probes import probe_rows
from conformance.runtimes.readings import Reading, Scorer
from conformance.spelling import as_dumped
from refimpl.arrays import Floats, float64
from refimpl.errors import InvalidInput
from refimpl.formats import load_model
from refimpl.formats.decode import decode, is_ubjson
from refimpl.model import Model

COLLECTION = SHIPPED / "cases" / "models"
RECORD = ".expected.json"
SAMPLE = 400  # rows enough to tell readings apart, and few enough to try many


@dataclass(frozen=True, eq=False)
class ModelCase:
    id: str
    title: str
    kind: str  # its line in the table of results
    rules: tuple[str, ...]  # those that a runtime cannot break unnoticed on these rows
    path: Path
    rows: Floats  # [row, feature] in float64
    unprobed: int = 0  # splits that the limits on size left without rows of their own
    margins: Floats | None = None  # [row, output], as the release that saved it gave them

    @cached_property
    def model(self) -> Model:
        return load_model(self.path)

    def as_json(self) -> bytes:
        """What a runtime is given: the file itself, or the JSON form of a UBJSON one."""
        content = self.path.read_bytes()
        if not is_ubjson(content):
            return content
        return json.dumps(
            _shortened(decode(content)), ensure_ascii=False, separators=(",", ":")
        ).encode()


def collection() -> list[ModelCase]:
    """The models that official releases saved, with the rows that those releases scored."""
    return [recorded_case(path) for path in sorted(COLLECTION.glob(f"*{RECORD}"))]


def model_case(path: str | Path) -> ModelCase:
    """A case that probes any saved model."""
    path = Path(path)
    model = load_model(path)
    rows, unprobed = probe_rows(model)
    scorer = Scorer(model, rows[:SAMPLE])
    right = scorer.allowed(Reading())
    leaves = [node.leaf for tree in model.trees for _, node in tree.walk() if not node.split]
    if not (np.isfinite(leaves).all() and np.isfinite(right.margins.radius).all()):
        raise InvalidInput(f"{path}: the model's margins are not finite numbers", "model")
    rules = {"runtime.sum"}
    for cause in CAUSES:
        if cause.rule not in rules and right.differs(scorer.allowed(reading_of([cause]))):
            rules.add(cause.rule)
    title = f"The saved model {path.name}"
    return ModelCase(path.stem, title, "your model", tuple(sorted(rules)), path, rows, unprobed)


def recorded_case(path: Path) -> ModelCase:
    record = json.loads(path.read_bytes())
    saved = path.with_name(record["model"])
    rules, rows = tuple(record["rules"]), float64(record["rows"])
    margins = float64(record["margins"]).reshape(len(rows), -1)
    title, kind = record["title"], record["kind"]
    return ModelCase(saved.stem, title, kind, rules, saved, rows, margins=margins)


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _shortened(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_shortened(each) for each in value]
    return as_dumped(value) if isinstance(value, float) else value
