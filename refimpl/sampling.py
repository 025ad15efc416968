"""Which rows and columns a tree sees, and which trees DART drops, by xgboost's random stream."""

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float32
from refimpl.params import Params
from refimpl.random_stream import Stream, congruential_uniforms
from refimpl.releases import Release


class Sampler:
    """The draws of one training run. They share a stream, so the order of calls matters.

    Call `dropped_trees` before each round, `start_tree` before each tree, and `features` for
    each node that is searched.
    """

    def __init__(self, params: Params, release: Release, row_count: int, feature_count: int):
        self._params, self._release = params, release
        self._stream = Stream(params.seed, release.build)
        self._column_stream: Stream | None = None  # unless each column sample seeds its own
        self._all_features: Indices = np.arange(feature_count)
        self._rows: Mask = np.ones(row_count, dtype=bool)
        self._tree_features: Indices = self._all_features
        self._level_features: dict[int, Indices] = {}

        dropout = bool(params.rate_drop or params.skip_drop or params.one_drop)
        self.dart = params.booster == "dart" if release.dropout_needs_dart else dropout

    def dropped_trees(self, tree_weights: Floats) -> list[int]:
        """The earlier trees that this round's gradients leave out."""
        params, stream, count = self._params, self._stream, len(tree_weights)
        if not (self.dart and (count or self._release.dropout_needs_dart)):
            return []
        skipped = params.skip_drop > 0 and stream.uniforms(1)[0] < params.skip_drop
        if skipped or not count:
            return []
        weights, weighted = float32(tree_weights), params.sample_type == "weighted"
        chances = float32(params.rate_drop)
        if weighted:
            chances = chances * count * weights / np.cumsum(weights)[-1]
        dropped: list[int] = np.flatnonzero(stream.uniforms(count) < chances).tolist()
        if params.one_drop and not dropped:
            return [stream.weighted_index(weights) if weighted else stream.below(count)]
        return dropped

    def start_tree(self, parallel_index: int) -> Mask:
        """Draw the next tree's rows and columns, and return the rows that are kept."""
        method, lasting = self._params.tree_method, not self._release.columns_reseeded
        if method == "exact":
            self._draw_rows()
            if lasting:
                self._column_stream = self._stream.spawn()
            self._draw_tree_features()
            return self._rows
        if lasting and not self._column_stream:
            self._column_stream = self._stream.spawn()
            if method == "hist":
                self._draw_tree_features()  # xgboost never uses its first sample
        if method == "hist":
            self._draw_rows()
            self._draw_tree_features()
        elif parallel_index == 0:  # under approx a forest shares all but its nodes' samples
            self._draw_tree_features()
            self._draw_rows()
        return self._rows

    def features(self, depth: int) -> Indices:
        """The columns that the next node may split on, in ascending order."""
        if depth not in self._level_features:
            level = self._some(self._tree_features, self._params.colsample_bylevel)
            self._level_features[depth] = level
        return self._some(self._level_features[depth], self._params.colsample_bynode)

    def _draw_rows(self) -> None:
        if self._params.subsample == 1:
            return
        if self._params.tree_method == "exact":
            draws = self._stream.uniforms(len(self._rows))
        else:
            build, threads = self._release.build, max(1, self._params.nthread)
            draws = congruential_uniforms(self._stream.word(), len(self._rows), build, threads)
        self._rows = draws < self._params.subsample

    def _draw_tree_features(self) -> None:
        self._tree_features = self._some(self._all_features, self._params.colsample_bytree)
        self._level_features = {}

    def _some(self, features: Indices, fraction: float) -> Indices:
        if fraction == 1:
            return features
        stream = self._column_stream or self._stream.spawn()
        return np.sort(stream.shuffled(features)[: sample_size(fraction, len(features))])


def sample_size(fraction: float, feature_count: int) -> int:
    return max(1, int(np.float32(fraction) * feature_count))
