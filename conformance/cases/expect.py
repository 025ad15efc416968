"""What a case expects. Every part is optional, and only what is given is compared."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from conformance.spelling import NUMBER_SCHEMA, unspell
from refimpl.formats.decode import read_floats


class Section(BaseModel):
    """A mapping in a case file: no unknown keys, and no conversion between types."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def _same_shape(entries: list[Any]) -> list[Any]:
    shapes = [len(entry) if isinstance(entry, list) else None for entry in entries]
    for index, shape in enumerate(shapes):
        if shape != shapes[0]:
            this, first = (
                "a single number" if size is None else f"a list of {size}"
                for size in (shape, shapes[0])
            )
            raise Misplaced(f"this entry is {this}, but the first is {first}", index)
    return entries


class Misplaced(ValueError):
    """A fault that lies at `place`, below the value being validated."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


def _feature_index(value: Any, info: ValidationInfo) -> Any:
    if not isinstance(value, str):
        return value
    names = info.context["feature_names"]() if info.context else []
    if value not in names:
        raise ValueError(f"no feature is named {value!r:.80}")
    return names.index(value)


Number = Annotated[
    float,
    BeforeValidator(unspell),
    WithJsonSchema(NUMBER_SCHEMA),
]
Rectangular = AfterValidator(_same_shape)
PerRow = Annotated[list[Number | list[Number]], Rectangular]
Feature = Annotated[
    int,
    Field(ge=0),
    BeforeValidator(_feature_index),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0}, {"type": "string"}]}),
]
Threshold = Annotated[Number, AfterValidator(lambda value: float(read_floats([value])[0]))]


class ExpectedNode(Section):
    feature: Feature | None = None
    threshold: Threshold | None = None
    categories: list[int] | None = None  # these go right
    missing: Literal["left", "right"] | None = None
    gain: Number | None = None  # as xgboost dumps it
    net_gain: Number | None = None  # gain − gamma
    cover: Number | None = None
    leaf: Number | None = None
    left: "ExpectedNode | None" = None
    right: "ExpectedNode | None" = None

    @model_validator(mode="after")
    def _leaf_or_split(self) -> Self:
        if self.leaf is not None:
            for key, value in self:
                if value is not None and key not in ("leaf", "cover"):
                    raise Misplaced(f"a leaf has no {key}", key)
        if self.threshold is not None and self.categories is not None:
            raise ValueError("a split has a threshold or categories, not both")
        return self


class Expect(Section):
    source: str | None = None  # "derived", "xgboost 3.4.1" or a citation
    tolerance: float = Field(default=0.0, ge=0, allow_inf_nan=False)  # absolute
    trees: list[ExpectedNode] | None = None
    base_score: Number | list[Number] | None = None
    margins: PerRow | None = None  # of the probe rows
    predictions: PerRow | None = None
    losses: list[Number] | None = None  # after each round
