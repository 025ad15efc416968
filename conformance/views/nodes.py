"""A tree as a flat list of the nodes to draw, which is also how report.json holds it."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from pydantic import BaseModel, ConfigDict

from conformance.protocol import node_message
from conformance.spelling import Real
from refimpl.tree import Node

DRAWN_NODES = 31
DRAWN_DEPTH = 30


class DrawnNode(BaseModel):
    """A split whose children are not in the list has been cut off for size."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    path: str
    feature: int | None = None  # None in a leaf
    threshold: Real | None = None
    categories: list[int] | None = None
    missing: Literal["left", "right"] | None = None
    gain: Real | None = None
    cover: Real | None = None
    leaf: Real | None = None


def drawn(tree: Node, marked: Iterable[str | None]) -> list[DrawnNode]:
    """The top of a tree, and the way down to each marked node and its children."""
    ways = {path[:end] for path in marked if path for end in range(min(len(path), DRAWN_DEPTH) + 1)}
    top = {path for path, _ in islice(tree.walk(), DRAWN_NODES)}
    return [
        DrawnNode(path=path, **node_message(node))
        for path, node in tree.walk()
        if path in top or path[:-1] in ways
    ]
