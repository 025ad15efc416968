"""The rows, features and dropped trees to judge by: those reported, or the official stream's."""

import math
from dataclasses import dataclass, field

import numpy as np

from conformance.job import Answer, Sample
from conformance.judge.ledger import Ledger
from refimpl.arrays import Floats, Indices, Mask
from refimpl.sampling import Sampler, sample_size
from refimpl.trainer import Trainer

NOTHING: Indices = np.arange(0)
# A node that had another sample of features may break these, and no others.
DEPEND_ON_COLUMNS = {
    *("sample.columns", "split.best", "split.tie-order"),
    *("grow.complete", "grow.lossguide", "prune.bottom-up"),
    *("missing.learned", "missing.alone"),
}


class Draws:
    """For one model. Follows the official stream for as long as its position is known."""

    def __init__(self, trainer: Trainer, answer: Answer, ledger: Ledger) -> None:
        self.params, self.release, self.data = trainer.params, trainer.release, trainer.data
        self.answer, self.ledger = answer, ledger
        self.stream: Sampler = trainer.sampler(
            self.params, self.release, len(self.data), self.data.feature_count
        )
        self.lost = False  # a tie hid how many numbers were drawn
        self.guessed = False  # the stream is followed only for as long as the trees fit it
        self.departed = False  # the reported draws are not the stream's

    @property
    def known(self) -> bool:
        return not self.lost or self.answer.samples is not None

    def dropped(self, round_index: int, tree_weights: Floats) -> list[int]:
        official = self.stream.dropped_trees(tree_weights)
        if self.answer.dropped is None or round_index >= len(self.answer.dropped):
            return official
        own = sorted(set(self.answer.dropped[round_index]))
        self.compare("dropped trees", official, own)
        if not self._could_drop(own, len(tree_weights)):
            message = f"round {round_index} cannot drop these trees"
            self.ledger.fail("dart.dropout", None, "dropped trees", message, None, str(own))
            return official
        return own

    def _could_drop(self, own: list[int], count: int) -> bool:
        """Whether some random numbers would drop just these of so many trees."""
        params = self.params
        every = params.rate_drop == 1 and params.sample_type == "uniform"
        fewest = count if every else min(count, params.one_drop)
        most = count if params.rate_drop else params.one_drop
        if not self.stream.dart or params.skip_drop == 1 or (params.skip_drop and not own):
            return not own
        return fewest <= len(own) <= most and all(0 <= index < count for index in own)

    def tree(self, index: int, parallel: int) -> "TreeDraws":
        official = self.stream.start_tree(parallel)
        if self.answer.samples is None or index >= len(self.answer.samples):
            return TreeDraws(self, official, None)
        sample = self.answer.samples[index]
        kept = np.ones(len(self.data), bool)
        if sample.rows is not None:
            kept = np.isin(np.arange(len(self.data)), sample.rows)
        self.compare("rows", np.flatnonzero(official).tolist(), np.flatnonzero(kept).tolist())
        self._check_row_count(kept)
        return TreeDraws(self, kept, sample)

    def compare(self, what: str, official: list[int], own: list[int]) -> None:
        if self.lost or self.departed or official == own:
            return
        if self.guessed:
            self.lost = True
            why = "they are not the stream's, but a tie may have changed how many were drawn"
            self.ledger.unproved(None, f"the sampled {what}", why)
        else:
            self.departed = True
            message = f"the {what} are not those of xgboost's random stream"
            shown = [str(each)[:200] for each in (official, own)]
            self.ledger.fail("sample.stream", None, what, message, shown[0], shown[1])

    def _check_row_count(self, kept: Mask) -> None:
        # By Hoeffding's inequality a fair sample is further off once in 10¹² times. The 3 is for
        # the first rows, which xgboost's own stream favours.
        share, count = self.params.subsample, len(kept)
        bound = 3 + math.sqrt(count * math.log(2e12) / 2) if share < 1 else 0
        fair, message = abs(kept.sum() - share * count) <= bound, "no fair sample has this size"
        if not fair:
            values = share * count, int(kept.sum()), bound
            self.ledger.fail("sample.rows", None, "rows", message, *values)


