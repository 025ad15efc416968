"""Finds the hypotheses that account for a scene's findings.

A hypothesis fits if a finding vanishes under it and none appears. Of those that fit, the one that
accounts for most is adopted, and the search goes on with what is left, since a trainer may differ
in several ways. Where several fit equally they are all suspects, and none is the cause.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from conformance.causes.aspects import Aspect, Key, key_of
from conformance.causes.catalogue import Hypothesis
from conformance.causes.scene import Scene, figures
from refimpl.errors import InvalidInput, Unsupported

MAX_DIFFERENCES = 6
LATER_ROUNDS = 4  # judged after the first that fails, to tell hypotheses apart
# One trial may cost this much: for each tree, its values, a fixed share, and its further nodes.
MAX_WORK, TREE_WORK, NODE_WORK, FREE_NODES = 200_000, 4_000, 300, 100

# While a finding about one of these has no explanation, those about others may follow from it,
# and any hypothesis that fits them is chance.
_UNDERMINES = {
    Aspect.LEAF: Aspect.SUMS,
    Aspect.GAIN: Aspect.SCORES,
    Aspect.CUTS: Aspect.CUTS | Aspect.SPLITS,
    Aspect.TRAINED: Aspect.TRAINED | Aspect.UNSEEN,
    Aspect.MARGIN: Aspect.MARGIN | Aspect.PREDICTION,
}


@dataclass(frozen=True, eq=False)
class Explanation:
    suspects: tuple[Hypothesis, ...]
    remark: str


@dataclass(frozen=True)
class Fit:
    hypothesis: Hypothesis
    scene: Scene
    cleared: frozenset[Key]


def inquire(
    whole: Scene, failing: set[Key], hypotheses: list[Hypothesis]
) -> dict[tuple[Key, str], Explanation]:
    """By key and rule, since a finding against a case's expectation may share a key."""
    if not (scene := _affordable(whole, failing)):
        return {}
    found = [(key_of(each, scene.answer), each.rule) for each in scene.judgement.findings]
    explanations = _explanations(scene, hypotheses)
    return {(key, rule): explanations[key] for key, rule in found if key in explanations}


def _explanations(scene: Scene, hypotheses: list[Hypothesis]) -> dict[Key, Explanation]:
    steps: list[tuple[frozenset[Key], Explanation]] = []
    doubtful = unexplained = Aspect(0)
    while open_keys := scene.about(~doubtful):
        target = min(open_keys, key=_urgency)
        fits = _best_fits(scene, target, hypotheses) if len(steps) < MAX_DIFFERENCES else []
        if not fits:
            unexplained |= target[2]
            doubtful |= _UNDERMINES.get(target[2], target[2])
            continue
        scene, suspects = fits[0].scene, tuple(fit.hypothesis for fit in fits)
        steps.append((fits[0].cleared, Explanation(suspects, scene.remark)))
        scene = scene.remarking("")
    return {
        key: explanation
        for cleared, explanation in steps
        if min(cleared, key=_urgency)[2] not in doubtful
        # A hypothesis that bears on these numbers must not leave some of them wrong.
        and not explanation.suspects[0].affects & unexplained & Aspect.NUMBERS
        for key in cleared
    }


def _affordable(scene: Scene, failing: set[Key]) -> Scene | None:
    """As much of the scene as it takes, if dozens of trials on it are cheap."""
    nodes = max((len(list(tree.walk())) for tree in scene.answer.trees or []), default=0)
    work = scene.data.rows.size + TREE_WORK + NODE_WORK * max(0, nodes - FREE_NODES)
    rounds = MAX_WORK // work // scene.trees_per_round
    in_trees = [tree for tree, *_ in failing if tree is not None]
    if not in_trees:
        bare = scene.answer.trees is None  # then each trial also trains, and all may apply
        return scene if scene.job.rounds * (4 if bare else 1) <= rounds else None
    first = min(in_trees) // scene.trees_per_round
    rounds = min(rounds, first + 1 + LATER_ROUNDS)
    if first >= rounds:
        return None
    return scene if scene.job.rounds <= rounds else scene.up_to(rounds)


