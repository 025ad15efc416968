"""Ranking gradients depend on the order of the margins, which intervals may leave open."""

from typing import Any

import numpy as np

from conformance.judge.interval import Interval
from refimpl.arrays import Indices
from refimpl.data import Dataset
from refimpl.objectives.ranking import Pairwise, group_rows


def ranking_bounds(
    objective: Pairwise, margins: Interval, data: Dataset, histories: Indices | None
) -> tuple[Interval, Interval]:
    """A group whose order is in doubt has no bounds. For `histories`, see `margins.Histories`."""
    scores: Any = margins[:, 0]
    histories = np.zeros(len(data), np.intp) if histories is None else histories
    doubtful = np.zeros((len(data), 1), dtype=bool)
    for rows in group_rows(data):
        labels = data.labels[rows]
        if (labels != labels[0]).any():
            doubtful[rows] = _in_doubt(objective, scores[rows], histories[rows])
    found: Any = objective.pair_gradients(scores, objective.pairs(scores.middle, data), data)
    return found[0].unbounded_where(doubtful), found[1].unbounded_where(doubtful)


def _in_doubt(objective: Pairwise, scores: Interval, histories: Indices) -> bool:
    order = np.argsort(-scores.middle, kind="stable")
    ranked, histories = scores[order], histories[order]
    # Within one interval, two margins are the same only if they are exact or were summed alike.
    tied = (ranked.low[:-1] == ranked.low[1:]) & (ranked.high[:-1] == ranked.high[1:])
    tied &= (ranked.low == ranked.high)[1:] | (histories[:-1] == histories[1:])
    apart = ranked.low[:-1] > ranked.high[1:]
    every_pair = len(scores) <= objective.params.lambdarank_num_pair_per_sample + 1
    if objective.name == Pairwise.name and every_pair:
        # Places do not matter here, only whether all margins are the same.
        return not (tied.all() or scores.low.max() > scores.high.min())
    return not (tied | apart).all()
