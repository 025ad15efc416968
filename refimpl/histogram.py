"""The candidates of `hist` and `approx`: the same scans as `exact`, over bins of values."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, bin_indices
from refimpl.categories import category_candidates
from refimpl.data import Dataset
from refimpl.scoring import Scorer
from refimpl.splitting import Candidates, Method


class Histogram(Method):
    """Bin b of a feature holds the values from cuts[b] up to, but without, cuts[b + 1].

    A categorical feature needs no cuts, unless they list codes beyond those of these rows.
    """

    def __init__(self, data: Dataset, cuts: Sequence[Floats]) -> None:
        super().__init__(data.rows.T.copy())
        self.cuts = cuts
        self.code_counts = {}
        for feature, values in enumerate(self.columns):
            if feature in data.categorical:
                largest = int(np.fmax.reduce(values, initial=0))
                self.code_counts[feature] = max(largest + 1, len(cuts[feature]))
            else:
                values[:] = bin_indices(values, cuts[feature][1:-1])

    def scans(self, features: Indices, missing: Mask) -> tuple[Mask, Mask]:
        return np.ones(len(features), bool), np.logical_or.reduce(missing, axis=1)

    def threshold(self, feature: int, last: float, following: float, upward: bool) -> float:
        return float(self.cuts[feature][int(last) + upward])

    def candidates(
        self, members: Indices, features: Indices, pairs: Floats, scorer: Scorer
    ) -> Iterator[Candidates]:
        for categorical, run in groupby(features.tolist(), key=self.code_counts.__contains__):
            if categorical:
                for feature in run:
                    codes, count = self.columns[feature, members], self.code_counts[feature]
                    yield category_candidates(feature, codes, count, pairs, scorer)
            else:
                yield from super().candidates(members, np.array(list(run)), pairs, scorer)
