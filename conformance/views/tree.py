"""Where the boxes of a drawn tree go. The `tree` macro turns them into SVG."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from conformance.text import feature_name, number, shortened
from conformance.views.nodes import DrawnNode
from conformance.views.text import condition

# In pixels. The boxes are set in a monospaced font, so their width follows from their text.
CHARACTER, LINE, PADDING, GAP, DROP = 7.3, 16, 9, 14, 40
NAME_LENGTH = 20
SHORTEST = 9  # characters, which leaves room for the answers above two leaves


@dataclass(frozen=True)
class Box:
    path: str
    lines: list[str]
    kinds: list[str]  # split or leaf, and any of marked and pruned
    answer: str  # on the edge that leads here
    x: float  # of its centre
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Drawing:
    boxes: dict[str, Box]  # by path
    width: float
    height: float


def draw(
    nodes: Sequence[DrawnNode],
    names: Sequence[str] = (),
    *,
    marked: str | None = None,
    pruned: Collection[str] = (),
) -> Drawing:
    """`pruned` holds the paths of leaves whose undone splits are among the nodes."""
    by_path = {node.path: node for node in nodes}
    lines = {path: _lines(node, names) for path, node in by_path.items()}
    for path, node in by_path.items():
        if path in pruned:
            lines[path][:1] = [number(node.leaf), f"pruned {lines[path][0]}"]
        elif node.feature is not None and path + "L" not in by_path:
            lines[path].append("⋯")
    widths = {
        path: CHARACTER * max(SHORTEST, *map(len, each)) + 2 * PADDING
        for path, each in lines.items()
    }
    centres = _centres(widths)
    left = min(centres[path] - widths[path] / 2 for path in by_path) - PADDING
    level = LINE * max(map(len, lines.values())) + PADDING + DROP
    boxes = {}
    for path, node in by_path.items():
        kinds = ["leaf" if node.feature is None or path in pruned else "split"]
        kinds += ["marked"] * (path == marked)
        kinds += ["pruned"] * any(path[:end] in pruned for end in range(len(path)))
        answer = _answer(path, by_path.get(path[:-1]))
        x, y = centres[path] - left, PADDING + level * len(path)
        height = LINE * len(lines[path]) + PADDING
        boxes[path] = Box(path, lines[path], kinds, answer, x, y, widths[path], height)
    return Drawing(
        boxes,
        width=max(box.x + box.width / 2 for box in boxes.values()) + PADDING,
        height=max(box.y + box.height for box in boxes.values()) + PADDING,
    )


def _lines(node: DrawnNode, names: Sequence[str]) -> list[str]:
    if node.feature is None:
        head = number(node.leaf)
    else:
        name = shortened(feature_name(node.feature, names), NAME_LENGTH)
        head = condition(name, node.threshold, node.categories)
    figures = {"gain": node.gain, "cover": node.cover}
    return [head] + [
        f"{key} {number(each, 6)}" for key, each in figures.items() if each is not None
    ]


def _answer(path: str, parent: DrawnNode | None) -> str:
    answer, side = ("yes", "left") if path.endswith("L") else ("no", "right")
    return f"{answer}, missing" if parent and parent.missing == side else answer


def _centres(widths: dict[str, float]) -> dict[str, float]:
    """Each pair of subtrees stands as close together as their outlines allow."""
    outlines: dict[str, list[tuple[float, float]]] = {}  # left and right edge, level by level
    spreads: dict[str, float] = {}
    for path in sorted(widths, key=len, reverse=True):
        left, right = outlines.get(path + "L", []), outlines.get(path + "R", [])
        overlaps = [one[1] - other[0] for one, other in zip(left, right, strict=False)]
        spread = spreads[path] = (max(overlaps, default=0) + GAP) / 2
        outlines[path] = [(-widths[path] / 2, widths[path] / 2)]
        for depth in range(max(len(left), len(right))):
            edges = [edge - spread for level in left[depth : depth + 1] for edge in level]
            edges += [edge + spread for level in right[depth : depth + 1] for edge in level]
            outlines[path].append((min(edges), max(edges)))
    return {
        path: sum(
            spreads.get(path[:depth], 0) * (-1 if turn == "L" else 1)
            for depth, turn in enumerate(path)
        )
        for path in widths
    }
