"""Rows made from a model: they reach each of its nodes, and ask each split its hard questions."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from refimpl.arrays import LARGEST, Floats, float32, float64
from refimpl.errors import InvalidInput
from refimpl.model import Model
from refimpl.tree import Node, Split

MAX_ROWS = 50_000
MAX_VALUES = 2_000_000  # rows × features, and rows × outputs
MAX_LEAVES = 10_000_000  # rows × trees
GENERAL_ROWS = 12

Turn: TypeAlias = tuple[Split, bool]  # a split, and whether the row is to go left


def probe_rows(model: Model) -> tuple[Floats, int]:
    """Rows in float64, and the number of splits that the limits on size left unprobed."""
    width, trees = max(model.feature_count, model.output_count), max(len(model.trees), 1)
    limit = min(MAX_ROWS, MAX_VALUES // width, MAX_LEAVES // trees)
    if limit < 2 * GENERAL_ROWS:
        raise InvalidInput("the model has too many features or trees to be probed", "model")
    distinct = model.trees[:: model.output_count if model.vector_leaves else 1]
    places = [place for tree in distinct for place in _splits(tree)]
    maker = _RowMaker(model.feature_count, [split for split, _ in places])
    rows = {row.tobytes(): row for row in maker.general_rows()}
    for done, index in enumerate(maker.random.permutation(len(places))):
        more = {row.tobytes(): row for row in maker.rows_for(*places[index])}
        if len(rows) + len(more) > limit:
            return np.array(list(rows.values())), len(places) - done
        rows |= more
    return np.array(list(rows.values())), 0


def _splits(tree: Node) -> Iterator[tuple[Split, tuple[Turn, ...]]]:
    """Each split with the turns that lead to it."""
    stack: list[tuple[Node, tuple[Turn, ...]]] = [(tree, ())]
    while stack:
        node, turns = stack.pop()
        if node.split:
            yield node.split, turns
            for child, left in zip(node.children, (True, False), strict=True):
                stack.append((child, (*turns, (node.split, left))))


class _RowMaker:
    def __init__(self, feature_count: int, splits: list[Split]) -> None:
        self.random = np.random.RandomState(0)  # the one stream that NumPy keeps fixed
        self.feature_count = feature_count
        by_feature = defaultdict(list)
        for split in splits:
            by_feature[split.feature].append(split)
        self.ordinary = {feature: _ordinary(each) for feature, each in by_feature.items()}
        self.backgrounds = np.round(self.random.uniform(-9, 9, (GENERAL_ROWS, feature_count)), 1)
        for feature, values in self.ordinary.items():
            self.backgrounds[:, feature] = self.random.choice(values, GENERAL_ROWS)

    def general_rows(self) -> Floats:
        rows = self.backgrounds.copy()
        rows[::2][self.random.uniform(size=rows[::2].shape) < 0.3] = np.nan
        rows[-2], rows[-1] = np.nan, 0
        return rows

    def rows_for(self, split: Split, turns: tuple[Turn, ...]) -> Iterator[Floats]:
        """Rows that reach the split and differ only in its feature; none if no row can."""
        row = self.backgrounds[self.random.randint(GENERAL_ROWS)].copy()
        by_feature: dict[int, list[Turn]] = defaultdict(list)
        for turn in turns:
            by_feature[turn[0].feature].append(turn)
        for feature, own in by_feature.items():
            if not (found := self._value_for(own)):
                return
            row[feature] = found[0]
        own = by_feature[split.feature]
        sides = self._value_for([*own, (split, True)]) + self._value_for([*own, (split, False)])
        for value in (*sides, *_taking(own, _hard_values(split))):
            row[split.feature] = value
            yield row.copy()

    def _value_for(self, turns: list[Turn]) -> list[float]:
        """One value that takes all these turns on one feature, an ordinary one if possible."""
        values = _taking(turns, self.ordinary[turns[0][0].feature])
        if not len(values):
            values = _taking(turns, np.concatenate([_hard_values(split) for split, _ in turns]))
        return [self.random.choice(values)] if len(values) else []


def _taking(turns: list[Turn], values: Floats) -> Floats:
    for split, left in turns:
        values = values[split.goes_left(float32(values)) == left]
    return values


def _ordinary(splits: list[Split]) -> Floats:
    """Unremarkable values of one feature: known categories, or short numbers between thresholds."""
    if codes := {code for split in splits for code in split.categories or ()}:
        unlisted = min(set(range(len(codes) + 1)) - codes)
        return float64(sorted({*codes, unlisted}))
    cuts = np.unique(np.clip([split.threshold for split in splits], -LARGEST, LARGEST))
    ends = [cuts[0] - abs(cuts[0]) - 1, cuts[-1] + abs(cuts[-1]) + 1]
    values = [float(f"{value:.3g}") for value in (*ends, *(cuts[:-1] + cuts[1:]) / 2)]
    return float64(np.clip(values, -LARGEST, LARGEST))


def _hard_values(split: Split) -> Floats:
    """All are finite as float32, or missing: xgboost refuses infinite inputs."""
    if split.categories:
        codes = sorted(split.categories)
        low, high = codes[0], codes[-1]
        listed = codes[:: 1 + len(codes) // 16]
        # A bit set of the wrong width confuses codes that are a multiple of 32 apart.
        aliases = [high % 32, high % 256, low + 32, low + 64, low + 256]
        return float64([np.nan, 0, *listed, high, *aliases, high + 1, 100_000, -1, low + 0.75])
    on = float32(np.clip(split.threshold, -LARGEST, LARGEST))
    below, above = float64(np.nextafter(on, float32([-LARGEST, LARGEST])))
    rounds_onto = float(on) - (float(on) - below) / 4
    return float64([np.nan, 0, float(on), below, above, rounds_onto])
