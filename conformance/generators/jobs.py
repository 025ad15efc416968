"""Whole jobs, which keep to what an implementation declares.

Hypothesis draws a plan: the size, the objective, the method and the kind of each column. NumPy
fills it in, since drawing each cell of a large table would take longer than judging it.
"""

from dataclasses import asdict, dataclass
from typing import Any

import hypothesis
import numpy as np
from hypothesis import strategies as st

from conformance.capabilities import Capabilities
from conformance.generators import tables
from conformance.generators.tables import choose
from conformance.generators.tasks import Task, make_task
from conformance.job import Job
from conformance.repeatable import repeatable_draws
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.objectives import objectives_of
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.trainer import Trainer


@dataclass(frozen=True)
class Size:
    """Each as the least and the most."""

    rows: tuple[int, int]
    features: tuple[int, int] = (1, 5)
    depth: tuple[int, int] = (1, 4)
    rounds: tuple[int, int] = (1, 3)


SIZES = {  # with how many of 100 jobs have each
    Size(rows=(9, 40)): 55,
    Size(rows=(4, 8), features=(1, 3)): 22,
    Size(rows=(1, 3)): 3,
    Size(rows=(41, 150), depth=(2, 5), rounds=(1, 2)): 10,
    Size(rows=(260, 2500), features=(1, 3), depth=(2, 4), rounds=(1, 2)): 4,
    Size(rows=(5, 30), features=(33, 300), depth=(1, 3), rounds=(1, 2)): 2,
    Size(rows=(60, 150), features=(2, 3), depth=(7, 16), rounds=(1, 1)): 2,
    Size(rows=(8, 30), features=(1, 3), depth=(1, 2), rounds=(12, 40)): 2,
}
_SIZES = st.sampled_from([size for size, share in SIZES.items() for _ in range(share)])
_REFITTED = ("reg:absoluteerror", "reg:quantileerror")
_COUNTS = ("count:poisson", "reg:tweedie")
_METHODS = ["exact"] * 2 + ["hist"] * 3 + ["approx"]
_CORE_OBJECTIVES = ["reg:squarederror"] * 8 + ["binary:logistic"] * 6


@dataclass(frozen=True)
class Plan:
    size: Size
    objective: str
    method: str
    columns: list[tables.Column]


def plans(capabilities: Capabilities, release: Release) -> st.SearchStrategy[Plan]:
    methods = [each for each in _METHODS if each in capabilities.tree_methods]
    return st.builds(
        Plan,
        _SIZES,
        st.sampled_from(_objectives(capabilities, release)),
        st.sampled_from(methods),
        st.lists(tables.columns(), min_size=4, max_size=4),
    )


def generate(capabilities: Capabilities, release: Release, count: int, seed: int) -> list[Job]:
    """The same seed gives the same jobs. Each has cells of its own, even where plans repeat."""
    drawn: list[Plan] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(plans(capabilities, release))
    def collect(plan: Plan) -> None:
        drawn.append(plan)

    with repeatable_draws():
        collect()
    random = np.random.default_rng(seed % 2**128)
    return [make_job(plan, random, capabilities, release) for plan in drawn]


def make_job(
    plan: Plan, random: tables.Random, capabilities: Capabilities, release: Release
) -> Job:
    def offered(word: str, chance: float) -> bool:
        return word in capabilities.supports and random.random() < chance

    objective, method = plan.objective, plan.method
    count, width, depth, rounds = (
        min(int(random.integers(low, high + 1)), capabilities.limits.get(name, high))
        for name, (low, high) in asdict(plan.size).items()
    )
    missing = offered("missing", 0.55)
    categories = method != "exact" and offered("categorical", 0.2)
    rows, categorical = tables.table(random, plan.columns, (count, width), missing, categories)
    one_target = objective in _COUNTS and not release.counts_take_several_targets
    targets = 2 if offered("multi_target", 0.08) and not one_target else 1
    task = make_task(random, objective, rows, targets, release)
    weights = base_margin = None
    if offered("weights", 0.3):
        kind = choose(random, *["whole", "some zero", "fractions"] * 3, "any magnitude")
        weights = tables.weights(random, kind, count if task.groups is None else len(task.groups))
    if offered("base_margin", 0.1):
        spread = choose(random, 0.25, 0.25, 1, 1, 6)  # the last saturates probabilities
        base_margin = spread * np.rint(random.normal(0, 2, (count, task.outputs)))
    data = Dataset.of(rows, task.labels, weights, base_margin, task.groups, categorical)

    wanted = {"objective": objective, "tree_method": method, "max_depth": depth}
    wanted |= task.params | _tree_params(random, task, data) | _extras(random, method, width)
    if depth > 8:  # or the tree would stop long before that
        wanted |= dict.fromkeys(["gamma", "reg_alpha", "reg_lambda", "min_child_weight"], 0)
    if objective in _REFITTED and not release.refits_forests:
        wanted["num_parallel_tree"] = 1
    given = choose(random, *task.base_scores)
    wanted["base_score"] = None if offered("intercept", 0.3) else given
    probe = tables.probes(random, rows, categorical, "missing" in capabilities.supports)
    try:
        params = Trainer.of(
            Params.parse(capabilities.params_for(wanted), release), data, release
        ).params
    except InvalidInput:  # these labels have no intercept, such as the logarithm of a mean of 0
        params = Params.parse(capabilities.params_for(wanted | {"base_score": given}), release)
    return capabilities.trim(Job(params, data, rounds, probe))


