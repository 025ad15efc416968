"""The solution of one tree: its rows, its nodes, its pruning and its leaves."""

from collections.abc import Iterator

import numpy as np

from conformance.explain.blocks import Block, Heading, Material, Plot
from conformance.explain.working import Step, TreeWorking
from conformance.protocol import node_message
from conformance.text import node_name, number, plural
from conformance.views.nodes import DrawnNode
from conformance.views.table import Cell, Column, Table
from conformance.views.tree import Drawing, draw
from refimpl.arrays import Floats
from refimpl.scoring import Scorer
from refimpl.tree import Node

DIGITS = 5  # in the tables of rows and of candidates


def tree_blocks(
    material: Material, tree: TreeWorking, before: Floats, after: Floats
) -> Iterator[Block]:
    """`before` and `after` are the margins of the tree's output, around its round."""
    yield _drawing(material, tree)
    if tree.node_count > len(tree.steps):
        yield f"These are the first {len(tree.steps)} of the {tree.node_count:,} nodes grown."
    yield Heading(4, "Gradients and margins")
    yield _rows(material, tree, before, after)
    searched = [step for step in tree.steps if step.searched and len(step.site.members) > 1]
    for step in searched[: material.limits.searches]:
        yield from _node(material, tree, step)
    if len(searched) > material.limits.searches:
        yield "The other nodes are searched in the same way; --full shows all."
    yield from _pruning(material, tree)
    yield Heading(4, "Leaves")
    yield _leaves(material, tree)
    yield from _beside_official(material, tree)


def _drawing(material: Material, tree: TreeWorking) -> Drawing:
    nodes = [
        DrawnNode.model_validate(
            node_message(step.grown) | {"path": step.path, "leaf": step.site.node.leaf}
        )
        for step in tree.steps
    ]
    if not material.working.has_missing:
        nodes = [node.model_copy(update={"missing": None}) for node in nodes]
    pruned = [step.path for step in _standing(tree) if step.site.node.pruned]
    return draw(nodes, material.names, pruned=pruned)


def _standing(tree: TreeWorking) -> list[Step]:
    """The steps whose nodes outlast the pruning."""
    paths = {path for path, _ in tree.steps[0].site.node.walk()}
    return [step for step in tree.steps if step.path in paths]


def _rows(material: Material, tree: TreeWorking, before: Floats, after: Floats) -> Table:
    root, rows = tree.steps[0].site, material.job.data.rows[: material.limits.rows]
    figures = {
        "Margin before": before,
        "g": tree.gradients,
        "h": tree.hessians,
        "Leaf": root.node.predict(rows),
        "Margin after": after,
    }
    columns = [Column.of("Row", range(len(rows)))]
    columns += [Column.of(key, each[: len(rows)].tolist(), DIGITS) for key, each in figures.items()]
    if len(root.members) < len(before):
        sampled = np.isin(np.arange(len(rows)), root.members)
        columns.append(Column.of("Sampled", ["yes" if each else "no" for each in sampled]))
    return Table(columns)


def _node(material: Material, tree: TreeWorking, step: Step) -> Iterator[Block]:
    node, params, best = step.grown, material.job.params, step.best
    splits = {each.path: each.grown.split for each in tree.steps}
    way = [
        f"{material.question(split)}: {'yes' if turn == 'L' else 'no'}"
        for depth, turn in enumerate(step.path)
        if (split := splits[step.path[:depth]])
    ]
    yield Heading(4, f"Node {step.path} ({'; '.join(way)})" if way else "The root")
    barred = step.tried - step.admissible
    yield (
        f"{plural(len(step.site.members), 'row')}, with G = {number(node.sum_gradients)}, "
        f"H = {number(node.cover)} and score {number(node.score)}. "
        f"{plural(step.tried, 'candidate')}"
        + (f", of which min_child_weight or a constraint bars {barred:,}" if barred else "")
        + (f"; the best {len(best)}:" if step.admissible > len(best) else ":" if best else ".")
    )
    if best:
        columns = [
            Column.of("Split", [material.question(each.split) for each in best]),
            Column.of("Rows left", [each.left.rows for each in best]),
            Column.of("Score left", [each.left.score for each in best], DIGITS),
            Column.of("Score right", [each.right.score for each in best], DIGITS),
            Column.of("Gain", [each.gain for each in best], DIGITS + 1),
            Column.of("Net gain", [each.gain - params.gamma for each in best], DIGITS + 1),
        ]
        yield Table(columns, marked=0 if node.split else None)
    if node.split:
        tied = len(best) > 1 and best[0].gain == best[1].gain
        why = "the first of the equal gains to be tried" if tied else "which has the highest gain"
        yield f"It is split on {material.question(node.split)}, {why}."
    else:
        yield f"It stays a leaf: {_why_a_leaf(step, material.working.trainer.scorer)}."
    curves = {
        material.name(feature): points
        for feature, each in step.curves.items()
        if len(
            points := [point for point in each if np.isfinite([point[0].threshold, point[1]]).all()]
        )
        > 1
    }
    if curves:
        yield Plot(curves, params.gamma, node.split)


