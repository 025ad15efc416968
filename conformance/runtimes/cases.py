"""Saved models as cases: those that come with the suite, and a user's own."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from conformance.rules import SHIPPED, SIZE_CASES
from conformance.runtimes.causes import CAUSES, reading_of
from conformance.runtimes.probes import probe_rows
from conformance.runtimes.readings import Reading, Scorer
from conformance.runtimes.recipes import RECIPES
from conformance.spelling import as_dumped
from refimpl.arrays import Floats, float64
from refimpl.errors import InvalidInput
from refimpl.formats import load_model
from refimpl.formats.decode import decode, is_ubjson
from refimpl.formats.write import model_document
from refimpl.model import Model

COLLECTION = SHIPPED / "cases" / "models"
RECORD, RECIPE = ".expected.json", ".recipe.json"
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
    margins: Floats | None = None  # [row, output], from the release that saved it, or derived
    build: Callable[[], Model] | None = None  # where `path` holds only a recipe

    @cached_property
    def model(self) -> Model:
        return self.build() if self.build else load_model(self.path)

    def as_json(self) -> bytes:
        """What a runtime is given: the file itself, or the JSON form of a UBJSON one."""
        if self.build:
            return json.dumps(model_document(self.model), separators=(",", ":")).encode()
        content = self.path.read_bytes()
        if not is_ubjson(content):
            return content
        return json.dumps(
            _shortened(decode(content)), ensure_ascii=False, separators=(",", ":")
        ).encode()


def collection() -> list[ModelCase]:
    """The models that official releases saved and scored, and then the large ones."""
    recorded = map(recorded_case, sorted(COLLECTION.glob(f"*{RECORD}")))
    return [*recorded, *built_cases().values()]


def built_cases() -> dict[Path, ModelCase]:
    return {path.resolve(): _built_case(path) for path in sorted(SIZE_CASES.glob(f"*{RECIPE}"))}


def model_case(path: str | Path) -> ModelCase:
    """A case that probes any saved model, or that of a shipped recipe."""
    path = Path(path)
    if path.name.endswith(RECIPE) and (built := built_cases().get(path.resolve())):
        return built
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


def _built_case(path: Path) -> ModelCase:
    record = json.loads(path.read_bytes())
    build, rows, margins = RECIPES[record["recipe"]](record["size"])
    id_, rules = path.name.removesuffix(RECIPE), tuple(record["rules"])
    return ModelCase(id_, record["title"], "size", rules, path, rows, margins=margins, build=build)


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _shortened(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_shortened(each) for each in value]
    return as_dumped(value) if isinstance(value, float) else value
