"""The boosting loop."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.constraints import Constraints
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.growing import Grower
from refimpl.methods import Methods
from refimpl.model import Model
from refimpl.objectives import Objective, find_objective
from refimpl.params import Params
from refimpl.releases import Release, find_release
from refimpl.sampling import Sampler, reweigh
from refimpl.scoring import Scorer
from refimpl.tree import Node


def train(
    params: Mapping[str, Any],
    rows: ArrayLike,
    labels: ArrayLike,
    rounds: int = 10,
    weights: ArrayLike | None = None,
    *,
    release: str | None = None,
    **more: Any,
) -> Model:
    """Train as `xgboost.train` does. `more` may give base_margin, groups and categorical."""
    data = Dataset.of(rows, labels, weights, **more)
    return fit(Params.parse(params), data, rounds, find_release(release))


def fit(params: Params, data: Dataset, rounds: int, release: Release) -> Model:
    return Trainer.of(params, data, release).fit(rounds)


@dataclass(frozen=True)
class Trainer:
    """The parts that training is made of. The judge asks the same parts what a node calls for."""

    params: Params
    data: Dataset
    release: Release
    objective: Objective
    scorer: Scorer
    constraints: Constraints
    methods: type[Methods] = Methods
    sampler: type[Sampler] = Sampler
    grower: type[Grower] = Grower

    @classmethod
    def of(cls, params: Params, data: Dataset, release: Release) -> Self:
        if params.tree_method == "exact" and data.categorical:
            raise InvalidInput("tree_method=exact takes no categorical features", "categorical")
        objective = find_objective(params, release)
        objective.check(data)
        constraints = Constraints(params, data.feature_count)
        return cls(params, data, release, objective, Scorer(params, release), constraints)

    @np.errstate(all="ignore")  # a side with H + λ = 0 divides by 0, and is then set aside
    def fit(self, rounds: int) -> Model:
        params, data = self.params, self.data
        model = self.empty_model()
        methods = self.methods(params, data, self.objective)
        sampler = self.sampler(params, self.release, len(data), data.feature_count)
        margins = self.margins(model, dropped=[])
        for _ in range(rounds):
            dropped = sampler.dropped_trees(model.tree_weights)
            if dropped or (model.tree_weights != 1).any():
                margins = self.margins(model, dropped)
            start = margins.copy()
            gradients, hessians = self.objective.gradients(start, data)
            for output, parallel in np.ndindex(model.output_count, params.num_parallel_tree):
                kept = sampler.start_tree(parallel)
                pairs = float64([gradients[:, output], hessians[:, output]])
                method = methods.for_tree(hessians[:, output] * kept)
                scorer = self.scorer.with_room_for(pairs)
                grower = self.grower(
                    data.rows, pairs, method, scorer, self.constraints, sampler.features
                )
                tree = grower.grow(np.flatnonzero(kept))
                for node, members in tree.route(data.rows):
                    if not node.split:
                        self.refit(node, start, output, members[kept[members]])
                        margins[members, output] += float32(node.leaf)
                model.trees.append(tree)
                model.tree_outputs.append(output)
            added = model.trees_per_round
            weights = reweigh(model.tree_weights, dropped, added, params, self.release)
            model = replace(model, tree_weights=weights)
        return model

    def empty_model(self) -> Model:
        """The intercept alone."""
        data, given = self.data, self.params.base_score
        outputs = self.objective.output_count(data)
        base_score = self.objective.intercept(data) if given is None else float32(given)
        return Model(
            objective=self.objective,
            base_score=np.broadcast_to(base_score, outputs),
            feature_count=data.feature_count,
            trees=[],
            tree_outputs=[],
            tree_weights=float32([]),
            trees_per_round=outputs * self.params.num_parallel_tree,
            categorical=data.categorical,
        )

    def margins(self, model: Model, dropped: list[int]) -> Floats:
        """Of the training rows, without the trees that DART dropped."""
        weights = model.tree_weights.copy()
        weights[dropped] = 0
        margins = replace(model, tree_weights=weights).predict(
            self.data.rows, output_margin=True, base_margin=self.data.base_margin
        )
        return margins.reshape(len(self.data), -1)

    def refit(self, leaf: Node, margins: Floats, output: int, members: Indices) -> None:
        """Some objectives overwrite each leaf once the tree is grown."""
        weight = self.objective.refit_leaf(margins, self.data, output, members)
        if weight is not None:
            leaf.leaf = float(float32(weight) * float32(self.scorer.learning_rate))
