"""Every objective, by xgboost's name for it. Read base.py, then basic.py."""

from refimpl.errors import InvalidInput, suggestion
from refimpl.objectives import (
    aft,
    basic,
    classification,
    cox,
    normal,
    quantiles,
    ranking,
    regression,
)
from refimpl.objectives.base import Objective
from refimpl.params import Params
from refimpl.releases import Release

__all__ = ["OBJECTIVES", "Objective", "find_objective", "objectives_of"]

_ALL: tuple[type[Objective], ...] = (
    basic.SquaredError,
    basic.Logistic,
    basic.LogisticRegression,
    basic.LogitRaw,
    regression.SquaredLogError,
    regression.SquaredLog1pError,
    regression.PseudoHuber,
    regression.Poisson,
    regression.Gamma,
    regression.Tweedie,
    normal.Normal,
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


def objectives_of(release: Release) -> list[str]:
    """The names of those that a release has."""
    has = {
        regression.SquaredLog1pError.name: release.has_squared_log1p,
        normal.Normal.name: release.has_normal,
        quantiles.Expectile.name: release.has_expectile,
    }
    return [name for name in OBJECTIVES if has.get(name, True)]


def find_objective(params: Params, release: Release) -> Objective:
    name = "reg:squarederror" if params.objective == "reg:linear" else params.objective
    if name not in OBJECTIVES:
        raise InvalidInput(f"unknown objective {name!r}{suggestion(name, OBJECTIVES)}", "objective")
    if name not in objectives_of(release):
        raise InvalidInput(f"xgboost {release.name} has no objective {name}", "objective")
    return OBJECTIVES[name](params, release)
