"""What an implementation declares, and which jobs that lets it answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from conformance.job import Job, samples_columns
from conformance.limits import excess, job_sizes, most_values
from refimpl.errors import InvalidInput
from refimpl.objectives import OBJECTIVES, objectives_of
from refimpl.params import ALIASES, Params
from refimpl.releases import NEWEST, Release

ALWAYS_SENT = ("objective", "tree_method", "base_score")
PARAMETERS = tuple(each.name for each in fields(Params) if each.name not in ALWAYS_SENT)
TREE_METHODS = ("exact", "hist", "approx")
HISTOGRAMS_ONLY = ("max_bin", "max_leaves", "grow_policy")
SUPPORTS = (
    "missing",
    "weights",
    "intercept",
    "validation",
    "base_margin",
    "categorical",
    "multi_target",
)

# Any other parameter is switched off at xgboost's default.
SWITCHED_OFF = {"learning_rate": 1.0, "reg_lambda": 0.0, "min_child_weight": 0.0, "max_depth": 0}
# `exact` refuses 0 for "no limit", so a depth that no reply may reach stands for it.
UNLIMITED_DEPTH = 1000
# A plain trainer holds each row against each threshold, and in ranking against each leading row.
# No job is refitted into one that needs more comparisons than this.
MAX_COMPARISONS = 10**8

_DEFAULTS = Params()
_DROPOUT = ("rate_drop", "skip_drop", "one_drop", "sample_type", "normalize_type")
_CATEGORIES = ("max_cat_to_onehot", "max_cat_threshold")
# Parameters that only the objectives with this prefix read.
_READ_BY = {
    "huber_slope": "reg:pseudohubererror",
    "tweedie_variance_power": "reg:tweedie",
    "quantile_alpha": "reg:quantileerror",
    "expectile_alpha": "reg:expectileerror",
    "aft_loss_distribution": "survival:aft",
    "aft_loss_distribution_scale": "survival:aft",
    "lambdarank_num_pair_per_sample": "rank:",
    "ndcg_exp_gain": "rank:",
}


@dataclass(frozen=True)
class Capabilities:
    objectives: frozenset[str] = frozenset()
    tree_methods: frozenset[str] = frozenset()
    params: frozenset[str] = frozenset()  # declared, in scikit-learn's spelling
    supports: frozenset[str] = frozenset()
    fixed: Mapping[str, Any] = field(default_factory=dict)  # values of undeclared parameters
    operations: frozenset[str] = frozenset({"train"})
    limits: Mapping[str, int] = field(default_factory=dict)  # the largest sizes that it takes
    release: Release = NEWEST  # whose defaults it has

    @property
    def plainest_method(self) -> str:
        return min(self.tree_methods, key=TREE_METHODS.index)

    def params_for(self, wanted: Mapping[str, Any]) -> dict[str, Any]:
        """`wanted`, with each undeclared parameter at the value that the implementation uses."""
        named = {ALIASES.get(key, key): value for key, value in wanted.items()}
        params = {name: value for name, value in named.items() if name not in PARAMETERS}
        undeclared = {**vars(Params.parse({}, self.release)), **SWITCHED_OFF, **self.fixed}
        for name in PARAMETERS:
            if name not in self.params:
                params[name] = undeclared[name]
            elif name in named:
                params[name] = named[name]
        unlimited = "max_depth" not in self.params and params["max_depth"] == 0
        if unlimited and params.get("tree_method") == "exact":
            params["max_depth"] = UNLIMITED_DEPTH
        return params

    def obstacle(self, job: Job) -> str | None:
        """Why the job cannot be sent: its result needs something that was not declared."""
        return next((f"needs {need}" for need in self._needs(job)), None)

    def trim(self, job: Job) -> Job:
        """The job without undeclared parts that have no bearing on the model."""
        if "missing" not in self.supports:
            job = replace(job, probe=job.probe[~np.isnan(job.probe).any(axis=1)])
        if "weights" not in self.supports and (job.data.row_weights == 1).all():
            job = replace(job, data=replace(job.data, weights=None))
        return job

    def refit(self, job: Job) -> Job:
        """Another job on the same data, with the implementation's method and parameter values.

        Raises InvalidInput where those do not go together.
        """
        wanted = dict(vars(job.params))
        if job.params.tree_method not in self.tree_methods:
            wanted["tree_method"] = self.plainest_method
        job = replace(job, params=Params.parse(self.params_for(wanted), self.release))
        if _comparisons(job) > MAX_COMPARISONS:
            raise InvalidInput("the job is too large for this method and these parameters")
        return job

    def _needs(self, job: Job) -> Iterator[str]:
        params = job.params
        if params.objective in OBJECTIVES and params.objective not in objectives_of(self.release):
            yield f"objective {params.objective}, not covered for xgboost {self.release.name}"
        if params.objective not in self.objectives:
            yield f"objective {params.objective}"
        yield from (f"support for {word}" for word in _words(job) if word not in self.supports)
        if self.limits and (beyond := excess(job_sizes(job), self.limits)):
            yield beyond
        if params.tree_method not in self.tree_methods:
            yield f"tree_method {params.tree_method}"
        used = self.params_for(vars(params))
        for name in PARAMETERS:
            if name not in self.params and _matters(name, used[name], job):
                yield f"parameter {name}"
        # A trainer that is silent about max_bin may have xgboost's default or no limit at all.
        silent = "max_bin" not in self.params and "max_bin" not in self.fixed
        if silent and params.tree_method != "exact" and most_values(job) > params.max_bin:
            yield "parameter max_bin"


EVERY_PARAMETER = Capabilities(params=frozenset(PARAMETERS))


def _words(job: Job) -> list[str]:
    """The `supports` words that the job's model depends on."""
    data, base_score = job.data, job.params.base_score
    uses = {
        "missing": np.isnan(data.rows).any(),
        "weights": (data.row_weights != 1).any(),
        "intercept": base_score is None or len(base_score) > 1,
        "base_margin": data.base_margin is not None,
        "categorical": data.categorical,
        "multi_target": data.labels.shape[1] > 1 and job.params.objective != "survival:aft",
    }
    return [word for word, used in uses.items() if used]


def _matters(name: str, used: Any, job: Job) -> bool:
    """Whether training with `used` in place of the job's value could give another model."""
    params = job.params
    wanted = getattr(params, name)
    if wanted == used or name == "nthread":
        return False
    if name in _READ_BY:
        return params.objective.startswith(_READ_BY[name])
    if name in HISTOGRAMS_ONLY and params.tree_method == "exact":
        return False
    if name in _CATEGORIES:
        return bool(job.data.categorical)
    if name == "max_bin":
        return bool(most_values(job) > min(wanted, used))
    if name == "max_depth":  # a tree on n rows is at most n − 1 deep
        return any(0 < depth < min(len(job.data) - 1, UNLIMITED_DEPTH) for depth in (wanted, used))
    if name == "monotone_constraints":
        return any(wanted) or any(used)
    if name == "seed":
        sampled = params.subsample < 1 or samples_columns(params)
        return sampled or any(
            getattr(params, each) != getattr(_DEFAULTS, each) for each in _DROPOUT
        )
    return True


def _comparisons(job: Job) -> int:
    params, rows = job.params, len(job.data)
    thresholds = most_values(job) if params.tree_method == "exact" else 0
    leading = min(params.lambdarank_num_pair_per_sample, job_sizes(job).get("group_size", 0))
    return rows * max(thresholds, leading)
