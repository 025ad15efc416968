"""The cuts of a ref= matrix, which xgboost takes in place of the training rows' own."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.columns import table_features
from conformance.auditing.training import Training
from refimpl.arrays import Floats, float32
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.methods import Methods
from refimpl.model import Model


def cuts_of_matrix(matrix: Any) -> list[Floats]:
    """Of a QuantileDMatrix, or of a DMatrix that has been trained on."""
    try:
        starts, values = matrix.get_quantile_cut()
    except ValueError:
        message = "ref has no cuts yet: give a QuantileDMatrix, or its rows"
        raise InvalidInput(message, "ref") from None
    return [values[start:end].copy() for start, end in pairwise(starts)]


def read_ref(
    path: Path, training: Training, model: Model | None, weight: str | None, missing: float
) -> Dataset:
    """A file with the training data's feature columns, and its weights if it has that column."""
    from conformance.tables import read_table  # imports pandas

    names = list(training.feature_names)
    table = read_table(path, names[0])
    with table.placing_errors():
        rows = table_features(table, names, model, missing).rows
        if weight is None or weight not in table.frame:
            return unlabelled(rows)
        return unlabelled(rows, table.numbers([weight], complete=True)[:, 0])


def unlabelled(rows: Floats, weights: Floats | None = None) -> Dataset:
    return Dataset.of(rows, np.zeros(len(rows)), weights)


def with_ref(claim: Claim, ref: Dataset | list[Floats]) -> Claim:
    """`ref` holds the matrix's rows and weights, or its cuts."""
    data = claim.data
    if claim.params.tree_method != "hist":
        raise InvalidInput("only tree_method=hist takes its cuts from a ref= matrix", "ref")
    count = ref.feature_count if isinstance(ref, Dataset) else len(ref)
    if count != data.feature_count:
        raise InvalidInput(f"ref has {count} features, and the data {data.feature_count}", "ref")
    cuts = _sketched(claim, ref) if isinstance(ref, Dataset) else ref
    for feature in set(range(count)) - data.categorical:
        # Training puts the rows beyond an outer bound into the last bin on that side.
        column, bounds = data.rows[:, feature], cuts[feature]
        bounds[0] = -np.inf if (column < bounds[0]).any() else bounds[0]
        bounds[-1] = np.inf if (column >= bounds[-1]).any() else bounds[-1]
    return replace(claim.with_cuts(cuts), from_ref=True)


def _sketched(claim: Claim, ref: Dataset) -> list[Floats]:
    ref = replace(ref, categorical=claim.data.categorical)
    cuts = Methods(claim.params, ref, claim.trainer.objective).cuts(ref.row_weights)
    for feature in ref.categorical:  # as xgboost has them: every code up to the largest
        largest = int(np.fmax.reduce(ref.rows[:, feature], initial=0))
        cuts[feature] = float32(np.arange(largest + 1))
    return cuts
