"""Audit against retraining, in CPU time on one thread: 28 features, depth 6, logistic.

python tests/benchmarks/audit_speed.py [--rows N] [--memory | --reference]
"""

import argparse
import time
import tracemalloc

import numpy as np
import xgboost

import conformance
import refimpl

ROUNDS = {"exact": 20, "hist": 50}


def make_data(count, missing):
    random = np.random.default_rng(count)
    rows = random.standard_normal((count, 28), dtype=np.float32)
    margins = rows[:, :8] @ random.normal(0, 0.5, 8) + rows[:, 8] * rows[:, 9]
    margins += np.sin(2 * rows[:, 10]) + (rows[:, 11] > 0.5)
    labels = np.float32(random.logistic(size=count) < margins)
    rows[random.random(rows.shape, dtype=np.float32) < missing] = np.nan
    return rows, labels


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def train(params, rows, labels, rounds):
    return xgboost.train(params, xgboost.DMatrix(rows, labels, nthread=1), rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=200_000)
    parser.add_argument("--method", choices=ROUNDS, nargs="*", default=list(ROUNDS))
    parser.add_argument("--missing", type=float, nargs="*", default=[0, 0.1])
    parser.add_argument("--memory", action="store_true", help="audit again, tracing memory")
    parser.add_argument("--reference", action="store_true", help="also time refimpl.train")
    options = parser.parse_args()
    audit = conformance.audit
    for missing in options.missing:
        rows, labels = make_data(options.rows, missing)
        for method in options.method:
            params = {"objective": "binary:logistic", "tree_method": method, "nthread": 1}
            booster, training = timed(train, params, rows, labels, ROUNDS[method])
            report, auditing = timed(audit, booster, rows, labels, params)
            assert report.passed
            line = f"{method:6}{missing:4.0%} missing: xgboost {training:.2f} s"
            line += f", audit {auditing:.2f} s ({training / auditing:.2f}x as fast)"
            if options.memory:
                tracemalloc.start()
                audit(booster, rows, labels, params)
                peak = tracemalloc.get_traced_memory()[1] + rows.nbytes
                tracemalloc.stop()
                line += f", peak {peak / rows.nbytes:.1f}x the data, which is included"
            if options.reference and method == "exact":
                _, seconds = timed(refimpl.train, params, rows, labels, ROUNDS[method])
                line += f", refimpl {seconds:.1f} s ({seconds / training:.2f}x the time)"
            print(line, flush=True)


if __name__ == "__main__":
    main()
