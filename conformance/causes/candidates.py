"""A scene with other candidates for each split."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from conformance.causes.reported import own_score
from conformance.causes.scene import Scene
from conformance.variants import with_method
from refimpl.arrays import Floats, Indices, Mask
from refimpl.scoring import UNBOUNDED, Scorer
from refimpl.splitting import Candidates, Method

MAX_FEATURES = 50  # candidates are sifted a feature at a time

Blocks: TypeAlias = Iterator[Candidates]
Scan: TypeAlias = Callable[[Indices, Indices, Floats], Blocks]  # of members, features and pairs


def with_scan(
    scene: Scene, change: Callable[[Scan, Indices, Indices, Floats, Scorer], Blocks]
) -> Scene:
    """`change` takes the right scan, and then the arguments of `Method.candidates`."""

    class Changed(Method):
        def candidates(
            self, members: Indices, features: Indices, pairs: Floats, scorer: Scorer
        ) -> Blocks:
            scan = partial(super().candidates, scorer=scorer)
            return change(scan, members, features, pairs, scorer)

    return scene.varied(with_method(Changed))  # type: ignore[type-abstract]


def taken(block: Candidates, indices: Indices, height: int | None = None) -> Candidates:
    """Some of the candidates, with the first `height` of their sums."""
    sums = block.left[:height, indices], block.right[:height, indices]
    return Candidates(block.feature[indices], *sums, lambda index: block.split(indices[index]))


@dataclass(frozen=True)
class Offer:
    """One feature's candidates at one node. Tables are [left or right, candidate]."""

    feature: int
    members: Indices
    total: Floats  # G and H of the node
    gains: Floats
    hessians: Floats
    rows: Floats
    missing_rows: Floats
    missing_hessians: Floats

    @property
    def present_rows(self) -> Floats:
        return self.rows - self.missing_rows


def sifted(scene: Scene, keep: Callable[[Offer], Mask]) -> Iterator[Scene]:
    """With only those numerical candidates that `keep` lets through."""

    def sift(
        scan: Scan, members: Indices, features: Indices, pairs: Floats, scorer: Scorer
    ) -> Blocks:
        total = pairs[:2].sum(axis=1)
        score = float(own_score(scorer, total))
        for feature in features.tolist():
            one = np.array([feature])
            if feature in scene.data.categorical:
                yield from scan(members, one, pairs)
                continue
            missing = np.isnan(scene.data.rows[members, feature])
            more = np.vstack([pairs, np.ones(len(members)), missing, missing * pairs[1]])
            for block in scan(members, one, more):
                gains = scorer.gain(block.left, block.right, score, UNBOUNDED, 0)
                sides = np.stack([block.left, block.right], axis=1)
                kept = keep(Offer(feature, members, total, gains, sides[1], *sides[-3:]))
                yield taken(block, np.flatnonzero(kept), len(pairs))

    if scene.data.feature_count <= MAX_FEATURES:
        yield with_scan(scene, sift)
