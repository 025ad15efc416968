"""What a saved model stores beside its trees, against the given parameters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from conformance.auditing.claim import Claim
from conformance.auditing.parameters import Given, changes, spelt, written
from conformance.auditing.training import Training
from conformance.findings import Finding, Unproved
from conformance.judge.objective_bounds import intercept_bounds
from conformance.rules import objective_rule
from refimpl.model import Model
from refimpl.params import Params
from refimpl.releases import Release

# What a model predicts with, so that no parameter can stand in for it.
_BINDING = ("objective", "num_class", "num_parallel_tree", "base_score")
_OBJECTIVE_SETTINGS = (
    *("scale_pos_weight", "huber_slope", "tweedie_variance_power"),
    *("aft_loss_distribution", "aft_loss_distribution_scale"),
)


def combine(
    given: Given, model: Model, release: Release, row_count: int
) -> tuple[Params, dict[str, Any]]:
    """The parameters to judge by, and the given values that the model's own contradict."""
    saved = model.objective
    defaults = Params.parse({"objective": saved.name}, saved.release)
    stored, own = asdict(saved.params), changes(defaults, saved.params) | {"objective": saved.name}
    own["base_score"] = stored["base_score"] = _collapsed(model.base_score.tolist())
    params = Params.parse({**own, **given.values}, release, row_count)
    said = {name: getattr(params, name) for name in _BINDING}
    said["base_score"] = _collapsed(said["base_score"] or stored["base_score"])  # [] is unset
    if said["objective"] == "reg:linear":
        said["objective"] = "reg:squarederror"
    classifier = (said["objective"], stored["objective"]) == ("binary:logistic", "multi:softprob")
    if classifier and given.for_wrapper:  # XGBClassifier does this on meeting a third class
        del said["objective"]
    if max(said["num_class"], stored["num_class"]) <= 1:
        del said["num_class"]
    conflicts = {name: value for name, value in said.items() if value != stored[name]}
    return replace(params, **{name: stored[name] for name in _BINDING}), conflicts


def hints(params: Params, model: Model, conflicts: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Where the model and the given values disagree, the side that `combine` did not take."""
    stored = changes(params, model.objective.params)
    settings = {name: stored[name] for name in _OBJECTIVE_SETTINGS if name in stored}
    intercept = {"base_score": conflicts["base_score"]} if "base_score" in conflicts else {}
    return [hint for hint in (intercept, settings) if hint]


def contradictions(claim: Claim, model: Model, conflicts: Mapping[str, Any]) -> Iterator[Finding]:
    rules = {
        "objective": objective_rule(claim.trainer.objective.name),
        "num_class": "objective.several-outputs",
        "num_parallel_tree": "forest.parallel-trees",
        "base_score": "intercept.given",
    }
    for name, value in conflicts.items():
        stored = getattr(claim.params, name)
        cause = f"the model stores {spelt(name, stored)}, not {written(value)}"
        yield Finding(
            rules[name], name, written(value), written(stored), message=cause, cause=cause
        )
    for index, output in enumerate(model.tree_outputs):
        if output != claim.output(index):
            cause = f"an edited model: tree {index} adds to the wrong output"
            values = str(claim.output(index)), str(output)
            yield Finding("boost.rounds", "output", *values, tree=index, message=cause, cause=cause)
            break
    for index, (start, stop) in enumerate(pairwise(model.round_bounds)):
        if stop - start != claim.per_round and len(claim.trees) % claim.per_round == 0:
            cause = f"an edited model: iteration_indptr gives round {index} the wrong trees"
            sizes = claim.per_round, stop - start
            yield Finding("boost.rounds", "trees", *sizes, message=cause, cause=cause)
            break


def unproved_fields(
    claim: Claim, model: Model, given: Given, training: Training
) -> Iterator[Unproved]:
    """What predictions depend on, and neither the trees nor the parameters vouch for."""
    best = model.attributes.get("best_iteration", "0")
    if best not in map(str, range(claim.rounds)):  # any round of the model stands for fewer rounds
        yield Unproved("best_iteration", "it is not one of the model's rounds")
    if model.category_names and training.by_code:
        yield Unproved("the names of the categories", "the rows hold only their codes")
    stated = Params.parse({"base_score": given.values.get("base_score")}).base_score
    if stated and not given.from_booster:  # whose configuration only repeats the model
        return
    fitted = intercept_bounds(claim.trainer.objective, claim.data)
    if ((fitted.low <= model.base_score) & (model.base_score <= fitted.high)).all():
        return
    if claim.data.base_margin is not None or not claim.with_params(base_score=None).first_faults():
        why = "it is not the one that xgboost fits, and the trees do not show it; state base_score"
        yield Unproved("the intercept", why)


def _collapsed(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(values[:1] if len(set(values)) == 1 else values)