def _objectives(capabilities: Capabilities, release: Release) -> list[str]:
    names = _CORE_OBJECTIVES + objectives_of(release)
    return [name for name in names if name in capabilities.objectives]


def _tree_params(random: tables.Random, task: Task, data: Dataset) -> dict[str, Any]:
    """Mostly round numbers, which make exact ties, and on the scale at which each one bites."""
    scale, share = task.scale, min(1, len(data) / 16)
    gamma = choose(random, *[0] * 5, 0.0625, 0.125, 0.5 * share, random.uniform(0, share))
    alpha = choose(random, *[0] * 6, 0.125, 0.25, random.uniform(0, share))
    weight = choose(random, *[0] * 4, 0.25, 1, 1, round(2 * share), random.uniform(0, 3 * share))
    return {
        "learning_rate": choose(random, 1, 1, 0.5, 0.5, 0.3, 0.3, 0.1, random.uniform(0, 1.5)),
        "reg_lambda": choose(random, 0, 0, 1, 1, 1, 0.5, 2, 0.01, random.uniform(0, 10)),
        "gamma": min(gamma * scale**2, 1e38),
        "reg_alpha": alpha * scale,
        "min_child_weight": weight * task.hessian,
        "max_delta_step": choose(random, *[None] * 8, 0.5, 1, 0.7 * scale),
        "scale_pos_weight": choose(random, *[1] * 7, 2, 0.3),
    }


def _extras(random: tables.Random, method: str, width: int) -> dict[str, Any]:
    """Each is switched on by itself, so that they mix freely."""
    features, fractions = np.arange(width), (0.5, 0.8, 0.67, 0.3)
    groups = [features[random.random(width) < 0.5].tolist() or [0] for _ in range(2)]
    dart = {
        "booster": "dart",
        "rate_drop": choose(random, 0.5, 0.3, 1, 0),
        "skip_drop": choose(random, 0, 0, 0.4),
        "one_drop": choose(random, False, True),
        "sample_type": choose(random, "uniform", "weighted"),
        "normalize_type": choose(random, "tree", "forest"),
    }
    options: list[tuple[float, dict[str, Any]]] = [
        (0.12, {"monotone_constraints": random.integers(-1, 2, width).tolist()}),
        (0.1, {"interaction_constraints": groups}),
        (0.07, {"num_parallel_tree": choose(random, 2, 3)}),
        (0.14, {"subsample": choose(random, *fractions)}),
        (0.1, {"colsample_bytree": choose(random, *fractions)}),
        (0.08, {"colsample_bylevel": choose(random, *fractions)}),
        (0.08, dart),
        (0.9, {"seed": int(random.integers(2**31))}),
    ]
    if method != "exact":
        leaves = choose(random, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 7, 12)
        options += [
            (0.1, {"colsample_bynode": choose(random, *fractions)}),
            (0.35, {"max_bin": choose(random, 2, 3, 4, 5, 8, 16, 33)}),
            (0.2, {"grow_policy": "lossguide"}),
            (0.15, {"max_leaves": leaves}),
            (0.07, {"max_leaves": leaves, "max_depth": 0, "grow_policy": "lossguide"}),
            (0.02, {"max_depth": 0}),
            (0.3, {"max_cat_to_onehot": choose(random, 1, 3, 6, 100)}),
            (0.3, {"max_cat_threshold": choose(random, 1, 2, 3, 6)}),
        ]
    chosen = [option for chance, option in options if random.random() < chance]
    return {name: value for option in chosen for name, value in option.items()}
