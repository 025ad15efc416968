"""From a claim to what the audit says of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from conformance.auditing.claim import Claim, first_tree
from conformance.auditing.fitting import nearest_fit
from conformance.auditing.parameters import changes, spelt, written
from conformance.auditing.placing import Placer
from conformance.auditing.restarts import rounds_cut_off
from conformance.auditing.streams import unreproduced
from conformance.auditing.thresholds import Census
from conformance.auditing.training import Training
from conformance.findings import Finding, Judgement
from conformance.text import node_place, plural

_LEAF_FORMULA = {"learning_rate", "reg_lambda", "reg_alpha", "max_delta_step"}
_EXCUSES_THE_REST = "rows-beyond-the-cuts"  # the later trees grew on margins that are not stored
_NO_DROPOUT = (
    "the dropped trees cannot be reproduced: the model has DART weights, "
    "and the parameters give no rate_drop"
)
_WHY_OTHER_DRAWS = (
    "Check the seed, the sampling parameters, and that the rows are the same and in the same "
    "order. feature_weights, a GPU, a distributed run or a build for Windows or macOS draws "
    "other samples, which a model does not record."
)


@dataclass
class Conclusion:
    judgement: Judgement  # whose findings are those to report
    notes: list[str] = field(default_factory=list)
    undecided: str | None = None  # why there is no verdict
    fitted: Mapping[str, Any] = field(default_factory=dict)  # values that fit, unlike those given
    never_fitted: bool = False  # not even the first round did, so an assumption may be wrong


def conclude(given: Claim, hints: Sequence[Mapping[str, Any]], training: Training) -> Conclusion:
    weights = given.tree_weights
    if weights is not None and not given.drops_trees and np.count_nonzero(weights != 1) > 1:
        return Conclusion(Judgement(), undecided=_NO_DROPOUT)
    first = given.judge()
    claim, judgement = nearest_fit(given, first, hints)
    faults, changed = claim.faults(judgement), changes(given.params, claim.params)
    # Rules get credit only for what holds under the given parameters.
    result = Conclusion(replace(first if changed else judgement, findings=[]), fitted=changed)
    if changed:
        _state_fit(result, given, given.faults(first), changed, faults)
    if claim.restarts:
        rounds = ", ".join(map(str, claim.restarts))
        result.notes.append(
            f"The random stream shows that training was continued at round {rounds}."
        )
    if claim.own_cuts:
        _state_own_cuts(result, claim, first_tree(given.faults(first)), faults)
    elif any(map(claim.allows, judgement.findings)):
        result.notes.append(
            "A dump rounds the thresholds of integer columns up: they were checked only so far."
        )

    only_weights = faults and all(each.rule == "dart.weights" for each in faults)
    if only_weights and (more := rounds_cut_off(claim)):
        result.notes.append(f"DART's weights show {plural(more, 'later round')} that were cut off.")
    elif faults and (what := unreproduced(claim, faults)):
        result.undecided = f"the {what} cannot be reproduced, from tree {first_tree(faults)} on"
        result.notes.append(_WHY_OTHER_DRAWS)
    elif faults:
        _place(result, claim, faults, training)
    else:
        _state_reach(result, claim)
    result.never_fitted = bool(faults) and first_tree(faults) < claim.per_round

    defects = [each for each in judgement.findings if each.defect]
    result.judgement.findings += defects
    if blind := next((each for each in defects if each.defect == _EXCUSES_THE_REST), None):
        why = f"xgboost's defect {blind.defect} hides any fault from tree {blind.tree} on"
        result.undecided = result.undecided or why
    return result


def _state_fit(
    result: Conclusion,
    given: Claim,
    before: list[Finding],
    changed: Mapping[str, Any],
    after: list[Finding],
) -> None:
    shown = next((each for each in before if each.quantity == "leaf"), before[0])
    subject = "leaves" if changed.keys() <= _LEAF_FORMULA else "trees"
    values = "; ".join(
        f"{spelt(name, value)}, not {written(getattr(given.params, name))}"
        for name, value in changed.items()
    )
    result.judgement.findings.append(replace(shown, cause=f"the {subject} fit {values}"))
    extent = f"the first {plural(first_tree(after), 'tree')}" if after else "every tree"
    if after and not first_tree(after):
        extent = "most of the first tree"
    flags = (f"--param {spelt(*each)}" for each in changed.items() if each[1] is not None)
    result.notes.append(" ".join([f"The judge passes {extent} with the values that fit.", *flags]))


def _state_own_cuts(result: Conclusion, claim: Claim, index: int, faults: list[Finding]) -> None:
    for rule in ("cuts.plain", "cuts.sketch", "cuts.approx", "split.cut-value"):
        del result.judgement.checked[rule]
    if faults and not first_tree(faults):  # other data has other cuts
        return
    census = Census.of(claim, index)
    if not (census.strange or faults):
        why = "several trees pass over better cuts, which a ref= matrix or a lower max_bin may lack"
        result.undecided = why
        return
    which = f"tree {index}'s" if claim.methods.resketches else "the model's"
    count = f"{census.strange_count:,} of {which} {plural(census.count, 'threshold')}"
    result.notes.append(
        f"The cuts could not be reproduced: {count} are not xgboost's cuts of these rows at "
        f"max_bin={claim.params.max_bin}. Another row order, a ref= matrix, a GPU or a "
        "distributed run gives other cuts. Covers, leaves and gains were still checked, and each "
        "split against the thresholds that the model itself uses. Not proved: that no other cut "
        "was better, that the thresholds came from a sketch, and the way that missing values go "
        "at a node whose rows have none."
    )
    # If every tree has its own cuts, another sketch would have shown in the first.
    if faults or (census.foreign and not (claim.methods.resketches and index >= claim.per_round)):
        return
    places = "; ".join(node_place(*each) for each in census.strange[:5])
    result.undecided = (
        f"only {count} are not xgboost's cuts ({places}), "
        "too few to tell another sketch from an edit"
    )


def _place(result: Conclusion, claim: Claim, faults: list[Finding], training: Training) -> None:
    index, diagnosis = first_tree(faults), Placer(claim, training).diagnose(faults)
    result.judgement.findings.append(replace(diagnosis.finding, cause=diagnosis.cause))
    result.notes += diagnosis.notes
    if later := len(claim.trees) - index - 1:
        result.notes.append(
            f"Tree {index} is the first with a fault. Nothing is said of the "
            f"{plural(later, 'tree')} after it, which build on it."
        )


def _state_reach(result: Conclusion, claim: Claim) -> None:
    open_nodes = result.judgement.undecided
    if not open_nodes:
        return
    index, path = min(open_nodes)
    result.notes.append(
        f"{plural(len(open_nodes), 'node')} could not be decided, the first at "
        f"{node_place(index, path)}. They are not proved right."
    )
    for index in sorted({tree for tree, _ in open_nodes}):
        tree = claim.trees[index]
        if tree.split and all((index, path) in open_nodes for path, _ in tree.walk()):
            why = (
                "the sampled columns cannot be reproduced after a tie"
                if claim.samples_columns
                else "its gradients have no finite bound"
            )
            result.undecided = result.undecided or f"tree {index} could not be judged: {why}"
            return
