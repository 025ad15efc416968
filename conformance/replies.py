"""Reading an adapter's replies. Whatever is wrong with one becomes a BadReply that says what."""

import json
import math
import reprlib
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError

from conformance.dump import read_dump
from conformance.job import Answer, Job, Sample
from conformance.protocol import PredictReply, Refusal, TrainReply, TreeNode, TreeSample
from conformance.text import node_place
from refimpl.arrays import Floats, Indices, float64
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import read_model
from refimpl.tree import Node, Split

MAX_DEPTH = 400
SPARE_NODES = 1000  # beyond the 2n − 1 that n rows can fill; the judge explains a few too many

Parsed = TypeVar("Parsed", bound=BaseModel)

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 100


class BadReply(Exception):
    """No valid reply came: a crash, a time-out, or a line that breaks the protocol."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause  # the same words for every occurrence, so that they can be grouped


class Declined(Exception):
    """A valid reply whose status is not ok."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(f"{status}: {message[:2000]}" if message else status)
        self.status, self.message = status, message


def decode(line: bytes) -> Any:
    try:
        return json.loads(line, parse_constant=_refuse_constant)
    except RecursionError:
        raise BadReply("the reply is nested too deeply") from None
    except MemoryError:
        raise BadReply("the reply is too long", "its values do not fit in memory") from None
    except ValueError:
        cause = "the adapter printed a line that is not JSON (logs belong on stderr)"
        raise BadReply(cause, _short.repr(line.decode(errors="replace"))) from None


def read(kind: type[Parsed], reply: Any) -> Parsed:
    """An `ok` reply of this kind. Raises Declined for any other valid status."""
    if not isinstance(reply, Mapping) or "status" not in reply:
        cause = "the reply is not an object with a status (logs belong on stderr)"
        raise BadReply(cause, _short.repr(reply))
    if reply["status"] != "ok":
        refusal = _validate(Refusal, reply, "")
        raise Declined(refusal.status, refusal.message)
    return _validate(kind, reply, "")


def read_scores(reply: Any, row_count: int) -> Answer:
    """The reply to a predict request."""
    scores = read(PredictReply, reply)
    if scores.margins is None and scores.predictions is None:
        _malformed("it has neither predictions nor margins")
    return Answer(
        margins=_table(scores.margins, row_count, "margins"),
        predictions=_table(scores.predictions, row_count, "predictions"),
    )


def read_answer(reply: Any, job: Job) -> Answer:
    """The reply to a train request."""
    trained = read(TrainReply, reply)
    trees, base_score, tree_weights = _model(trained, job)
    if trees is None and trained.margins is None:
        _malformed("it has none of trees, dump, model and margins")
    if base_score is None and job.params.base_score is None:
        _malformed("base_score was to be estimated, and the reply does not give it")
    for index, tree in enumerate(trees or ()):
        _check_tree(tree, index, job)
    if trees is not None:
        _check_length(trained.samples, len(trees), "samples", "trees")
        _check_length(tree_weights, len(trees), "tree_weights", "trees")
    _check_length(trained.cuts, job.data.feature_count, "cuts", "features")
    _check_length(trained.dropped, job.rounds, "dropped", "rounds")
    return Answer(
        trees=trees,
        base_score=None if base_score is None else np.atleast_1d(float64(base_score)),
        margins=_table(trained.margins, len(job.probe), "margins"),
        predictions=_table(trained.predictions, len(job.probe), "predictions"),
        cuts=None if trained.cuts is None else [float64(cuts) for cuts in trained.cuts],
        samples=[_sample(sample, job) for sample in trained.samples or ()] or None,
        dropped=trained.dropped,
        rounded=trained.trees is None,
        tree_weights=None if tree_weights is None else float64(tree_weights),
    )


def _model(reply: TrainReply, job: Job) -> tuple[list[Node] | None, Any, Any]:
    """Trees, base score and tree weights, in whichever form they came."""
    trees = None
    base_score: Any = reply.base_score
    weights: Any = reply.tree_weights
    try:
        if reply.trees is not None:
            trees = [_tree(tree, index, job) for index, tree in enumerate(reply.trees)]
        elif reply.dump is not None:
            trees = read_dump(reply.dump)
        elif reply.model is not None:
            model = read_model(
                reply.model.encode() if isinstance(reply.model, str) else reply.model
            )
            base_score = model.base_score if base_score is None else base_score
            if weights is None and (model.tree_weights != 1).any():
                weights = model.tree_weights
            trees = model.trees
    except (InvalidInput, Unsupported) as error:
        _malformed(str(error))
    return trees, base_score, weights


