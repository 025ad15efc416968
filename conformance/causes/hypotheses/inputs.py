"""Training data that is misread: missing values, weights, base margins and categories."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.causes.aspects import Aspect
from conformance.causes.catalogue import Catalogue
from conformance.causes.scene import Scene
from refimpl.arrays import Floats, float32

cause = Catalogue()

_VALUES = Aspect.SUMS | Aspect.THRESHOLD | Aspect.UNSEEN | Aspect.MARGIN | Aspect.CUTS
_WEIGHTS = Aspect.SUMS | Aspect.INTERCEPT
_START = Aspect.INTERCEPT | Aspect.SUMS | Aspect.MARGIN | Aspect.EVERY_LEAF
MARKERS = (-1, -999, -9999)  # in common use for a missing value


def _read_as(scene: Scene, reading: Callable[[Floats], Floats]) -> Iterator[Scene]:
    rows = float32(reading(scene.data.rows))
    if not np.array_equal(rows, scene.data.rows, equal_nan=True):
        job = replace(scene.job, probe=float32(reading(scene.job.probe)))
        yield replace(scene, job=job).with_data(rows=rows)


def _without(marker: float, values: Floats) -> Floats:
    return np.where(values == marker, np.nan, values)


@cause("missing values are read as 0", "missing.learned", _VALUES | Aspect.DIRECTION)
def _missing_as_zero(scene: Scene) -> Iterator[Scene]:
    return _read_as(scene, np.nan_to_num)


@cause("0 is read as missing", "split.distinct-values", _VALUES)
def _zero_as_missing(scene: Scene) -> Iterator[Scene]:
    return _read_as(scene, partial(_without, 0))


@cause("a marker such as -1 or -999 is read as missing", "split.distinct-values", _VALUES)
def _marker_as_missing(scene: Scene) -> Iterator[Scene]:
    for marker in MARKERS:
        yield from _read_as(scene.remarking(f"it fits {marker}"), partial(_without, marker))


@cause("category codes are split as numbers", "category.partition", Aspect.SPLITS | Aspect.SPELLING)
def _codes_as_numbers(scene: Scene) -> Iterator[Scene]:
    if scene.data.categorical:
        yield scene.with_data(categorical=frozenset())


@cause("row weights are ignored", "objective.row-weights", _WEIGHTS)
def _unweighted(scene: Scene) -> Iterator[Scene]:
    if scene.data.weights is not None:
        yield scene.with_data(weights=None)


@cause("row weights are applied twice", "objective.row-weights", _WEIGHTS)
def _squared(scene: Scene) -> Iterator[Scene]:
    if scene.data.weights is not None:
        yield scene.with_data(weights=scene.data.weights**2)


@cause("base_margin is ignored", "intercept.base-margin", Aspect.SUMS)
def _no_base_margin(scene: Scene) -> Iterator[Scene]:
    if scene.data.base_margin is not None:
        yield scene.with_data(base_margin=None)


@cause("base_margin is added to the intercept", "intercept.base-margin", Aspect.SUMS)
def _both_starts(scene: Scene) -> Iterator[Scene]:
    if scene.data.base_margin is not None:
        yield scene.with_data(base_margin=scene.data.base_margin + scene.intercept)


@cause("base_margin goes through the link", "intercept.base-margin", Aspect.SUMS)
def _linked_base_margin(scene: Scene) -> Iterator[Scene]:
    if scene.data.base_margin is not None and scene.outputs == 1:
        yield scene.with_data(base_margin=scene.trainer.objective.to_margin(scene.data.base_margin))


@cause("base_score is ignored", "intercept.given", _START)
def _no_base_score(scene: Scene) -> Iterator[Scene]:
    given, objective = scene.params.base_score, scene.trainer.objective
    if given is not None:
        at_zero = float(objective.transform(float32([[0]]))[0, 0])
        for start in sorted({(0.5,), (at_zero,)} - {given}):
            yield scene.with_params(base_score=start).remarking(f"it fits {start[0]:g}")
        yield scene.with_params(base_score=None).remarking("a fitted one is used")


@cause("a list of base scores is read as its first number", "intercept.given", _START)
def _first_base_score(scene: Scene) -> Iterator[Scene]:
    if len(given := scene.params.base_score or ()) > 1:
        yield scene.with_params(base_score=given[:1])
