"""How each model of the collection is trained.

`rebuild.py` runs this file under each release of xgboost, so it imports nothing of the project.
"""

import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import xgboost

RELEASE = ".".join(xgboost.__version__.split(".")[:2])
EVERY = "1.7 2.1 3.0 3.2 3.3 3.4 3.5"
ENDS = "1.7 3.4"


@dataclass(frozen=True)
class Recipe:
    name: str
    kind: str
    title: str
    releases: str
    params: dict[str, Any]
    data: dict[str, Any]  # the arguments of DMatrix
    rounds: int = 3
    train: dict[str, Any] = field(default_factory=dict)
    suffix: str = ".json"


random = np.random.RandomState(0)
COUNT = 240
dense = np.column_stack(
    [
        random.normal(size=COUNT),
        random.randint(-2, 3, COUNT),
        random.lognormal(3, 2, COUNT),
        random.uniform(-1, 1, COUNT),
        np.zeros(COUNT),  # never used by a tree
    ]
).astype(np.float32)
signal = dense[:, 0] + dense[:, 1] / 2 + (dense[:, 2] > 20) - 2 * dense[:, 3] ** 2
rows = np.where(random.uniform(size=dense.shape) < 0.1, np.nan, dense)
grade = np.digitize(signal, [-1, 0.3, 1.5])

REAL = {"data": rows, "label": 10 * signal + 37}
POSITIVE = {"data": rows, "label": np.exp(signal / 2 + 2)}
BINARY = {"data": rows, "label": signal > 1}
CLASSES = {"data": rows, "label": grade}
TARGETS = {"data": rows, "label": np.column_stack([signal + 5, -3 * signal, dense[:, 0] - 20])}
LABELS = {"data": rows, "label": np.column_stack([signal > 1, dense[:, 0] > -1])}
RANKED = {"data": rows, "label": signal > 0.5, "group": [12] * 20}
SURVIVAL = {
    "data": rows,
    "label_lower_bound": POSITIVE["label"],
    "label_upper_bound": np.where(grade == 3, np.inf, POSITIVE["label"]),
}


def categorical(codes: list[int]) -> dict[str, Any]:
    draw = np.random.RandomState(1)
    chosen = draw.randint(len(codes), size=COUNT)
    column = np.where(draw.uniform(size=COUNT) < 0.15, np.nan, np.take(codes, chosen))
    label = np.where(np.isnan(column), -4, 3 * draw.normal(size=len(codes))[chosen]) + dense[:, 0]
    data = np.column_stack([rows[:, 0], column])
    return {"data": data, "label": label, "feature_types": ["q", "c"], "enable_categorical": True}


def named_categories(towns: tuple[str, ...] = ("Oslo", "Lima", "Pune", "Graz")) -> dict[str, Any]:
    import pandas

    frame = pandas.DataFrame(
        {
            "size": rows[:, 0],
            "town": pandas.Categorical(np.take(towns, grade)),
            "floor": pandas.Categorical(10 * dense[:, 1].astype(int) + 30),
        }
    )
    return {"data": frame, "label": REAL["label"], "enable_categorical": True}


def column(values: Any, labels: Any) -> dict[str, Any]:
    return {"data": np.array(values, np.float32)[:, None], "label": np.array(labels)}


def objectives() -> list[Recipe]:
    alphas = [0.45, 0.5, 0.55]  # close, so that the outputs cross
    table: list[tuple[str, str, dict[str, Any], dict[str, Any]]] = [
        ("reg:squarederror", EVERY, {}, REAL),
        ("reg:squaredlogerror", ENDS, {}, POSITIVE),
        ("reg:squaredlog1perror", "3.5", {}, POSITIVE),
        ("reg:normal", "3.5", {}, REAL),
        ("reg:pseudohubererror", ENDS, {"huber_slope": 20, "base_score": 30}, REAL),
        ("reg:absoluteerror", "1.7 3.2 3.4", {}, REAL),
        ("reg:quantileerror", "2.1 3.2 3.4 3.5", {"quantile_alpha": alphas, "eta": 1}, REAL),
        ("reg:expectileerror", "3.3 3.4", {"expectile_alpha": [0.2, 0.5, 0.9]}, REAL),
        ("reg:logistic", "1.7 3.0 3.4", {}, BINARY),
        ("binary:logistic", EVERY, {}, BINARY),
        ("binary:logitraw", "1.7 3.0 3.4 3.5", {}, BINARY),
        ("binary:hinge", "1.7 3.4 3.5", {}, BINARY),
        ("count:poisson", "1.7 3.0 3.4 3.5", {}, POSITIVE),
        ("reg:gamma", "1.7 3.0 3.4 3.5", {}, POSITIVE),
        ("reg:tweedie", "1.7 3.0 3.4 3.5", {"tweedie_variance_power": 1.3}, POSITIVE),
        ("survival:cox", "1.7 3.0 3.4 3.5", {}, POSITIVE),
        ("survival:aft", "1.7 3.0 3.4", {"aft_loss_distribution": "logistic"}, SURVIVAL),
        ("rank:pairwise", ENDS, {}, RANKED),
        ("rank:ndcg", "1.7 3.4 3.5", {}, RANKED),
        ("rank:map", ENDS, {}, RANKED),
        ("multi:softprob", EVERY, {"num_class": 4}, CLASSES),
        ("multi:softmax", "1.7 3.0 3.4", {"num_class": 4}, CLASSES),
    ]
    return [
        Recipe(
            name.replace(":", "-"),
            name,
            f"The objective {name}",
            releases,
            {"objective": name, **params},
            data,
            rounds=2 if data is CLASSES else 3,
        )
        for name, releases, params, data in table
    ]


