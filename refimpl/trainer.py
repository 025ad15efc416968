"""Puts the parts of training together, as the parameters ask."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from operator import length_hint
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from refimpl.arrays import LARGEST, Floats, Indices, Mask, float32, float64
from refimpl.boost import boost
from refimpl.builds import find_build
from refimpl.constraints import Constraints
from refimpl.dart import boost_with_dropout
from refimpl.data import Dataset, is_frame
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats.category_names import NAMES_SINCE, read_names, write_names
from refimpl.methods import Methods
from refimpl.model import Model
from refimpl.objectives import Objective, find_objective
from refimpl.params import Params, with_empty_group
from refimpl.releases import Release, find_release
from refimpl.sampling import Sampler
from refimpl.scoring import Scorer
from refimpl.tree import Node
from refimpl.wrappers import without_wrapper_arguments


def train(
    params: Mapping[str, Any],
    rows: ArrayLike,
    labels: ArrayLike,
    rounds: int = 10,
    weights: ArrayLike | None = None,
    *,
    release: str | None = None,
    build: str | None = None,
    **more: Any,
) -> Model:
    """Train as `xgboost.train` does. `more` may give base_margin, groups and categorical."""
    known = find_release(release)
    if build is not None:
        known = replace(known, build=find_build(build))
    given = with_empty_group(without_wrapper_arguments(params, rounds))
    settings = Params.parse(given, known, length_hint(rows))
    if rounds == 0 and not known.zero_rounds_fit_the_intercept:
        settings = replace(settings, base_score=settings.base_score or (0.5,))
    if not is_frame(rows):
        return fit(settings, Dataset.of(rows, labels, weights, **more), rounds, known)
    from refimpl.frames import Frame

    frame = Frame.of(rows)
    more["categorical"] = {*frame.categories, *more.get("categorical", ())}
    model = fit(settings, Dataset.of(frame.rows, labels, weights, **more), rounds, known)
    if frame.categories and (version := tuple(map(int, known.name.split(".")))) >= NAMES_SINCE:
        cats = write_names(frame.categories, model.feature_count, version)
        names = read_names(cats, model.feature_count)
        model = replace(model, category_names=names, category_encoding=cats)
    return replace(model, feature_names=frame.names)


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

    @classmethod
    def of(cls, params: Params, data: Dataset, release: Release) -> Self:
        if params.tree_method == "exact":
            _check_exact(params, data, release)
        objective = find_objective(params, release)
        objective.check(data)
        constraints = Constraints(params, data.feature_count)
        return cls(params, data, release, objective, Scorer(params, release), constraints)

    @np.errstate(all="ignore")  # a side with H + λ = 0 divides by 0, and is then set aside
    def fit(self, rounds: int) -> Model:
        params, data = self.params, self.data
        sampler = self.sampler(params, self.release, len(data), data.feature_count)
        grow = partial(self.forest, self.methods(params, data, self.objective), sampler)
        if sampler.dart:
            return boost_with_dropout(self.empty_model(), data, rounds, grow, sampler)
        return boost(self.empty_model(), data, rounds, grow)

    def empty_model(self) -> Model:
        """The intercept alone."""
        data, given = self.data, self.params.base_score
        outputs = self.objective.output_count(data)
        base_score = self.objective.intercept(data) if given is None else float32(given)
        return Model(
            objective=self.objective,
            base_score=np.broadcast_to(base_score, outputs),
            feature_count=data.feature_count,
            trees_per_round=outputs * self.params.num_parallel_tree,
            categorical=data.categorical,
        )

    def margins(self, model: Model | None = None) -> Floats:
        """Of the training rows. Without a model, those that training starts from."""
        return (model or self.empty_model()).margins(self.data.rows, self.data.base_margin)

    def forest(
        self, methods: Methods, sampler: Sampler, pairs: Floats, margins: Floats, output: int
    ) -> Iterator[Node]:
        """One output's trees of a round, on the rows and columns that the sampler draws."""

        def features(ancestry: tuple[int, ...]) -> Indices:
            return self.constraints.allowed(sampler.features(len(ancestry)), frozenset(ancestry))

        scorer = with_room_for(self.scorer, pairs)
        for parallel_index in range(self.params.num_parallel_tree):
            kept = sampler.start_tree(parallel_index)
            method = methods.for_tree(float32(pairs[1]) * kept)
            grower = methods.grower(
                self.data.rows, pairs, method, scorer, self.constraints, features
            )
            tree = grower.grow(np.flatnonzero(kept))
            if self.objective.refits_leaves:
                self.refit(tree, kept, margins, output)
            yield tree

    def refit(self, tree: Node, kept: Mask, margins: Floats, output: int) -> None:
        """Overwrite each leaf with the weight that the objective finds for its sampled rows."""
        for node, members in tree.route(self.data.rows):
            if not node.split:
                sampled = members[kept[members]]
                weight = self.objective.refit_leaf(margins, self.data, output, sampled)
                if weight is not None:
                    node.leaf = float(float32(weight) * float32(self.scorer.refit_rate))


def _check_exact(params: Params, data: Dataset, release: Release) -> None:
    if params.colsample_bynode < 1 and release.exact_refuses_node_samples:
        raise InvalidInput("tree_method=exact has no colsample_bynode", "colsample_bynode")
    if data.categorical and release.exact_refuses_categories:
        raise InvalidInput("tree_method=exact takes no categorical features", "categorical")
    if data.categorical:
        raise Unsupported(
            f"under tree_method=exact, xgboost {release.name} takes category codes for numbers, "
            "which the reference does not; state tree_method=hist or approx if it was one of those"
        )


def with_room_for(scorer: Scorer, pairs: Floats) -> Scorer:
    """Where a score or a squared weight might overflow float32, nothing is rounded."""
    gradients, hessians = pairs
    steps = np.where(hessians > 0, gradients / hessians, 0)
    largest = max(2 * (gradients @ steps), np.max(steps**2))
    return scorer if largest < LARGEST else replace(scorer, store=float64)
