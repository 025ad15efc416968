"""What an implementation is asked, and what it answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from refimpl.arrays import Floats, Indices
from refimpl.builds import BUILDS, Build
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import between
from refimpl.tree import Node

# An adapter or a dump that names no release has the newest of its day, and 3.4 was the first.
UNNAMED_RELEASES = between("3.4", None)


@dataclass(frozen=True, eq=False)
class Job:
    params: Params
    data: Dataset
    rounds: int
    probe: Floats  # [row, feature] in float32: rows to predict, possibly none


@dataclass(frozen=True, eq=False)
class Sample:
    """What a trainer with its own random generator drew for one tree. None means all."""

    rows: Indices | None = None
    features: Indices | None = None
    node_features: Mapping[str, Indices] = field(default_factory=dict)  # by path


@dataclass(frozen=True, eq=False)
class Answer:
    """A trained model as its trainer reports it. It has trees, margins or both."""

    trees: list[Node] | None = None  # by round, then output, then parallel tree
    base_score: Floats | None = None  # the fitted intercept of each output
    margins: Floats | None = None  # [probe row, output]
    predictions: Floats | None = None  # [probe row, column]
    cuts: list[Floats] | None = None  # of each feature: the thresholds that hist may use
    samples: list[Sample] | None = None  # of each tree
    dropped: list[list[int]] | None = None  # the trees that DART dropped in each round
    tree_weights: Floats | None = None  # DART's final weights
    rounded: bool = False  # whether a float64 trainer's leaves may have been rounded for a dump
    official: bool = False  # said to be from official xgboost, which compares gains in float32
    witness_first: bool = False  # the quicker order if the trees are right and xgboost's own
    unknown_cuts: bool = False  # said to be grown on any cuts at all, as a ref= matrix gives them
    on_gpu: bool = False  # said to be trained with device=cuda


def samples_columns(params: Params) -> bool:
    return min(params.colsample_bytree, params.colsample_bylevel, params.colsample_bynode) < 1


def distinct_builds(params: Params, builds: Iterable[Build]) -> list[Build]:
    """The first of each set of builds that draw alike under these parameters."""
    firsts: dict[object, Build] = {}
    for build in builds:
        ways = (
            samples_columns(params) and (build.shuffle, build.integers),
            params.one_drop and (build.integers, build.lone_weight_draws),
            params.subsample < 1 and params.tree_method != "exact" and build.rows_skip_states,
        )
        firsts.setdefault(ways, build)
    return list(firsts.values())


def depends_on_build(params: Params) -> bool:
    return len(distinct_builds(params, BUILDS)) > 1


def drops_trees(params: Params) -> bool:
    return bool(params.rate_drop or params.one_drop)
