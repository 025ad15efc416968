"""CPU milliseconds for one call of `gradient_bounds`, the best of five, by objective and rows."""

import time
import timeit
from functools import partial

import numpy as np

from conformance.judge.interval import Interval
from conformance.judge.objective_bounds import gradient_bounds
from refimpl.data import Dataset
from refimpl.objectives import OBJECTIVES, find_objective
from refimpl.params import Params
from refimpl.releases import NEWEST


def milliseconds(name, count):
    random = np.random.default_rng(0)
    labels = random.integers(0, 2, (count, 1)) + name.startswith(("survival", "reg:gamma"))
    labels = np.hstack([labels, labels]) if name == "survival:aft" else labels
    data = Dataset.of(np.zeros((count, 1)), labels, groups=[10] * (count // 10))
    params = Params(name, num_class=3, quantile_alpha=(0.5,), expectile_alpha=(0.5,))
    objective = find_objective(params, NEWEST)
    margins = Interval.stored(random.random((count, objective.output_count(data))))
    call = partial(gradient_bounds, objective, margins, data)
    return 1000 * min(timeit.repeat(call, timer=time.process_time, number=1, repeat=5))


if __name__ == "__main__":
    print(f"{'rows':24}{30:>8}{200_000:>10}")
    for name in OBJECTIVES:
        print(f"{name:24}{milliseconds(name, 30):8.2f}{milliseconds(name, 200_000):10.1f}")
