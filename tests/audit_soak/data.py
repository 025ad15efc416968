"""Training data as people have it: mixed columns, and labels that depend on some of them."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import xgboost

AFT = "survival:aft"
# xgboost 3.1 takes a DataFrame of pandas 3 for an array.
READS_FRAMES = xgboost.DMatrix(pd.DataFrame({"x": [0]}), nthread=1).feature_names == ["x"]


@dataclass(frozen=True)
class Data:
    rows: np.ndarray  # a categorical column holds codes
    category_counts: tuple[int, ...]  # 0 for a numerical column
    named: bool  # handed over as a DataFrame, with names for columns and categories
    labels: np.ndarray | None = None
    bounded: bool = False  # the labels are AFT's lower and upper bounds
    weights: np.ndarray | None = None  # with groups, one for each group
    base_margin: np.ndarray | None = None
    groups: np.ndarray | None = None  # their sizes

    def __len__(self):
        return len(self.rows)

    @property
    def group_of_row(self):
        return np.repeat(np.arange(len(self.groups)), self.groups)

    @property
    def row_weights(self):
        if self.weights is None:
            return np.ones(len(self))
        return self.weights if self.groups is None else self.weights[self.group_of_row]

    @property
    def table(self):
        if not self.named:
            return self.rows
        columns = zip(self.rows.T, self.category_counts, strict=True)
        return pd.DataFrame({f"x{i}": _series(*column) for i, column in enumerate(columns)})

    def matrix(self, kind=xgboost.DMatrix, **options):
        if self.bounded:
            options["label_lower_bound"], options["label_upper_bound"] = self.labels.T
        else:
            options["label"] = self.labels
        if not self.named and any(self.category_counts):
            options["feature_types"] = ["c" if count else "q" for count in self.category_counts]
        extras = {"weight": self.weights, "base_margin": self.base_margin, "group": self.groups}
        return kind(self.table, enable_categorical=True, nthread=1, **extras, **options)

    def with_only(self, rows):
        """Other rows of the same columns, with no labels or weights."""
        return Data(np.asarray(rows, np.float32), self.category_counts, self.named)

    def take(self, indices):
        """These rows, among which those of one group must be neighbours."""
        groups, weighted = None, indices
        if self.groups is not None:
            ids = self.group_of_row[indices]
            weighted = pd.unique(ids)
            groups = np.bincount(ids)[weighted]
        return replace(
            self,
            rows=self.rows[indices],
            labels=self.labels[indices],
            weights=None if self.weights is None else self.weights[weighted],
            base_margin=None if self.base_margin is None else self.base_margin[indices],
            groups=groups,
        )

    def shuffled(self, random):
        """Query groups move whole."""
        if self.groups is None:
            return self.take(random.permutation(len(self)))
        places = random.permutation(len(self.groups))
        return self.take(np.argsort(places[self.group_of_row], kind="stable"))

    def shuffled_within_groups(self, random):
        return self.take(np.lexsort([random.random(len(self)), self.group_of_row]))


def _series(column, category_count):
    if not category_count:
        return column
    names = [f"c{code:02}" for code in range(category_count)]
    return pd.Categorical.from_codes(np.nan_to_num(column, nan=-1).astype(int), names)


def pick(random, options):
    return options[random.integers(len(options))]


def log_uniform(random, low, high):
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def draw_data(random, params):
    size = round(log_uniform(random, 300, 6000))
    categorical = params.get("tree_method") != "exact" and random.random() < 0.4
    counts = tuple(
        pick(random, [2, 3, 4, 5, 8, 12, 30, 80]) if categorical and random.random() < 0.3 else 0
        for _ in range(random.integers(3, 11))
    )
    rows = np.column_stack([_column(random, size, count) for count in counts])
    if random.random() < 0.1:  # a table sorted by one of its columns
        rows = rows[np.argsort(rows[:, 0])]
    complete = rows.copy()
    if random.random() < 0.5:
        shares = random.choice([0, 0, 0.01, 0.1, 0.4], len(counts))
        rows[random.random(rows.shape) < shares] = np.nan

    def signal():
        return _signal(random, pick(random, [rows, complete]), counts)

    labels = _labels(random, params, signal)
    groups = _groups(random, size) if params["objective"].startswith("rank:") else None
    weighted = random.random() < 0.3
    return Data(
        rows.astype(np.float32),
        counts,
        named=random.random() < 0.4 and READS_FRAMES,
        labels=labels.astype(np.float32),
        bounded=params["objective"] == AFT,
        weights=draw_weights(random, size if groups is None else len(groups)) if weighted else None,
        base_margin=_base_margin(random, params, labels) if random.random() < 0.1 else None,
        groups=groups,
    )


def _column(random, size, category_count):
    if category_count:
        shares = random.dirichlet(np.full(category_count, 2))
        return random.choice(category_count, size, p=shares).astype(float)
    scale = log_uniform(random, 0.1, 1000)
    kinds = [
        lambda: random.normal(size=size),
        lambda: random.normal(pick(random, [0, 5]), 1, size) * scale,
        lambda: random.lognormal(size=size) * scale,
        lambda: random.normal(40, 12, size).round(random.integers(3)),
        lambda: random.poisson(log_uniform(random, 0.5, 50), size),
        lambda: random.random(size) < random.uniform(0.05, 0.5),
        lambda: random.exponential(scale, size) * (random.random(size) < random.uniform(0.1, 0.7)),
    ]
    return pick(random, kinds)().astype(float)


def _signal(random, rows, category_counts):
    """Main effects, one interaction and noise, with mean 0 and variance 1."""
    effects = []
    for column, count in zip(rows.T, category_counts, strict=True):
        if count:
            effect = random.normal(size=count)[np.nan_to_num(column).astype(int)]
        else:
            effect = pick(random, [np.arcsinh, np.sin, np.sign, np.abs])(_standard(column))
        effects.append(np.where(np.isnan(column), random.normal(), effect))
    strengths = random.normal(size=len(effects)) * random.random(len(effects))
    total = strengths @ effects + 0.5 * pick(random, effects) * pick(random, effects)
    return _standard(_standard(total) + random.normal(0, log_uniform(random, 0.1, 1.5), len(rows)))


def _standard(values):
    return (values - np.nanmean(values)) / (np.nanstd(values) or 1)


def _labels(random, params, signal):
    objective, z = params["objective"], signal()
    several = random.random() < 0.1 and objective in ("reg:squarederror", "binary:logistic")
    if several:
        z = np.column_stack([z, signal()])
    match objective:
        case "binary:logistic" | "binary:logitraw" | "binary:hinge" | "rank:map":
            return z > np.quantile(z, random.uniform(0.4, 0.95))
        case "reg:logistic":
            return 1 / (1 + np.exp(-z))
        case "multi:softprob" | "multi:softmax":
            return np.argmax([signal() for _ in range(params["num_class"])], axis=0)
        case "rank:pairwise" | "rank:ndcg":
            return np.digitize(z, [0, 0.7, 1.3, 2])
        case "count:poisson":
            return random.poisson(np.exp(z / 2) * log_uniform(random, 0.2, 20))
        case "reg:gamma" | "reg:squaredlogerror" | "reg:squaredlog1perror":
            return np.exp(z / 2) * log_uniform(random, 1, 100)
        case "reg:tweedie":
            return random.gamma(random.poisson(np.exp(z / 2)), log_uniform(random, 1, 100))
        case "survival:cox":
            times = np.exp(-z) * 100
            tied = random.random() < 0.5
            return (np.ceil(times) if tied else times) * random.choice([1, 1, -1], len(z))
        case "survival:aft":
            times = np.exp(z) * log_uniform(random, 1, 30)
            widths = np.array([[1, 1], [1, np.inf], [0, 1], [0.8, 1.3]])
            return times[:, None] * random.choice(widths, len(z), p=[0.6, 0.3, 0.03, 0.07])
        case "reg:pseudohubererror":  # its intercept overshoots on large labels
            return z
    values = (z + pick(random, [0, 0, 3, 10])) * log_uniform(random, 0.1, 1e4)
    return values.round() if random.random() < 0.2 and values.std() > 1 else values


def _groups(random, size):
    ends = np.cumsum(random.integers(2, pick(random, [10, 30, 80]), size))
    return np.diff([0, *ends[ends < size], size])


def draw_weights(random, size):
    kinds = [
        lambda: random.uniform(0.1, 2, size),
        lambda: random.lognormal(size=size),
        lambda: random.integers(1, 6, size),
        lambda: random.choice([0, 1, 3], size, p=[0.05, 0.75, 0.2]),
    ]
    return pick(random, kinds)().astype(np.float32)


def _base_margin(random, params, labels):
    alphas = params.get("quantile_alpha") or params.get("expectile_alpha") or []
    targets = {AFT: 1, "reg:normal": 2}.get(params["objective"], labels[0].size)
    outputs = max(params.get("num_class", 1), len(alphas), targets)
    return random.normal(0, 0.3, (len(labels), outputs)).astype(np.float32).squeeze()
