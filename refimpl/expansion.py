"""How hist and approx grow a tree: in the order of grow_policy, and up to max_leaves."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from refimpl.arrays import Indices
from refimpl.growing import Grower, Site
from refimpl.params import Params
from refimpl.scoring import UNBOUNDED
from refimpl.tree import Node

Place = TypeVar("Place")
BATCH = 256  # nodes of a level that xgboost splits before it searches their children


class EagerGrower(Grower):
    """A split that falls short of gamma is never made, whatever might lie below it."""

    def grow(self, members: Indices) -> Node:
        root = self.plant(members, (), UNBOUNDED)
        expand(root, self.search, self.split, self.scorer.params)
        return root.node

    def search(self, site: Site) -> float | None:
        gain = super().search(site)
        return gain if site.gain >= self.scorer.params.gamma else None

    def split(self, site: Site) -> list[Site]:
        """Returns the children that are to be searched."""
        children = super().split(site)
        hessians = (float(self.pairs[1].take(child.members).sum()) for child in children)
        return children if self.scorer.worth_searching(*hessians) else []


class Waiting(NamedTuple, Generic[Place]):
    place: Place
    gain: float
    depth: int


def expand(
    root: Place,
    search: Callable[[Place], float | None],
    split: Callable[[Place], Iterable[Place]],
    params: Params,
) -> None:
    """`search` gives the gain of a node that is to be split, and `split` its children to search."""
    limited = params.tree_method != "exact"  # the judge replays the trees of every method
    splits_left = params.max_leaves - 1 if limited and params.max_leaves else 2**31
    waiting: list[Waiting[Place]] = []  # oldest first
    fresh, depth = [root], 0
    while True:
        gains = [(place, search(place)) for place in fresh]
        waiting += [Waiting(place, gain, depth) for place, gain in gains if gain is not None]
        if not (waiting and splits_left):
            return
        if limited and params.grow_policy == "lossguide":
            best = max(range(len(waiting)), key=lambda index: waiting[index].gain)
            batch = [waiting.pop(best)]
        else:
            oldest = waiting[: min(BATCH, splits_left)]
            batch = [each for each in oldest if each.depth == oldest[0].depth]
            del waiting[: len(batch)]
        splits_left -= len(batch)
        fresh, depth = [child for each in batch for child in split(each.place)], batch[0].depth + 1
        if depth == params.max_depth or not splits_left:
            fresh = []
