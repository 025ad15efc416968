"""Parameters as people choose them, and their training by official xgboost."""

import json
from dataclasses import dataclass

import numpy as np
import xgboost

from refimpl.cuts import streamed_cuts
from refimpl.releases import find_release
from tests.audit_soak.data import Data, draw_data, log_uniform, pick

RELEASE = tuple(int(part) for part in xgboost.__version__.split(".")[:2])
if RELEASE < (2, 1):
    # xgboost reads a DataFrame's categories with this name, which NumPy 2 lacks.
    np.NaN = np.nan  # noqa: NPY201
DEFAULT_METHOD = "hist" if RELEASE >= (2, 0) else "exact"
RANKING = ["rank:pairwise", "rank:ndcg", "rank:map"]
OBJECTIVES = [
    *["reg:squarederror", "binary:logistic"] * 5,
    *["multi:softprob", "survival:cox"] * 2,
    *("multi:softmax", "reg:logistic", "binary:logitraw", "binary:hinge", "count:poisson"),
    *("reg:gamma", "reg:tweedie", "reg:squaredlogerror", "reg:pseudohubererror", "survival:aft"),
    "reg:absoluteerror",
    *["reg:quantileerror", *RANKING] * (RELEASE >= (2, 0)),
    *["reg:expectileerror"] * (RELEASE >= (3, 3)),
    *["reg:normal", "reg:squaredlog1perror"] * (RELEASE >= (3, 5)),
]


@dataclass(frozen=True)
class Training:
    data: Data
    params: dict
    rounds: int
    quantile_matrix: bool = False  # as the scikit-learn wrappers use for hist

    @property
    def method(self):
        return self.params.get("tree_method", DEFAULT_METHOD)

    @property
    def max_bin(self):
        return self.params.get("max_bin", 256)

    def matrix(self, ref=None):
        if ref is not None:
            ref = ref.matrix(xgboost.QuantileDMatrix, max_bin=self.max_bin)
        elif not (self.quantile_matrix and self.method == "hist"):
            return self.data.matrix()
        return self.data.matrix(xgboost.QuantileDMatrix, max_bin=self.max_bin, ref=ref)

    def run(self, matrix=None):
        matrix = self.matrix() if matrix is None else matrix
        return xgboost.train(self.params | {"nthread": 1}, matrix, self.rounds)

    def refresh(self, file):
        """The file with the covers, gains and leaves that this data gives its splits."""
        booster = load(file)
        params = self.params | {"process_type": "update", "updater": "refresh", "nthread": 1}
        rounds = booster.num_boosted_rounds()
        return save(xgboost.train(params, self.data.matrix(), rounds, xgb_model=booster))


def quantile_cuts(data, max_bin):
    """Of each feature. They only suggest thresholds, so the reference may stand in for xgboost."""
    if RELEASE < (2, 0):  # which does not show its cuts
        release, columns = find_release(xgboost.__version__), np.float32(data.rows.T)
        return [streamed_cuts(each, data.row_weights, max_bin, release) for each in columns]
    starts, cuts = data.matrix(xgboost.QuantileDMatrix, max_bin=max_bin).get_quantile_cut()
    return np.split(cuts, starts[1:-1].astype(int))


def save(booster):
    return json.loads(booster.save_raw("json"))


def load(file):
    return xgboost.Booster({"nthread": 1}, model_file=bytearray(json.dumps(file), "utf-8"))


def draw_training(random, rounds, depths, objectives=OBJECTIVES, **fixed):
    """A parameter that is fixed at None is left out."""
    objective = pick(random, objectives)
    params = {"objective": objective, **_objective_settings(random, objective)}
    params |= _some(random, 0.6, tree_method=["hist", "hist", "approx", "exact"]) | fixed
    data = draw_data(random, {"tree_method": DEFAULT_METHOD} | params)
    params |= _tree_params(random, params, data, depths) | fixed
    if RELEASE < (3, 2) and objective in ("reg:absoluteerror", "reg:quantileerror"):
        params.pop("num_parallel_tree", None)  # refused
    if objective == "reg:squarederror" and random.random() < 0.3:
        del params["objective"]
    params = {name: value for name, value in params.items() if value is not None}
    return Training(data, params, rounds, quantile_matrix=random.random() < 0.3)


