"""forust, a port of xgboost's histogram method to Rust."""

import json
from typing import ClassVar

from conformance.implementations.adapters.library import BINS, Library, Task, side, single
from conformance.protocol import Message

_NAMES = {
    "learning_rate": "learning_rate",
    "reg_lambda": "l2",
    "reg_alpha": "l1",
    "gamma": "gamma",
    "min_child_weight": "min_leaf_weight",
    "max_delta_step": "max_delta_step",
}


class Forust(Library):
    name = "forust"
    release = "3.4"
    declared: ClassVar[Message] = {"params": [*_NAMES, "max_depth"]}

    def fit(self, task: Task) -> Message:
        booster = self.module.GradientBooster(
            **{theirs: task.params[ours] for ours, theirs in _NAMES.items()},
            objective_type="LogLoss" if task.logistic else "SquaredLoss",
            max_depth=min(task.params["max_depth"] or len(task.rows), len(task.rows)),
            iterations=task.rounds,
            base_score=task.start,
            initialize_base_score=False,
            nbins=BINS,
            parallel=False,
        )
        booster.fit(task.rows, task.labels, task.weights)
        trees = json.loads(booster.json_dump())["trees"]
        return {
            "trees": [_node(tree["nodes"], 0) for tree in trees],
            "margins": task.scores(booster.predict),
        }


def _node(nodes: list[Message], index: int) -> Message:
    """Its JSON has short decimals for float32 numbers."""
    node = nodes[index]
    cover = single(node["hessian_sum"])
    if node["is_leaf"]:
        return {"leaf": single(node["weight_value"]), "cover": cover}
    return {
        "feature": node["split_feature"],
        "threshold": node["split_value"],
        "missing": side(node["missing_node"] == node["left_child"]),
        "gain": single(node["split_gain"]),
        "cover": cover,
        "left": _node(nodes, node["left_child"]),
        "right": _node(nodes, node["right_child"]),
    }