# fmt: off
def structures() -> list[Recipe]:
    logistic = {"objective": "binary:logistic"}
    softprob = {"objective": "multi:softprob", "num_class": 4, "max_depth": 1}
    dart = {"booster": "dart", "rate_drop": 0.5, "one_drop": 1}
    vector = {"multi_strategy": "multi_output_tree"}
    linear = {"booster": "gblinear", "updater": "coord_descent"}
    plain = {"eta": 1, "lambda": 0, "base_score": 0}
    exact = {"tree_method": "exact"}
    steps, holes = np.arange(36), [np.nan, np.nan]
    named = {
        **REAL,
        "feature_names": ["größe", "f0", "a b", "f3", "unused"],
        "feature_types": ["float", "int", "float", "float", "i"],
    }
    wide = {**REAL, "data": np.column_stack([np.zeros((COUNT, 300)), rows[:, :2]])}
    unseen = xgboost.DMatrix(rows, label=REAL["label"][::-1])
    return [
        Recipe("rare-class", "intercept", "A logistic intercept of 0.02", "1.7 2.1 3.2 3.4",
               {**logistic, "base_score": 0.02}, BINARY),
        Recipe("rare-count", "intercept", "A Tweedie intercept of 1e-9", "3.4 3.5",
               {"objective": "reg:tweedie", "base_score": 1e-9}, POSITIVE),
        Recipe("far-intercept", "intercept", "An intercept of -1234.5", "1.7 3.4",
               {"base_score": -1234.5, "eta": 0.9, "lambda": 0}, REAL),
        Recipe("no-trees", "lone leaves", "An intercept and no trees", ENDS,
               {"base_score": 3.25}, REAL, rounds=0),
        Recipe("lone-leaves", "lone leaves", "Trees without a split", ENDS,
               {"gamma": 1e9, "base_score": 2}, REAL),
        Recipe("midpoints", "exact", "Thresholds between the data's values", ENDS,
               {**exact, "max_depth": 3}, REAL),
        Recipe("deleted-nodes", "deleted nodes", "Pruned nodes left in the arrays", EVERY,
               {**exact, "max_depth": 4, "gamma": 1200}, REAL, rounds=2),
        Recipe("chain", "deep trees", "A tree more than 32 levels deep", ENDS,
               {**plain, **exact, "max_depth": 40}, column(steps, (-3.0) ** steps), rounds=1),
        Recipe("lossguide", "deep trees", "Nodes numbered by gain and not by level", "2.1 3.4",
               {"grow_policy": "lossguide", "max_depth": 0, "max_leaves": 70, "lambda": 0}, REAL,
               rounds=1),
        Recipe("many-trees", "many trees", "Seventy rounds", "3.0 3.4",
               {**logistic, "max_depth": 1}, BINARY, rounds=70),
        Recipe("early-stopping", "early stopping", "Trees after best_iteration", ENDS,
               {"base_score": 20}, REAL, rounds=30,
               train={"evals": [(unseen, "unseen")], "early_stopping_rounds": 2}),
        Recipe("tiny-leaves", "leaves near zero", "Leaves of about 1e-11", ENDS,
               {"eta": 1e-11, "base_score": 0}, {"data": rows, "label": signal}),
        Recipe("large-softmax", "large margins", "Margins that overflow a naive softmax", ENDS,
               {**softprob, "eta": 900}, CLASSES, rounds=1),
        Recipe("large-logistic", "large margins", "Margins that saturate the sigmoid", ENDS,
               {**logistic, "eta": 500}, BINARY, rounds=1),
        Recipe("plus-infinity", "infinite thresholds", "A threshold of Infinity", "2.1 3.4",
               plain, column([1, 3e38, *holes], [1, 1, 5, 5]), rounds=1),
        Recipe("minus-infinity", "infinite thresholds", "A threshold of -Infinity", "3.3 3.4 3.5",
               {**plain, "monotone_constraints": "(-1)"},
               column([0, 0, 1, 1, *holes], [1, 1, 1, 1, 5, 5]), rounds=1),
        Recipe("small-thresholds", "small thresholds", "Thresholds at and near zero", ENDS,
               {**plain, "max_depth": 5},
               column([-1, -1e-36, 0, 7.038531e-26, 1e-7, *holes], [1, 9, 2, 7, 4, 20, 20]),
               rounds=1),
        Recipe("wide", "many features", "Splits on features beyond 256", "3.4", {}, wide, rounds=1),
        Recipe("many-classes", "many classes", "Forty classes", "3.4",
               {**softprob, "num_class": 40, "min_child_weight": 0},
               column(np.arange(40) // 10, np.arange(40)), rounds=1),
        Recipe("feature-names", "feature names", "Named and typed features", ENDS,
               {**exact, "max_depth": 3}, named, rounds=2),
        Recipe("ubjson", "UBJSON", "A model saved as UBJSON", EVERY,
               {"base_score": -2}, categorical([0, 1, 2, 3, 4, 5]), suffix=".ubj"),
        Recipe("forest", "forest", "Three parallel trees a round", "1.7 3.0 3.4",
               {"num_parallel_tree": 3, "subsample": 0.6}, REAL, rounds=2),
        Recipe("class-forest", "forest", "Parallel trees for each class", "1.7 3.0 3.4",
               {**softprob, "num_parallel_tree": 3, "subsample": 0.6}, CLASSES, rounds=2),
        Recipe("targets", "several targets", "One tree for each of three targets", EVERY,
               {}, TARGETS, rounds=2),
        Recipe("labels", "several targets", "Two binary labels", "2.1 3.4", logistic, LABELS),
        Recipe("vector-leaves", "vector leaves", "Three targets in each leaf",
               "2.1 3.0 3.2 3.3 3.4 3.5", vector, TARGETS, rounds=2),
        Recipe("projected-vectors", "vector leaves", "Leaves wider than the nodes' weights", "3.5",
               {**vector, "multi_projection_ratio": 0.5}, TARGETS, rounds=2),
        Recipe("vector-pairs", "vector leaves", "Two labels in each leaf", "3.4",
               {**logistic, **vector}, LABELS, rounds=2),
        Recipe("vector-classes", "vector leaves", "Four classes in each leaf", "3.0 3.4",
               {**softprob, **vector, "max_depth": 2}, CLASSES),
        Recipe("one-hot", "categorical", "One category against the rest", "1.7 3.0 3.4",
               {}, categorical([0, 1, 2])),
        Recipe("category-sets", "categorical", "Sets of categories", EVERY,
               {"max_cat_to_onehot": 4}, categorical(list(range(9)))),
        Recipe("large-codes", "categorical", "Category codes above 32 and 256", "1.7 3.0 3.4",
               {"max_cat_threshold": 1000, "max_depth": 1},
               categorical([0, 1, 31, 32, 33, 63, 64, 70, 255, 256, 257, 300])),
        Recipe("category-names", "categorical", "Category names kept in the file", "3.2 3.4 3.5",
               {}, named_categories()),
        Recipe("accented-names", "categorical", "Category names that are not ASCII", "3.5",
               {}, named_categories(("Århus", "Lima", "東京", "Graz"))),
        Recipe("dart", "DART", "Trees with weights", EVERY, dart, REAL, rounds=4),
        Recipe("dart-classes", "DART", "Trees with weights, for each class", "3.2 3.3 3.4",
               {**dart, **softprob}, CLASSES),
        Recipe("linear", "gblinear", "A linear model", "1.7 3.0 3.4 3.5", linear, REAL),
        Recipe("linear-classes", "gblinear", "A linear model of four classes", "1.7 3.2 3.4",
               {**linear, "objective": "multi:softprob", "num_class": 4}, CLASSES),
    ]
# fmt: on


def save(folder: Path) -> None:
    """Train and save this release's models, each with the start of its record."""
    for recipe in objectives() + structures():
        if RELEASE not in recipe.releases.split():
            continue
        trees = {} if "updater" in recipe.params else {"tree_method": "hist", "max_depth": 2}
        params = {"nthread": 1, "verbosity": 0, **trees, **recipe.params}
        data = xgboost.DMatrix(**recipe.data)
        booster = xgboost.train(params, data, recipe.rounds, verbose_eval=False, **recipe.train)
        name = f"{recipe.name}-{RELEASE}"
        booster.save_model(folder / f"{name}{recipe.suffix}")
        record = {
            "model": name + recipe.suffix,
            "title": f"{recipe.title}, saved by xgboost {RELEASE}",
            "kind": recipe.kind,
            "source": f"xgboost {xgboost.__version__}",
        }
        write(folder / f"{name}.expected.json", record)


def score(folder: Path) -> None:
    """Add this release's answers for the rows in each record."""
    for path in folder.glob(f"*-{RELEASE}.expected.json"):
        record = json.loads(path.read_text())
        booster = xgboost.Booster(
            {"nthread": 1, "verbosity": 0}, model_file=folder / record["model"]
        )
        table = np.array(record["rows"], np.float64)
        for key, margin in (("margins", True), ("predictions", False)):
            values = booster.predict(
                xgboost.DMatrix(table), output_margin=margin, validate_features=False
            )
            record[key] = np.char.mod("%.9g", values).astype(float).tolist()
        write(path, record)


def write(path: Path, record: dict[str, Any]) -> None:
    path.write_text(json.dumps(record, separators=(",", ":"), allow_nan=False) + "\n")


if __name__ == "__main__":
    {"save": save, "score": score}[sys.argv[1]](Path(sys.argv[2]))
