"""hessboost, which takes xgboost's parameters and saves xgboost's JSON."""

from typing import ClassVar

from conformance.capabilities import TREE_METHODS
from conformance.implementations.adapters.library import Library, Task
from conformance.protocol import Message


class Hessboost(Library):
    name = "hessboost"
    release = "3.4"
    # It has more objectives and parameters than are declared here.
    declared: ClassVar[Message] = {
        "tree_methods": list(TREE_METHODS),
        "params": [
            *("learning_rate", "gamma", "reg_lambda", "reg_alpha", "max_depth"),
            *("min_child_weight", "max_delta_step", "scale_pos_weight"),
        ],
    }

    def fit(self, task: Task) -> Message:
        data = self.module.DMatrix(task.rows, task.labels, weight=task.weights)
        booster = self.module.train(task.params | {"nthread": 1}, data, task.rounds)
        return {
            "model": bytes(booster.save_raw("xgboost-json")).decode(),
            "margins": task.scores(lambda rows: booster.predict(rows, output_margin=True)),
            "predictions": task.scores(booster.predict),
        }
