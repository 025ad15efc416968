"""Narrow tests for the defects of xgboost that cannot be built into the reference."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache

import numpy as np

from conformance.findings import Finding
from conformance.judge.cuts import thresholds_of
from refimpl.arrays import Floats, Mask, float32, float64
from refimpl.cuts import PAD
from refimpl.expansion import BATCH
from refimpl.methods import Methods
from refimpl.objectives.cox import Cox
from refimpl.trainer import Trainer
from refimpl.tree import Node, Split


class BorrowedCuts(Methods):
    """Marks a model whose cuts may be a ref= matrix's, so that any rows may lie beyond them."""


def as_trained(trainer: Trainer, trees: list[Node], findings: list[Finding]) -> list[Node] | None:
    """With the first outer bound that has weighted rows beyond it infinite, as training saw it.

    Only one, and only with a finding there or in a child: a right cut may equal such a bound.
    """
    weighted, found = trainer.data.row_weights > 0, {(each.tree, each.path) for each in findings}
    for index, tree in enumerate(trees):
        if not any(index == each.tree for each in findings):
            continue
        bounds = _short_bounds(tree, trainer, weighted)
        if issubclass(trainer.methods, BorrowedCuts):
            bounds = _outermost(tree, trainer, thresholds_of(trees))
        for path, split in bounds:
            if found & {(index, path + side) for side in ("", "L", "R")}:
                mended, bound = deepcopy(tree), -np.inf if split.missing_left else np.inf
                dict(mended.walk())[path].split = replace(split, threshold=bound)
                return [*trees[:index], mended, *trees[index + 1 :]]
    return None


def after_a_short_bound(finding: Finding, trainer: Trainer, trees: list[Node]) -> bool:
    """Later trees may be grown on margins that have such a row on either side."""
    return _first_with_a_short_bound(trainer, *trees) < (finding.tree or 0)


@lru_cache(maxsize=1)  # it is asked once for each finding
def _first_with_a_short_bound(trainer: Trainer, *trees: Node) -> int:
    # Under Cox, xgboost's risk sets also hold the margins of rows without weight.
    counted = (trainer.data.row_weights > 0) | isinstance(trainer.objective, Cox)
    short = (index for index, tree in enumerate(trees) if _short_bounds(tree, trainer, counted))
    return next(short, len(trees))


def _outermost(tree: Node, trainer: Trainer, used: dict[int, Floats]) -> list[tuple[str, Split]]:
    """The splits that could be on an outer bound of unknown cuts: no threshold lies further out."""
    found = []
    for path, split in _numerical_splits(tree):
        own = used[split.feature][np.isfinite(used[split.feature])]
        end = own.min(initial=np.inf) if split.missing_left else own.max(initial=-np.inf)
        if trainer.data.incomplete[split.feature] and split.threshold == end:
            found.append((path, split))
    return found


def _short_bounds(tree: Node, trainer: Trainer, counted: Mask) -> list[tuple[str, Split]]:
    """The splits on an outer bound that some of the `counted` rows lie beyond."""
    found = []
    for path, split in _numerical_splits(tree):
        values, sign = trainer.data.rows[:, split.feature], -1 if split.missing_left else 1
        # The bounds that these values would give, in either precision; or no value at all.
        ends = [np.append(each, each.dtype.type(0)) for each in (values, float64(values))]
        bounds = [float32(each + sign * (np.abs(each) + PAD)) for each in ends]
        with_missing = (split.goes_left(values) == bool(split.missing_left)) & ~np.isnan(values)
        if split.threshold in np.concatenate(bounds) and (with_missing & counted).any():
            found.append((path, split))
    return found


def _numerical_splits(tree: Node) -> Iterator[tuple[str, Split]]:
    for path, node in tree.walk():
        if node.split and node.split.categories is None:
            yield path, node.split


def splits_on_an_infinite_bound(trainer: Trainer, trees: list[Node]) -> bool:
    """From 3.3 every lower bound is infinite, and no row lies beyond it."""
    bounds = [np.inf] if trainer.release.lowest_cut_is_infinite else [-np.inf, np.inf]
    return any(split.threshold in bounds for tree in trees for _, split in _numerical_splits(tree))


def has_a_row_without_hessian(finding: Finding, trainer: Trainer, trees: list[Node]) -> bool:
    """Whether the finding is about the choice at a node where exp underflowed in some row."""
    if finding.tree is None or not finding.rule.startswith(("split", "missing", "grow", "prune")):
        return False
    model, data = trainer.empty_model(), trainer.data
    done = finding.tree - finding.tree % model.trees_per_round
    outputs = np.arange(done + model.trees_per_round) // trainer.params.num_parallel_tree
    outputs %= model.output_count
    model = replace(
        model,
        trees=trees[:done],
        tree_outputs=outputs[:done].tolist(),
        tree_weights=float32([1] * done),
    )
    gradients, hessians = trainer.objective.gradients(trainer.margins(model), data)
    flat = ((hessians == 0) & (gradients != 0))[:, outputs[finding.tree]]
    nodes = zip(trees[finding.tree].walk(), trees[finding.tree].route(data.rows), strict=True)
    return any(path == finding.path and flat[members].any() for (path, _), (_, members) in nodes)


def allowed_in_an_earlier_tree(finding: Finding, trainer: Trainer, trees: list[Node]) -> bool:
    if finding.rule != "interaction.groups" or finding.tree is None:
        return False
    earlier = trees[finding.tree - finding.tree % trainer.params.num_parallel_tree : finding.tree]
    used = {node.split.feature for tree in earlier for _, node in tree.walk() if node.split}
    groups = [group for group in trainer.constraints.groups if group & used]
    return finding.actual in used.union(*groups)


def after_an_empty_batch(
    finding: Finding, trainer: Trainer, trees: list[Node], batch: int = BATCH
) -> bool:
    if finding.rule != "grow.complete" or finding.tree is None or finding.path is None:
        return False
    splits = _splits_by_level(trees[finding.tree])
    last = max(splits, default=0)
    return len(finding.path) == last + 1 and splits[last] > 0 and splits[last] % batch == 0


def fills_a_batch(trainer: Trainer, trees: list[Node]) -> bool:
    return any(count >= BATCH for tree in trees for count in _splits_by_level(tree).values())


def _splits_by_level(tree: Node) -> Counter[int]:
    return Counter(len(path) for path, node in tree.walk() if node.split)
