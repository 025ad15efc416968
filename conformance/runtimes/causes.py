"""The known ways to misread a saved model, and the search for those that explain an answer."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from conformance.runtimes.readings import Reading, Routing
from conformance.spelling import as_dumped
from refimpl.arrays import Floats, Mask
from refimpl.tree import Split


@dataclass(frozen=True, eq=False)
class Cause:
    rule: str
    text: str
    changes: dict[str, Any]  # fields of Reading, or else of Routing

    @property
    def reroutes(self) -> bool:
        return all(hasattr(Routing, name) for name in self.changes)


def reading_of(causes: Iterable[Cause]) -> Reading:
    reading = Reading()
    for cause in causes:
        rerouted = {"routing": replace(reading.routing, **cause.changes)} if cause.reroutes else {}
        reading = replace(reading, **(rerouted or cause.changes))
    return reading


def _cause(rule: str, text: str, **changes: Any) -> Cause:
    return Cause(f"runtime.{rule}", text, changes)


def _shortest(threshold: float) -> float:
    return float(str(np.float32(threshold)))


def _float64() -> Iterator[Cause]:
    text = "values are compared in float64, without first being rounded to float32"
    for threshold in (float, _shortest, as_dumped):
        yield _cause("float32", text, rounds_rows=False, threshold=threshold)
    for threshold in (_shortest, as_dumped):
        yield _cause("float32", "thresholds are read as float64", threshold=threshold)


def _missing() -> Iterator[Cause]:
    ways = {
        "left": "missing values always go left",
        "right": "missing values always go right",
        "opposite": "missing values go against the default direction",
        "zero": "missing values are read as 0",
    }
    for way, text in ways.items():
        yield _cause("missing", text, missing=way, missing_category=way)
    for way, text in ways.items():
        yield _cause("missing", f"{text} at numerical splits", missing=way)
        yield _cause("missing", f"{text} at categorical splits", missing_category=way)


def _codes() -> Iterator[Cause]:
    def misread(text: str, code: Callable[[Floats, Any], Floats]) -> Cause:
        return _cause("category-code", text, code=code)

    def narrow(width: int) -> Iterator[Cause]:
        text = f"category codes wrap around at {width}"
        yield misread(text, lambda codes, _: np.where(codes < 0, codes, codes % width))
        text = f"category codes from {width} up are lost"
        yield misread(text, lambda codes, _: np.where(codes >= width, -1, codes))

    def unseen(codes: Floats, split: Split) -> Floats:
        return np.where(np.trunc(codes) > max(split.categories or ()), np.nan, codes)

    for width in (32, 64, 256, 65536):
        yield from narrow(width)
    yield misread("an unseen category is taken as missing", unseen)
    text = "a negative category code is taken as missing"
    yield misread(text, lambda codes, _: np.where(codes < 0, np.nan, codes))
    text = "a fractional category code is not truncated"
    yield misread(text, lambda codes, _: np.where(codes % 1 > 0, -1, codes))
    yield misread(text, lambda codes, _: np.round(codes))


# Official xgboost gives these answers too, so they are allowed, with a note.
LIBERTIES = (
    _cause("sum", "it stops at best_iteration, as the scikit-learn interface does", trees="best"),
    _cause("link", "it uses the newest release's link, not the saving one's", newest_release=True),
)

_AS_NUMBERS = "a categorical split is read as a numerical one"
_AS_DUMPED = "the thresholds of int features are rounded up, as in a dump: fractions go astray"
CAUSES = (
    _cause("strictly-less", "a value equal to the threshold goes left (<=)", equal_goes_left=True),
    _cause("strictly-less", _AS_DUMPED, rounds_up_integers=True),
    *_float64(),
    *_missing(),
    _cause("zero", "zero is taken as missing", zero_is_missing=True),
    _cause("category-side", "the listed categories go left", listed_go_left=True),
    _cause("category-side", _AS_NUMBERS, codes_cut_at=2.0**-149),
    _cause("category-side", _AS_NUMBERS, codes_cut_at=math.nan),
    *_codes(),
    _cause("link", "predicted quantiles are not sorted, as they are from 3.4", link="unsorted"),
    _cause("link", "the link is not applied: predictions are margins", link="none"),
    _cause("link", "the link is applied to the margins too", linked_margins=True),
    _cause("link", "a sigmoid is applied that the objective does not have", link="sigmoid"),
    _cause("link", "probabilities are given in place of the class", link="probabilities"),
    _cause("link", "softmax overflows: the largest margin is not taken off", link="naive"),
    _cause("intercept", "base_score is taken as 0.5, whatever the file says", intercept="half"),
    _cause("intercept", "the intercept is left out", intercept="none"),
    _cause("intercept", "base_score is wrongly taken for a probability", intercept="logit"),
    _cause("intercept", "base_score is added as it is, not as a margin", intercept="unlinked"),
    _cause(
        "intercept",
        "a tiny base_score is not raised to 1e-6 before its logarithm",
        intercept="unclipped",
    ),
    _cause("intercept", "the first base_score is used for every output", intercept="first"),
    _cause("tree-weight", "DART's tree weights are ignored", weights="none"),
    _cause("leaf", "base_weights are taken as the leaf values", leaves="base_weights"),
    _cause("output", "trees are dealt to the classes in turn, not by tree_info", outputs="in turn"),
    _cause("output", "each class takes a block of trees, not by tree_info", outputs="in blocks"),
    _cause("output", "trees go to the classes in reverse order", outputs="reversed"),
    _cause("sum", "parallel trees are averaged, not added", weights="averaged"),
    _cause("sum", "the last round is left out", trees="all but last"),
    _cause("sum", "only the first round is used", trees="first round"),
    _cause("linear", "linear weights are read output by output", linear="transposed"),
    _cause("linear", "the linear model's bias is left out", linear="no bias"),
    _cause("linear", "a missing value is not skipped, and gives NaN", linear="no missing"),
)


def explain(agrees: Callable[[Reading], Mask]) -> list[Cause]:
    """Causes that together account for every row, or none.

    Causes are added while they explain more rows. Two errors in the sum or the link can hide
    each other on every row, so those are also tried in pairs.
    """

    def explained(causes: list[Cause]) -> float:
        return float(agrees(reading_of(causes)).mean())

    every = (*LIBERTIES, *CAUSES)
    singles: list[tuple[Cause, ...]] = [(cause,) for cause in every]
    pairs = list(combinations((cause for cause in every if not cause.reroutes), 2))
    chosen: list[Cause] = []
    share = explained(chosen)
    while share < 1:
        for steps in (singles, pairs):
            best, longer = _best(([*chosen, *step] for step in steps), explained)
            if best > share:
                break
        else:
            return []
        share, chosen = best, longer
    for cause in list(chosen):  # a later cause may have made an earlier one needless
        if explained([each for each in chosen if each is not cause]) == 1:
            chosen.remove(cause)
    return [cause for cause in chosen if cause not in LIBERTIES]


def _best(
    options: Iterable[list[Cause]], explained: Callable[[list[Cause]], float]
) -> tuple[float, list[Cause]]:
    """The first option that explains the most."""
    best: tuple[float, list[Cause]] = (0, [])
    for option in options:
        if (share := explained(option)) > best[0]:
            best = (share, option)
        if share == 1:
            break
    return best
