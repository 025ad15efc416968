"""Every objective, by xgboost's name for it. Read base.py, then basic.py."""

from refimpl.errors import InvalidInput, suggestion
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
        raise InvalidInput(f"unknown objective {name!r}{suggestion(name, OBJECTIVES)}", "objective")
    if name == quantiles.Expectile.name and not release.has_expectile:
        raise InvalidInput(f"xgboost {release.name} has no objective {name}", "objective")
    return OBJECTIVES[name](params, release)
