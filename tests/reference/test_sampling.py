"""The reference's samples against those read off models of the installed xgboost."""

import json
from dataclasses import replace

import numpy as np
import pytest
import xgboost

from conformance.implementations.connection import Connection, Target
from conformance.runner.builds import find_builds
from refimpl.dart import reweigh
from refimpl.data import Dataset
from refimpl.formats import read_model
from refimpl.params import Params
from refimpl.releases import find_release
from refimpl.sampling import Sampler
from refimpl.trainer import fit

RELEASE = replace(find_release(xgboost.__version__), build=find_builds(Connection(Target()))[0])
METHODS = ["exact", "hist", "approx"]


def saved(booster):
    """The trees and their weights, wherever the release keeps them."""
    outer = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]
    model = outer.get("gbtree", outer)["model"]
    weights = outer.get("weight_drop") or model.get("weight_drop") or [1] * len(model["trees"])
    return model["trees"], np.float32(weights)


def searched_nodes(tree, max_depth):
    """(node, depth) in the order of search: that of their ids, short of the depth limit."""
    depths = [0]
    for parent in tree["parents"][1:]:
        depths.append(depths[parent] + 1)
    return [(node, depth) for node, depth in enumerate(depths) if depth < max_depth]


def follow(given, booster, row_count, feature_count, rounds):
    """Replay a model whose columns are all alike, so that a split takes the lowest one allowed.

    Returns each tree with the rows that the reference keeps for it.
    """
    params = Params.parse(given)
    sampler = Sampler(params, RELEASE, row_count, feature_count)
    trees, official_weights = saved(booster)
    per_round, weights, samples = len(trees) // rounds, np.float32([]), []
    for start in range(0, len(trees), per_round):
        dropped = sampler.dropped_trees(weights)
        for index, tree in enumerate(trees[start : start + per_round]):
            samples.append((tree, sampler.start_tree(index % params.num_parallel_tree)))
            for node, depth in searched_nodes(tree, params.max_depth):
                features = sampler.features(depth)
                if tree["left_children"][node] != -1:
                    assert tree["split_indices"][node] == features[0], given
        weights = reweigh(weights, dropped, per_round, params, RELEASE)
    np.testing.assert_array_equal(weights, official_weights, str(given), strict=True)
    return samples


def random_params(seed, method):
    rng = np.random.default_rng(seed)

    def pick(*options):
        return options[rng.integers(len(options))]

    params = {
        "tree_method": method,
        "seed": pick(0, seed, -seed, 2**32 + seed, 2**63 - 1, -(2**63)),
        "nthread": pick(1, 1, 1, 2),
        "max_depth": pick(1, 3),
        "eta": pick(0.3, 0.07),
        "num_parallel_tree": pick(1, 1, 3),
        "subsample": pick(1, 0.3, 0.8),
        "colsample_bytree": pick(1, 0.7, 0.5),
        "colsample_bylevel": pick(1, 0.6),
        "colsample_bynode": 1 if method == "exact" else pick(1, 0.4, 0.01),
        "booster": pick("gbtree", "dart"),
        "verbosity": 0,
    }
    if method != "exact":
        params["grow_policy"] = pick("depthwise", "lossguide")
    if pick(True, False):
        params |= {
            "rate_drop": pick(0, 0.1, 0.5, 1),
            "skip_drop": pick(0, 0, 0.4),
            "one_drop": pick(0, 1),
            "sample_type": pick("uniform", "weighted"),
            "normalize_type": pick("tree", "forest"),
        }
    return params, pick(1, 1, 2), pick(1, 2, 7, 10, 30)


def check_stream(params, outputs, feature_count, rounds=5):
    """Row i has a hessian of 2^i, so the root's cover spells out the sample."""
    rng, hessians = np.random.default_rng(0), 2.0 ** np.arange(20)
    rows = np.tile(rng.permutation(20)[:, None], feature_count)
    matrix = xgboost.DMatrix(rows, np.zeros((20, outputs)), nthread=1)

    def loss(margins, _):
        repeated = np.tile(hessians[:, None], outputs)
        return rng.normal(size=repeated.shape) * repeated, repeated

    booster = xgboost.train(params, matrix, rounds, obj=loss)
    for tree, kept in follow(params, booster, 20, feature_count, rounds):
        assert tree["sum_hessian"][0] == hessians[kept].sum(), params


@pytest.mark.parametrize("method", METHODS)
def test_mixed_options(method):
    for seed in range(80):
        check_stream(*random_params(seed, method))


@pytest.mark.parametrize("feature_count", [301, 3000, 66000])
def test_wide_tables(feature_count):
    params = {"tree_method": "exact", "max_depth": 1, "colsample_bytree": 0.01, "nthread": 1}
    check_stream(params, 1, feature_count, rounds=2 if feature_count > 3000 else 10)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "objective",
    [
        {"objective": "reg:squarederror"},
        {"objective": "binary:logistic"},
        {"objective": "reg:absoluteerror"},
        {"objective": "reg:quantileerror", "quantile_alpha": [0.3, 0.6]},
        {"objective": "multi:softprob", "num_class": 3},
        {"objective": "rank:ndcg"},
        {"objective": "rank:pairwise"},
        {"objective": "rank:map"},
    ],
    ids=lambda objective: objective["objective"],
)
def test_objectives_intercepts_and_evaluation_draw_nothing(method, objective):
    rng = np.random.default_rng(0)
    matrix = xgboost.DMatrix(np.tile(rng.random((60, 1)), 12), rng.integers(0, 2, 60), nthread=1)
    if objective["objective"].startswith("rank"):
        matrix.set_group([20, 40])
    params = {"tree_method": method, "max_depth": 2, "min_child_weight": 0, "nthread": 1}
    params |= {"subsample": 0.8, "colsample_bylevel": 0.2, "booster": "dart", "rate_drop": 0.4}
    params |= {"verbosity": 0, **objective}
    booster = xgboost.train(params, matrix, 6, evals=[(matrix, "train")], verbose_eval=False)
    assert any(len(tree["parents"]) > 1 for tree, _ in follow(params, booster, 60, 12, 6))


def test_a_level_is_searched_in_batches_of_256_splits():
    """The leaves run out in the second batch of a level, whose children then draw nothing."""
    rows = np.arange(2048)[:, None] + [0, 0.5]
    params = {"max_depth": 11, "max_leaves": 900, "max_bin": 2048, "colsample_bynode": 0.5}
    params |= {"lambda": 0, "base_score": 0, "eta": 0.5}
    booster = xgboost.train(params, xgboost.DMatrix(rows, rows[:, 0]), 2)
    official = read_model(booster.save_raw("json"))
    own = fit(Params.parse(params), Dataset.of(rows, rows[:, 0]), 2, RELEASE)
    splits = [[node.split for _, node in model.trees[1].walk()] for model in (own, official)]
    assert splits[0][:15] == splits[1][:15]
