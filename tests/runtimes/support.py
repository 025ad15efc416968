"""Stand in for the harness: turn a runtime into the function that the judge calls."""

import json
from functools import cache

import numpy as np
import xgboost

from conformance.runtimes import check_model, collection
from refimpl.errors import Unsupported

INSTALLED = tuple(map(int, xgboost.__version__.split(".")[:2]))


def asking(runtime):
    def predict(path, rows):
        plain = [[None if np.isnan(value) else value for value in row] for row in rows.tolist()]
        reply = runtime.predict({"op": "predict", "model": str(path), "rows": plain})
        reply = json.loads(json.dumps(reply, allow_nan=False))
        if reply["status"] == "unsupported":
            raise Unsupported(reply["message"])
        return tuple(table(reply.get(key)) for key in ("predictions", "margins"))

    return predict


def table(values):
    return None if values is None else np.array(values, float).reshape(len(values), -1)


@cache
def cases():
    """Those that xgboost saved. The large, built ones are in test_sizes.py."""
    return {case.id: case for case in collection() if not case.build}


def findings_by_case(runtime, chosen):
    """Each case that the runtime did not refuse, with its findings."""
    for case in chosen:
        try:
            yield case, check_model(case, asking(runtime)).findings
        except Unsupported:
            continue
