"""The lines of the adapter protocol, and the requests that the harness writes.

The models validate replies and give the JSON Schemas. Requests are built as plain data, because
checking every number of our own would cost more than training does.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, StrictFloat

from conformance.capabilities import ALWAYS_SENT, Capabilities
from conformance.job import Job
from conformance.spelling import flat_if_single, listed, spell
from refimpl.arrays import Floats
from refimpl.params import ONLY_DEFAULT
from refimpl.tree import Node

Item = TypeVar("Item")
# Checked only up to the first fault: an error for each of millions of items would fill the memory.
Items: TypeAlias = Annotated[list[Item], Field(fail_fast=True)]
Message: TypeAlias = dict[str, Any]
Number: TypeAlias = StrictFloat | Literal["inf", "-inf", "nan"]
PerRow: TypeAlias = Items[Number] | Items[Items[Number]]
Index: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]
Limit: TypeAlias = Annotated[int, Field(ge=1, le=2**64, strict=True)]


class Line(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class HelloRequest(Line):
    op: Literal["hello"] = "hello"
    protocol: Literal[1] = 1


class TrainRequest(Line):
    op: Literal["train"] = "train"
    params: dict[str, Any] = Field(description="objective, tree_method, base_score, all declared")
    rounds: int
    rows: list[list[Number | None]]
    labels: list[Number | None] | list[list[Number | None]]
    weights: list[Number | None] | None
    probe: list[list[Number | None]] = Field(description="Rows to predict, without a base margin")
    base_margin: PerRow | None = None
    groups: list[int] | None = Field(None, description="Sizes of consecutive query groups")
    categorical: list[int] | None = Field(None, description="Features that hold category codes")


class PredictRequest(Line):
    op: Literal["predict"] = "predict"
    model: str = Field(description="The path of a saved model")
    rows: list[list[Number | None]]


class Refusal(Line):
    status: Literal["unsupported", "rejected", "error"]
    message: str = ""


class HelloReply(Line):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    status: Literal["ok"]
    name: str = Field(max_length=200)
    version: str | None = Field(None, max_length=200)
    xgboost: str | None = Field(None, description="The release followed; else it is found")
    operations: Items[Literal["train", "predict"]] | None = Field(
        None, min_length=1, description="By default train if objectives are given, else predict"
    )
    objectives: Items[str] = []
    tree_methods: Items[str] = []
    params: Items[str] = []
    fixed: dict[str, Any] = Field({}, description="The values of undeclared parameters")
    supports: Items[str] = []
    limits: dict[str, Limit] = Field({}, description="The largest sizes that it takes, by name")


class TreeNode(Line):
    """A leaf, or a split with both children, which are validated as they are read."""

    leaf: Number | None = None
    feature: Index | None = None
    threshold: Number | None = Field(None, description="Smaller values go left")
    categories: Items[Index] | None = Field(None, description="These codes go right")
    missing: Literal["left", "right"] | None = None
    gain: Number | None = None
    cover: Number | None = None
    left: "SkipValidation[TreeNode | None]" = None
    right: "SkipValidation[TreeNode | None]" = None


class TreeSample(Line):
    """What was drawn for one tree. null means all."""

    rows: Items[Index] | None = None
    features: Items[Index] | None = None
    node_features: dict[str, Items[Index]] = Field({}, description='By path, such as "" or "LR"')


class PredictReply(Line):
    status: Literal["ok"]
    margins: PerRow | None = None
    predictions: PerRow | None = None


class TrainReply(PredictReply):
    trees: Items[SkipValidation[TreeNode]] | None = None
    dump: Items[str | dict[str, Any]] | str | None = Field(None, description="xgboost's JSON dump")
    model: dict[str, Any] | str | None = Field(None, description="xgboost's saved JSON")
    base_score: Number | Items[Number] | None = None
    cuts: Items[Items[Number]] | None = None
    samples: Items[TreeSample] | None = None
    dropped: Items[Items[Index]] | None = None
    tree_weights: Items[Number] | None = None


Request: TypeAlias = HelloRequest | TrainRequest | PredictRequest
Reply: TypeAlias = HelloReply | TrainReply | PredictReply | Refusal


def train_request(job: Job, capabilities: Capabilities) -> Message:
    data = job.data
    request = {
        "op": "train",
        "params": sent_params(vars(job.params), capabilities),
        "rounds": job.rounds,
        "rows": listed(data.rows),
        "labels": per_row(data.labels),
        "weights": None if data.weights is None else listed(data.weights),
        "probe": listed(job.probe),
    }
    if data.base_margin is not None:
        request["base_margin"] = per_row(data.base_margin)
    if data.groups is not None:
        request["groups"] = data.groups.tolist()
    if data.categorical:
        request["categorical"] = sorted(map(int, data.categorical))
    return request


def predict_request(model: str, rows: Floats) -> Message:
    return {"op": "predict", "model": model, "rows": listed(rows)}


def sent_params(values: Mapping[str, Any], capabilities: Capabilities) -> Message:
    """The parameters of a train request: those always sent, and every declared one."""
    known = {**ONLY_DEFAULT, **values}
    params = {name: spell(known[name]) for name in (*ALWAYS_SENT, *sorted(capabilities.params))}
    if isinstance(params["base_score"], list) and len(params["base_score"]) == 1:
        [params["base_score"]] = params["base_score"]
    return params


def per_row(table: Floats) -> list[Any]:
    """A number for each row, or a list for each row where there are several columns."""
    return listed(flat_if_single(table), nan="nan")


def tree_message(tree: Node) -> Message:
    """A tree as a reply gives it."""
    messages = {path: node_message(node) for path, node in tree.walk()}
    for path, message in messages.items():
        if path:
            messages[path[:-1]]["left" if path[-1] == "L" else "right"] = message
    return messages[""]


def node_message(node: Node) -> Message:
    """A node without its children."""
    message: Message = {}
    if split := node.split:
        message["feature"] = int(split.feature)
        if split.categories is None:
            message["threshold"] = spell(float(split.threshold))
        else:
            message["categories"] = sorted(map(int, split.categories))
        if split.missing_left is not None:
            message["missing"] = "left" if split.missing_left else "right"
        if node.gain is not None:
            message["gain"] = spell(float(node.gain))
    else:
        message["leaf"] = spell(float(node.leaf))
    if node.cover is not None:
        message["cover"] = spell(float(node.cover))
    return message
