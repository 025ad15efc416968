"""What the adapters of other libraries' trainers share."""

import warnings
from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, ClassVar

import numpy as np

from conformance.implementations.adapters import import_extra
from conformance.protocol import Message
from conformance.spelling import listed, spell
from refimpl.arrays import Floats, float64

LOGISTIC = "binary:logistic"
OBJECTIVES = ["reg:squarederror", LOGISTIC]
BINS = 1024  # no job sent to a trainer that is silent about max_bin has this many values


@dataclass(frozen=True)
class Task:
    """A train request as arrays."""

    params: Message
    rounds: int
    rows: Floats
    labels: Floats
    weights: Floats | None
    probe: Floats

    @property
    def logistic(self) -> bool:
        return bool(self.params["objective"] == LOGISTIC)

    @property
    def start(self) -> float:
        """base_score as a margin."""
        score = np.float64(self.params["base_score"])
        if not self.logistic:
            return float(score)
        score = np.clip(score, np.float32(1e-6), np.float32(1 - 1e-6))  # as xgboost does
        return float(np.log(score / (1 - score)))

    def scores(self, predict: Any) -> list[Any]:
        """Libraries refuse a table without rows."""
        return listed(predict(self.probe), nan="nan") if len(self.probe) else []


class Library(ABC):
    name: ClassVar[str]  # of the module, the extra and the adapter
    release: ClassVar[str]  # the xgboost that its answers fit best
    declared: ClassVar[Message]

    def __init__(self) -> None:
        self.module = import_extra(self.name, self.name)

    def hello(self) -> Message:
        return {
            "status": "ok",
            "name": self.name,
            "version": getattr(self.module, "__version__", None) or version(self.name),
            "xgboost": self.release,
            "operations": ["train"],
            "objectives": OBJECTIVES,
            "tree_methods": ["hist"],
            "supports": ["missing", "weights"],
        } | self.declared

    def train(self, request: Message) -> Message:
        rows, weights = float64(request["rows"]), request["weights"]
        task = Task(
            request["params"],
            request["rounds"],
            rows,
            float64(request["labels"]),
            None if weights is None else float64(weights),
            float64(request["probe"]).reshape(-1, rows.shape[1]),
        )
        with warnings.catch_warnings(action="ignore"):
            try:
                return {"status": "ok", **spell(self.fit(task))}
            except ValueError as error:  # the library's own check of its input
                return {"status": "rejected", "message": str(error)}

    @abstractmethod
    def fit(self, task: Task) -> Message:
        """The reply's trees or model, and its margins."""


def exclusive(threshold: float) -> float:
    """For `<`, the threshold that parts values as this one does for `<=`."""
    return float(np.nextafter(threshold, np.inf))


def side(left: bool) -> str:
    return "left" if left else "right"


def single(number: float) -> float:
    """The nearest float32, widened."""
    return float(np.float32(number))
