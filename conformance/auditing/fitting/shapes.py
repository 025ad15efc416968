"""Guesses at the parameters that choose splits and leave the numbers alone."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.fitting.window import ROUNDS, Window
from conformance.auditing.parameters import changes
from conformance.auditing.replay import draws
from conformance.auditing.thresholds import is_crowded, methods_that_fit, off_the_cuts
from conformance.findings import Finding
from refimpl.params import Params
from refimpl.sampling import sample_size

SCREENED_TREES = 30
RELAXED = ("max_leaves", "grow_policy", "max_depth", "gamma", "min_child_weight")  # in this order
# No limit on growth, and no sample of columns, mends these.
_BEYOND_LIMITS = {"missing.default", "split.cut-value", "split.midpoint", "category.side"}
COLUMNS = ("colsample_bytree", "colsample_bylevel", "colsample_bynode")


def with_fitting_shape(claim: Claim, faults: list[Finding], window: Window) -> Claim | None:
    early = window.start < ROUNDS and not claim.own_cuts
    # Columns that were drawn between two samples of rows move the second.
    moved = early and claim.params.subsample < 1
    if about_numbers(faults) and not (moved and first_tree(faults)):
        return None
    if not moved and window.part(claim).has_a_wrong_number():
        return None
    index = window.start * claim.per_round

    def bases() -> Iterator[Claim]:
        yield from methods_that_fit(claim) if early else [claim]
        if early and (own := with_own_cuts(claim, index)):
            yield own

    for base in bases():
        left = faults if base is claim else window.faults(base)
        if not left:
            return base
        # A feature without thresholds has no cuts to try, so it hides that it was not sampled.
        columns = early and not (base.own_cuts and claim.samples_columns)
        hopeless = any(each.rule in _BEYOND_LIMITS for each in left)
        for shape in () if hopeless else _shapes(base, columns):
            if shape.params != base.params and not window.faults(shape):
                return _relaxed(claim, shape, window)
    return None


def with_own_cuts(claim: Claim, index: int) -> Claim | None:
    """If the cuts could have been others. Under hist, a ref= matrix can make them anything."""
    method = claim.params.tree_method
    if claim.own_cuts or method == "exact" or is_crowded(claim, index):
        return None
    free = claim.cuts is None and (method == "hist" or off_the_cuts(claim, index))
    return replace(claim, own_cuts=True) if free or claim.on_gpu else None


def _shapes(claim: Claim, columns: bool) -> Iterator[Claim]:
    shapes = [tight := _tightest(claim)]
    if tight.params.tree_method != "exact":
        other = "lossguide" if claim.params.grow_policy == "depthwise" else "depthwise"
        shapes.append(tight.with_params(grow_policy=other))
    for shape in shapes:
        yield shape
        if columns and (sampled := _with_columns(shape)):
            yield sampled


def _tightest(claim: Claim) -> Claim:
    """The limits that the model just keeps. If any limits give these trees, these do."""
    nodes = [(path, node) for tree in claim.trees for path, node in tree.walk()]
    limits: dict[str, Any] = {"max_depth": max(1, *(len(path) for path, _ in nodes))}
    exact = claim.params.tree_method == "exact"
    if not exact:
        limits["max_leaves"] = max(
            sum(not node.split for _, node in tree.walk()) for tree in claim.trees
        )
    covers = [node.cover for path, node in nodes if path and node.cover is not None]
    gains = [
        node.gain
        for _, node in nodes
        if node.gain is not None and not (exact and any(each.split for each in node.children))
    ]
    for name, values in ("min_child_weight", covers), ("gamma", gains):
        if values and math.isfinite(least := min(values)):
            limits[name] = max(0.0, least)
    return claim.with_params(**limits)


def _relaxed(given: Claim, fit: Claim, window: Window) -> Claim:
    """Each changed limit at its given value, its default or the roundest value that still fits."""
    changed = changes(given.params, fit.params)
    for name in filter(changed.__contains__, RELAXED):
        value = changed[name]
        options = [getattr(given.params, name), getattr(Params(), name)]
        if name in ("gamma", "min_child_weight"):
            options = [each for each in (*options, *_floors(value)) if each < value]
        elif name in ("max_depth", "max_leaves"):
            options = [each for each in options if each == 0 or each > value]
        else:
            options = options[:1]
        if fit.params.tree_method == "exact" and name == "max_depth":
            options = [each for each in options if each]
        for option in dict.fromkeys(options):
            if not window.faults(trial := fit.with_params(**{name: option})):
                fit = trial
                break
    return fit


def _floors(value: float) -> list[float]:
    """Rounded down to one, two and three significant digits."""
    units = [10.0 ** (math.floor(math.log10(value or 1)) - digits) for digits in range(3)]
    return [float(f"{math.floor(value / unit) * unit:.3g}") for unit in units]


def _with_columns(claim: Claim) -> Claim | None:
    """With the smallest samples of one kind that hold every feature used in the first trees."""
    count = claim.data.feature_count
    start = claim.until(math.ceil(SCREENED_TREES / claim.per_round))
    if claim.samples_columns and not any(each.strays for each in draws(start)):
        return None
    # The roundest fraction that gives each size of sample.
    fractions: dict[int, float] = {}
    for steps in (10, 20, 100):
        for fraction in (np.arange(1, steps + 1) / steps).tolist():
            fractions.setdefault(sample_size(fraction, count), float(fraction))
    for name in COLUMNS[: 2 if claim.params.tree_method == "exact" else 3]:
        for _, fraction in sorted(fractions.items()):
            trial = start.with_params(**{name: fraction})
            chance = 1.0
            for drawn in islice(draws(trial), SCREENED_TREES):
                chance *= drawn.chance
                if drawn.strays:
                    break
            else:
                if chance < 0.5 or (fraction == 1 and getattr(claim.params, name) < 1):
                    return claim.with_params(**{name: fraction})
    return None
