"""What boosting needs to know about a loss."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from refimpl.arrays import Floats, Indices
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import Release


@dataclass(frozen=True)
class Objective(ABC):
    """Margins, gradients and hessians are float32 tables of [row, output]."""

    params: Params
    release: Release

    name: ClassVar[str]
    constant_hessian: ClassVar[bool] = False  # if so, approx finds its cuts once

    def check(self, data: Dataset) -> None:  # noqa: B027
        """Raise InvalidInput for the labels and parameters that xgboost refuses."""

    def output_count(self, data: Dataset) -> int:
        return int(data.labels.shape[1])

    @abstractmethod
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        """g and h, row weights included."""

    @abstractmethod
    def loss(self, margins: Floats, data: Dataset) -> float:
        """The weighted sum of the loss, in float64."""

    @abstractmethod
    def intercept(self, data: Dataset) -> Floats:
        """The fitted base_score of each output, as xgboost stores it."""

    def to_margin(self, base_score: Floats) -> Floats:
        return base_score

    def transform(self, margins: Floats) -> Floats:
        """Margins to predictions."""
        return margins

    def refit_leaf(
        self, margins: Floats, data: Dataset, output: int, members: Indices
    ) -> float | None:
        """The weight, before the learning rate, that overwrites a leaf's. None keeps it."""
        return None
