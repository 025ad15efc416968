"""DART: each round is grown with some earlier trees left out, and then shares their weight."""

from dataclasses import replace

import numpy as np

from refimpl.arrays import Floats, float32
from refimpl.boost import Grow, add_round
from refimpl.data import Dataset
from refimpl.model import Model
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.sampling import Sampler


def boost_with_dropout(
    model: Model, data: Dataset, rounds: int, grow: Grow, sampler: Sampler
) -> Model:
    params, release = model.objective.params, model.objective.release
    for _ in range(rounds):
        earlier = model.tree_weights
        dropped = sampler.dropped_trees(earlier)
        margins = without(model, dropped).margins(data.rows, data.base_margin)
        model, _ = add_round(model, margins, data, grow)
        weights = reweigh(earlier, dropped, model.trees_per_round, params, release)
        model = replace(model, tree_weights=weights)
    return model


def without(model: Model, dropped: list[int]) -> Model:
    weights = model.tree_weights.copy()
    weights[dropped] = 0
    return replace(model, tree_weights=weights)


def reweigh(
    tree_weights: Floats, dropped: list[int], new_trees: int, params: Params, release: Release
) -> Floats:
    """The weight of every tree after a round, the round's `new_trees` included."""
    weights = np.concatenate([float32(tree_weights), np.ones(new_trees, dtype=np.float32)])
    if not dropped:
        return weights
    rate = np.float32(params.learning_rate / (new_trees if release.dart_rate_is_shared else 1))
    if params.normalize_type == "forest":
        shrink = fresh = 1 / (1 + float(rate))
    else:
        total = float(len(dropped) + rate)
        shrink, fresh = len(dropped) / total, 1 / total
    weights[dropped] *= np.float32(shrink)
    weights[len(tree_weights) :] = fresh
    return weights
