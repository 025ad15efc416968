"""Which build drew a model's samples, and on how many threads. A model records neither."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.auditing.claim import Claim, first_tree
from conformance.auditing.replay import Drawn, draws, root_fits
from conformance.findings import Judgement, Unproved
from conformance.job import distinct_builds
from conformance.judge.draws import DEPEND_ON_COLUMNS
from refimpl.arrays import Floats
from refimpl.builds import Build

MOST_THREADS = 64  # that are tried beside the given number: a processor group of Windows


def with_build(claim: Claim) -> tuple[Claim, Judgement]:
    """The claim as it stands, unless the model bears out another build further."""
    judgement = claim.judge()
    if _is_proved(claim, judgement) or not (others := list(_other_builds(claim))):
        return claim, judgement
    lasting, to_the_end = _lasting_longest([claim, *others])
    best, reached = (claim, judgement), _reach(claim, judgement)
    if to_the_end and lasting[0] is not claim and claim.faults(judgement):
        reached = -1  # the other's faults are then not about the samples
    for other in lasting:
        if other is not claim and (reach := _reach(other, own := other.judge())) > reached:
            best, reached = (other, own), reach
            if _is_proved(other, own):
                break
    return best


def doubts_about_build(found: Claim, usual: Build) -> list[Unproved]:
    """Another build is not shown by splits that are only absent: an edit removes them too."""
    if found.release.build == usual or not found.samples_columns:
        return []
    claim = replace(found, release=replace(found.release, build=usual))
    if any(each.strays for each in draws(claim)):
        return []
    faults = claim.first_faults()
    if not faults or any(each.rule not in DEPEND_ON_COLUMNS for each in faults):
        return []
    why = (
        f"it fits the column samples of {found.release.build.name}, but may as well be an edited "
        f"model of {usual.name}. Name the build with --build"
    )
    return [Unproved("the node", why, faults[0].tree, faults[0].path)]


def _is_proved(claim: Claim, judgement: Judgement) -> bool:
    """After a tie, another build's samples show as unproved trees and not as faults."""
    return not (claim.faults(judgement) or judgement.unproved)


def _other_builds(claim: Claim) -> Iterator[Claim]:
    params = claim.params
    builds = claim.release.builds if claim.any_build else [claim.release.build]
    for build in distinct_builds(params, builds):
        built = replace(claim, release=replace(claim.release, build=build))
        counts = [params.nthread]
        if build.rows_skip_states and params.subsample < 1 and params.tree_method != "exact":
            counts += range(1, MOST_THREADS + 1)  # xgboost takes no more than the machine has
        tried = build == claim.release.build  # on the given number of threads
        yield from (built.with_params(nthread=count) for count in [*dict.fromkeys(counts)][tried:])


def _reach(claim: Claim, judgement: Judgement) -> int:
    """How many trees are right. DART's weights are judged once all are."""
    faults = claim.faults(judgement)
    if all(each.rule == "dart.weights" for each in faults):
        return len(claim.trees) + (not faults) + _is_proved(claim, judgement)
    return first_tree(faults)


def _lasting_longest(claims: list[Claim]) -> tuple[list[Claim], bool]:
    """Those whose draws suit the most trees at a glance, and whether that is all of them."""
    left = [(claim, draws(claim)) for claim in claims]
    for index, hessians in enumerate(_hessians(claims[0])):
        suited = [each for each in left if _suits(each[0], index, next(each[1]), hessians)]
        if not suited:
            return [claim for claim, _ in left if index], False
        left = suited
    return [claim for claim, _ in left], True


def _suits(claim: Claim, index: int, drawn: Drawn, hessians: Floats | None) -> bool:
    return not drawn.strays and (hessians is None or root_fits(claim, index, hessians, drawn.kept))


def _hessians(claim: Claim) -> Iterator[Floats | None]:
    """Of each tree, where its cover can show which rows it was grown on."""
    objective, margins = claim.trainer.objective, claim.margins()
    telling = claim.params.subsample < 1 and claim.trees[0].cover is not None
    for index in range(len(claim.trees)):
        if not telling or (claim.drops_trees and index >= claim.per_round):
            yield None
            continue
        if index % claim.per_round == 0:
            hessians = objective.gradients(next(margins), claim.data)[1]
        yield hessians[:, claim.output(index)]