@dataclass
class TreeDraws:
    """For one tree. Asking again gives the same answer."""

    draws: Draws
    kept: Mask
    sample: Sample | None
    by_path: dict[str, Indices] = field(default_factory=dict)
    by_level: dict[int, Indices] = field(default_factory=dict)  # all that its nodes reported
    levels: int = 0  # for which the stream has drawn

    def features(self, path: str, own: int | None) -> Indices:
        """The sample of a searched node, whose split, if it has one, is on feature `own`."""
        if path not in self.by_path:
            official = self._official(len(path))
            reported = self._reported(path) if self.sample else official
            if reported is None and own is None:  # a trainer may not have searched this leaf
                why = "`samples` has no `node_features` for this leaf"
                self.draws.ledger.unproved(path, "that the leaf was right to stop", why)
                reported = NOTHING
            elif reported is None:
                message = "`samples` has no `node_features` for this split"
                self.draws.ledger.fail("protocol.reply", path, "features", message)
                reported = np.array([own])
            elif self.sample:
                self.draws.compare("features", official.tolist(), reported.tolist())
            self.by_path[path] = reported
        return self.by_path[path]

    def level_features(self, depth: int) -> Indices:
        """For a node that exact grew and pruned away."""
        if self.sample is None:
            return self._official(depth)
        if not self.depend_on_nodes:
            return self.by_path[""]
        level = (each for path, each in self.sample.node_features.items() if len(path) == depth)
        return next(level, NOTHING)

    def searched_to(self, surely: int, possibly: int) -> None:
        """Exact draws for every level that it searched, also for those that it pruned."""
        params = self.draws.params
        if params.tree_method == "exact" and params.colsample_bylevel < 1:
            unknown = max(possibly, self.levels - 1) > surely
            self.draws.lost |= unknown and self.draws.release.columns_reseeded
            for depth in range(surely + 1):
                self._official(depth)

    @property
    def depend_on_nodes(self) -> bool:
        params = self.draws.params
        return min(params.colsample_bylevel, params.colsample_bynode) < 1

    def order_is_unknown(self) -> None:
        self.draws.lost |= self.depend_on_nodes

    def order_is_guessed(self) -> None:
        self.draws.guessed = True

    def _official(self, depth: int) -> Indices:
        self.levels = max(self.levels, depth + 1)
        return self.draws.stream.features(depth)

    def _reported(self, path: str) -> Indices | None:
        """None if the node has a sample of its own that was not reported."""
        assert self.sample
        params, everything = self.draws.params, np.arange(self.draws.data.feature_count)
        tree = everything if self.sample.features is None else np.unique(self.sample.features)
        if not path:
            self._check_columns(path, tree, everything, params.colsample_bytree)
        fractions = params.colsample_bylevel, params.colsample_bynode
        if path not in self.sample.node_features:
            return tree if min(fractions) == 1 or len(tree) == 1 else None
        node = np.unique(self.sample.node_features[path])
        self._check_columns(path, node, tree, *fractions)
        size = sample_size(params.colsample_bylevel, len(tree))
        if params.tree_method == "exact":  # whose nodes of a level have one sample
            size = sample_size(params.colsample_bynode, size)
        self._check_level(path, node, size)
        return node

    def _check_level(self, path: str, node: Indices, size: int) -> None:
        """The nodes of a level draw from one sample of this size."""
        before = self.by_level.get(len(path), NOTHING)
        level = self.by_level[len(path)] = np.union1d(before, node)
        if len(level) > size >= max(len(before), len(node)):
            message = "the nodes of this level do not draw from one sample"
            expected, actual = f"{size} in all", str(level.tolist())
            self.draws.ledger.fail("sample.columns", path, "features", message, expected, actual)

    def _check_columns(self, path: str, drawn: Indices, pool: Indices, *fractions: float) -> None:
        size = len(pool)
        for fraction in fractions:
            size = sample_size(fraction, size)
        if len(drawn) != size or not np.isin(drawn, pool).all():
            expected, message = f"{size} of {pool.tolist()}", "this is no such sample"
            actual = str(drawn.tolist())
            self.draws.ledger.fail("sample.columns", path, "features", message, expected, actual)
