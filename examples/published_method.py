"""Boosting as Cengiz Zopluoglu's 2019 tutorial on item preknowledge works it out.

It parts from xgboost in three ways, and the report shows each:

- a threshold is the lower value + 0.5, not the midpoint;
- a node is split only if gain − gamma > 0, with no pruning afterwards;
- training stops at the first tree without a split.

    xgb-conformance check examples/three-rounds.yaml --impl examples/published_method.py:Published
"""

import math


class Published:
    def hello(self):
        return {
            "status": "ok",
            "name": "the published method",
            "xgboost": "3.4",
            "operations": ["train"],
            "objectives": ["binary:logistic"],
            "tree_methods": ["exact"],
            "params": ["learning_rate", "gamma", "reg_lambda", "max_depth"],
        }

    def train(self, request):
        params, trees = request["params"], []
        start = math.log(params["base_score"] / (1 - params["base_score"]))

        def margin(row):
            return start + sum(leaf_of(tree, row) for tree in trees)

        for _ in range(request["rounds"]):
            members = []
            for row, label in zip(request["rows"], request["labels"], strict=True):
                p = sigmoid(margin(row))
                members.append((row, p - label, max(p * (1 - p), 1e-16)))
            tree = grow(members, params["max_depth"], params)
            if "leaf" in tree:
                break
            trees.append(tree)
        margins = [margin(row) for row in request["probe"]]
        predictions = [sigmoid(each) for each in margins]
        return {"status": "ok", "trees": trees, "margins": margins, "predictions": predictions}


def grow(members, depth_left, params):
    def score(part):
        gradient, hessian = sums(part)
        return gradient**2 / (hessian + params["reg_lambda"])

    best = None
    for feature in range(len(members[0][0]) if depth_left else 0):
        for value in sorted({row[feature] for row, _, _ in members}, reverse=True):
            left = [member for member in members if member[0][feature] < value + 0.5]
            right = [member for member in members if member[0][feature] >= value + 0.5]
            if left and right:
                gain = score(left) + score(right) - score(members)
                if gain > (best[0] if best else params["gamma"]):
                    best = gain, feature, value + 0.5, left, right
    gradient, hessian = sums(members)
    if best is None:
        weight = -gradient / (hessian + params["reg_lambda"])
        return {"leaf": params["learning_rate"] * weight, "cover": hessian}
    gain, feature, threshold, left, right = best
    return {
        "feature": feature,
        "threshold": threshold,
        "gain": gain,
        "cover": hessian,
        "left": grow(left, depth_left - 1, params),
        "right": grow(right, depth_left - 1, params),
    }


def sums(members):
    return sum(g for _, g, _ in members), sum(h for _, _, h in members)


def leaf_of(node, row):
    while "leaf" not in node:
        node = node["left" if row[node["feature"]] < node["threshold"] else "right"]
    return node["leaf"]


def sigmoid(margin):
    return (1 + math.tanh(margin / 2)) / 2
