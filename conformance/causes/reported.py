"""The numbers that an answer reports: what lies behind them, and a scene with others."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.causes.scene import Scene
from conformance.spelling import as_dumped
from refimpl.arrays import Floats, float32, float64
from refimpl.scoring import Scorer, Sums
from refimpl.tree import Node


def own_score(scorer: Scorer, sums: Sums) -> Floats:
    """A node's score at the weight that its sums call for."""
    return scorer.score(sums, scorer.weight(sums))


def node_sums(scene: Scene) -> dict[tuple[int, str], Sums]:
    """G, H and the number of rows of the answer's nodes, without sampling or dropout."""
    trainer, rows, sums = scene.trainer, scene.data.rows, {}
    margins = trainer.margins()
    for index, tree in enumerate(scene.trees):
        if index % scene.trees_per_round == 0:
            pairs = float64(trainer.objective.gradients(margins, scene.data))
        output = index // scene.params.num_parallel_tree % scene.outputs
        for (path, _), (_, members) in zip(tree.walk(), tree.route(rows), strict=True):
            sums[index, path] = np.append(pairs[:, members, output].sum(axis=1), len(members))
        margins[:, output] += tree.predict(rows)
    return sums


def with_gains(scene: Scene, restore: Callable[[int, str, float], Any]) -> Scene:
    def edit(tree: int, path: str, node: Node) -> Node:
        return (
            node if node.gain is None else replace(node, gain=float(restore(tree, path, node.gain)))
        )

    return scene.edited(edit)


def with_gains_shifted(scene: Scene, shift: Callable[[str, Sums], Floats]) -> Scene:
    sums = node_sums(scene)
    return with_gains(scene, lambda tree, path, gain: gain + shift(path, sums[tree, path]))


def has_short_decimals(scene: Scene) -> bool:
    """Whether the numbers that are no float32 have at most the nine digits that name one."""
    numbers = [node.split.threshold if node.split else node.leaf for node in scene.nodes]
    inexact = [each for each in numbers if np.isfinite(each) and float(float32(each)) != each]
    return bool(inexact) and all(as_dumped(each) == each for each in inexact)
