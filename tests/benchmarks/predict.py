"""Model.predict beside xgboost on one thread: 100,000 rows, 200 trees of depth 6.

python -m tests.benchmarks.predict
"""

import time
import timeit

import numpy as np
import xgboost

from refimpl.formats import read_model


def cpu_seconds(function):
    return min(timeit.repeat(function, timer=time.process_time, number=1, repeat=5))


if __name__ == "__main__":
    random = np.random.default_rng(0)
    rows = random.normal(size=(100_000, 20)).astype(np.float32)
    labels = np.sin(rows * rows[:, ::-1]).sum(axis=1) + rows.sum(axis=1)
    rows[random.random(rows.shape) < 0.05] = np.nan
    params = {"max_depth": 6, "nthread": 1}
    booster = xgboost.train(params, xgboost.DMatrix(rows[:20_000], labels[:20_000]), 200)
    model = read_model(booster.save_raw("json"))
    assert np.array_equal(model.predict(rows), booster.inplace_predict(rows))

    official = cpu_seconds(lambda: booster.inplace_predict(rows))
    reference = cpu_seconds(lambda: model.predict(rows))
    print(f"xgboost {xgboost.__version__}: {official:.2f} s")
    print(f"reference: {reference:.2f} s, {reference / official:.1f} times as long")