def _why_a_leaf(step: Step, scorer: Scorer) -> str:
    params, minimum = scorer.params, float(scorer.minimum_gain(step.site.score))
    if step.site.node.pruned:
        return "pruned"
    if not step.searched and len(step.path) == params.max_depth:
        return "at max_depth"
    if not step.searched:
        light = not scorer.worth_searching(step.site.node.cover or 0, 0)
        return "too light for two children" if light else "max_leaves is reached"
    if len(step.site.members) < 2:
        return plural(len(step.site.members), "row")
    if not step.best:
        return "no candidate is admissible" if step.tried else "no feature parts its rows"
    if step.site.gain <= minimum:
        return f"no gain is above the minimum of {minimum:.2g}"
    return "the best gain is below γ" if step.site.gain < params.gamma else "max_leaves is reached"


def _pruning(material: Material, tree: TreeWorking) -> Iterator[Block]:
    params = material.job.params
    splits = [(step, split) for step in reversed(tree.steps) if (split := step.grown.split)]
    if not (splits and params.gamma and params.tree_method == "exact"):
        return

    def decision(node: Node) -> str:
        if node.pruned:
            return "pruned: its net gain is negative"
        return "kept: a split below it stays" if (node.net_gain or 0) < 0 else "kept"

    yield Heading(4, "Pruning, from the leaves up")
    yield Table(
        [
            Column.of("Node", [node_name(step.path) for step, _ in splits]),
            Column.of("Split", [material.question(split) for _, split in splits]),
            Column.of("Gain", [step.grown.gain for step, _ in splits], DIGITS + 1),
            Column.of("Net gain", [step.grown.net_gain for step, _ in splits], DIGITS + 1),
            Column.of("Decision", [decision(step.site.node) for step, _ in splits]),
        ]
    )


def _leaves(material: Material, tree: TreeWorking) -> Block:
    steps = [step for step in _standing(tree) if not step.site.node.split]
    if not steps:
        return "They all lie below the nodes shown."
    nodes = [step.site.node for step in steps]
    columns = [
        Column.of("Node", [node_name(step.path) for step in steps]),
        Column.of("Rows", [len(step.site.members) for step in steps]),
        Column.of("G", [node.sum_gradients for node in nodes], DIGITS),
        Column.of("H", [node.cover for node in nodes], DIGITS),
        Column.of("w", [float(step.site.weight) for step in steps], 8),
        Column.of("η·w", [step.first_leaf for step in steps]),
    ]
    if any(step.first_leaf != step.site.node.leaf for step in steps):
        columns.append(Column.of("Refitted leaf", [node.leaf for node in nodes]))
    reasons = [_why_a_leaf(step, material.working.trainer.scorer) for step in steps]
    return Table([*columns, Column.of("Why a leaf", reasons)])


def _beside_official(material: Material, tree: TreeWorking) -> Iterator[Block]:
    if not (material.official and material.official.trees):
        return
    theirs = dict(material.official.trees[tree.index].walk())

    def figures(node: Node) -> dict[str, str]:
        own = {"gain": node.gain} if node.split else {"leaf": node.leaf}
        split = {"split": material.question(node.split) if node.split else "none"}
        return split | {key: number(each, 9) for key, each in (own | {"cover": node.cover}).items()}

    lines: list[tuple[Cell, ...]] = []
    parted: list[str] = []
    for step in _standing(tree):
        if any(step.path.startswith(path) for path in parted):
            continue
        ours, other = figures(step.site.node), figures(theirs[step.path])
        if ours["split"] != other["split"]:
            parted.append(step.path)
        elif not step.site.node.split:
            del ours["split"]
        for index, (quantity, text) in enumerate(ours.items()):
            label = "" if index else node_name(step.path)
            lines.append((label, quantity, text, other.get(quantity, "none")))
    yield Heading(4, "Beside official xgboost")
    titles = ("Node", "Quantity", "Reference", "xgboost")
    yield Table([Column.of(*each) for each in zip(titles, zip(*lines, strict=True), strict=True)])
    if parted:
        yield (
            f"The splits differ at {', '.join(map(node_name, parted))}, and what follows may too. "
            "`xgb-conformance check` tells a tie from a fault."
        )
