"""Faults in the objectives: each one slightly off, and the slips that each one invites."""

from dataclasses import replace

import numpy as np

from conformance.rules import objective_rule
from conformance.variants import with_objective, with_params, with_release
from refimpl.objectives import OBJECTIVES, Objective
from refimpl.objectives.maths import expm1, sigmoid
from refimpl.objectives.quantiles import quantile
from refimpl.releases import RELEASES
from tests.faults.fault import Fault

SLIP = np.float32(0.001)
ANOTHER_RELEASE = "it follows another release of xgboost"
SECOND_DERIVATIVE = "the hessian is the second derivative, not xgboost's stand-in"


def fault(objective, slip, cause, variant, rule=None, release=None):
    """A fault of one objective alone, by default under that objective's rule."""

    def only_there(trainer):
        return variant(trainer) if trainer.objective.name == objective else trainer

    name = f"{objective.replace(':', '-')}-{slip}"
    return Fault(name, rule or objective_rule(objective), cause, only_there, release=release)


def overriding(**methods):
    """Each method is given the right objective in place of `self`."""

    def variant(trainer):
        right = trainer.objective
        bound = {
            name: lambda _, *arguments, method=method: method(right, *arguments)
            for name, method in methods.items()
        }
        return with_objective(type("Faulty", (Objective,), bound))(trainer)

    return variant


def pairs(change):
    """`change` takes the right g and h."""
    return overriding(gradients=lambda right, *given: change(*right.gradients(*given)))


def data_changed(change):
    """The gradients are taken on other data. `change` gives the fields that differ."""
    return overriding(
        gradients=lambda right, margins, data: right.gradients(
            margins, replace(data, **change(data))
        )
    )


def behaving(**behaviours):
    return lambda trainer: with_release(replace(trainer.release, **behaviours))(trainer)


def slipped_intercept(right, data):
    """Ranking's intercept is 0, or nearly."""
    intercept = right.intercept(data)
    return intercept + SLIP * np.where(np.abs(intercept) < 1e-6, 1, intercept)


SLIGHT_SLIPS = [
    ("gradient-off", "the gradient is off by a factor", pairs(lambda g, h: (g * (1 + SLIP), h))),
    ("hessian-off", "the hessian is off by a factor", pairs(lambda g, h: (g, h * (1 + SLIP)))),
    (
        "intercept-off",
        "the fitted intercept is slightly off",
        overriding(intercept=slipped_intercept),
    ),
]
CHANGED = {  # the objectives that had another g, h or intercept, and the last release before that
    "3.4": ("3.3", ["reg:absoluteerror", "reg:quantileerror"]),
    "3.5": (
        "3.4",
        [
            *("binary:logitraw", "reg:squaredlogerror", "reg:pseudohubererror", "count:poisson"),
            *("reg:gamma", "reg:tweedie", "reg:absoluteerror", "reg:quantileerror"),
            *("binary:hinge", "multi:softprob"),
        ],
    ),
}


def unit_hessian(right, margins, data):
    return right.gradients(margins, data)[0], data.row_weights[:, None] + 0 * margins


def true_poisson_hessian(right, margins, data):
    params = replace(right.params, max_delta_step=0.0)
    return replace(right, params=params, release=RELEASES["3.4"]).gradients(margins, data)


def true_softmax_hessian(right, margins, data):
    gradients, hessians = replace(right, release=RELEASES["3.4"]).gradients(margins, data)
    return gradients, hessians / 2


def expected_variance_hessian(right, margins, data):
    gradients, hessians = right.gradients(margins, data)
    return gradients, np.stack([hessians[:, 0], data.row_weights / 2], axis=1)


def sample_variance(right, data):
    return right.intercept(data) + np.float32([0, np.log(len(data) / max(len(data) - 1, 1))])


def hinge_inside_at_one(right, margins, data):
    return right.gradients(margins * np.float32(1 - 1e-7), data)


def last_largest(right, margins):
    return margins.shape[1] - 1 - right.transform(margins[:, ::-1])


def mirrored_alphas(name):
    def variant(trainer):
        alphas = getattr(trainer.params, name)
        return with_params(**{name: tuple(1 - alpha for alpha in alphas[::-1])})(trainer)

    return variant


def unclipped_aft(right, margins, data):
    weights = data.row_weights[:, None]
    return [np.float32(each * weights) for each in right.curve(margins, data)[1:]]


def closed_at_the_lower_bound(data):
    """A right-censored row is taken as an event."""
    return {"labels": np.where(np.isinf(data.labels), data.labels[:, :1], data.labels)}


def absolute_group_weights(right, margins, data):
    mean = np.float32(1 if data.weights is None else data.weights.mean())
    return [each * mean for each in right.gradients(margins, data)]


def one_group(data):
    return {"groups": None, "weights": None}


def first_target_for_all(data):
    return {"labels": data.labels[:, [0] * data.labels.shape[1]]}


def refitting(find):
    """`find` takes a leaf's residuals, alpha and weights."""

    def refit_leaf(right, margins, data, output, members):
        if right.refit_leaf(margins, data, output, members) is None:
            return None
        weights = None if data.weights is None else data.weights[members]
        residuals = data.labels[members, 0] - margins[members, output]
        return float(find(residuals, right.alpha(output), weights))

    return overriding(refit_leaf=refit_leaf)


def linear_quantile(values, alpha, weights):
    return np.quantile(values, alpha) if weights is None else quantile(values, alpha, weights)


def refit_fault(objective, slip, variant):
    return fault(objective, slip, None, variant, "objective.leaf-refit", release="3.3")


