"""The candidate splits of a categorical feature. A split lists the codes that go right."""

from dataclasses import dataclass

import numpy as np

from refimpl.arrays import Floats, Indices
from refimpl.scoring import Scorer, Sums
from refimpl.splitting import Candidates
from refimpl.tree import Split


@dataclass(frozen=True)
class Partitions(Candidates):
    """Each candidate lists the first `listed` codes of `order`."""

    by_code: Sums
    order: Indices
    listed: Indices


def category_candidates(
    feature: int, codes: Floats, code_count: int, pairs: Floats, scorer: Scorer
) -> Candidates:
    slots = np.nan_to_num(codes, nan=code_count).astype(np.intp)
    sums = np.stack([np.bincount(slots, each, code_count + 1) for each in pairs])
    by_code, missing, total = sums[:, :-1], sums[:, -1:], pairs.sum(axis=1, keepdims=True)
    if code_count < scorer.params.max_cat_to_onehot:
        return _one_hot(feature, by_code, missing, total)
    return _partitions(feature, by_code, total, scorer)


def _one_hot(feature: int, by_code: Sums, missing: Sums, total: Sums) -> Candidates:
    """Each code alone, with the missing values on the left and then on the right."""
    right = np.stack([by_code, by_code + missing], axis=2).reshape(len(total), -1)

    def split(index: int) -> Split:
        return Split(feature, missing_left=index % 2 == 0, categories=frozenset([index // 2]))

    return Candidates(np.full(right.shape[1], feature), total - right, right, split)


def _partitions(feature: int, by_code: Sums, total: Sums, scorer: Scorer) -> Partitions:
    """The codes in order of weight, parted near one end and then near the other."""
    sorter = scorer.for_categories()
    order = np.argsort(sorter.store(sorter.weight(sorter.muted(by_code))), kind="stable")
    sizes = np.arange(1, min(len(order), scorer.params.max_cat_threshold))
    lightest = by_code[:, order[: len(sizes)]].cumsum(axis=1)
    heaviest = by_code[:, order[::-1][: len(sizes)]].cumsum(axis=1)
    left, right = np.hstack([total - lightest, heaviest]), np.hstack([lightest, total - heaviest])
    listed = np.concatenate([sizes, len(order) - sizes])

    def split(index: int) -> Split:
        codes = frozenset(order[: listed[index]].tolist())
        return Split(feature, missing_left=index < len(sizes), categories=codes)

    return Partitions(np.full(len(listed), feature), left, right, split, by_code, order, listed)
