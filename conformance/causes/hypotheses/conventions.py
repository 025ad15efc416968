"""Other conventions for a threshold, a default direction or a tie: the rows are parted alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from conformance.causes.aspects import Aspect, Key
from conformance.causes.candidates import Blocks, Scan, taken, with_scan
from conformance.causes.catalogue import Catalogue
from conformance.causes.reported import (
    has_short_decimals,
)
from conformance.causes.scene import Scene
from conformance.judge.choice import same_test
from refimpl.arrays import Floats, Indices, float32, float64
from refimpl.scoring import Scorer
from refimpl.splitting import Candidates
from refimpl.tree import Split

cause = Catalogue()

_THRESHOLDS = Aspect.THRESHOLD | Aspect.UNSEEN
_DIRECTIONS = Aspect.DIRECTION | Aspect.UNSEEN
_TIES = Aspect.TIE | Aspect.TRAINED | Aspect.UNSEEN


def _respelt(scene: Scene, spell: Callable[[Split, Floats], Split]) -> Scene:
    """`spell` takes a numerical split, and its feature's values at the node."""

    def split(block: Candidates, members: Indices, index: int) -> Split:
        found = block.split(index)
        if found.categories is not None:
            return found
        return spell(found, float64(scene.data.rows[members, found.feature]))

    def respell(
        scan: Scan, members: Indices, features: Indices, pairs: Floats, _: Scorer
    ) -> Blocks:
        for block in scan(members, features, pairs):
            yield replace(block, split=partial(split, block, members))

    return with_scan(scene, respell)


@dataclass(frozen=True)
class Gap:
    """Between two neighbouring values of a node."""

    lower: float
    upper: float
    column: Floats  # over all training rows

    @property
    def middle(self) -> float:
        return (self.lower + self.upper) / 2

    @property
    def parts(self) -> list["Gap"]:
        """The lowest and the highest gap of the whole column that lie within this one."""
        above = float(self.column[self.column > self.lower].min())
        below = float(self.column[self.column < self.upper].max())
        return [replace(self, upper=above), replace(self, lower=below)]


def _thresholds(scene: Scene, *conventions: Callable[[Gap], float]) -> Iterator[Scene]:
    def spell(convention: Callable[[Gap], float], split: Split, values: Floats) -> Split:
        below, above = values[values < split.threshold], values[values >= split.threshold]
        if not (len(below) and len(above)):
            return split
        gap = Gap(
            float(below.max()), float(above.min()), float64(scene.data.rows[:, split.feature])
        )
        threshold = convention(gap)
        return (
            replace(split, threshold=float(threshold))
            if gap.lower < threshold <= gap.upper
            else split
        )

    def gives_first(convention: Callable[[Gap], float]) -> bool:
        """Whether it gives the first wrong threshold, which saves most trials."""
        for key in scene.about(Aspect.THRESHOLD):
            node, members = scene.node_at(key)
            assert node.split
            values = float64(scene.data.rows[members, node.split.feature])
            return same_test(spell(convention, node.split, values), node.split)
        return True

    for convention in filter(gives_first, conventions):
        yield _respelt(scene, partial(spell, convention))


def _above(value: float) -> float:
    """The lowest float32 that `<= value` sends right."""
    near = float32(value)
    return float(near if float(near) > value else np.nextafter(near, float32(np.inf)))


def _at_or_above(value: float) -> float:
    return value if float(float32(value)) == value else _above(value)


def _either_part(place: Callable[[float], float]) -> list[Callable[[Gap], float]]:
    return [lambda gap: place(gap.parts[0].middle), lambda gap: place(gap.parts[1].middle)]


def _nearest(value: float) -> float:
    return float(float32(value))


def _bare_midpoints(scene: Scene) -> bool:
    """Whether the wrong thresholds lie halfway between two values to the last float64 digit."""
    values = np.unique(float64(scene.data.rows))
    own = [each.actual for each in scene.about(Aspect.THRESHOLD).values()]
    return bool(own) and all(
        isinstance(each, float) and np.isin(2 * each - values, values).any() for each in own
    )


@cause("the threshold is the upper of the two values", None, _THRESHOLDS)
def _upper(scene: Scene) -> Iterator[Scene]:
    return _thresholds(scene, lambda gap: gap.upper, lambda gap: gap.parts[0].upper)


@cause("the threshold is the lower of the two values, compared with <=", None, _THRESHOLDS)
def _lower(scene: Scene) -> Iterator[Scene]:
    return _thresholds(scene, lambda gap: _above(gap.lower))