def _some(random, chance, **options):
    """Each of these parameters with this chance, at one of its values."""
    return {name: pick(random, each) for name, each in options.items() if random.random() < chance}


def _objective_settings(random, objective):
    alphas = pick(random, [[0.5], [0.9], [0.1], [0.05, 0.5, 0.95]])
    match objective:
        case "multi:softprob" | "multi:softmax":
            return {"num_class": pick(random, [3, 3, 4, 5])}
        case "reg:quantileerror":
            return {"quantile_alpha": alphas}
        case "reg:expectileerror":
            return {"expectile_alpha": alphas}
        case "binary:logistic":
            return _some(random, 0.2, scale_pos_weight=[2, 5.5, 10], eval_metric=["auc"])
        case "reg:tweedie":
            return _some(random, 0.5, tweedie_variance_power=[1.1, 1.3, 1.8])
        case "reg:pseudohubererror":
            return _some(random, 0.5, huber_slope=[0.5, 2])
        case "survival:aft":
            shapes = ["normal", "logistic", "extreme"]
            return _some(
                random, 0.6, aft_loss_distribution=shapes, aft_loss_distribution_scale=[0.8, 1.2, 2]
            )
        case "rank:pairwise" | "rank:ndcg" | "rank:map":
            return _some(
                random, 0.25, lambdarank_num_pair_per_sample=[5, 10], eval_metric=["ndcg@5"]
            )
    return {}


def _tree_params(random, params, data, depths):
    exact, features = (
        params.get("tree_method", DEFAULT_METHOD) == "exact",
        len(data.category_counts),
    )
    fractions = [0.5, 0.7, 0.8, 0.9]
    drawn = {
        "max_depth": pick(random, depths),
        **_some(random, 0.75, eta=[0.05, 0.1, 0.1, 0.2, round(log_uniform(random, 0.01, 1), 4)]),
        **_some(random, 0.5, seed=[1, 42, int(random.integers(2**31))]),
        **_some(random, 0.25, subsample=fractions, colsample_bytree=fractions),
        **_some(random, 0.25, reg_lambda=[0, 0.1, 2, 10], min_child_weight=[0, 0.1, 3, 5, 20]),
        **_some(random, 0.15, reg_alpha=[0.01, 0.1, 1, 5], gamma=[0.01, 0.1, 1, 5]),
        **_some(random, 0.1, base_score=[0.5, 0.2]),
        **_some(random, 0.07, colsample_bylevel=fractions, num_parallel_tree=[2, 3]),
        **_some(random, 0.05, max_delta_step=[0.5, 1, 5]),
    }
    if exact and RELEASE < (2, 1):
        drawn |= _some(random, 0.07, colsample_bynode=fractions)
    if not exact:
        drawn |= _some(random, 0.2, max_bin=[16, 32, 64, 128, 512, 1024])
        drawn |= _some(random, 0.07, colsample_bynode=fractions)
        if any(data.category_counts):
            drawn |= _some(random, 0.15, max_cat_threshold=[4, 16])
            drawn |= _some(
                random, 0.6, max_cat_to_onehot=[1, 4, 4, 10]
            )  # 3.5 partitions on request
        if random.random() < 0.12:
            drawn |= {"grow_policy": "lossguide", "max_leaves": pick(random, [4, 8, 15, 31])}
            drawn |= _some(random, 0.5, max_depth=[0])
    if random.random() < 0.08:
        drawn |= {"booster": "dart", "rate_drop": pick(random, [0.1, 0.3, 0.5])}
        drawn |= _some(random, 0.3, skip_drop=[0.5], one_drop=[1])
        drawn |= _some(random, 0.3, sample_type=["weighted"], normalize_type=["forest"])
    if random.random() < 0.1:
        signs = [0 if count else pick(random, [-1, 0, 0, 1]) for count in data.category_counts]
        drawn["monotone_constraints"] = str(tuple(signs))
    if random.random() < 0.06:
        order, cut = random.permutation(features).tolist(), random.integers(1, features)
        drawn["interaction_constraints"] = str([sorted(order[:cut]), sorted(order[cut:])])
    return drawn
