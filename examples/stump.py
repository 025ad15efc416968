"""The smallest trainer worth checking: squared error, and one split a tree.

xgb-conformance check --command "python examples/stump.py"
"""

import json
import sys
from itertools import pairwise

import numpy as np

HELLO = {
    "status": "ok",
    "name": "stump",
    "xgboost": "3.4",  # the release whose minimum gain is 1e-6
    "operations": ["train"],
    "objectives": ["reg:squarederror"],
    "tree_methods": ["exact"],
    "params": ["learning_rate", "reg_lambda"],
    "fixed": {"max_depth": 1},
}


def grow(rows, residuals, params):
    def score(part):
        return part.sum() ** 2 / (len(part) + params["reg_lambda"])

    def leaf(part):
        return {"leaf": params["learning_rate"] * part.sum() / (len(part) + params["reg_lambda"])}

    tree, best = leaf(residuals), float(np.float32(1e-6))
    for feature, column in enumerate(rows.T):
        for high, low in pairwise(np.unique(column)[::-1]):
            left, right = residuals[column < high], residuals[column >= high]
            gain = score(left) + score(right) - score(residuals)
            if gain > best:
                middle = float(np.float32((low + high) / 2))
                tree = {"feature": feature, "threshold": middle if middle > low else high}
                tree, best = tree | {"left": leaf(left), "right": leaf(right)}, gain
    return tree


def leaves(tree, rows):
    if "leaf" in tree:
        return tree["leaf"]
    goes_left = rows[:, tree["feature"]] < tree["threshold"]
    return np.where(goes_left, tree["left"]["leaf"], tree["right"]["leaf"])


def train(request):
    params, rows, trees = request["params"], np.array(request["rows"]), []
    residuals = np.array(request["labels"]) - params["base_score"]
    for _ in range(request["rounds"]):
        trees.append(grow(rows, residuals, params))
        residuals -= leaves(trees[-1], rows)
    return {"status": "ok", "trees": trees}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(HELLO if request["op"] == "hello" else train(request)), flush=True)
