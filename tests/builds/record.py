"""Record the margins that the installed xgboost gives under each kind of sampling.

python -m tests.builds.record BUILD
"""

import json
import sys
from pathlib import Path

import numpy as np
import xgboost

RECORDED = Path(__file__).with_name("recorded")
ROUNDS = 8
PLAIN = {"tree_method": "hist", "max_depth": 2, "base_score": 0.5, "nthread": 1, "seed": 7}
ONE_DROP = {"booster": "dart", "one_drop": 1, "rate_drop": 0.1}
# Parameters, and the shape of the data.
JOBS = {
    "columns": ({"colsample_bytree": 0.8, "colsample_bynode": 0.3}, (40, 11)),
    "many columns": ({"colsample_bylevel": 0.01}, (40, 600)),
    "one_drop": (ONE_DROP, (40, 2)),
    "one_drop by weight": (ONE_DROP | {"sample_type": "weighted"}, (40, 2)),
    "rows of exact": ({"subsample": 0.5, "tree_method": "exact"}, (3001, 1)),
    "rows": ({"subsample": 0.5}, (3001, 1)),
    "rows on two threads": ({"subsample": 0.5, "nthread": 2}, (3001, 1)),
}


def job(name):
    params, shape = JOBS[name]
    random = np.random.RandomState(0)
    return PLAIN | params, random.randint(50, size=shape), random.normal(size=shape[0])


def margins(name):
    params, rows, labels = job(name)
    booster = xgboost.train(params, xgboost.DMatrix(rows, labels), ROUNDS)
    return [float(f"{each:.7g}") for each in booster.predict(xgboost.DMatrix(rows[:5]))]


if __name__ == "__main__":
    recorded = {"xgboost": xgboost.__version__} | {name: margins(name) for name in JOBS}
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in recorded.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (RECORDED / f"{sys.argv[1]}.json").write_bytes(text.encode())