def ignoring(objective, parameter, value):
    slip = f"ignores-{parameter.replace('_', '-')}"
    return fault(objective, slip, f"{parameter} is ignored", with_params(**{parameter: value}))


MEAN_LABEL = overriding(intercept=lambda right, data: right.mean_label(data))
SLIGHT_FAULTS = [
    *(fault(objective, *slip) for objective in OBJECTIVES for slip in SLIGHT_SLIPS),
    *(
        fault(objective, f"{slip}-before-{change}", cause, variant, release=before)
        for change, (before, objectives) in CHANGED.items()
        for objective in objectives
        for slip, cause, variant in SLIGHT_SLIPS
    ),
]
FAULTS = [
    *SLIGHT_FAULTS,
    fault(
        "reg:squaredlogerror", "starts-at-the-mean", "the intercept is the mean label", MEAN_LABEL
    ),
    fault(
        "reg:squaredlogerror", "higher-floor", None, pairs(lambda g, h: (g, np.maximum(h, 1e-5)))
    ),
    ignoring("reg:pseudohubererror", "huber_slope", 1.0),
    fault(
        "reg:squaredlog1perror", "starts-at-the-mean", "the intercept is the mean label", MEAN_LABEL
    ),
    fault(
        "reg:squaredlog1perror",
        "unclipped",
        None,
        overriding(transform=lambda _, margins: expm1(margins)),
        "predict.link",
    ),
    fault("reg:normal", "expected-hessian", None, overriding(gradients=expected_variance_hessian)),
    fault("reg:normal", "sample-variance", None, overriding(intercept=sample_variance)),
    fault(
        "count:poisson",
        "true-hessian",
        SECOND_DERIVATIVE,
        overriding(gradients=true_poisson_hessian),
    ),
    fault(
        "count:poisson",
        "true-hessian-before-3.5",
        "the hessian lacks poisson's factor exp(max_delta_step)",
        overriding(gradients=true_poisson_hessian),
        release="3.4",
    ),
    fault(
        "reg:gamma",
        "expected-hessian",
        "the hessian is taken as 1",
        overriding(gradients=unit_hessian),
    ),
    ignoring("reg:tweedie", "tweedie_variance_power", 1.5),
    fault(
        "binary:logitraw",
        "predicts-probabilities",
        None,
        overriding(transform=lambda _, margins: sigmoid(margins)),
        "predict.link",
    ),
    fault(
        "binary:hinge",
        "inside-at-one",
        "the hinge still pulls at a margin of exactly 1",
        overriding(gradients=hinge_inside_at_one),
    ),
    fault(
        "binary:hinge",
        "predicts-one-at-zero",
        None,
        overriding(transform=lambda _, margins: np.float32(margins >= 0)),
        "predict.link",
    ),
    fault(
        "multi:softprob",
        "true-hessian",
        SECOND_DERIVATIVE,
        overriding(gradients=true_softmax_hessian),
    ),
    fault(
        "multi:softprob",
        "true-hessian-before-3.5",
        "the hessian lacks softmax's factor 2",
        overriding(gradients=true_softmax_hessian),
        release="3.4",
    ),
    fault(
        "multi:softprob",
        "starts-at-shares",
        ANOTHER_RELEASE,
        behaving(class_intercept_is_log=False),
    ),
    fault(
        "multi:softmax", "last-of-equals", None, overriding(transform=last_largest), "predict.link"
    ),
    fault(
        "reg:absoluteerror",
        "not-rounded",
        ANOTHER_RELEASE,
        behaving(quantiles_are_smooth=False),
        release="3.4",
    ),
    fault("reg:quantileerror", "mirrored", None, mirrored_alphas("quantile_alpha")),
    fault(
        "reg:quantileerror",
        "unsorted",
        "predictions lack the link",
        overriding(transform=lambda _, margins: margins),
        "predict.link",
    ),
    fault("reg:expectileerror", "mirrored", None, mirrored_alphas("expectile_alpha")),
    fault(
        "survival:cox",
        "no-censoring",
        None,
        data_changed(lambda data: {"labels": abs(data.labels)}),
    ),
    ignoring("survival:aft", "aft_loss_distribution", "normal"),
    ignoring("survival:aft", "aft_loss_distribution_scale", 1.0),
    fault("survival:aft", "unclipped", None, overriding(gradients=unclipped_aft)),
    fault("survival:aft", "no-right-censoring", None, data_changed(closed_at_the_lower_bound)),
    fault("rank:pairwise", "one-group", None, data_changed(one_group)),
    fault(
        "rank:pairwise",
        "absolute-weights",
        "gradient and hessian are off by the same factor",
        overriding(gradients=absolute_group_weights),
    ),
    *(
        ignoring(objective, "lambdarank_num_pair_per_sample", 1000)
        for objective in ("rank:pairwise", "rank:ndcg", "rank:map")
    ),
    fault("rank:ndcg", "linear-gain", None, with_params(ndcg_exp_gain=False)),
    fault(
        "reg:squarederror",
        "first-target-for-all",
        None,
        data_changed(first_target_for_all),
        "objective.several-outputs",
    ),
    fault(
        "reg:squarederror",
        "shared-intercept",
        ANOTHER_RELEASE,
        behaving(intercept_per_output=False),
        "intercept.fitted",
    ),
    refit_fault("reg:absoluteerror", "not-refitted", overriding(refit_leaf=lambda *_: None)),
    refit_fault(
        "reg:absoluteerror",
        "refitted-without-weights",
        refitting(lambda values, alpha, _: quantile(values, alpha, None)),
    ),
    refit_fault("reg:quantileerror", "refitted-linearly", refitting(linear_quantile)),
]
