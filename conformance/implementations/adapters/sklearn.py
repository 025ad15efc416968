"""scikit-learn's HistGradientBoosting. Its trees and its starting margin have no public access."""

from importlib import import_module
from typing import Any, ClassVar

import numpy as np

from conformance.implementations.adapters.library import Library, Task, exclusive, side
from conformance.protocol import Message


class ScikitLearn(Library):
    name = "sklearn"
    release = "3.5"
    declared: ClassVar[Message] = {
        "params": ["learning_rate", "reg_lambda", "max_depth"],
        "fixed": {"min_child_weight": 1e-3, "max_bin": 255},
    }

    def fit(self, task: Task) -> Message:
        losses = import_module("sklearn._loss.loss")
        kind = losses.HalfBinomialLoss if task.logistic else losses.HalfSquaredError
        loss = kind(sample_weight=task.weights)
        loss.fit_intercept_only = lambda **_: np.float64(task.start)
        model = import_module("sklearn.ensemble").HistGradientBoostingRegressor(
            loss=loss,
            learning_rate=task.params["learning_rate"],
            l2_regularization=task.params["reg_lambda"],
            max_depth=task.params["max_depth"] or None,
            max_iter=task.rounds,
            max_leaf_nodes=None,
            min_samples_leaf=1,
            early_stopping=False,
        )
        model.fit(task.rows, task.labels, task.weights)
        return {
            "trees": [_node(tree.nodes, 0) for [tree] in model._predictors],
            "margins": task.scores(model._raw_predict),
        }


def _node(nodes: Any, index: int) -> Message:
    node = nodes[index]
    if node["is_leaf"]:
        return {"leaf": float(node["value"])}
    return {
        "feature": int(node["feature_idx"]),
        "threshold": exclusive(node["num_threshold"]),
        "missing": side(node["missing_go_to_left"]),
        "gain": float(node["gain"]),
        "left": _node(nodes, node["left"]),
        "right": _node(nodes, node["right"]),
    }
