"""What a runtime may answer, if it reads a model rightly or in one of the known wrong ways."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeAlias

import numpy as np

from conformance.judge.interval import SMALLEST, UNIT, Interval
from conformance.judge.objective_bounds import margin_bounds, prediction_bounds
from refimpl.arrays import Floats, Indices, Mask, float32, float64
from refimpl.model import Model
from refimpl.objectives import Objective, find_objective
from refimpl.releases import NEWEST
from refimpl.tree import Node, Split

Missing: TypeAlias = Literal["stored", "left", "right", "opposite", "zero"]


@dataclass(frozen=True)
class Routing:
    """How rows find their leaves. The defaults are right."""

    rounds_rows: bool = True
    threshold: Callable[[float], float] = float
    rounds_up_integers: bool = False
    equal_goes_left: bool = False
    missing: Missing = "stored"
    missing_category: Missing = "stored"
    zero_is_missing: bool = False
    listed_go_left: bool = False
    code: Callable[[Floats, Split], Floats] | None = None  # what is looked up in the set
    codes_cut_at: float | None = None  # a threshold that takes the place of the set

    def goes_left(self, split: Split, values: Floats, integer: bool) -> Mask:
        missing = self.missing_category if split.categories else self.missing
        if self.zero_is_missing:
            values = np.where(values == 0, np.nan, values)
        if missing == "zero":
            values = np.nan_to_num(values)
        elif missing != "stored":
            sides = {"left": True, "right": False, "opposite": not split.missing_left}
            split = replace(split, missing_left=sides[missing])
        if not split.categories:
            cut = self.threshold(split.threshold)
            cut = float(np.ceil(cut)) if self.rounds_up_integers and integer else cut
            cut = math.nextafter(cut, math.inf) if self.equal_goes_left else cut
            return Split(split.feature, cut, split.missing_left).goes_left(values)
        if self.codes_cut_at is not None:
            return Split(split.feature, self.codes_cut_at, split.missing_left).goes_left(values)
        values = self.code(values, split) if self.code else values
        return split.goes_left(values) ^ (self.listed_go_left & ~np.isnan(values))


@dataclass(frozen=True)
class Reading:
    """How a model is scored. The defaults are right."""

    routing: Routing = Routing()
    leaves: Literal["stored", "base_weights"] = "stored"
    trees: Literal["all", "best", "all but last", "first round"] = "all"
    weights: Literal["stored", "none", "averaged"] = "stored"
    outputs: Literal["stored", "in turn", "in blocks", "reversed"] = "stored"
    intercept: Literal["stored", "none", "unlinked", "half", "first", "logit", "unclipped"] = (
        "stored"
    )
    linear: Literal["stored", "transposed", "no bias", "no missing"] = "stored"
    link: Literal["stored", "none", "naive", "sigmoid", "unsorted", "probabilities"] = "stored"
    linked_margins: bool = False
    newest_release: bool = False


@dataclass(frozen=True, eq=False)
class Allowed:
    """All that rounding can make of one reading."""

    margins: Interval  # [row, output]
    predictions: Interval  # [row, column]
    spoiled: Mask  # [row]: the answer may be NaN
    winners: Mask | None = None  # [row, class], where the prediction is a class

    def band(self, quantity: str) -> Interval:
        return self.margins if quantity == "margin" else self.predictions

    def holds(self, quantity: str, table: Floats) -> Mask:
        """For each row of a table of the band's shape."""
        band = self.band(quantity)
        if quantity == "prediction" and self.winners is not None:
            return np.any((table == np.arange(self.winners.shape[1])) & self.winners, axis=1)
        return np.all((band.low <= table) & (table <= band.high), axis=1)

    def differs(self, other: Self, quantities: Iterable[str] = ("margin", "prediction")) -> bool:
        """Whether the two readings can be told apart, by more than the width of their bands."""
        return bool((self.spoiled != other.spoiled).any()) or any(
            a.shape != b.shape or ((a.high < b.low) | (b.high < a.low)).any()
            for a, b in ((self.band(each), other.band(each)) for each in quantities)
        )


