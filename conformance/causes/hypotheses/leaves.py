"""Leaves and other numbers that stand in a plain relation to the right ones."""

from collections.abc import Callable, Iterator

from conformance.causes.aspects import Aspect, Key
from conformance.causes.catalogue import Catalogue
from conformance.causes.gradients import Pair, Table, pair, with_gradients
from conformance.causes.reported import (
    node_sums,
)
from conformance.causes.scene import Scene
from conformance.findings import Comparison
from conformance.judge.estimates import U
from conformance.judge.interval import Interval
from refimpl.data import Dataset
from refimpl.objectives import Objective

cause = Catalogue()


def _leaves_are(scene: Scene, form: Callable[[Comparison], tuple[float, float]]) -> Iterator[Scene]:
    """`form` gives a leaf's value under the hypothesis, and its bound."""
    leaves = [each for each in scene.judgement.comparisons if each.quantity == "leaf"]
    forms = zip(leaves, map(form, leaves), strict=True)
    if all(abs(each.actual - value) <= bound for each, (value, bound) in forms):
        yield scene.waiving_all(Aspect.LEAF)


@cause("the leaves have the wrong sign", "leaf.value", Aspect.LEAF)
def _negated(scene: Scene) -> Iterator[Scene]:
    # Later trees follow from the wrong leaves, so they cannot be judged on restored ones.
    return _leaves_are(scene, lambda each: (-each.expected, each.bound))


@cause("numbers are rounded to a few decimals", None, Aspect.NUMBERS)
def _few_decimals(scene: Scene) -> Iterator[Scene]:
    for places in range(3, 9):
        if keys := [
            key
            for key, each in scene.about(Aspect.NUMBERS).items()
            if (actual := float(each.actual or 0)) == round(actual, places) != 0
            and abs(actual - float(each.expected or 0)) <= 10**-places / 2 + (each.bound or 0)
        ]:
            yield scene.waiving(keys).remarking(f"to {places}")


@cause("leaves are divided by the number of rows, not by H", "leaf.value", Aspect.LEAF)
def _mean_gradient(scene: Scene) -> Iterator[Scene]:
    sums, scorer = node_sums(scene), scene.trainer.scorer

    def leaf(each: Comparison) -> tuple[float, float]:
        _, hessian, rows = own = sums[each.tree, each.path]
        ratio = (hessian + scene.params.reg_lambda) / (rows + scene.params.reg_lambda)
        value = float(scorer.weight(own[::2])) * scorer.learning_rate
        return value, each.bound * ratio + U * abs(each.actual)

    if any(hessian != rows for _, hessian, rows in sums.values()):
        yield from _leaves_are(scene, leaf)


@cause("tiny leaves are set to 0", "leaf.value", Aspect.LEAF)
def _flushed(scene: Scene) -> Iterator[Scene]:
    def leaf(each: Comparison) -> tuple[float, float]:
        flushed = abs(each.expected) <= 1e-6 and not each.actual
        return (0, 0) if flushed else (each.expected, each.bound)

    return _leaves_are(scene, leaf)


@cause("the error is that of sums kept in float32", None, Aspect.NUMBERS, broad=True)
def _float32_sums(scene: Scene) -> Iterator[Scene]:
    """Adding a row then rounds by up to u times the sum of all sizes."""

    def loosened(objective: Objective, margins: Table, data: Dataset) -> Pair:
        gradients, hessians = pair(objective, margins, data)
        if isinstance(margins, Interval):  # the witness has no bounds to loosen
            gradients, hessians = (
                each.widened(U * each.magnitude.sum(axis=0)) for each in (gradients, hessians)
            )
        return gradients, hessians

    refitted = scene.breaking("objective.leaf-refit")
    # So loose a bound on the whole tree would also cover any error in a small node.
    pairs = [(each.expected, each.actual) for each in scene.about(Aspect.NUMBERS).values()]
    gross = all(
        isinstance(right, float)
        and isinstance(own, float)
        and abs(own - right) > abs(right) / 2**10
        for right, own in pairs
    )
    if not (refitted or gross or with_gradients(scene, loosened).about(Aspect.NUMBERS)):
        yield scene.waiving_all(Aspect.NUMBERS).remarking("xgboost sums in float64")


def _empty_roots(scene: Scene) -> tuple[list[Key], list[Key]]:
    """The lone leaves that are wrongly 0: those lighter than min_child_weight, and the others."""
    keys = [
        key for key, each in scene.about(Aspect.LEAF).items() if key[1] == "" and not each.actual
    ]
    sums = node_sums(scene) if keys else {}
    light = [key for key in keys if sums[key[0] or 0, ""][1] < scene.params.min_child_weight]
    return light, [key for key in keys if key not in light]


@cause("a root lighter than min_child_weight gets no weight", "leaf.light-root", Aspect.LEAF)
def _light_roots(scene: Scene) -> Iterator[Scene]:
    yield scene.waiving(_empty_roots(scene)[0]).remarking("as in xgboost up to 3.3")


@cause("a tree without a split adds nothing", "leaf.value", Aspect.LEAF)
def _lone_leaves(scene: Scene) -> Iterator[Scene]:
    light, others = _empty_roots(scene)
    if others and not any(tree.leaf for tree in scene.trees if not tree.split):
        yield scene.waiving(light + others)
