"""The boosting loop."""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from refimpl.arrays import Floats, float32, float64
from refimpl.data import Dataset
from refimpl.ensemble import Ensemble
from refimpl.tree import Node

Model = TypeVar("Model", bound=Ensemble)
# grow(pairs, margins, output) gives that output's trees of this round, usually one.
Grow: TypeAlias = Callable[[Floats, Floats, int], Iterable[Node]]


def boost(model: Model, data: Dataset, rounds: int, grow: Grow) -> Model:
    margins = model.margins(data.rows, data.base_margin)
    for _ in range(rounds):
        model, margins = add_round(model, margins, data, grow)
    return model


def add_round(model: Model, margins: Floats, data: Dataset, grow: Grow) -> tuple[Model, Floats]:
    """Every tree of a round is grown on the gradients at the margins before it."""
    gradients, hessians = model.objective.gradients(margins, data)
    after = margins.copy()
    for output in range(model.output_count):
        pairs = float64([gradients[:, output], hessians[:, output]])
        for tree in grow(pairs, margins, output):
            model = model.with_tree(tree, output)
            after[:, output] += float32(tree.predict(data.rows))
    return model, after