@dataclass(eq=False)
class Scorer:
    model: Model
    rows: Floats  # float64, as sent
    _reached: dict[Routing, Floats] = field(default_factory=dict)

    @np.errstate(all="ignore")
    def allowed(self, reading: Reading) -> Allowed:
        objective = self.model.objective
        if reading.newest_release:
            objective = replace(objective, release=NEWEST)
        margins = self._margins(reading, self._start(reading, objective))
        if reading.link == "sigmoid":
            objective = _renamed(objective, "reg:logistic")
        elif (reading.link, objective.name) == ("unsorted", "reg:quantileerror"):
            objective = _renamed(objective, "reg:squarederror")
        elif (reading.link, objective.name) == ("probabilities", "multi:softmax"):
            objective = _renamed(objective, "multi:softprob")
        predictions = margins if reading.link == "none" else _linked(objective, margins)
        # In float32, exp overflows above 88.7 and vanishes below -87.3.
        naive = reading.link == "naive" and objective.name == "multi:softprob"
        spoiled = (abs(margins.high.max(axis=1)) > 87) & naive
        if reading.linear == "no missing" and self.model.linear is not None:
            spoiled |= np.isnan(self.rows).any(axis=1)
        classes = objective.name == "multi:softmax" and reading.link != "none"
        winners = _may_win(margins) if classes else None
        reported = predictions if reading.linked_margins else margins
        return Allowed(reported, predictions, spoiled, winners)

    def _start(self, reading: Reading, objective: Objective) -> Interval:
        scores = float32(self.model.base_score)
        match reading.intercept:
            case "none" | "unlinked":
                margins = float64(scores) * (reading.intercept == "unlinked")
                return Interval.stored(margins)
            case "logit":
                objective = _renamed(objective, "reg:logistic")
            case "unclipped":
                release = replace(objective.release, log_intercept_is_clipped=False)
                objective = replace(objective, release=release)
            case "half":
                scores = np.full_like(scores, 0.5)
            case "first":
                scores = np.full_like(scores, scores[0])
        return margin_bounds(objective, scores)

    def _margins(self, reading: Reading, start: Interval) -> Interval:
        """The exact sum of n terms, give or take γ × the sum of their sizes.

        In any order of addition a term is rounded at most n times. Three more roundings cover a
        product and its two factors, which may be read from decimals. With DART, xgboost adds the
        intercept to each leaf and takes it off again: two more, on a larger size.
        """
        terms, weights = self._terms(reading)  # [row, term] and [term, output]
        count = np.count_nonzero(weights, axis=0)
        start_size = start.magnitude
        steps = (count + 5) * UNIT
        error = steps / (1 - steps) * (start_size + abs(terms) @ abs(weights)) + count * SMALLEST
        if np.any(self.model.tree_weights != 1):
            error += 2 * UNIT * start_size * abs(weights).sum(axis=0)
        total = terms @ weights
        return Interval(start.low + total - error, start.high + total + error)

    def _terms(self, reading: Reading) -> tuple[Floats, Floats]:
        model = self.model
        if model.linear is not None:
            weights = float64(model.linear)
            if reading.linear == "transposed":
                weights[:-1] = weights[:-1].reshape(model.output_count, -1).T.copy()
            bias = np.full(len(self.rows), reading.linear != "no bias")
            return np.column_stack([np.nan_to_num(self.rows), bias]), weights
        weights = np.zeros((len(model.trees), model.output_count))
        used = np.arange(self._tree_count(reading))
        weights[used, self._outputs(reading)[used]] = (
            1 if reading.weights == "none" else model.tree_weights[used]
        )
        if reading.weights == "averaged":
            weights /= model.objective.params.num_parallel_tree
        return self._leaves(reading.routing)[int(reading.leaves == "base_weights")], weights

    def _tree_count(self, reading: Reading) -> int:
        bounds, best = self.model.round_bounds, self.model.attributes.get("best_iteration", "")
        rounds = len(bounds) - 1
        if reading.trees == "best" and best.isdecimal():
            return bounds[min(int(best) + 1, rounds)]
        kept = {"all but last": max(rounds - 1, 0), "first round": min(rounds, 1)}
        return bounds[kept.get(reading.trees, rounds)]

    def _outputs(self, reading: Reading) -> Indices:
        stored, count = np.array(self.model.tree_outputs, np.intp), self.model.output_count
        places = np.arange(len(stored))
        return {
            "stored": stored,
            "in turn": places % count,
            "in blocks": places * count // max(len(stored), 1),
            "reversed": count - 1 - stored,
        }[reading.outputs]

    def _leaves(self, routing: Routing) -> Floats:
        """[0, row, tree] is the value of the leaf reached, [1, row, tree] its base weight."""
        if routing not in self._reached:
            if len(self._reached) * len(self.rows) * len(self.model.trees) > 10**7:
                self._reached.clear()  # to bound the memory
            rows = float64(float32(self.rows)) if routing.rounds_rows else self.rows
            reached = self._reached[routing] = np.empty((2, len(self.model.trees), len(rows)))
            types = self.model.feature_types or [""] * rows.shape[1]
            integers = [kind == "int" for kind in types]
            for index, tree in enumerate(self.model.trees):
                for leaf, members in _route(tree, rows, routing, integers):
                    reached[0, index, members] = leaf.leaf
                    reached[1, index, members] = leaf.base_weight or leaf.leaf
        return self._reached[routing].transpose(0, 2, 1)


def _renamed(objective: Objective, name: str) -> Objective:
    return find_objective(replace(objective.params, objective=name), NEWEST)


def _linked(objective: Objective, margins: Interval) -> Interval:
    if objective.name in ("binary:logistic", "reg:logistic"):
        # sigmoid(m) = 1 − sigmoid(−m), but the two forms round differently near 0.
        one, other = (
            prediction_bounds(objective, margins),
            1 - prediction_bounds(objective, -margins),
        )
        return Interval(np.minimum(one.low, other.low), np.maximum(one.high, other.high))
    if objective.name != "multi:softmax":
        return prediction_bounds(objective, margins)
    may_win = _may_win(margins)
    first, from_last = may_win.argmax(axis=1), may_win[:, ::-1].argmax(axis=1)
    return Interval(float64(first), float64(may_win.shape[1] - 1 - from_last))[:, None]


def _may_win(margins: Interval) -> Mask:
    """Sums that are equal when exact can differ by the order of their terms: no tie is pinned."""
    return np.greater_equal(margins.high, margins.low.max(axis=1, keepdims=True))


def _route(
    tree: Node, rows: Floats, routing: Routing, integers: list[bool]
) -> Iterator[tuple[Node, Indices]]:
    stack: list[tuple[Node, Indices]] = [(tree, np.arange(len(rows)))]
    while stack:
        node, members = stack.pop()
        if not node.split:
            yield node, members
        elif len(members):
            feature = node.split.feature
            left = routing.goes_left(node.split, rows[members, feature], integers[feature])
            stack += zip(node.children, (members[left], members[~left]), strict=True)
