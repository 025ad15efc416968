"""What boosting needs to know about a loss."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput
from refimpl.objectives.maths import EPSILON, average, quiet, total
from refimpl.params import Params
from refimpl.releases import Release


@dataclass(frozen=True)
class Objective(ABC):
    """Margins, gradients and hessians are float32 tables of [row, output]."""

    params: Params
    release: Release
    # The kind of number that formulas work in. The judge runs the same formulas on intervals.
    real: Callable[[ArrayLike], Floats] = float32

    name: ClassVar[str]

    @property
    def constant_hessian(self) -> bool:
        """If so, approx finds its cuts once."""
        return False

    @property
    def refits_leaves(self) -> bool:
        """If so, `refit_leaf` has the last word on each leaf."""
        return False

    def output_count(self, data: Dataset) -> int:
        return int(data.labels.shape[1])

    @abstractmethod
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        """g and h, row weights included."""

    @abstractmethod
    def loss(self, margins: Floats, data: Dataset) -> float:
        """The weighted sum of the loss, in float64."""

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        """The fitted base_score of each output, as xgboost stores it."""
        zeros = self.real(np.zeros((len(data), self.output_count(data))))
        return self.transform(self.shared(self.newton_step(*self.gradients(zeros, data))))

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

    def newton_step(self, gradients: Floats, hessians: Floats) -> Floats:
        return self.real(-total(gradients) / np.maximum(total(hessians), EPSILON))

    def mean(self, values: Floats, data: Dataset) -> Floats:
        """Of each column, under the row weights."""
        weights = float64(data.row_weights)[:, None]
        return self.real(total(values.astype(np.float64) / total(weights) * weights))

    def mean_label(self, data: Dataset) -> Floats:
        return self.mean(self.real(data.labels), data)

    def shared(self, intercepts: Floats) -> Floats:
        """Older releases give every output the average."""
        if self.release.intercept_per_output:
            return intercepts
        return average(intercepts)[np.zeros(len(intercepts), np.intp)]

    def check(self, data: Dataset) -> None:
        """Raise InvalidInput for the labels and parameters that xgboost refuses."""
        self.check_params()
        self.check_labels(data)
        self.check_weights(data)
        outputs = self.output_count(data)
        if self.params.num_class > 1 and not self.name.startswith("multi:"):
            raise InvalidInput(f"num_class does not go with {self.name}", "num_class")
        if data.base_margin is not None and data.base_margin.shape[1:] != (outputs,):
            raise InvalidInput(f"base_margin needs {outputs} for each row", "base_margin")
        if self.params.base_score is None:
            fitted = self.intercept(data)
            if not np.isfinite(fitted).all():
                raise InvalidInput("these labels and weights give no finite base_score", "labels")
            self.check_base_score(fitted)
            return
        lengths = {1, outputs} if self.release.intercept_per_output else {1}
        if len(self.params.base_score) not in lengths:
            allowed = " or ".join(map(str, sorted(lengths)))
            raise InvalidInput(f"base_score must have length {allowed}", "base_score")
        self.check_base_score(float32(self.params.base_score))

    def check_params(self) -> None:  # noqa: B027
        """Refuse values that are in range for `Params`, but not for this objective."""

    def check_base_score(self, base_score: Floats) -> None:  # noqa: B027
        """Refuse a given or fitted base_score that the link cannot take."""

    def check_labels(self, data: Dataset) -> None:
        if data.labels.ndim != 2 or data.labels.size == 0:
            raise InvalidInput("labels must be a list or a table of numbers", "labels")
        refuse(np.isinf(data.labels), "labels", "a label must be finite as float32")

    def check_weights(self, data: Dataset) -> None:
        if data.weights is not None and len(data.weights) != len(data):
            raise InvalidInput(f"{self.name} takes no weights for groups", "weights")

    def require_one_target(self, data: Dataset) -> None:
        if data.labels.shape[1] != 1:
            raise InvalidInput(f"{self.name} takes one label for each row", "labels")


class Pointwise(Objective):
    """An objective in which each margin has a loss of its own, times the weight of its row."""

    @abstractmethod
    def losses(self, margins: Floats, labels: Floats) -> Floats: ...

    @abstractmethod
    def derivatives(self, margins: Floats, labels: Floats) -> tuple[Floats, Floats]:
        """g and h at weight 1."""

    @property
    def positive_weight(self) -> float:
        """The factor on the weight where the label is exactly 1."""
        return 1

    def weigh(self, values: Floats, data: Dataset) -> Floats:
        if data.weights is None and self.positive_weight == 1:
            return values
        factors = np.where(data.labels == 1, self.positive_weight, 1)
        return values * self.real(factors * float64(data.row_weights)[:, None])

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        gradients, hessians = self.derivatives(margins, self.real(data.labels))
        return self.weigh(gradients, data), self.weigh(hessians, data)

    @quiet
    def loss(self, margins: Floats, data: Dataset) -> float:
        return float(self.weigh(self.losses(float64(margins), float64(data.labels)), data).sum())


class MeanFitting(Pointwise):
    """An objective whose best constant prediction is the mean label."""

    @quiet
    def intercept(self, data: Dataset) -> Floats:
        if self.release.intercept_is_mean and abs(self.positive_weight - 1) <= EPSILON:
            return self.shared(self.mean_label(data))
        if self.release.scaled_intercept_is_mean:  # under the scaled weights
            labels = self.real(data.labels)
            ones = np.ones_like(labels)
            return self.newton_step(-self.weigh(labels, data), self.weigh(ones, data))
        return super().intercept(data)
