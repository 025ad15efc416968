"""Which candidates of a node a right implementation could take."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from conformance.judge.categories import certain_partitions
from conformance.judge.ceiling import Ceiling, bar_for
from conformance.judge.estimates import (
    FINGERPRINT,
    Estimator,
    G,
    Gains,
    H,
    MinimumGain,
    round_weights,
    widen,
)
from refimpl.arrays import Floats, Indices, Mask, float32
from refimpl.categories import Partitions
from refimpl.scoring import UNBOUNDED, Bounds, Scorer
from refimpl.splitting import Candidates, Method
from refimpl.tree import Split

BATCH = 2**13  # candidates weighed at a time
LONG = 2**10  # a longer list of candidates is cut down before it is weighed


@dataclass(eq=False)
class Site:
    """A node as the rules see it: one of the implementation's, or one regrown below a leaf."""

    members: Indices  # the sampled rows that reach it
    ancestry: tuple[int, ...]  # the features on the path to it
    totals: Floats
    weight: Floats  # a range
    bounds: Floats  # [lower or upper, range]
    minimum_gain: MinimumGain
    features: Indices | None = None  # what it may split on, once it is searched
    promising: Indices | None = None  # those of them that a screen has not ruled out


@dataclass
class Rival:
    """A split of one node, with the range of its gain."""

    spell: Callable[[], Split]
    gain: float
    error: float
    sure: bool  # admissible however the rounding falls
    sides: tuple[float, float]  # the fingerprints of the rows that go left and right
    sums: frozenset[tuple[float, float]] | None  # (G, H) of the sides, where they are exact
    shift: float  # see `Gains`
    if_sorted_so: bool = False  # surely admissible, but another order of the codes may skip it
    witnessed: float = -np.inf  # the gain as the witness rounds it, if it finds that enough

    @cached_property
    def split(self) -> Split:
        return self.spell()

    @property
    def low(self) -> float:
        return self.gain - self.error

    @property
    def high(self) -> float:
        return self.gain + self.error

    def parts_like(self, other: "Rival") -> bool:
        return self.sides in (other.sides, other.sides[::-1])

    def equals(self, other: "Rival") -> bool:
        """Whether every right implementation gets the very same gain for both."""
        if self.sums is not None and self.sums == other.sums:
            return True
        return self.error == other.error == 0 and self.gain == other.gain


@dataclass
class Contest:
    """The candidates that could be the best and be worth a split, in the order of the scans."""

    rivals: list[Rival] = field(default_factory=list)
    best: Rival | None = None  # the surely admissible one that is surely worth most
    unsorted: dict[int, Floats] = field(default_factory=dict)  # see `certain_partitions`
    consulted: bool = False  # whether the witness has weighed the rivals

    @property
    def taken(self) -> Rival | None:
        """The witness's choice, if it finds any worth a split."""
        first = max(self.rivals, key=lambda rival: rival.witnessed, default=None)
        return first if first and first.witnessed > -np.inf else None

    @property
    def floor_if_sorted_so(self) -> float:
        """The gain that is certain if the categories are sorted as the reference sorts them."""
        return max((rival.low for rival in self.rivals if rival.if_sorted_so), default=-np.inf)

    @property
    def floor(self) -> float:
        """Every right implementation finds at least this gain."""
        return self.best.low if self.best else -np.inf


