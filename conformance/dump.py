"""Trees from `Booster.get_dump(dump_format="json")`.

A dump loses the thresholds of two feature types, which pandas assigns to integer and boolean
columns. Those of `int` are rounded up, which still parts whole numbers correctly. Those of `i`
are left out, and are restored as they are for a column of 0 and 1 without missing values.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from conformance.spelling import NOT_FINITE
from refimpl.errors import InvalidInput
from refimpl.formats.decode import read_decimal, read_floats, without_repeats
from refimpl.tree import Node, Split

Record = dict[str, Any]

MAX_DEPTH = 10_000  # nodes are named by their paths, whose total length grows with its square

_NUMBER_KEYS = ("leaf", "split_condition", "gain", "cover")
# Inside a feature name the quotes would be escaped, so only a real key can match.
# On Windows a NaN may be written nan(ind).
_BARE_NOT_FINITE = re.compile(
    r'((?<!\\)"(?:leaf|split_condition|gain|cover)":\s*)(-?)(inf|nan)\b(?:\(\w+\))?'
)
_OVERFLOWED_INTEGER = -(2**31)


def read_dump(
    dump: Sequence[str | Record] | str, feature_names: Sequence[str] | None = None
) -> list[Node]:
    """Read a list of trees, as text or parsed, or the text of a file from `dump_model`.

    Features are looked up in `feature_names`; without them they are called f0, f1, ...
    """
    entries = _parse(dump) if isinstance(dump, str) else dump
    if not isinstance(entries, list | tuple):
        raise InvalidInput("a dump must be a JSON list of trees", "dump")
    features = {name: index for index, name in enumerate(feature_names or ())}
    trees = []
    for index, entry in enumerate(entries):
        try:
            trees.append(_tree(_parse(entry) if isinstance(entry, str) else entry, features))
        except InvalidInput as error:
            raise InvalidInput(f"tree {index} of the dump: {error}", "dump") from None
    return trees


def _parse(text: str) -> Any:
    if "inf" in text or "nan" in text:
        text = _BARE_NOT_FINITE.sub(
            lambda found: found[1] + (f"{found[2]}Infinity" if found[3] == "inf" else "NaN"), text
        )
    try:
        try:
            return _loads(text)
        except RecursionError:
            return _parse_deep(text)
    except RecursionError:
        raise InvalidInput("the JSON is nested too deeply", "dump") from None
    except json.JSONDecodeError as error:
        raise InvalidInput(f'not JSON ({error}); dump with dump_format="json"', "dump") from None


def _loads(text: str) -> Any:
    # Read as a float, -0 keeps its sign.
    return json.loads(
        text, parse_int=float, parse_float=read_decimal, object_pairs_hook=without_repeats
    )


def _parse_deep(text: str) -> Any:
    """Python's parser recurses, so list the nodes of xgboost's layout flat and nest them after."""
    flat = re.sub(r"\n *\]\}", "", text.replace(', "children": [', ', "children": []}, ')).strip()
    whole_file = flat.startswith("[")
    roots: list[Any] = []
    unfilled: list[list[Any]] = []
    for record in _loads(flat if whole_file else f"[{flat}]"):
        (unfilled[-1] if unfilled else roots).append(record)
        if unfilled and len(unfilled[-1]) == 2:
            unfilled.pop()
        if isinstance(record, dict) and record.get("children") == []:
            unfilled.append(record["children"])
    return roots if whole_file else roots[0]


def _tree(root: Any, features: Mapping[str, int]) -> Node:
    records, depths = [root], [0]
    seen = set()
    for record, depth in zip(records, depths, strict=True):
        if depth > MAX_DEPTH:
            raise InvalidInput(f"it is deeper than the limit of {MAX_DEPTH:,}")
        if not isinstance(record, dict):
            raise InvalidInput("a node must be a JSON object")
        node_id = _whole(record.get("nodeid"), "nodeid")
        if node_id in seen:
            raise InvalidInput(f"node {node_id} occurs twice")
        seen.add(node_id)
        if "leaf" not in record:
            children = record.get("children")
            if not isinstance(children, list) or len(children) != 2:
                raise InvalidInput(f"node {node_id} needs a leaf or two children")
            records += children
            depths += [depth + 1] * 2
        elif record.keys() & {"children", "yes", "no"}:
            raise InvalidInput(f"node {node_id} has both a leaf and children")
    if root["nodeid"]:  # a reader that goes by ids starts at node 0
        raise InvalidInput(f"its root is node {root['nodeid']:.0f}, not node 0")

    numbers = read_floats([each for record in records for each in _numbers(record)])
    by_record = numbers.reshape(len(records), -1).tolist()
    nodes: dict[int, Node] = {}
    for record, (leaf, threshold, gain, cover) in zip(records[::-1], by_record[::-1], strict=True):
        node_id = int(record["nodeid"])
        node = nodes[node_id] = Node(leaf, cover=cover if "cover" in record else None, id=node_id)
        if "leaf" not in record:
            try:
                node.split, left, right = _split(record, threshold, features)
            except InvalidInput as error:
                raise InvalidInput(f"node {node_id}: {error}") from None
            node.children = (nodes[left], nodes[right])
            node.gain = gain if "gain" in record else None
    return nodes[0]


def _numbers(record: Record) -> list[float]:
    """The values of _NUMBER_KEYS, with NaN for those that are absent."""
    numbers = []
    for key in _NUMBER_KEYS:
        value = record.get(key, "nan")
        if type(value) is not float:
            if isinstance(value, list) and key == "leaf":
                raise InvalidInput("vector leaves are not supported")
            if isinstance(value, list) and key == "split_condition":
                value = "nan"  # categories
            if value not in NOT_FINITE and not (type(value) is int and abs(value) < 1e300):
                raise InvalidInput(f"node {record['nodeid']:.0f}: {key} must be a number")
        numbers.append(float(value))
    return numbers


def _split(record: Record, threshold: float, features: Mapping[str, int]) -> tuple[Split, int, int]:
    """A node's split, and the ids of its left and right child."""
    feature = _feature(record.get("split"), features)
    first, second = (int(child["nodeid"]) for child in record["children"])
    yes, no = _whole(record.get("yes"), "yes"), _whole(record.get("no"), "no")
    if {yes, no} != {first, second}:
        raise InvalidInput("yes and no must be the ids of its two children")

    if "split_condition" not in record and "missing" not in record:
        # An indicator, whose `no` is the default child: left under exact, right under hist.
        missing_left = no == first
        return Split(feature, 0.5 if missing_left else 1.0, missing_left), first, second

    missing = _whole(record.get("missing"), "missing")
    if missing not in (yes, no):
        raise InvalidInput("missing must be the id of one of its children")
    condition = record.get("split_condition")
    if isinstance(condition, list):
        categories = frozenset(_whole(code, "a category") for code in condition)
        return Split(feature, missing_left=missing == no, categories=categories), no, yes
    if condition is None:
        raise InvalidInput("split_condition is missing")
    if condition == _OVERFLOWED_INTEGER:  # as a float it is printed -2.14748365e+09
        raise InvalidInput(
            "the threshold of an integer feature may have overflowed, as it does up to xgboost "
            "3.4; use the saved model"
        )
    return Split(feature, threshold, missing == yes), yes, no


def _feature(name: Any, features: Mapping[str, int]) -> int:
    if not isinstance(name, str):
        return _whole(name, "split")
    if name in features:
        return features[name]
    if re.fullmatch(r"f?[0-9]{1,9}", name):
        return int(name.removeprefix("f"))
    hint = "is not one of the features" if features else "has no index: feature names are needed"
    raise InvalidInput(f"{name!r:.80} {hint}")


def _whole(value: Any, what: str) -> int:
    if type(value) not in (int, float) or not 0 <= value < 2**31 or value != int(value):
        raise InvalidInput(f"{what} must be a whole number, 0 or more")
    return int(value)
