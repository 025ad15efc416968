"""One audit, from a model and a dataset to the report."""

from dataclasses import replace
from typing import Any

import numpy as np

from conformance.auditing.assumptions import assumptions
from conformance.auditing.claim import Claim
from conformance.auditing.conclusion import Conclusion, conclude
from conformance.auditing.parameters import Given, with_feature_indices
from conformance.auditing.ref import with_ref
from conformance.auditing.releases import doubts_about, other_release
from conformance.auditing.source import Source
from conformance.auditing.stored import combine, contradictions, hints, unproved_fields
from conformance.auditing.training import Training
from conformance.dump import read_dump
from conformance.job import Job
from conformance.report.grouping import example_of
from conformance.report.outcome import Criteria, Outcome
from conformance.report.record import Report, Subject
from conformance.report.tally import Tally
from conformance.text import plural
from refimpl.arrays import Floats
from refimpl.builds import find_build
from refimpl.data import Dataset
from refimpl.errors import InvalidInput, Unsupported
from refimpl.model import Model
from refimpl.params import Params
from refimpl.releases import OLDEST, Release, find_release, is_newer, is_older
from refimpl.tree import Node


@np.errstate(all="ignore")
def run_audit(
    source: Source,
    training: Training,
    given: Given,
    release: str | None,
    ref: Dataset | list[Floats] | None = None,
    show_values: bool = False,
    build: str | None = None,
) -> Report:
    """`ref` has the rows or the cuts of a ref= matrix."""
    model = source.model
    version = release or (model.saved_by if model else None) or None
    tally = Tally(Criteria(), version[:40] if version and is_newer(version) else None)
    given = replace(given, values=with_feature_indices(given.values, training.feature_names))
    if version and is_older(version) and not release:
        raise Unsupported(
            f"xgboost {version:.40} saved this model, and the audit knows how releases from "
            f"{OLDEST.name} on train. Pass --release {OLDEST.name} to judge it by those rules: a "
            "pass then holds, but a failure may be only a difference between the two releases. "
            "Or train it again with a newer xgboost, and audit that model"
        )
    known = find_release(version)
    claim, conflicts = _claim(source, training, given, known, ref, build)
    suggested = hints(claim.params, model, conflicts) if model else []
    conclusion = conclude(claim, suggested, training, show_values)
    unfit = conclusion.never_fitted or conclusion.judgement.faults
    if unfit and release is None and not tally.newer:
        other = other_release(
            claim, lambda each: _claim(source, training, given, each, ref, build)[0]
        )
        gaps = doubts_about(other, known) if other else []
        if other and not (gaps and conclusion.fitted):  # other parameters are the likelier reading
            claim, conclusion = other, conclude(other, [], training, show_values)
            conclusion.judgement.unproved[:0] = gaps
    if model:
        judgement = conclusion.judgement
        judgement.findings[:0] = contradictions(claim, model, conflicts)
        if all(each.defect for each in judgement.findings):
            judgement.unproved += unproved_fields(conclusion.claim or claim, model, given, training)
    if tally.newer:
        conclusion = _without_causes(conclusion, claim)
    elif release is None:
        conclusion = _with_assumed_release(conclusion, claim)
    conclusion.notes += [*training.notes, *assumptions(claim, model, given, conclusion)]
    return _report(tally, source, claim, training, conclusion)


def _claim(
    source: Source,
    training: Training,
    given: Given,
    release: Release,
    ref: Dataset | list[Floats] | None,
    build: str | None,
) -> tuple[Claim, dict[str, Any]]:
    """Also the given values that the model's own contradict."""
    row_count = len(training.data)
    if source.model:
        params, conflicts = combine(given, source.model, release, row_count)
        claim = _claim_of_model(source.model, params, training, release)
    else:
        params, conflicts = Params.parse(given.values, release, row_count), {}
        claim = _claim_of_dump(source.dump, params, training, release)
    claim = replace(claim, on_gpu=given.device != "cpu" and params.tree_method != "exact")
    if build is not None:
        claim = replace(claim, release=replace(release, build=find_build(build)), any_build=False)
    return claim if ref is None else with_ref(claim, ref), conflicts


def _claim_of_model(model: Model, params: Params, training: Training, release: Release) -> Claim:
    claim = Claim(params, training.data, release, _some(model.trees), model.tree_weights)
    if claim.per_round != model.trees_per_round:
        outputs = plural(model.output_count, "output")
        raise InvalidInput(f"the model has {outputs}, and needs a label for each", "labels")
    return claim


def _claim_of_dump(dump: Any, params: Params, training: Training, release: Release) -> Claim:
    """A dump names its features, so it is read once the data's columns are known."""
    data, trees = training.data, _some(read_dump(dump, training.feature_names))
    splits = [node.split for tree in trees for _, node in tree.walk() if node.split]
    if (last := max((split.feature for split in splits), default=0)) >= data.feature_count:
        raise InvalidInput(
            f"the dump splits on feature {last}, and the data has {data.feature_count} features"
        )
    categorical = data.categorical | {each.feature for each in splits if each.categories}
    data = replace(data, categorical=categorical)
    data.check()
    claim = Claim(params, data, release, trees, dumped=True)
    whole = (
        feature
        for feature, own in enumerate(claim.thresholds)
        if len(own) and not (np.append(own, data.rows[:, feature]) % 1 > 0).any()
    )
    return replace(claim, rounded_up=frozenset(whole))


def _some(trees: list[Node]) -> list[Node]:
    if not trees:
        raise InvalidInput("the model has no trees", "model")
    return trees


def _without_causes(conclusion: Conclusion, claim: Claim) -> Conclusion:
    """A release beyond the table may differ by design, so nothing is blamed on data or edits."""
    found = conclusion.judgement.findings
    if all(each.defect for each in found):
        return conclusion
    judgement = claim.judge()
    judgement.findings = [replace(each, cause=None) for each in [*judgement.findings, *found]]
    return Conclusion(judgement, never_fitted=conclusion.never_fitted)


def _with_assumed_release(conclusion: Conclusion, claim: Claim) -> Conclusion:
    if conclusion.never_fitted or claim.dumped:
        conclusion.notes.append(
            f"Judged as xgboost {claim.release.name}. If another release trained the model, "
            "name it with --release."
        )
    return conclusion


def _report(
    tally: Tally, source: Source, claim: Claim, training: Training, conclusion: Conclusion
) -> Report:
    data, params = claim.data, claim.params
    size = f"{plural(len(data), 'row')} of {plural(data.feature_count, 'feature')}"
    title = f"{plural(len(claim.trees), 'tree')} on {size}"
    outcome = Outcome(
        source.name,
        "audit",
        title=title,
        feature_names=training.feature_names,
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