@dataclass(frozen=True)
class Search:
    """For the nodes of one tree."""

    terms: Floats
    method: Method
    scorer: Scorer
    estimator: Estimator
    witness: Scorer | None = None  # given if the terms are the witness's

    def candidates(self, site: Site) -> Iterator[Candidates]:
        features = site.features if site.promising is None else site.promising
        assert features is not None
        terms = self.terms.take(site.members, axis=1)
        return self.method.candidates(site.members, features, terms, self.scorer)

    def contests(self, sites: Sequence[Site]) -> list[Contest]:
        contests = [Contest(consulted=self.witness is not None) for _ in sites]
        batch: list[tuple[Site, Contest, Candidates]] = []
        size = 0
        for site, contest in zip(sites, contests, strict=True):
            for candidates in self.candidates(site):
                if len(candidates.feature) > LONG and not isinstance(candidates, Partitions):
                    candidates = self._shortlist(site, candidates)
                batch.append((site, contest, candidates))
                size += len(candidates.feature)
                if size > BATCH:
                    self._enter(batch)
                    batch, size = [], 0
        if size:
            self._enter(batch)
        for contest in contests:
            contest.rivals = [rival for rival in contest.rivals if rival.high >= contest.floor]
        return contests

    def _shortlist(self, site: Site, candidates: Candidates) -> Candidates:
        """Without those that surely lose to the most promising one."""
        left, right, totals = candidates.left, candidates.right, site.totals[:, None]
        ceiling = Ceiling.of(self.estimator, totals)
        scores = np.where(ceiling.admits(left[H]), ceiling.scores((left[G], left[H])), -np.inf)
        real = (left[FINGERPRINT] > 0) & (right[FINGERPRINT] > 0)
        top = np.argmax(np.where(real, scores, -np.inf), keepdims=True)
        weight, bounds = self.limits([site], 0 * top)
        gains = self.estimator.gains(
            left[:, top], right[:, top], weight, bounds, candidates.feature[top]
        )
        floor = np.where(gains.sure & real[top], gains.value - gains.error, -np.inf)
        bar = bar_for(self.estimator, totals, weight, np.fmax(floor, site.minimum_gain.low))
        kept = np.flatnonzero(~(scores < bar))
        return Candidates(
            candidates.feature[kept],
            left[:, kept],
            right[:, kept],
            lambda index: candidates.split(int(kept[index])),
        )

    def _enter(self, batch: list[tuple[Site, Contest, Candidates]]) -> None:
        """Weigh many nodes' candidates at once, and enter those that may win."""
        sites, contests, blocks = zip(*batch, strict=True)
        counts = [len(block.feature) for block in blocks]
        starts = np.cumsum([0, *counts])
        owner = np.repeat(np.arange(len(batch)), counts)
        left = np.concatenate([block.left for block in blocks], axis=1)
        right = np.concatenate([block.right for block in blocks], axis=1)
        feature = np.concatenate([block.feature for block in blocks])
        weight, bounds = self.limits(sites, owner)
        gains = self.estimator.gains(left, right, weight, bounds, feature)

        real = (left[FINGERPRINT] > 0) & (right[FINGERPRINT] > 0)
        admissible: Mask = gains.sure & real
        sure = admissible.copy()
        for index, block in enumerate(blocks):
            if isinstance(block, Partitions) and counts[index]:
                certain, ranges = certain_partitions(block, self.estimator)
                sure[starts[index] : starts[index + 1]] &= certain
                if ranges is not None:
                    contests[index].unsorted[int(block.feature[0])] = ranges
        minimum = np.array([site.minimum_gain.low for site in sites])
        floors = minimum.copy()
        np.maximum.at(floors, owner, np.where(sure, gains.value - gains.error, -np.inf))
        high = gains.value + gains.error
        running = gains.possible & real & (high >= floors[owner]) & (high > minimum[owner])

        witnessed = self._witnessed(left, right, weight, bounds, feature)
        for index in np.flatnonzero(running).tolist():
            block_index = owner[index]
            spell = partial(blocks[block_index].split, int(index - starts[block_index]))
            rival = make_rival(spell, left, right, gains, index, bool(sure[index]))
            rival.if_sorted_so = bool(admissible[index]) and not rival.sure
            rival.witnessed = float(witnessed[index])
            contest = contests[block_index]
            contest.rivals.append(rival)
            if rival.sure and rival.low > contest.floor:
                contest.best = rival

    def _witnessed(
        self, left: Floats, right: Floats, parent: Floats, bounds: Bounds, feature: Indices
    ) -> Floats:
        if self.witness is None:
            return np.full(len(feature), -np.inf)
        if bounds is not UNBOUNDED:
            bounds = float32(bounds[0])[1], float32(bounds[1])[1]
        weight = (
            self.witness.weight(left + right)
            if self.witness.float64_weights
            else float32(parent[1])
        )
        score: Any = self.witness.score(left + right, weight)
        order = self.estimator.constraints.order_of(feature)
        gains = self.witness.gain(left, right, score, bounds, order)
        return np.where(gains > self.witness.minimum_gain(score), gains, -np.inf)

    def limits(self, sites: Sequence[Site], owner: Indices) -> tuple[Floats, Bounds]:
        """For each split, whose node is `sites[owner]`: that node's weight and bounds."""
        weights = np.array([site.weight for site in sites]).T[:, owner]
        if not self.estimator.constraints.order.any():
            return weights, UNBOUNDED
        lower, upper = np.stack([site.bounds for site in sites], axis=-1)[:, :, owner]
        return weights, (lower, upper)

    def root(self, members: Indices, totals: Floats) -> Site:
        weights = round_weights(self.estimator.weights(totals[:, None], leaf=True))
        bounds = np.repeat(np.array(UNBOUNDED)[:, None], 3, 1)
        [minimum] = self.estimator.minimum_gains(totals[:, None], weights)
        return Site(members, (), totals, weights[:, 0], bounds, minimum)

    def children(
        self, parents: Sequence[Site], features: list[int], members: list[Indices], totals: Floats
    ) -> list[Site]:
        """Of each parent the left child and then the right, given their rows and totals."""
        owner = np.arange(2 * len(parents)) // 2
        _, bounds = self.limits(parents, owner)
        weights = round_weights(self.estimator.weights(totals, bounds, leaf=True))
        limits = [parents[index].bounds for index in owner.tolist()]
        if bounds is not UNBOUNDED:
            inherited = self.limits(parents, owner[::2])[1]
            sides = self.estimator.constraints.child_bounds(
                inherited, np.array(features), weights[:, ::2], weights[:, 1::2]
            )
            rounded = [[widen(np.asarray(bound)) for bound in side] for side in sides]
            limits = list(np.moveaxis(np.array(rounded), -1, 0).reshape(-1, 2, 3))
        minimums = self.estimator.minimum_gains(totals, weights)
        return [
            Site(rows, (*parents[index].ancestry, features[index]), *own)
            for index, rows, *own in zip(
                owner.tolist(), members, totals.T, weights.T, limits, minimums, strict=True
            )
        ]


def make_rival(
    spell: Callable[[], Split], left: Floats, right: Floats, gains: Gains, index: int, sure: bool
) -> Rival:
    one, other = left[:, index].tolist(), right[:, index].tolist()
    sums = frozenset([(one[G], one[H]), (other[G], other[H])])
    return Rival(
        spell,
        float(gains.value[index]),
        float(gains.error[index]),
        sure,
        (one[FINGERPRINT], other[FINGERPRINT]),
        sums if gains.exact_sums[index] else None,
        float(gains.shift[index]),
    )
