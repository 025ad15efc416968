"""Put what official xgboost answers into a case's `expect`, and change nothing else."""

import re
from pathlib import Path
from typing import Any

import yaml

from conformance.capabilities import EVERY_PARAMETER
from conformance.cases.case import Case
from conformance.cases.expect import Expect
from conformance.cases.load import parse_case
from conformance.cases.write import block, short_decimal
from conformance.document import read_text
from conformance.dump import read_dump
from conformance.files import write_atomically
from conformance.implementations.official import Official
from conformance.protocol import Message, train_request
from conformance.spelling import as_dumped
from refimpl.errors import InvalidInput
from refimpl.releases import find_release
from refimpl.tree import Node

MAX_NODES = 200  # of all trees together; the margins stand for a larger model
MAX_LEVELS = 30


def record_case(path: Path, force: bool = False) -> bool:
    """Returns whether the file changed."""
    text = read_text(path)
    # The old expectation may no longer fit an edited job, which is why one records again.
    case = parse_case(text, path, check_expect=False)
    official = Official()
    version = official.hello()["version"]
    _check_recordable(case, version, force)

    job = case.job(find_release(version))
    reply = official.train(train_request(job, EVERY_PARAMETER))
    if reply["status"] != "ok":
        raise InvalidInput(f"{path}: xgboost {version} refuses this job: {reply['message']}")
    expect = {"source": f"xgboost {version}", **_expectation(case, reply)}

    recorded = _with_expect(text, expect, path)
    parse_case(recorded, path)  # never leave a file that does not load
    if recorded != text:
        write_atomically(path, recorded)
    return recorded != text


def _check_recordable(case: Case, version: str, force: bool) -> None:
    expect = case.expect or Expect()
    from_xgboost = re.fullmatch(r"xgboost \d\S*", expect.source or "")
    if case.rejected:
        cause = "it expects its job to be rejected, so there is nothing to record"
    elif not case.applies_to(find_release(version)):
        cause = f"its `releases` leave out the installed xgboost {version}"
    elif case.defect and not force:
        cause = "it shows a defect, so xgboost's answer may be wrong; --force records it anyway"
    elif expect.model_fields_set and not from_xgboost and not force:
        source = f"{expect.source!r:.80}" if expect.source else "an unnamed source"
        cause = f"its expectation comes from {source}, not xgboost; --force overwrites it"
    else:
        return
    raise InvalidInput(f"{case.path}: not recorded: {cause}")


def _expectation(case: Case, reply: Message) -> dict[str, Any]:
    trees = read_dump(reply["dump"])
    paths = [path for tree in trees for path, _ in tree.walk()]
    small = len(paths) <= MAX_NODES and max(map(len, paths)) <= MAX_LEVELS
    if not small and not case.probe:
        raise InvalidInput(
            f"{case.path}: not recorded: the trees are too large to list; "
            "add `probe` rows, and their margins will be recorded"
        )
    margins, predictions = reply.get("margins"), reply.get("predictions")
    names = case.train.feature_names
    return {
        "base_score": _digits(reply["base_score"])
        if case.job().params.base_score is None
        else None,
        "trees": [_node(tree, names) for tree in trees] if small else None,
        "margins": _digits(margins),
        "predictions": None if predictions == margins else _digits(predictions),
    }


def _node(node: Node, names: list[str] | None) -> dict[str, Any]:
    if node.split is None:
        return {"leaf": _digits(node.leaf), "cover": _digits(node.cover)}
    split = node.split
    return {
        "feature": names[split.feature] if names else split.feature,
        "threshold": short_decimal(split.threshold) if split.categories is None else None,
        "categories": None if split.categories is None else sorted(split.categories),
        "missing": "left" if split.missing_left else "right",
        "gain": _digits(node.gain),
        "cover": _digits(node.cover),
        "left": _node(node.children[0], names),
        "right": _node(node.children[1], names),
    }


def _digits(value: Any) -> Any:
    if isinstance(value, list):
        return [_digits(each) for each in value]
    return None if value is None else as_dumped(float(value)) + 0.0


def _with_expect(text: str, expect: dict[str, Any], path: Path) -> str:
    body = text.removeprefix("\ufeff")  # libyaml does not count a byte-order mark
    root: Any = yaml.compose(body, yaml.CBaseLoader)
    if root.flow_style:
        raise InvalidInput(f"{path}: not recorded: write the keys one to a line, not between {{ }}")
    indent = " " * root.value[0][0].start_mark.column
    newline = "\r\n" if "\r\n" in body else "\n"
    lines = block({"expect": expect}, indent).splitlines()

    starts = [key.start_mark.index for key, _ in root.value] + [root.end_mark.index]
    keys = [key.value for key, _ in root.value]
    if "expect" in keys:
        start, limit = starts[keys.index("expect")], starts[keys.index("expect") + 1]
        end, comments = _extent(body, start, limit)
        lines[1:1] = [f"{indent}  {comment}" for comment in comments]
        middle = newline.join(lines).lstrip()
    else:
        start = end = starts[-1]
        middle = newline.join(lines) + newline
        middle = middle if body[:start].endswith("\n") else newline + middle
    return text.removesuffix(body) + body[:start] + middle + body[end:]


def _extent(text: str, start: int, limit: int) -> tuple[int, list[str]]:
    """Where the last token between `start` and `limit` ends, and the comments before that."""
    end, comments = start, []
    token: Any
    for token in yaml.scan(text, yaml.CBaseLoader):
        first, last = token.start_mark.index, token.end_mark.index
        if start <= first < last <= limit:
            comments += re.findall(r"#[^\r\n]*", text[end:first])
            end = last
    return len(text[:end].rstrip()), comments
