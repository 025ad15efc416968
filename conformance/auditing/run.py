"""One audit, from a model and a dataset to the report."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.auditing.claim import Claim
from conformance.auditing.columns import Features
from conformance.auditing.conclusion import Conclusion, conclude
from conformance.auditing.fitting import changes
from conformance.auditing.parameters import (
    Given,
    combine,
    spelt,
    written,
)
from conformance.auditing.placing import Placer
from conformance.auditing.source import Source
from conformance.findings import Finding, Judgement
from conformance.job import Job
from conformance.report.grouping import example_of
from conformance.report.outcome import Criteria, Outcome
from conformance.report.record import Report, Subject
from conformance.report.tally import Tally
from conformance.rules import objective_rule
from conformance.text import plural
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.model import Model
from refimpl.releases import NEWEST, Release, find_release

_OBJECTIVE_SETTINGS = (
    *("scale_pos_weight", "huber_slope", "tweedie_variance_power"),
    *("aft_loss_distribution", "aft_loss_distribution_scale"),
)


@np.errstate(all="ignore")
def run_audit(
    source: Source,
    features: Features,
    data: Dataset,
    given: Given,
    release: str | None,
    name_row: Callable[[int], str],
) -> Report:
    tally, model = Tally(Criteria()), source.model
    trees = source.trees(features.names, data.feature_count)
    if not trees:
        raise InvalidInput("the model has no trees", "model")
    params, conflicts = combine(given.values, model, features.names)
    claim = Claim(params, data, _release(release, model), trees, dumped=model is None)
    if model:
        claim = replace(claim, tree_weights=model.tree_weights)
        if claim.per_round != model.trees_per_round:
            outputs = plural(model.output_count, "output")
            raise InvalidInput(f"the model has {outputs}, and needs a label for each", "labels")
    else:
        splits = (node.split for tree in trees for _, node in tree.walk() if node.split)
        categorical = data.categorical | {each.feature for each in splits if each.categories}
        claim = replace(claim, data=replace(data, categorical=categorical))
        claim.data.check()

    if reason := _dropout_obstacle(claim, model):
        conclusion = Conclusion(Judgement(), undecided=reason)
    else:
        hints = _hints(claim, model, conflicts)
        conclusion = conclude(claim, hints, Placer(claim, features.names, name_row))
    if model:
        conclusion.judgement.findings += _contradictions(claim, model, conflicts)
    if newer := _newer_release(release, model):
        conclusion.notes.append(f"{newer}.")
        if any(not each.defect for each in conclusion.judgement.findings):
            conclusion = Conclusion(Judgement(), undecided=f"{newer}, which the model does not fit")
    conclusion.notes += [*features.notes, *_assumptions(claim, source, given, release, conclusion)]
    return _report(tally, source, claim, features, conclusion)


def _release(name: str | None, model: Model | None) -> Release:
    if name is None and model and model.version:
        name = ".".join(map(str, model.version))
    return find_release(None if name is None else str(name))


def _newer_release(name: str | None, model: Model | None) -> str | None:
    """A release beyond the table may differ by design, so its models never fail."""
    newest = tuple(map(int, NEWEST.name.split(".")))
    if name is not None or model is None or model.version[:2] <= newest:
        return None
    saver = ".".join(map(str, model.version))
    return f"xgboost {saver} is newer than the table of releases, and was judged as {NEWEST.name}"


def _dropout_obstacle(claim: Claim, model: Model | None) -> str | None:
    if model is None or claim.drops_trees or np.count_nonzero(model.tree_weights != 1) < 2:
        return None
    return (
        "the dropped trees cannot be reproduced: the model has DART weights, "
        "and the parameters give no rate_drop"
    )


def _hints(claim: Claim, model: Model | None, conflicts: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Where the model and the parameters disagree, the side that the claim did not take."""
    hints = [{"base_score": conflicts["base_score"]}] if "base_score" in conflicts else []
    if model:
        stored = changes(claim.params, model.objective.params)
        hints.append({name: stored[name] for name in _OBJECTIVE_SETTINGS if name in stored})
    return [hint for hint in hints if hint]


def _contradictions(claim: Claim, model: Model, conflicts: Mapping[str, Any]) -> list[Finding]:
    """What the model stores beside its trees, against the parameters."""
    rules = {
        "objective": objective_rule(claim.trainer.objective.name),
        "num_class": "objective.several-outputs",
        "num_parallel_tree": "forest.parallel-trees",
        "base_score": "intercept.given",
    }
    findings = []
    for name, value in conflicts.items():
        stored = getattr(claim.params, name)
        cause = f"the model stores {spelt(name, stored)}, not {written(value)}"
        values = written(value), written(stored)
        findings.append(Finding(rules[name], name, *values, message=cause, cause=cause))
    for index, output in enumerate(model.tree_outputs):
        if output != claim.output(index):
            cause = f"an edited model: tree {index} adds to the wrong output"
            values = str(claim.output(index)), str(output)
            findings.append(
                Finding("boost.rounds", "output", *values, None, index, None, cause, cause)
            )
            break
    return findings


def _assumptions(
    claim: Claim, source: Source, given: Given, release: str | None, conclusion: Conclusion
) -> list[str]:
    notes = []
    if given.rounds not in (None, claim.rounds):
        notes.append(
            f"The model has {plural(claim.rounds, 'round')}, and the parameters say "
            f"{given.rounds}. Early stopping and continued training do that; neither is checked."
        )
    if given.device != "cpu":
        notes.append(f"device={given.device} was judged as the CPU trains. GPU models are untried.")
    if source.model is None:
        notes.append("A dump has no objective or intercept: they come from the parameters.")
        if any(tree.cover is None for tree in claim.trees):
            notes.append("The dump has no covers or gains to check; dump it with with_stats=True.")
    if given.from_booster and any(each.tree == 0 for each in conclusion.judgement.findings):
        notes.append("These were the Booster's own parameters, which it loses in save_model.")
    if release is None and (conclusion.never_fitted or conclusion.undecided or claim.dumped):
        notes.append(
            f"Judged as xgboost {claim.release.name}. If another release trained the model, "
            "name it with --release."
        )
    return notes


def _report(
    tally: Tally, source: Source, claim: Claim, features: Features, conclusion: Conclusion
) -> Report:
    data, params = claim.data, claim.params
    size = f"{plural(len(data), 'row')} of {plural(data.feature_count, 'feature')}"
    title = f"{plural(len(claim.trees), 'tree')} on {size}"
    outcome = Outcome(
        source.name,
        "audit",
        unjudged="undecided" if conclusion.undecided else None,
        reason=conclusion.undecided or "",
        title=title,
        feature_names=features.names,
        gamma=params.gamma,
        job=Job(params, data, claim.rounds, data.rows[:0]),
    )
    tally.add(outcome.judged(conclusion.judgement, claim.trees))
    subject = Subject(
        name=source.name,
        release=claim.release.name,
        operations=["audit"],
        objectives=[params.objective],
        tree_methods=[params.tree_method],
    )
    return tally.report(
        subject,
        lambda cluster: example_of(cluster.best, claim.release, tally.criteria),
        [f"The model has {title}.", *conclusion.notes],
    )
