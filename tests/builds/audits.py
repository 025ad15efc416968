"""Audit sampled models of the installed xgboost. Each must get a full pass.

python -m tests.builds.audits
"""

import os
import sys
import warnings

import numpy as np
import xgboost

import conformance

METHODS = ("hist", "approx", "exact")
ONE_DROP = {"booster": "dart", "one_drop": 1, "rate_drop": 0.1}
COLUMNS = {f"colsample_by{each}": 0.6 for each in ("tree", "level", "node")}
SETTINGS = [
    *(
        {"tree_method": method, "subsample": 0.7, "nthread": threads}
        for method in METHODS
        for threads in (1, 2, 0)  # 0 takes every core, and leaves the audit to find their number
    ),
    *(
        {"tree_method": method, name: share}
        for method in METHODS
        for name, share in COLUMNS.items()
        if (method, name) != ("exact", "colsample_bynode")
    ),
    ONE_DROP,
    ONE_DROP | {"sample_type": "weighted"},
    ONE_DROP | COLUMNS | {"subsample": 0.7, "nthread": 0},
    {"objective": "binary:logistic", "subsample": 0.7, "nthread": 0} | COLUMNS,
    {"weighted": True},  # whose cuts depend on the order in which equal values are added up
]


def audited(settings):
    random = np.random.RandomState(0)
    rows = random.normal(size=(20_000, 8)).round(2)
    labels = rows[:, :4].sum(axis=1) + rows[:, 4] * rows[:, 5] + random.normal(size=len(rows)) > 0
    params = {"max_depth": 3, "nthread": 1, "seed": 7} | settings
    weights = random.choice([0.1, 0.7, 1.3], len(rows)) if params.pop("weighted", False) else None
    booster = xgboost.train(params, xgboost.DMatrix(rows, labels, weight=weights), 6)
    return conformance.audit(booster, rows, labels, params, weights)


def main():
    warnings.simplefilter("ignore")  # that booster=dart is deprecated
    verdicts = []
    for settings in SETTINGS:
        report = audited(settings)
        verdicts.append(report.verdict)
        print(f"{report.verdict:9}{report.subject.build or '':14}{settings}", flush=True)
    print(f"{verdicts.count('pass')} of {len(verdicts)} pass, on {os.cpu_count()} cores")
    return set(verdicts) != {"pass"}


if __name__ == "__main__":
    sys.exit(main())
