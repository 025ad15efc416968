"""Ranking gradients depend on the order of the margins, which intervals may leave open."""

from typing import Any

import numpy as np

from conformance.judge.interval import Interval
from refimpl.data import Dataset
from refimpl.objectives.ranking import Pairwise, group_rows


def ranking_bounds(
    objective: Pairwise, margins: Interval, data: Dataset
) -> tuple[Interval, Interval]:
    """Rows with identical intervals are tied. A group whose order is in doubt has no bounds."""
    scores: Any = margins[:, 0]
    doubtful = np.zeros((len(data), 1), dtype=bool)
    for rows in group_rows(data):
        labels = data.labels[rows]
        doubtful[rows] = (labels != labels[0]).any() and _in_doubt(objective, scores[rows])
    found: Any = objective.pair_gradients(scores, objective.pairs(scores.middle, data), data)
    return found[0].unbounded_where(doubtful), found[1].unbounded_where(doubtful)


def _in_doubt(objective: Pairwise, scores: Interval) -> bool:
    ranked = scores[np.argsort(-scores.middle, kind="stable")]
    tied = (ranked.low[:-1] == ranked.low[1:]) & (ranked.high[:-1] == ranked.high[1:])
    apart = ranked.low[:-1] > ranked.high[1:]
    every_pair = len(scores) <= objective.params.lambdarank_num_pair_per_sample + 1
    if objective.name == Pairwise.name and every_pair:
        # Places do not matter here, only whether all margins are the same.
        return not (tied.all() or scores.low.max() > scores.high.min())
    return not (tied | apart).all()
