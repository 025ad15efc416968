"""Jobs and answers as the YAML of a case, laid out for people."""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from conformance.document import plain_scalar
from conformance.job import Job
from conformance.spelling import flat_if_single
from refimpl.params import Params
from refimpl.releases import RELEASES

WIDTH = 100


def case_text(
    job: Job,
    title: str = "",
    rules: Iterable[str] = (),
    feature_names: Sequence[str] | None = None,
    releases: Iterable[str] = (),
) -> str:
    """A case without `expect` that gives exactly this job again."""
    data = job.data
    train = {
        "feature_names": feature_names and list(feature_names),
        "categorical": sorted(data.categorical) or None,
        "rows": short_decimals(data.rows),
        "labels": short_decimals(flat_if_single(data.labels)),
        "weights": None if data.weights is None else short_decimals(data.weights),
        "base_margin": None
        if data.base_margin is None
        else short_decimals(flat_if_single(data.base_margin)),
        "groups": None if data.groups is None else data.groups.tolist(),
    }
    return block(
        {
            "title": title or None,
            "rules": list(rules) or None,
            "releases": list(releases) or None,
            "params": _changed(job),
            "rounds": job.rounds,
            "train": {key: value for key, value in train.items() if value is not None},
            "probe": short_decimals(job.probe) or None,
        }
    )


def _changed(job: Job) -> dict[str, Any]:
    """The objective, the method, and whatever differs from its default in any release."""
    params = job.params
    defaults = [Params.parse({"objective": params.objective}, each) for each in RELEASES.values()]
    changed = {
        name: value
        for name, value in asdict(params).items()
        if name in ("objective", "tree_method")
        or any(value != getattr(each, name) for each in defaults)
    }
    if not job.data.categorical:
        del changed["max_cat_to_onehot"]
    if params.base_score is not None and len(params.base_score) == 1:
        changed["base_score"] = params.base_score[0]
    return {name: short_decimals(value) for name, value in changed.items()}


def short_decimals(value: Any) -> Any:
    """Lists of short decimals for float32 numbers, with None for NaN."""
    if isinstance(value, np.ndarray):
        return short_decimals(value.tolist())
    if isinstance(value, list | tuple):
        return [short_decimals(each) for each in value]
    if isinstance(value, float):
        return None if math.isnan(value) else short_decimal(value)
    return value


def short_decimal(number: float) -> float:
    """A float32 in few digits, unless those would miss it when parsed through a float64."""
    short = float(str(np.float32(number)))
    return short if np.float32(short) == np.float32(number) else float(number)


def block(mapping: Mapping[str, Any], indent: str = "") -> str:
    """A line for each key that has a value, or more where one line would be too long."""
    return "".join(
        _entry(f"{indent}{key}:", value, indent + "  ", spread=key in ("train", "expect"))
        for key, value in mapping.items()
        if value is not None
    )


def _entry(head: str, value: Any, indent: str, spread: bool = False) -> str:
    line = f"{head} {_flow(value)}"
    if not isinstance(value, dict | list) or (len(line) <= WIDTH and not spread):
        return line + "\n"
    if isinstance(value, dict):
        lines = block(value, indent)
        return f"{head} {lines.lstrip()}" if head.endswith("-") else f"{head}\n{lines}"
    if any(isinstance(each, dict | list) for each in value):
        return f"{head}\n" + "".join(_entry(f"{indent}-", each, indent + "  ") for each in value)
    rows = [f"{head} ["]
    for item in map(_flow, value):
        if len(rows[-1]) + len(item) + 1 > WIDTH:
            rows[-1:] = [rows[-1].rstrip(), indent]
        rows[-1] += f"{item}, "
    return "\n".join(rows).removesuffix(", ") + "]\n"


def _flow(value: Any) -> str:
    if isinstance(value, float):
        return "-0.0" if repr(value) == "-0.0" else repr(value).removesuffix(".0")
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, dict):
        pairs = (f"{key}: {_flow(each)}" for key, each in value.items() if each is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, str):
        if re.fullmatch(r"\w+([ .:/-]\w+)*", value) and plain_scalar(value) == value:
            return value
        escaped = (
            each if each.isprintable() else f"\\U{ord(each):08x}"
            for each in json.dumps(value, ensure_ascii=False)
        )
        return "".join(escaped)
    return json.dumps(value)
