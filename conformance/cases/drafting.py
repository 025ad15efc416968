"""The first draft of a case, from a table of data."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from conformance.cases.load import parse_case
from conformance.cases.write import block, short_decimals
from conformance.tables import read_table
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.objectives import find_objective
from refimpl.params import Params
from refimpl.releases import NEWEST

MAX_INLINE_VALUES = 5000
PROBE_ROWS = 5


def draft_case(
    path: Path,
    data_file: Path,
    label: str,
    weight: str | None,
    dropped: Iterable[str],
    params: dict[str, Any],
    rounds: int,
) -> str:
    """The text of a case that is to stand at `path`."""
    objective = find_objective(Params.parse(params), NEWEST)
    table = read_table(data_file, label)
    names = table.other_columns(label, weight, *dropped)
    try:
        rows = table.numbers(names)
    except InvalidInput as error:
        raise InvalidInput(
            f"{error}; leave the column out with --drop if it is not a feature"
        ) from None
    labels = table.numbers([label], complete=True)
    weights = None if weight is None else table.numbers([weight], complete=True)[:, 0]
    try:
        data = Dataset.of(rows, labels, weights)
        objective.check(data)
    except InvalidInput as error:
        raise table.error(error.row, str(error)) from None

    train: dict[str, Any] = {"feature_names": names}
    if rows.size <= MAX_INLINE_VALUES:
        train |= {"rows": short_decimals(data.rows), "labels": short_decimals(data.labels[:, 0])}
        train["weights"] = short_decimals(data.weights)
    else:
        relative = os.path.relpath(data_file.resolve(), path.parent.resolve())
        train |= {"csv": Path(relative).as_posix(), "label": label, "weight": weight}
    text = block(
        {
            "title": path.stem.replace("-", " ").replace("_", " ").capitalize(),
            "params": params,
            "rounds": rounds,
            "train": train,
            "probe": short_decimals(data.rows[:PROBE_ROWS]),
        }
    )
    if "rows" in train:
        parse_case(text, path)  # a large table has passed its checks, and is slow to read again
    return text
