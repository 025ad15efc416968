"""Audit a model against its training data. See docs/audit-a-model.md; start reading at run.py.

source, parameters, training   read the model, the parameters and the data
claim                          puts the three together, and asks the judge
ref, other_cuts, row_order     cuts that are not those of the rows as given
fitting/                       if the claim fails: the nearest one that holds
conclusion, placing            say what holds, and where and why the rest does not
stored, assumptions            check what the model stores beside its trees; state the limits
"""

from typing import Any

from numpy.typing import ArrayLike

from conformance.auditing.columns import python_features
from conformance.auditing.parameters import read_given
from conformance.auditing.ref import cuts_of_matrix, unlabelled
from conformance.auditing.run import run_audit
from conformance.auditing.source import read_source
from conformance.auditing.training import Training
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
    build: str | None = None,
    ref: Any = None,
    show_values: bool = False,
) -> Report:
    """Check that every node of a model is what xgboost makes of this data and these parameters.

    The model is a saved file, a JSON dump, a Booster or a scikit-learn wrapper. `params` is a
    mapping, the output of `save_config` or the path of a YAML or JSON file; None takes a Booster's
    own. For survival:aft, `labels` has two columns: the lower and the upper bound. `groups` holds
    the sizes of the query groups. `ref` is the matrix that gave a QuantileDMatrix its cuts, or that
    matrix's rows. `show_values` lets the notes describe a missing row by its values. `build` names
    the one random stream to allow, such as libstdc++-11.

    Raises InvalidInput or Unsupported if no audit can be made.
    """
    source = read_source(model_path_or_booster)
    given = read_given(source, params, {"missing": missing})
    features = python_features(rows, source.model, given.missing)
    data = Dataset.of(features.rows, labels, weights, base_margin, groups, features.categorical)
    training = Training(data, features.names, features.notes, by_code=features.by_code)
    if hasattr(ref, "get_quantile_cut"):
        ref = cuts_of_matrix(ref)
    elif ref is not None:
        ref = unlabelled(python_features(ref, source.model, given.missing).rows)
    release = None if release is None else str(release)
    return run_audit(source, training, given, release, ref, show_values, build)
