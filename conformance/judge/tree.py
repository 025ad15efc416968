"""Judges one tree, given the gradients that it should have been grown on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from conformance.judge.choice import ChoiceJudge, describe, same_split
from conformance.judge.draws import TreeDraws
from conformance.judge.estimates import FIRST_ORDER, TINY, G, H, U, radius, rounds, scaled
from conformance.judge.interval import Interval
from conformance.judge.layout import Place
from conformance.judge.ledger import Ledger
from conformance.judge.search import Search, Site, make_rival
from conformance.judge.stopping import StopJudge
from refimpl.arrays import LARGEST, Floats, Indices
from refimpl.data import Dataset
from refimpl.expansion import expand
from refimpl.tree import Split


@dataclass
class TreeJudge:
    data: Dataset
    places: list[Place]
    search: Search
    draws: TreeDraws
    ledger: Ledger
    foreign: frozenset[int]  # features whose cuts are not the reference's
    refit: Callable[[Indices], Interval | None] | None  # for objectives that overwrite leaves
    shortcut: Callable[[list[Place]], list[Place]] | None  # settles nodes, and returns the others
    official: bool  # gains are compared in float32
    margin_size: float  # of a typical row; a leaf's bound must be small beside it
    witness_hessians: Callable[[], Floats]  # of each row
    # The deepest level that was searched: in every right implementation, and in some.
    depths: tuple[int, int] = (0, 0)

    def judge(self) -> Floats:
        """Returns the range of every node's leaf value."""
        self.ledger.judgement.nodes += len(self.places)
        self._covers()
        leaves = self._leaves()
        flaws = self._weigh_claims()
        searched = self._replay()
        unsettled = self.shortcut(self.places) if self.shortcut else searched
        contests = self.search.contests([place.site for place in unsettled])
        for place, contest in zip(unsettled, contests, strict=True):
            place.contest = contest
        choice = ChoiceJudge(
            self.data, self.search, self.ledger, self.foreign, self.official, self._negligible
        )
        for place in self.places:
            if place.claim:
                self._split(place, flaws[place], choice)
        self._stops(searched)
        for place in self.places:  # without cycles, the nodes' rows are freed at once
            place.parent = None
        return leaves

    def _covers(self) -> None:
        totals = np.array([place.site.totals for place in self.places]).T
        error = self.search.estimator.errors(totals)[1]
        bounds = error + U * (totals[H] + error) * ((error > 0) | rounds(totals[H])) + TINY
        for place, cover, bound in zip(
            self.places, totals[H].tolist(), bounds.tolist(), strict=True
        ):
            if place.node.cover is not None:
                self.ledger.number(
                    "node.cover", place.path, "cover", cover, place.node.cover, bound
                )

    def _leaves(self) -> Floats:
        weights = np.array([place.site.weight for place in self.places]).T
        rules = ["leaf.value"] * len(self.places)
        for index, place in enumerate(self.places):
            refit = self.refit(place.site.members) if self.refit and not place.children else None
            if refit is not None:
                weights[:, index] = refit.low, refit.middle, refit.high
                rules[index] = "objective.leaf-refit"
        leaves = scaled(weights, self.search.scorer.learning_rate)
        size = self.margin_size + self._typical_step()
        for place, rule, leaf, bound in zip(
            self.places, rules, leaves[1].tolist(), radius(leaves).tolist(), strict=True
        ):
            if not place.children:
                self.ledger.number(rule, place.path, "leaf", leaf, place.node.leaf, bound)
                if FIRST_ORDER * (size + abs(leaf)) + TINY < bound < np.inf:
                    why = "rounding could change the first half of its digits"
                    self.ledger.unproved(place.path, "the leaf", why)
        return leaves

    def _typical_step(self) -> float:
        """The root's leaf value, if all its gradients pulled the same way."""
        scorer, terms = self.search.scorer, self.search.terms
        curvature = terms[H].sum() + scorer.params.reg_lambda
        return float(scorer.learning_rate * np.abs(terms[G]).sum() / curvature) if curvature else 0

    @cached_property
    def _negligible(self) -> float:
        """A change of a weight that is within what the bound of a proved leaf may be."""
        rate = self.search.scorer.learning_rate
        size = FIRST_ORDER * (self.margin_size + self._typical_step())
        return min(size / rate if rate else np.inf, LARGEST)

    def _weigh_claims(self) -> dict[Place, str | None]:
        """Give each split its gain. Returns the rule by which it is not admissible, if any."""
        splits = [(place, place.node.split) for place in self.places if place.node.split]
        if not splits:
            return {}
        sides = np.array([[child.site.totals for child in place.children] for place, _ in splits])
        left, right = sides[:, 0].T, sides[:, 1].T
        limits = self.search.limits([place.site for place, _ in splits], np.arange(len(splits)))
        features = np.array([split.feature for _, split in splits])
        gains = self.search.estimator.gains(left, right, *limits, features)
        flaws: dict[Place, str | None] = {}
        for index, ((place, split), sure) in enumerate(
            zip(splits, gains.sure.tolist(), strict=True)
        ):
            place.claim = make_rival(partial(_itself, split), left, right, gains, index, sure)
            flaws[place] = None if gains.ordered[1][index] else "monotone.order"
            if not gains.heavy[1][index]:
                flaws[place] = "split.min-child-weight"
        return flaws

    def _replay(self) -> list[Place]:
        """Go through the nodes as the grower would, and return those that it would search."""
        searched: list[Place] = []

        def search(place: Place) -> float | None:
            searched.append(place)
            place.sampled = self.draws.features(
                place.path, place.claim.split.feature if place.claim else None
            )
            place.site.features = self._allowed(place.site, place.sampled)
            if place.claim is None:
                return None
            return place.claim.gain if place.node.gain is None else place.node.gain

        def split(place: Place) -> list[Place]:
            turns.append((place, len(searched)))
            return place.children if self._are_searched(place.children) else []

        params, turns = self.search.scorer.params, list[tuple[Place, int]]()
        expand(self.places[0], search, split, params)
        self._set_gains_due(searched, turns)
        unreported = [place.claim for place in searched if place.claim and place.node.gain is None]
        ranked = sorted(unreported, key=lambda claim: claim.gain)
        if params.grow_policy == "lossguide" and any(
            one.high > other.low for one, other in pairwise(ranked)
        ):
            self.draws.order_is_unknown()
        return searched

    def _are_searched(self, siblings: list[Place]) -> bool:
        """Where rounding decides, only their draws depend on it. The witness's H settles those."""
        worth_searching = self.search.scorer.worth_searching
        if worth_searching(0, 0) or any(each.claim for each in siblings):
            return True
        totals = np.array([each.site.totals for each in siblings]).T
        error = self.search.estimator.errors(totals)[1]
        surely, possibly = worth_searching(*totals[H] - error), worth_searching(*totals[H] + error)
        if surely == possibly or not self.draws.depend_on_nodes:
            return possibly
        self.draws.order_is_guessed()
        hessians = self.witness_hessians()
        return worth_searching(*(float(hessians[each.site.members].sum()) for each in siblings))

    def _set_gains_due(self, searched: list[Place], turns: list[tuple[Place, int]]) -> None:
        """`turns` has the splits in their order, each with the number of nodes searched by then."""
        params = self.search.scorer.params
        full = params.tree_method != "exact" and len(turns) + 1 == params.max_leaves
        last = searched.index(turns[-1][0]) if turns else 0
        for index, place in enumerate(searched):
            place.due = max(place.site.minimum_gain.high, params.gamma)
            if full and not place.claim and params.grow_policy == "lossguide":
                later = (each.claim.high for each, seen in turns if each.claim and seen > index)
                place.due = max(place.due, min(later, default=np.inf))
            elif full and index > last:
                place.due = np.inf

    def _allowed(self, site: Site, sampled: Indices) -> Indices:
        return self.search.estimator.constraints.allowed(sampled, frozenset(site.ancestry))

    def _split(self, place: Place, flaw: str | None, choice: ChoiceJudge) -> None:
        assert place.claim
        claim, contest, path, ledger = place.claim, place.contest, place.path, self.ledger
        split, params = claim.split, self.search.scorer.params
        listed = [
            rival
            for rival in (contest.rivals if contest else ())
            # Without a direction, a split stands only for a candidate that parts its rows alike.
            if same_split(rival.split, split)
            and (split.missing_left is not None or rival.sides == claim.sides)
        ]
        if listed:  # several only where a defect of xgboost spells different candidates alike
            gain = place.node.gain or 0
            claim = min(
                listed, key=lambda each: (max(0, each.low - gain, gain - each.high), each.error)
            )
            flaw = None
        place.claim = claim
        if place.node.gain is not None and not flaw:
            ledger.number("split.gain", path, "gain", claim.gain, place.node.gain, claim.error)

        if contest is None:
            if place.parent and place.parent.contest:  # name the first node too many, not each
                too_deep = 0 < params.max_depth <= len(path)
                rule = "grow.max-depth" if too_deep else "grow.max-leaves"
                ledger.fail(
                    rule, path, "split", "no split is allowed here", "a leaf", describe(split)
                )
            return
        if not (self._permitted(place, split) and self._admissible(place, flaw)):
            return
        if not choice.is_best(place, claim, contest):
            return
        choice.is_candidate(place, claim, contest)
        over_leaves = not any(child.children for child in place.children)
        gamma_acts = params.gamma > place.site.minimum_gain.low
        if gamma_acts and (over_leaves or params.tree_method != "exact"):
            rule = "prune.gamma" if over_leaves else "prune.early"
            message = "the gain is below gamma"
            values = params.gamma, claim.gain, claim.error
            ledger.check(rule, claim.high >= params.gamma, path, "gain", message, *values)
            if claim.low < params.gamma <= claim.high:
                ledger.tie(path)
        elif claim.high < params.gamma:
            ledger.credit("prune.bottom-up")

    def _permitted(self, place: Place, split: Split) -> bool:
        assert place.sampled is not None and place.site.features is not None
        if split.feature in place.site.features:
            return True
        rule, message = "sample.columns", "the feature is not in this node's sample"
        if split.feature in place.sampled:
            rule, message = "interaction.groups", "the feature may not follow those above it"
        allowed = f"one of {place.site.features.tolist()}"
        self.ledger.fail(rule, place.path, "feature", message, allowed, split.feature)
        return False

    def _admissible(self, place: Place, flaw: str | None) -> bool:
        params = self.search.scorer.params
        if flaw == "monotone.order":
            left, right = (float(child.site.weight[1]) for child in place.children)
            message = "the children's weights are in the wrong order"
            self.ledger.fail(flaw, place.path, "weights", message, None, f"{left:.7g}, {right:.7g}")
        elif flaw:
            lightest = min(float(child.site.totals[H]) for child in place.children)
            message = "a child is too light"
            self.ledger.fail(flaw, place.path, "cover", message, params.min_child_weight, lightest)
        elif params.min_child_weight:
            self.ledger.credit("split.min-child-weight")
        return not flaw

    def _stops(self, searched: list[Place]) -> None:
        params, ledger = self.search.scorer.params, self.ledger
        leaves = [place for place in self.places if not place.children]
        limited = params.tree_method != "exact" and params.max_leaves > 0
        full = limited and len(leaves) >= params.max_leaves
        if any(len(place.path) == params.max_depth > 0 for place in leaves):
            ledger.credit("grow.max-depth")
        if full:
            message = "the tree has too many leaves"
            within = len(leaves) == params.max_leaves
            ledger.check(
                "grow.max-leaves", within, "", "leaves", message, params.max_leaves, len(leaves)
            )

        def features(site: Site) -> Indices:
            return self._allowed(site, self.draws.level_features(len(site.ancestry)))

        stop = StopJudge(self.data.rows, self.search, ledger, features, full, self._negligible)
        last_split = max((i for i, place in enumerate(self.places) if place.children), default=0)
        early = set(self.places[:last_split]) if params.grow_policy == "depthwise" else set()
        for place in searched:
            if place.contest and not place.children:
                stop.full = full and place not in early
                stop.judge(place, place.contest)
        visible = max(len(place.path) for place in searched)
        self.depths = max(visible, stop.deepest[0]), max(visible, stop.deepest[1])


def _itself(split: Split) -> Split:
    return split
