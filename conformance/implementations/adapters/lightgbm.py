"""LightGBM, set to grow level by level with a bin for each value."""

from typing import ClassVar

import numpy as np

from conformance.implementations.adapters.library import (
    BINS,
    Library,
    Task,
    exclusive,
    side,
    single,
)
from conformance.protocol import Message

_NAMES = {
    "learning_rate": "learning_rate",
    "reg_lambda": "lambda_l2",
    "reg_alpha": "lambda_l1",
    "gamma": "min_gain_to_split",
    "max_delta_step": "max_delta_step",
    "max_depth": "max_depth",
}
_PLAIN = {
    "max_bin": BINS,
    "min_data_in_leaf": 0,
    "min_data_in_bin": 1,
    "feature_pre_filter": False,
    "enable_bundle": False,
    "boost_from_average": False,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}


class LightGBM(Library):
    name = "lightgbm"
    release = "3.5"
    declared: ClassVar[Message] = {"params": [*_NAMES, "min_child_weight"]}

    def fit(self, task: Task) -> Message:
        settings = _PLAIN | {theirs: task.params[ours] for ours, theirs in _NAMES.items()}
        settings |= {
            # Its binary objective reads any positive label as 1.
            "objective": "cross_entropy" if task.logistic else "regression",
            # It works out one side by subtraction, and pads the other.
            "min_sum_hessian_in_leaf": task.params["min_child_weight"] * (1 - 1e-9),
            "num_leaves": len(task.rows) + 1,
        }
        start = np.full(len(task.rows), task.start)
        data = self.module.Dataset(task.rows, task.labels, weight=task.weights, init_score=start)
        # Otherwise the model is passed through its text form, which cuts gains and covers short.
        booster = self.module.train(settings, data, task.rounds, keep_training_booster=True)
        return {
            "trees": [_node(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]],
            "margins": task.scores(lambda rows: task.start + booster.predict(rows, raw_score=True)),
        }


def _node(node: Message, root: bool = True) -> Message:
    """In float32, as in xgboost's dump: LightGBM pads each sum of hessians by 1e-15."""
    if "leaf_value" in node:
        cover = None if root else single(node["leaf_weight"])
        return {"leaf": single(node["leaf_value"]), "cover": cover}
    # A feature that had no missing value in training reads one as 0.
    left = node["default_left"] if node["missing_type"] == "NaN" else node["threshold"] >= 0
    return {
        "feature": node["split_feature"],
        "threshold": exclusive(node["threshold"]),
        "missing": side(left),
        "gain": node["split_gain"],
        "cover": single(node["internal_weight"]),
        "left": _node(node["left_child"], root=False),
        "right": _node(node["right_child"], root=False),
    }
