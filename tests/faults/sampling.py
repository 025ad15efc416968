"""Faults in forests, row and column samples, and DART."""

from dataclasses import replace
from math import ceil

import numpy as np

from conformance.variants import (
    with_grower,
    with_release,
    with_scorer,
)
from refimpl.growing import Grower
from refimpl.sampling import Sampler
from refimpl.scoring import Scorer
from tests.faults.fault import Fault, changed_nodes
from tests.faults.tree_features import ANOTHER_RELEASE, ignoring

OWN_STREAM = "it draws from a random stream of its own, and does not report the draws"


class WholeRateForEachTree(Scorer):
    @property
    def learning_rate(self):
        return self.params.learning_rate


def forest_as_rounds(request):
    params, count = request["params"], request["params"]["num_parallel_tree"]
    one_by_one = {"num_parallel_tree": 1, "learning_rate": params["learning_rate"] / count}
    return request | {"rounds": request["rounds"] * count, "params": params | one_by_one}


class RescaledSample(Grower):
    def grow(self, members):
        self.pairs = self.pairs / self.scorer.params.subsample
        return super().grow(members)


def with_sampler(sampler):
    return lambda trainer: replace(trainer, sampler=sampler)


class RowsDrawnOnce(Sampler):
    def _draw_rows(self):
        if self._rows.all():
            super()._draw_rows()


class ForestSharesItsSample(Sampler):
    def start_tree(self, parallel_index):
        return self._rows if parallel_index else super().start_tree(parallel_index)


class ForestNeverShares(Sampler):
    def start_tree(self, parallel_index):
        return super().start_tree(0)


def counting_columns(count):
    class Counting(Sampler):
        def _some(self, features, fraction):
            if fraction == 1:
                return features
            order = (self._column_stream or self._stream.spawn()).shuffled(features)
            return np.sort(np.array(order[: count(fraction * len(features))], np.intp))

    return with_sampler(Counting)


class NodesSampleTheTree(Sampler):
    def features(self, depth):
        if self._params.colsample_bynode == 1:
            return super().features(depth)
        return self._some(self._tree_features, self._params.colsample_bynode)


def unweighted_trees(reply, request):
    return reply | {"tree_weights": [1.0] * len(reply["trees"])}


def weights_in_leaves(reply, request):
    for tree, weight in zip(reply["trees"], reply.get("tree_weights", ()), strict=False):

        def scale(node, _, weight=weight):
            if "leaf" in node:
                node["leaf"] *= weight

        changed_nodes(scale)({"trees": [tree]}, request)
    return reply


def shared_dart_rate(trainer):
    return with_release(replace(trainer.release, dart_rate_is_shared=True))(trainer)


FAULTS = [
    Fault(
        "forest-takes-the-whole-rate",
        "forest.parallel-trees",
        "learning_rate is not divided among parallel trees",
        with_scorer(WholeRateForEachTree),
    ),
    Fault("forest-is-boosted", "forest.parallel-trees", None, request=forest_as_rounds),
    ignoring("subsample", "sample.rows", 1.0),
    Fault(
        "sample-is-rescaled",
        "sample.rows",
        "sampled rows are rescaled by 1 / subsample",
        with_grower(RescaledSample),
    ),
    ignoring("colsample_bytree", "sample.columns", 1.0),
    ignoring("colsample_bylevel", "sample.columns", 1.0),
    ignoring("colsample_bynode", "sample.columns", 1.0),
    Fault("column-count-rounded-up", "sample.columns", OWN_STREAM, counting_columns(ceil)),
    Fault(
        "column-count-in-float64",
        "sample.columns",
        OWN_STREAM,
        counting_columns(lambda share: max(1, int(share))),
    ),
    Fault(
        "column-sample-may-be-empty",
        "sample.columns",
        None,
        counting_columns(lambda share: int(np.float32(share))),
    ),
    Fault(
        "nodes-skip-the-level-sample",
        "sample.columns",
        "colsample_bylevel is ignored",
        with_sampler(NodesSampleTheTree),
    ),
    ignoring("seed", "sample.stream", 0),
    Fault("rows-drawn-once", "sample.stream", OWN_STREAM, with_sampler(RowsDrawnOnce)),
    Fault(
        "forest-always-shares-a-sample",
        "sample.stream",
        OWN_STREAM,
        with_sampler(ForestSharesItsSample),
    ),
    Fault(
        "forest-never-shares-a-sample",
        "sample.stream",
        OWN_STREAM,
        with_sampler(ForestNeverShares),
    ),
    ignoring("rate_drop", "dart.dropout", 0.0),
    ignoring("skip_drop", "dart.dropout", 0.0),
    ignoring("one_drop", "dart.dropout", False),
    ignoring("sample_type", "dart.dropout", "uniform"),
    Fault(
        "dart-weights-in-the-leaves",
        "dart.dropout",
        "reported leaves include their DART weights",
        reply=weights_in_leaves,
    ),
    ignoring("normalize_type", "dart.weights", "tree"),
    Fault("dart-weights-reported-as-one", "dart.weights", None, reply=unweighted_trees),
    Fault("dart-shares-its-rate", "dart.weights", ANOTHER_RELEASE, shared_dart_rate),
]
