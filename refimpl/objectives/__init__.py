"""Every objective, by xgboost's name for it. Read base.py, then basic.py."""

import difflib

from refimpl.errors import InvalidInput
from refimpl.objectives import aft, basic, classification, cox, quantiles, ranking, regression
from refimpl.objectives.base import Objective
from refimpl.params import Params
from refimpl.releases import Release

__all__ = ["OBJECTIVES", "Objective", "find_objective"]

_ALL: tuple[type[Objective], ...] = (
    basic.SquaredError,
    basic.Logistic,
    basic.LogisticRegression,
    basic.LogitRaw,
    regression.SquaredLogError,
    regression.PseudoHuber,
    regression.Poisson,
    regression.Gamma,
    regression.Tweedie,
    quantiles.AbsoluteError,
    quantiles.Quantile,
    quantiles.Expectile,
    classification.Hinge,
    classification.Softprob,
    classification.Softmax,
    cox.Cox,
    aft.AcceleratedFailureTime,
    ranking.Pairwise,
    ranking.Ndcg,
    ranking.MeanAveragePrecision,
)
OBJECTIVES = {objective.name: objective for objective in _ALL}


def find_objective(params: Params, release: Release) -> Objective:
    name = "reg:squarederror" if params.objective == "reg:linear" else params.objective
    if name not in OBJECTIVES:
        close = difflib.get_close_matches(name.lower(), OBJECTIVES, n=1)
        hint = f"; did you mean {close[0]}?" if close else ""
        raise InvalidInput(f"unknown objective {name!r}{hint}", "objective")
    if name == quantiles.Expectile.name and not release.has_expectile:
        raise InvalidInput(f"xgboost {release.name} has no objective {name}", "objective")
    return OBJECTIVES[name](params, release)
