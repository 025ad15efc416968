"""A case: a job, what it is meant to show, and what it expects."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PrivateAttr,
    Tag,
    model_validator,
)

from conformance.capabilities import ALWAYS_SENT
from conformance.cases.expect import (
    Expect,
    Feature,
    Misplaced,
    Number,
    PerRow,
    Rectangular,
    Section,
)
from conformance.cases.recipes import MAX_SIZE, MIN_SIZE, RECIPES
from conformance.job import Job
from conformance.rules import rules
from conformance.spelling import listed, spell
from refimpl.arrays import Floats, float64
from refimpl.data import Dataset
from refimpl.errors import InvalidInput, suggestion
from refimpl.formats.decode import read_floats
from refimpl.params import ALIASES, Params
from refimpl.releases import RELEASES, Release, between

MAX_ROUNDS = 100_000
# The keys of each source of training data. The first two are required.
_SOURCES = {
    "rows": ("rows", "labels"),
    "csv": ("csv", "label", "weight"),
    "recipe": ("recipe", "size"),
}


def _known_rule(rule: str) -> str:
    if rule not in rules():
        raise ValueError(f"unknown rule {rule!r:.80}{suggestion(rule, rules())}")
    return rule


def _known_recipe(name: str) -> str:
    if name not in RECIPES:
        raise ValueError(f"unknown recipe {name!r:.80}{suggestion(name, RECIPES)}")
    return name


def _releases(text: str) -> frozenset[str]:
    """Those that "3.2", "3.2+", "up to 3.2" or "3.0 to 3.2" stands for."""
    first, span, last = text.partition(" to ")
    ends = [first.removesuffix("+"), last if span else None if text.endswith("+") else first]
    if span and first == "up":
        ends[0] = None
    for name in ends:
        if name is not None and name not in RELEASES:
            raise ValueError(
                f"unknown release {name!r:.80}; the releases are {', '.join(RELEASES)}"
            )
    if not (names := between(*ends)):
        raise ValueError(f"{text!r} holds no release; name the older one first")
    return names


def _known_release(text: str) -> str:
    _releases(text)
    return text


Rows = Annotated[list[list[Number | None]], Field(fail_fast=True), Rectangular]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Expectation = Annotated[
    Annotated[Expect, Tag("[mapping]")] | Annotated[Literal["rejected"], Tag("[word]")],
    Discriminator(lambda value: "[word]" if isinstance(value, str) else "[mapping]"),
]


class Train(Section):
    """Training data: `rows` and `labels`, a `csv` file and its `label` column, or a `recipe`."""

    rows: Rows | None = None  # null is a missing value
    labels: (
        Annotated[list[Number | list[Number | None] | None], Field(fail_fast=True), Rectangular]
        | None
    ) = None
    csv: str | None = None  # relative to the case
    label: Annotated[list[str], OneOrMore, Field(min_length=1)] | None = None
    weight: str | None = None  # a column of the csv file
    recipe: Annotated[str, AfterValidator(_known_recipe)] | None = None
    size: int | None = Field(None, ge=MIN_SIZE, le=MAX_SIZE)  # of the recipe
    weights: list[Number] | None = None
    base_margin: PerRow | None = None
    groups: list[Annotated[int, Field(ge=0, lt=2**31)]] | None = Field(None, min_length=1)
    categorical: list[Feature] = Field([])
    feature_names: list[str] | None = None  # with `csv`, also the choice of columns

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        source = "csv" if self.csv is not None else "recipe" if self.recipe else "rows"
        for other, keys in _SOURCES.items():
            for key in keys if other != source else ():
                if getattr(self, key) is not None:
                    raise Misplaced(f"{key} does not go with {source}", key)
        for key in _SOURCES[source][:2]:
            if getattr(self, key) is None:
                raise ValueError(f"the key {key!r} is missing")
        if self.weight is not None and self.weights is not None:
            raise Misplaced("give the column `weight` or the list `weights`, not both", "weights")
        for key in ("groups", "feature_names") if self.recipe else ():
            if getattr(self, key) is not None:
                raise Misplaced(f"{key} does not go with recipe", key)
        names = self.feature_names or []
        if len(set(names)) < len(names):
            raise Misplaced("a name is repeated", "feature_names")
        if names and self.rows and len(names) != len(self.rows[0]):
            raise Misplaced(f"{len(names)} names for {len(self.rows[0])} features", "feature_names")
        return self


class Case(Section):
    """One case of the conformance suite."""

    title: Annotated[str, BeforeValidator(lambda value: value or "")] = ""
    rules: Annotated[list[Annotated[str, AfterValidator(_known_rule)]], OneOrMore] = Field([])
    releases: (
        Annotated[
            list[Annotated[str, AfterValidator(_known_release)]], OneOrMore, Field(min_length=1)
        ]
        | None
    ) = None  # each is like "3.2", "3.2+", "up to 3.2" or "3.0 to 3.2"
    defect: str | None = None  # the defect of official xgboost that this case shows
    params: dict[str, Any]
    rounds: int = Field(ge=1, le=MAX_ROUNDS)
    train: Train
    probe: Rows = Field([])
    expectation: Expectation | None = Field(None, alias="expect")

    _path: Path = PrivateAttr(Path("case.yaml"))
    _job: Job | None = PrivateAttr(None)

    @property
    def path(self) -> Path:
        return self._path

    @property
    def id(self) -> str:
        return self._path.stem

    @property
    def rejected(self) -> bool:
        """Whether the job is invalid on purpose. Only `raw_job` gives it then."""
        return self.expectation == "rejected"

    @property
    def expect(self) -> Expect | None:
        return self.expectation if isinstance(self.expectation, Expect) else None

    def applies_to(self, release: Release) -> bool:
        return not self.releases or any(release.name in _releases(each) for each in self.releases)

    @property
    def newest_release(self) -> Release:
        """Of those that the case applies to."""
        return [release for release in RELEASES.values() if self.applies_to(release)][-1]

    def job(self, release: Release | None = None) -> Job:
        """With this release's defaults, or those of the newest that the case applies to."""
        if self.rejected:
            raise InvalidInput(f"{self.path}: this case expects its job to be rejected")
        given, train = {"tree_method": "hist"} | self.params, self.train
        params = Params.parse(given, release or self.newest_release)
        if self._job is None:
            data = Dataset.of(**self._arrays(), groups=train.groups, categorical=train.categorical)
            probe = _float32(self.probe).reshape(len(self.probe), data.feature_count)
            self._job = Job(params, data, self.rounds, probe)
        return replace(self._job, params=params)

    def raw_job(self) -> dict[str, Any]:
        """The job unchecked, as a train request spells it. Most defaults are not filled in."""
        params = {name: getattr(Params, name) for name in ALWAYS_SENT}
        params |= {ALIASES.get(key, key): value for key, value in self.params.items()}
        job = {"params": spell(params), "rounds": self.rounds, "weights": None}
        for key, array in self._arrays().items():
            job[key] = listed(array, nan=None if key == "rows" else "nan")
        job |= {
            key: value for key in ("groups", "categorical") if (value := getattr(self.train, key))
        }
        return job | {"probe": listed(_float32(self.probe))}

    def _arrays(self) -> dict[str, Floats]:
        keys = ("rows", "labels", "weights", "base_margin")
        given = {key: getattr(self.train, key) for key in keys}
        return {key: _float32(value) for key, value in given.items() if value is not None}


def _float32(values: list[Any]) -> Floats:
    table = float64(values)
    return read_floats(table.ravel()).reshape(table.shape)
