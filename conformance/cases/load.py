"""Find case files, read them, and check them as far as possible before anything is trained."""

import os
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from conformance.cases.case import Case, Train
from conformance.cases.expect import Expect, ExpectedNode, Misplaced
from conformance.cases.messages import describe
from conformance.cases.recipes import make
from conformance.document import Document, read_text
from conformance.rules import SHIPPED
from refimpl.errors import InvalidInput, Unsupported
from refimpl.params import Params
from refimpl.trainer import Trainer

SUFFIXES = (".yaml", ".yml")

_TEXT_KEYS = frozenset(
    ("title", "releases", "defect", "csv", "label", "weight", "feature_names", "source")
)
_KEYS = [
    field.alias or name
    for section in (Case, Train, Expect, ExpectedNode)
    for name, field in section.model_fields.items()
]


def find_cases(paths: Iterable[str | os.PathLike[str]] = ()) -> list[Path]:
    """The given files and the YAML files below the given folders; by default the shipped ones."""
    found: dict[Path, Path] = {}
    for path in [Path(each) for each in paths] or [SHIPPED / "cases"]:
        if not path.exists():
            raise InvalidInput(f"{path}: no such file or folder")
        files = [path] if not path.is_dir() else sorted(_cases_below(path))
        if not files:
            raise InvalidInput(f"{path}: no case in this folder (no .yaml or .yml file)")
        for file in files:
            found.setdefault(file.resolve(), file)
    by_id: dict[str, Path] = {}
    for file in found.values():
        if (first := by_id.setdefault(file.stem, file)) != file:
            raise InvalidInput(f"{file}: {first} has the same id; a case's id is its file name")
    return list(found.values())


def _cases_below(folder: Path) -> Iterable[Path]:
    for file in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if file.suffix.lower() in SUFFIXES and not hidden and not file.is_dir():
            yield file


def load_case(path: str | os.PathLike[str]) -> Case:
    """Raises InvalidInput with the file, the line and the cause."""
    return parse_case(read_text(Path(path)), Path(path))


def parse_case(text: str, path: Path, check_expect: bool = True) -> Case:
    """The case that `text` would be if it stood at `path`."""
    document = Document(path, text, _TEXT_KEYS)
    # Names of features may be used anywhere in the file, so the data is read on first need.
    training_data = cache(partial(_training_data, document))
    context = {"feature_names": lambda: training_data().get("feature_names") or []}
    try:
        case = Case.model_validate(document.value, context=context)
        if case.train.rows is None:
            case = case.model_copy(update={"train": case.train.model_copy(update=training_data())})
        if case.train.recipe and "probe" not in case.model_fields_set:
            case = case.model_copy(update={"probe": case.train.rows})
        case._path = path
        _check(case, check_expect)
    except ValidationError as error:
        for fault in error.errors():
            if isinstance(unreadable := fault.get("ctx", {}).get("error"), InvalidInput):
                raise unreadable from None
        raise document.error(*describe(error, _KEYS)) from None
    except Misplaced as error:
        raise document.error(error.place, str(error)) from None
    return case


def _training_data(document: Document) -> dict[str, Any]:
    """What a table or a recipe fills into `train`; for inline data, its feature names."""
    try:
        train = Train.model_validate({**document.value["train"], "categorical": []})
    except (ValidationError, KeyError, TypeError):
        return {}  # the case's own validation reports it
    if train.recipe and train.size:
        return make(train.recipe, train.size)
    if train.csv is None or train.label is None:
        return {"feature_names": train.feature_names}
    from conformance.tables import read_table  # pandas is slow to import

    try:
        table = read_table(document.path.parent / train.csv, train.label[0])
        names = train.feature_names or table.other_columns(*train.label, train.weight)
        labels = table.numbers(train.label, complete=True)
        fields = {
            "rows": table.numbers(names).tolist(),
            "labels": (labels[:, 0] if len(train.label) == 1 else labels).tolist(),
            "feature_names": names,
        }
        if train.weight is not None:
            fields["weights"] = table.numbers([train.weight], complete=True)[:, 0].tolist()
    except InvalidInput as error:
        raise document.error(("train", "csv"), str(error)) from None
    return fields


def _check(case: Case, check_expect: bool) -> None:
    width = len(case.train.rows[0]) if case.train.rows else 0
    if case.probe and width and len(case.probe[0]) != width:
        raise Misplaced(
            f"probe rows have {len(case.probe[0])} values for {width} features", "probe"
        )
    if case.rejected:
        _check_names(case.params)
        return
    try:
        job = case.job()
        objective = Trainer.of(job.params, job.data, case.newest_release).objective
    except InvalidInput as error:
        raise Misplaced(str(error), *_place_of(error, case)) from None
    except Unsupported as error:
        raise Misplaced(str(error), "params") from None
    for row in np.flatnonzero(np.isinf(job.probe).any(axis=1)).tolist():
        raise Misplaced(f"probe[{row}]: values must be finite as float32, or missing", "probe", row)
    if case.expect and check_expect:
        _check_expect(case, case.expect, objective.output_count(job.data))


def _check_names(params: dict[str, Any]) -> None:
    """Even an invalid job needs real parameter names: xgboost only warns about others."""
    for key in params:
        try:
            Params.parse({key: params[key]})
        except InvalidInput as error:
            if str(error).startswith("unknown parameter"):
                raise Misplaced(str(error), "params", key) from None
        except Unsupported as error:
            raise Misplaced(str(error), "params", key) from None


def _place_of(error: InvalidInput, case: Case) -> tuple[str | int, ...]:
    if error.field not in Train.model_fields:
        return ("params", error.field or "objective")
    if case.train.csv is not None and error.field in ("rows", "labels"):
        return ("train", "csv")
    return ("train", error.field) if error.row is None else ("train", error.field, error.row)


def _check_expect(case: Case, expect: Expect, outputs: int) -> None:
    job = case.job()
    for key in ("margins", "predictions"):
        values = getattr(expect, key)
        if values is not None and len(values) != len(job.probe):
            cause = f"expect.{key} has {len(values)} entries for {len(job.probe)} probe rows"
            raise Misplaced(cause, "expect", key)
    if expect.margins and (given := np.size(expect.margins[0])) != outputs:
        cause = f"expect.margins has {given} numbers a row for {outputs} outputs"
        raise Misplaced(cause, "expect", "margins")
    tree_count = job.rounds * outputs * job.params.num_parallel_tree
    for key, most in (("trees", tree_count), ("losses", job.rounds)):
        if (count := len(getattr(expect, key) or ())) > most:
            cause = f"expect.{key} has {count} entries, but the job makes only {most}"
            raise Misplaced(cause, "expect", key)
    nodes: list[tuple[tuple[str | int, ...], ExpectedNode | None]]
    nodes = [(("expect", "trees", index), tree) for index, tree in enumerate(expect.trees or ())]
    for place, node in nodes:
        if node is not None:
            if node.feature is not None and node.feature >= job.data.feature_count:
                raise Misplaced(f"there is no feature {node.feature}", *place, "feature")
            nodes += [((*place, "left"), node.left), ((*place, "right"), node.right)]
