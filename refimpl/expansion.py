"""The order in which a tree's nodes are searched and split."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from refimpl.params import Params

Site = TypeVar("Site")
BATCH = 256  # nodes of a level that xgboost splits before it searches their children


def expand(
    root: Site,
    search: Callable[[Site], float | None],
    split: Callable[[Site], Iterable[Site]],
    params: Params,
) -> None:
    """`search` gives the gain of a node that is to be split, and `split` makes its children."""
    limited = params.tree_method != "exact"
    splits_left = params.max_leaves - 1 if limited and params.max_leaves else 2**31
    waiting: list[tuple[float, int, Site]] = []  # gain, depth and node, oldest first
    fresh, depth = [root], 0
    while True:
        waiting += [(gain, depth, site) for site in fresh if (gain := search(site)) is not None]
        if not (waiting and splits_left):
            return
        if limited and params.grow_policy == "lossguide":
            batch = [waiting.pop(max(range(len(waiting)), key=lambda index: waiting[index][0]))]
        else:
            batch = [
                each for each in waiting[: min(BATCH, splits_left)] if each[1] == waiting[0][1]
            ]
            del waiting[: len(batch)]
        splits_left -= len(batch)
        fresh, depth = [child for *_, site in batch for child in split(site)], batch[0][1] + 1
        if depth == params.max_depth or not splits_left:
            fresh = []