def _tree(document: Any, index: int, job: Job) -> Node:
    root = Node()
    queue = [("", document, root)]
    for path, given, node in queue:
        _check_size(len(queue), len(path), index, job)
        where = f"{node_place(index, path)}: "
        fields = _validate(TreeNode, given, where)
        node.cover = None if fields.cover is None else float(fields.cover)
        if fields.left is None and fields.right is None and fields.leaf is not None:
            node.leaf = float(fields.leaf)
            continue
        node.split = _split(fields, where)
        node.gain = None if fields.gain is None else float(fields.gain)
        node.children = Node(), Node()
        queue += zip(
            (path + "L", path + "R"), (fields.left, fields.right), node.children, strict=True
        )
    return root


def _split(fields: TreeNode, where: str) -> Split:
    if fields.left is None or fields.right is None or fields.feature is None:
        _malformed(f"{where}a node needs a number under leaf, or feature, left and right")
    missing_left = None if fields.missing is None else fields.missing == "left"
    if fields.categories is not None:
        return Split(fields.feature, math.nan, missing_left, frozenset(fields.categories))
    if fields.threshold is None:
        _malformed(f"{where}a split needs a threshold or categories")
    return Split(fields.feature, float(fields.threshold), missing_left)


def _check_tree(tree: Node, index: int, job: Job) -> None:
    for count, (path, node) in enumerate(tree.walk(), 1):
        _check_size(count, len(path), index, job)
        if not node.split:
            continue
        where = f"{node_place(index, path)}: "
        if not 0 <= node.split.feature < job.data.feature_count:
            _malformed(f"{where}the job has no feature {node.split.feature}")
        if node.split.categories is None and math.isnan(node.split.threshold):
            _malformed(f"{where}the threshold is NaN")


def _check_size(nodes: int, depth: int, index: int, job: Job) -> None:
    if depth > MAX_DEPTH:
        raise BadReply("a tree is too deep", f"tree {index} has over {MAX_DEPTH} levels")
    if nodes > (limit := 2 * len(job.data) + SPARE_NODES):
        detail = f"tree {index} has over {limit} nodes for {len(job.data)} rows"
        raise BadReply("a tree is too large", detail)


def _sample(sample: TreeSample, job: Job) -> Sample:
    def indices(values: list[int], count: int) -> Indices:
        if values and max(values) >= count:
            _malformed(f"samples: there is no row or feature {max(values)}")
        return np.unique(np.array(values, dtype=np.intp))

    features = job.data.feature_count
    return Sample(
        None if sample.rows is None else indices(sample.rows, len(job.data)),
        None if sample.features is None else indices(sample.features, features),
        {path: indices(values, features) for path, values in sample.node_features.items()},
    )


def _table(values: list[Any] | None, row_count: int, name: str) -> Floats | None:
    if values is None:
        return None
    if len(values) != row_count:
        detail = f"{len(values)} {name} for {row_count} rows"
        raise BadReply("the reply has the wrong number of rows", detail)
    widths = {len(row) if isinstance(row, list) else 1 for row in values} or {1}
    if len(widths) > 1 or 0 in widths:
        _malformed(f"the rows of {name} are empty or differ in length")
    return float64(values).reshape(row_count, *widths)


def _check_length(values: Any, count: int, name: str, per: str) -> None:
    if values is not None and len(values) != count:
        _malformed(f"{name} has {len(values)} entries for {count} {per}")


def _validate(kind: type[Parsed], value: Any, where: str) -> Parsed:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        name = first["loc"][0] if first["loc"] else "it"
        if first["type"] == "missing":
            _malformed(f"{where}{name} is missing")
        expected = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        _malformed(f"{where}{name} holds {_short.repr(first['input'])}. {expected}")


def _malformed(detail: str) -> NoReturn:
    raise BadReply("the reply is malformed", detail)


def _refuse_constant(word: str) -> NoReturn:
    cause = "the reply holds NaN or Infinity, which JSON does not have"
    raise BadReply(cause, f'{word}; non-finite numbers are the strings "nan", "inf" and "-inf"')
