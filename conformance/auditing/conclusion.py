"""From a claim to what the audit says of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from conformance.auditing.builds import doubts_about_build, with_build
from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.fitting import nearest_fit
from conformance.auditing.fitting.shapes import with_own_cuts
from conformance.auditing.other_cuts import other_cuts
from conformance.auditing.parameters import changes, spelt, written
from conformance.auditing.placing import Placer
from conformance.auditing.restarts import rounds_cut_off
from conformance.auditing.streams import unreproduced
from conformance.auditing.thresholds import off_the_cuts
from conformance.auditing.training import Training
from conformance.findings import Finding, Judgement, Unproved
from conformance.job import depends_on_build
from conformance.judge.gpu import other_gradients
from conformance.text import plural

_LEAF_FORMULA = {"learning_rate", "reg_lambda", "reg_alpha", "max_delta_step"}
_NO_DROPOUT = (
    "the dropped trees cannot be reproduced: the model has DART weights, "
    "and the parameters give no rate_drop"
)


@dataclass
class Conclusion:
    judgement: Judgement  # whose findings and unproved parts are those to report
    notes: list[str] = field(default_factory=list)
    fitted: Mapping[str, Any] = field(default_factory=dict)  # values that fit, unlike those given
    never_fitted: bool = False  # not even the first round did, so an assumption may be wrong
    claim: Claim | None = None  # the one that the trees were judged by in the end


def nothing_proved(why: str) -> Conclusion:
    return Conclusion(Judgement(unproved=[Unproved("the model", why)]), never_fitted=True)


def conclude(
    given: Claim, hints: Sequence[Mapping[str, Any]], training: Training, show_values: bool
) -> Conclusion:
    weights = given.tree_weights
    if weights is not None and not given.drops_trees and np.count_nonzero(weights != 1) > 1:
        return nothing_proved(_NO_DROPOUT)
    stated_threads, usual_build = given.params.nthread, given.release.build
    # Where xgboost finds no GPU it trains on the CPU, whatever the parameters say.
    on_cpu, first = with_build(replace(given, on_gpu=False))
    if given.on_gpu and on_cpu.faults(first):
        first = given.judge()
        if other_gradients(given.trainer):  # no other claim could be tested either
            return Conclusion(first, claim=given)
    else:
        given = on_cpu
    notes = []
    if other := other_cuts(given, first):
        given, first, notes = other.claim, other.judgement, [other.note]
    claim, judgement = _best_account(given, first, hints, notes)
    faults, changed = claim.faults(judgement), changes(given.params, claim.params)
    # Rules get credit only for what holds under the given parameters.
    result = Conclusion(replace(first if changed else judgement, findings=[]), notes, changed)
    result.claim = claim.expecting(judgement)
    if changed:
        _state_fit(result, given, given.faults(first), changed, faults)
    if claim.restarts:
        rounds = ", ".join(map(str, claim.restarts))
        result.notes.append(
            f"The random stream shows that training was continued at round {rounds}."
        )
    if claim.rounded_up and claim.params.tree_method == "exact":
        result.notes.append(
            "A dump rounds the thresholds of integer columns up: they were checked only so far."
        )

    only_weights = faults and all(each.rule == "dart.weights" for each in faults)
    if only_weights and (more := rounds_cut_off(claim)):
        result.notes.append(f"DART's weights show {plural(more, 'later round')} that were cut off.")
    elif faults:
        _account_for(result, claim, faults, Placer(claim, training, show_values))
    if claim.own_cuts and (not faults or first_tree(faults)):  # other data has other cuts too
        _state_own_cuts(result, claim, given.faults(first))
    result.never_fitted = bool(faults) and first_tree(faults) < claim.per_round
    result.judgement.findings += [each for each in judgement.findings if each.defect]
    if depends_on_build(claim.params) and not claim.on_gpu:
        result.judgement.build = claim.release.build
        if not faults:
            result.judgement.unproved += doubts_about_build(result.claim, usual_build)
        if claim.release.build.rows_skip_states and claim.params.nthread != stated_threads:
            threads = plural(claim.params.nthread, "thread")
            result.notes.append(f"The sampled rows are those of {threads}.")
    return result


def _best_account(
    given: Claim, first: Judgement, hints: Sequence[Mapping[str, Any]], notes: list[str]
) -> tuple[Claim, Judgement]:
    """Other parameters count against the given ones only if nothing honest explains as much."""
    claim, judgement = nearest_fit(given, first, hints)
    before, after = given.faults(first), claim.faults(judgement)
    if claim.params == given.params:
        # Without a threshold to show for them, other cuts only move the blame to a later tree.
        idle = after and claim.own_cuts and not off_the_cuts(given, first_tree(before))
        return (given, first) if idle and not claim.restarts else (claim, judgement)
    # The cuts of a ref= matrix can happen to be those of another max_bin or tree_method.
    own = None if about_numbers(before) else with_own_cuts(given, first_tree(before))
    if own and not own.faults(on_own := own.judge()):
        if not (after or claim.own_cuts):
            notes.append(_passes("every tree", changes(given.params, claim.params)))
        return own, on_own
    in_vain = after and (first_tree(after) <= first_tree(before) or unreproduced(claim, after))
    if in_vain and unreproduced(given, before):
        return given, first
    return claim, judgement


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
    result.notes.append(_passes(extent, changed))


def _passes(extent: str, changed: Mapping[str, Any]) -> str:
    flags = (f"--param {spelt(*each)}" for each in changed.items() if each[1] is not None)
    return " ".join([f"The judge passes {extent} with the values that fit.", *flags])


def _state_own_cuts(result: Conclusion, claim: Claim, on_replayed_cuts: list[Finding]) -> None:
    why = "it is not one of xgboost's cuts of these rows"
    nodes = off_the_cuts(claim, first_tree(on_replayed_cuts))
    unproved = [Unproved("the threshold", why, *each) for each in nodes]
    if not nodes and not result.fitted:
        first = on_replayed_cuts[0]
        why = f"it is right only if the cuts were fewer than those of these rows: {first.message}"
        unproved = [Unproved("the node", why, first.tree, first.path)]
    result.judgement.unproved[:0] = unproved
    note = (
        f"The cuts could not be reproduced at max_bin={claim.params.max_bin}. A ref= matrix, a GPU "
        "or a distributed run gives other cuts, and so does other data or an edit."
    )
    if claim.params.tree_method == "hist" and not claim.on_gpu:
        note += " To settle it, give --ref the rows that were sketched, be they the training rows."
    result.notes.append(note)


def _account_for(result: Conclusion, claim: Claim, faults: list[Finding], placer: Placer) -> None:
    """The faults fail the model, unless something that it does not record could explain them."""
    index, diagnosis = first_tree(faults), placer.diagnose(faults)
    later = len(claim.trees) - index - 1
    if not diagnosis.confirmed and (why := unreproduced(claim, faults)):
        if not result.fitted:
            rounds = index // claim.per_round
            proved = claim.until(rounds).judge() if rounds else Judgement()
            result.judgement = replace(proved, findings=[])
        what = "the tree" + f" and the {later:,} after it" * bool(later)
        result.judgement.unproved.append(Unproved(what, why, index))
        result.notes.append(
            f"If the samples and the order are right, it looks like this: {diagnosis.cause}."
        )
        result.notes += diagnosis.notes
        return
    result.judgement.findings.append(replace(diagnosis.finding, cause=diagnosis.cause))
    result.notes += diagnosis.notes
    if later:
        result.notes.append(
            f"Tree {index} is the first with a fault. Nothing is said of the "
            f"{plural(later, 'tree')} after it, which build on it."
        )