@cause("the threshold is the lower value plus 0.5", None, _THRESHOLDS)
def _plus_half(scene: Scene) -> Iterator[Scene]:
    return _thresholds(scene, lambda gap: _at_or_above(gap.lower + 0.5))


@cause("the threshold is a midpoint, compared with <=", None, _THRESHOLDS)
def _inclusive_midpoint(scene: Scene) -> Iterator[Scene]:
    own = (lambda gap: _above(gap.middle), lambda gap: _above(_nearest(gap.middle)))
    if not (_bare_midpoints(scene) or has_short_decimals(scene)):
        yield from _thresholds(scene, *_either_part(_above), *own)


@cause("the threshold is a midpoint of the whole column, not of the node's rows", None, _THRESHOLDS)
def _column_midpoint(scene: Scene) -> Iterator[Scene]:
    if scene.params.tree_method == "exact":
        yield from _thresholds(scene, *_either_part(_nearest))


@cause("the threshold is a midpoint, not the cut", None, _THRESHOLDS)
def _midpoint_for_cut(scene: Scene) -> Iterator[Scene]:
    if scene.params.tree_method != "exact":
        yield from _thresholds(scene, *_either_part(_nearest), lambda gap: _nearest(gap.middle))


@cause("the midpoint is not rounded to float32", None, _THRESHOLDS)
def _unrounded(scene: Scene) -> Iterator[Scene]:
    if scene.params.tree_method == "exact" and (_bare_midpoints(scene) or not scene.trees):
        yield from _thresholds(scene, lambda gap: _at_or_above(gap.middle))


@cause("rows of weight 0 are dropped", "split.zero-weight-rows", Aspect.SPELLING)
def _weightless_dropped(scene: Scene) -> Iterator[Scene]:
    counted = scene.data.row_weights > 0

    def drop(scan: Scan, members: Indices, features: Indices, pairs: Floats, _: Scorer) -> Blocks:
        kept = counted[members]
        return scan(members[kept], features, pairs[:, kept])

    if not counted.all():
        yield with_scan(scene, drop)


@cause(
    "missing values alone are split off at another threshold",
    None,
    Aspect.THRESHOLD | Aspect.DIRECTION,
)
def _alone_elsewhere(scene: Scene) -> Iterator[Scene]:
    def alone(key: Key) -> bool:
        node, members = scene.node_at(key)
        assert node.split
        values = scene.data.rows[members, node.split.feature]
        sides = np.unique(node.split.goes_left(values[~np.isnan(values)]))
        return node.split.categories is None and len(sides) == 1

    spelt = scene.about(Aspect.THRESHOLD | Aspect.DIRECTION)
    yield scene.waiving(filter(alone, spelt))


def _defaults(scene: Scene, goes_left: Callable[[Split], bool]) -> Iterator[Scene]:
    def spell(split: Split, values: Floats) -> Split:
        return split if np.isnan(values).any() else replace(split, missing_left=goes_left(split))

    # A convention that gives none of the wrong directions is not worth a trial.
    own = [scene.node_at(key)[0].split for key in scene.about(Aspect.DIRECTION)]
    if not own or any(split and split.missing_left == goes_left(split) for split in own):
        yield _respelt(scene, spell)


@cause("the default direction is left where no row is missing", None, _DIRECTIONS)
def _default_left(scene: Scene) -> Iterator[Scene]:
    return _defaults(scene, lambda _: True)


@cause("the default direction is right where no row is missing", None, _DIRECTIONS)
def _default_right(scene: Scene) -> Iterator[Scene]:
    return _defaults(scene, lambda _: False)


@cause("the default direction is that of 0 where no row is missing", None, _DIRECTIONS, broad=True)
def _default_of_zero(scene: Scene) -> Iterator[Scene]:
    return _defaults(scene, lambda split: split.threshold > 0)


def _reordered(scene: Scene, direction: int) -> Iterator[Scene]:
    """With the features in this direction, and the candidates of each in the other."""

    def reorder(
        scan: Scan, members: Indices, features: Indices, pairs: Floats, _: Scorer
    ) -> Blocks:
        for block in scan(members, features[::direction], pairs):
            places = -direction * np.arange(len(block.feature))
            yield taken(block, np.lexsort([places, direction * block.feature]))

    yield with_scan(scene, reorder)


@cause("of equal gains, the highest feature wins", "split.tie-order", _TIES)
def _last_feature(scene: Scene) -> Iterator[Scene]:
    if scene.data.feature_count > 1:
        yield from _reordered(scene, -1)


@cause("of equal gains in a feature, xgboost's last candidate wins", "split.tie-order", _TIES)
def _last_candidate(scene: Scene) -> Iterator[Scene]:
    return _reordered(scene, 1)