def _urgency(key: Key) -> tuple[float, int, int, str]:
    tree, path, aspect = key
    before_the_trees = aspect in Aspect.ROUNDS | Aspect.INTERCEPT
    place = -1 if before_the_trees else float("inf") if tree is None else tree
    return place, aspect.value, len(path or ""), path or ""


def _best_fits(scene: Scene, target: Key, hypotheses: list[Hypothesis]) -> list[Fit]:
    best: list[Fit] = []
    ruled_out = Aspect.EVERY_LEAF if _leaves_are_right(scene) else Aspect(0)
    possible = [
        each for each in hypotheses if target[2] in each.affects and not ruled_out & each.affects
    ]
    for broad in (False, True):
        left = best[0].scene if best else scene
        fits = [
            fit
            for each in possible
            if each.broad == broad and left.about(each.affects)
            if (fit := max(_fits(each, scene, target), key=_reach, default=None))
        ]
        most = max(map(_reach, fits), default=0)
        if most > max(map(_reach, best), default=0):
            best = [fit for fit in fits if _reach(fit) == most]
    return best


def _leaves_are_right(scene: Scene) -> bool:
    """And show it: they are neither clipped nor 0."""
    if scene.about(Aspect.NUMBERS) or scene.params.max_delta_step:
        return False
    values = {node.leaf for node in scene.nodes if not node.split}
    return len(values - {0}) > 1


def _reach(fit: Fit) -> int:
    return len(fit.cleared)


def _fits(hypothesis: Hypothesis, scene: Scene, target: Key) -> Iterator[Fit]:
    rounds = scene.job.rounds if target[0] is None else target[0] // scene.trees_per_round + 1
    with suppress(InvalidInput, Unsupported):  # what it supposes cannot be trained
        for supposed in hypothesis.suppose(scene):
            if rounds < scene.job.rounds and target in supposed.up_to(rounds).findings:
                continue
            if target in (cleared := _cleared(scene, supposed)):
                yield Fit(hypothesis, supposed, cleared)
                if not supposed.about(hypothesis.affects):  # no other form can do better
                    return


def _cleared(before: Scene, after: Scene) -> frozenset[Key]:
    """The findings that are gone; none if the hypothesis is refuted, or only blinds the judge."""
    gone = before.findings.keys() - after.findings.keys()
    # The judge gets to a split's spelling only once its choice is right.
    reopened = {key[:2] for key in gone if key[2] in Aspect.CHOICE | Aspect.TRAINED}
    for tree, path, aspect in after.findings.keys() - before.findings.keys():
        if aspect not in Aspect.SPELLING or (tree, path) not in reopened:
            return frozenset()
    hidden = {key[:2] for key in after.about(Aspect.CHOICE)}
    undecided = after.judgement.undecided - before.judgement.undecided
    bounds: dict[tuple[int | None, str | None, str], float] = {
        (each.tree, each.path, each.quantity): each.bound for each in after.judgement.comparisons
    }

    def judged(key: Key) -> bool:
        place, aspect = key[:2], key[2]
        if key in after.waived:
            return True
        if aspect is Aspect.UNSEEN:
            return after.judgement.checked["predict.unseen"] > 0
        if aspect is Aspect.TRAINED:
            checked = after.judgement.checked
            return any(
                checked[rule] for rule in ("predict.sum", "split.tie-order", "sample.stream")
            )
        if aspect in Aspect.NUMBERS:
            old = before.findings[key]
            expected, actual = figures(old)
            gap = abs(actual - expected)
            return bounds.get((*place, old.quantity), gap) < gap
        return place not in undecided and not (aspect in Aspect.SPELLING and place in hidden)

    return frozenset(filter(judged, gone))
