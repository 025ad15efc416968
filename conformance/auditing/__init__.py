"""Audit a model against its training data. See docs/audit-a-model.md; start reading at run.py."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conformance.auditing.columns import from_python
from conformance.auditing.parameters import read_parameters, sort_out
from conformance.auditing.run import run_audit
from conformance.auditing.source import read_source
from conformance.report.record import Report
from refimpl.data import Dataset

__all__ = ["audit"]


def audit(
    model_path_or_booster: Any,
    rows: Any,
    labels: ArrayLike,
    params: Any = None,
    weights: ArrayLike | None = None,
    *,
    base_margin: ArrayLike | None = None,
    groups: ArrayLike | None = None,
    missing: float | None = None,
    release: str | None = None,
) -> Report:
    """Check that every node of a model is what xgboost makes of this data and these parameters.

    The model is a saved file, a JSON dump, a Booster or a scikit-learn wrapper. `params` is a
    mapping, the output of `save_config` or the path of a YAML or JSON file; None takes a Booster's
    own. For survival:aft, `labels` has two columns: the lower and the upper bound. `groups` holds
    the sizes of the query groups. Raises InvalidInput or Unsupported if no audit can be made.
    """
    source = read_source(model_path_or_booster)
    given = sort_out(read_parameters((source.config or {}) if params is None else params))
    given = replace(given, from_booster=params is None and source.config is not None)
    if missing is None:
        missing = source.missing if np.isnan(given.missing) else given.missing
    features = from_python(rows, source.model, missing)
    data = Dataset.of(features.rows, labels, weights, base_margin, groups, features.categorical)
    return run_audit(source, features, data, given, release, "row {}".format)
