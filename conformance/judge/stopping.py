"""Judges a leaf: was it right to stop there, or to prune down to there?"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from conformance.judge.choice import BETTER_CATEGORIES, HIDDEN_GAIN, describe
from conformance.judge.layout import Place
from conformance.judge.ledger import Ledger
from conformance.judge.search import Contest, Rival, Search, Site
from refimpl.arrays import Floats, Indices

BUDGET = 400  # nodes regrown along ties below one leaf, before it is called unproved
_STOP = "that the leaf was right to stop"


@dataclass
class StopJudge:
    """For the leaves of one tree."""

    rows: Floats
    search: Search
    ledger: Ledger
    features: Callable[[Site], Indices]  # what a regrown node may split on
    full: bool  # whether the tree has max_leaves leaves
    negligible: float  # a change of a weight that a leaf's own bound may hide
    # The deepest level searched below any leaf: in every right implementation, and in some.
    deepest: list[int] = field(default_factory=lambda: [0, 0])
    budget: int = 0
    tied: bool = False

    def judge(self, place: Place, contest: Contest) -> None:
        params, best = self.search.scorer.params, contest.best
        minimum = place.site.minimum_gain
        if contest.floor <= place.due < contest.floor_if_sorted_so:
            self.ledger.unproved(place.path, _STOP, BETTER_CATEGORIES)
        if params.tree_method == "exact" and params.gamma > minimum.low:
            self._pruned(place, contest)
        elif best is None or best.low <= minimum.high or best.low < params.gamma:
            self._stopped(place, contest, params.gamma)
        elif not self.full:
            self._missed(place, best, "grow.complete", "a split is due here")
        elif params.grow_policy == "lossguide":
            self._outranked(place, best)
        # Under depthwise, the replay of the expansion finds a node that was split out of turn.

    def _stopped(self, place: Place, contest: Contest, gamma: float) -> None:
        """No split is certain to be due."""
        self.ledger.credit("grow.complete", "split.minimum-gain")
        due = [rival for rival in contest.rivals if rival.high >= gamma]
        least, most = place.site.minimum_gain
        hidden = any(
            rival.sure
            and rival.gain > least
            and rival.low <= most
            and rival.shift > self.negligible
            for rival in due
        )
        taken = contest.taken
        witness_stops = contest.consulted and (taken is None or taken.witnessed < gamma)
        if hidden and not witness_stops:
            self.ledger.unproved(place.path, _STOP, HIDDEN_GAIN)
        elif due or contest.unsorted:
            self.ledger.tie(place.path)
        elif contest.rivals:
            self.ledger.credit("prune.gamma")

    def _missed(self, place: Place, best: Rival, rule: str, message: str) -> None:
        message += f": {describe(best.split)}"
        self.ledger.fail(rule, place.path, "gain", message, best.gain, None, best.error)

    def _outranked(self, place: Place, best: Rival) -> None:
        """Best-first growth never takes a node while a better one can be reached."""
        lowest, branch = best, place
        while parent := branch.parent:
            others = [child for child in parent.children if child is not branch]
            for other in others:
                others += other.children
                if not other.claim:
                    continue
                if other.claim.high < lowest.low:
                    message = f"{other.path} was split, though a better split waited here"
                    self._missed(place, best, "grow.lossguide", message)
                    return
                if other.claim.low <= lowest.high and not other.claim.equals(lowest):
                    self.ledger.tie(place.path)
            if parent.claim and parent.claim.low < lowest.low:
                lowest = parent.claim
            branch = parent
        self.ledger.credit("grow.lossguide")

    def _pruned(self, place: Place, contest: Contest) -> None:
        """Under exact, a leaf may be a subtree that was pruned away: grow it again."""
        self.budget, self.tied = BUDGET, False
        survivor = self._survivor(place.site, contest)
        gamma = self.search.scorer.params.gamma
        if survivor is None:
            self._stopped(place, contest, gamma)
            if self.budget < 0:
                self.ledger.unproved(place.path, _STOP, "too many ties lie in what was pruned")
            elif self.tied:
                self.ledger.tie(place.path)
            elif contest.rivals:
                self.ledger.credit("prune.bottom-up")
        elif contest.best and contest.best.low >= gamma:
            self._missed(place, contest.best, "grow.complete", "a split is due here")
        else:
            message = "pruning from the leaves up would keep a split below this node"
            self._missed(place, survivor, "prune.bottom-up", message)

    def _survivor(self, site: Site, contest: Contest) -> Rival | None:
        """A split here or below that outlives pruning, unless some way of growing leaves none."""
        params, depth = self.search.scorer.params, len(site.ancestry)
        self.deepest[1] = max(self.deepest[1], depth)
        if not self.tied:
            self.deepest[0] = max(self.deepest[0], depth)
        if contest.consulted:  # the witness grows it in one way only
            taken = contest.taken
            if taken is None or taken.witnessed >= params.gamma:
                return taken
            return self._survivor_below(site, taken)
        ways = list({frozenset(rival.sides): rival for rival in contest.rivals[::-1]}.values())
        may_stop = contest.floor <= site.minimum_gain.high
        if len(ways) + may_stop > 1:
            self.tied = True
            self.deepest[1] = params.max_depth - 1
        if may_stop:
            return None
        self.budget -= len(ways) - 1
        survivor = None
        for rival in sorted(ways, key=lambda way: way.low):
            if self.budget < 0:
                return None
            self.tied |= rival.low < params.gamma <= rival.high
            found = rival if rival.low >= params.gamma else self._survivor_below(site, rival)
            if found is None:
                return None
            survivor = survivor or found
        return survivor

    def _survivor_below(self, site: Site, rival: Rival) -> Rival | None:
        if len(site.ancestry) + 1 == self.search.scorer.params.max_depth:
            return None
        members = list(rival.split.divide(self.rows, site.members))
        totals = np.stack([self.search.terms[:, rows].sum(axis=1) for rows in members], axis=1)
        children = self.search.children([site], [rival.split.feature], members, totals)
        for child in children:
            child.features = self.features(child)
        for child, contest in zip(children, self.search.contests(children), strict=True):
            if survivor := self._survivor(child, contest):
                return survivor
        return None
