"""Whether an audit finds and places small edits in a large model, and what that costs.

python -m tests.benchmarks.audit_edits [hist|exact] [ROWS] [TREES]

28 features, depth 6, logistic, one thread. Times are CPU seconds.
"""

import sys
import time

import numpy as np

from conformance.auditing import audit
from conformance.job import Answer, Job
from conformance.judge import judge
from refimpl.data import Dataset
from refimpl.formats import read_model
from refimpl.params import Params
from refimpl.releases import find_release
from tests.auditing.support import Editor, classes, cuts_of, midpoints, saved, swap_split, train


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def leaf_shares(booster, rows, labels, params):
    """For each leaf, 0.1% of its value as a multiple of its bound."""
    model = read_model(saved(booster))
    given = Params.parse({**params, "base_score": model.base_score.tolist()})
    job = Job(given, Dataset.of(rows, labels), len(model.trees), rows[:0])
    release = find_release(".".join(map(str, model.version)))
    comparisons = judge(job, Answer(model.trees), release, compare=True).comparisons
    leaves = (each for each in comparisons if each.quantity == "leaf")
    return {(each.tree, each.path): abs(each.actual) / 1000 / each.bound for each in leaves}


def trials(method, count, trees, features=28, depth=6):
    """Yields what was done, whether the audit said the right thing, and its time."""
    rows, labels = classes(count, features)
    params = {"objective": "binary:logistic", "tree_method": method, "max_depth": depth}
    booster, seconds = timed(train, params, rows, labels, trees)
    yield "xgboost's training", True, seconds

    report, seconds = timed(audit, booster, rows, labels, params)
    what = f"untouched: {report.nodes:,} nodes, {report.undecided} undecided"
    yield what, report.passed, seconds

    shares, seconds = timed(leaf_shares, booster, rows, labels, params)
    visible = {place: share for place, share in shares.items() if share >= 2}
    share = len(visible) / len(shares)
    yield f"0.1% is twice the bound in {share:.2%} of the leaves", share > 0.99, seconds

    def placed(editor, tree, path):
        report, seconds = timed(audit, editor.content, rows, labels, params)
        found = [(each.tree, each.path, each.cause.split(":")[0]) for each in report.findings]
        return found == [(tree, path, "an edited node")], seconds

    tree, path = min(visible, key=visible.get)
    what = f"the hardest such leaf changed by 0.1%: tree {tree}, node {path}"
    yield what, *placed(Editor(booster).scale_leaf(tree, path), tree, path)

    tree, editor = trees * 9 // 10, Editor(booster)
    path = list(editor.leaves(tree))[-1][:-1]
    thresholds = midpoints if method == "exact" else cuts_of(rows, labels)
    swap_split(editor, booster, tree, path, rows, labels, thresholds)
    yield f"a split swapped: tree {tree}, node {path}", *placed(editor, tree, path)

    row = int(np.random.default_rng(0).integers(count))
    labels[row] = 1 - labels[row]
    report, seconds = timed(audit, booster, rows, labels, params)
    said = " ".join([report.findings[0].cause, *report.notes])
    yield f"a label flipped: {report.findings[0].cause}", f"row {row}" in said, seconds


if __name__ == "__main__":
    method, count, trees = [*sys.argv[1:], *["hist", 200_000, 500][len(sys.argv) - 1 :]]
    for what, right, seconds in trials(method, int(count), int(trees)):
        print(f"{'ok   ' if right else 'WRONG'} {seconds:6.1f} s  {what}", flush=True)
