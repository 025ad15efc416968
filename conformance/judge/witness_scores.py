"""Scores as the witness rounds them. See witness.py."""

import numpy as np

from refimpl.arrays import Floats, float32
from refimpl.scoring import Scorer, Sums


def witness_scorer(scorer: Scorer) -> Scorer:
    params = scorer.params
    limited = params.max_delta_step or params.monotone_constraints
    if scorer.release.score_squares_gradient and not limited:
        return _QuotientScorer(params, scorer.release)
    return scorer


class _QuotientScorer(Scorer):
    """Up to 3.3, a score is the float32 quotient of G² and H + λ."""

    def score(self, sums: Sums, weight: Floats) -> Floats:
        quotient = float32(self.shrunk(sums[0]) ** 2) / float32(sums[1] + self.params.reg_lambda)
        return np.where(sums[1] > 0, quotient, 0)
