"""Fitting a case to what an implementation declares."""

from dataclasses import dataclass

import numpy as np

from conformance.capabilities import PARAMETERS, TREE_METHODS, Capabilities
from conformance.cases import Case, Expect
from conformance.findings import Unproved
from conformance.job import Answer, Job
from conformance.protocol import Message, sent_params
from conformance.rules import SHIPPED, level_of
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives import OBJECTIVES
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.trainer import Trainer


class Unfit(Exception):
    """The job cannot be sent, for this reason."""


@dataclass(frozen=True)
class Fitted:
    job: Job
    expect: Expect | None = None
    rules: tuple[str, ...] = ()  # those of the case that this job aims at
    refitted: bool = False
    unproved: tuple[Unproved, ...] = ()  # what was left out to make it fit


def is_shipped(case: Case) -> bool:
    return case.path.resolve().is_relative_to((SHIPPED / "cases").resolve())


def fit_case(case: Case, capabilities: Capabilities, release: Release) -> Fitted:
    """The case's own job if it can be sent; else, of a shipped case, the nearest one that can."""
    whole = case.job(release)
    job = capabilities.trim(whole)
    obstacle = capabilities.obstacle(job)
    if obstacle is None and len(job.probe) == len(whole.probe):
        return Fitted(job, case.expect, tuple(case.rules))
    shipped = is_shipped(case)
    if obstacle is None:
        rules = tuple(rule for rule in case.rules if "missing" not in rule)
        expect = case.expect and _without_missing(case.expect, whole)
        lost = Unproved("the expectation of some probe rows", "needs support for missing")
        return Fitted(
            job, expect, rules, unproved=() if shipped or expect == case.expect else (lost,)
        )
    if not shipped:
        raise Unfit(obstacle)
    try:
        job = capabilities.refit(job)
        Trainer.of(job.params, job.data, release)  # checks that they go together
    except (InvalidInput, Unsupported):
        raise Unfit(obstacle) from None
    if obstacle := capabilities.obstacle(job):
        raise Unfit(obstacle)
    return Fitted(job, rules=tuple(case.rules), refitted=True)


def invalid_request(case: Case, capabilities: Capabilities) -> Message:
    """The request of a case that must be rejected, if all that it sets was declared."""
    raw = case.raw_job()
    given = raw["params"]
    sets_method = "tree_method" in case.params
    if not sets_method and given["tree_method"] not in capabilities.tree_methods:
        given["tree_method"] = capabilities.plainest_method
    if given["base_score"] is None and "intercept" not in capabilities.supports:
        given["base_score"] = 0.5  # within the range of every objective
    words = {
        "validation": True,
        "weights": raw["weights"] is not None,
        "missing": any(None in row for row in raw["rows"]),
        "intercept": isinstance(given["base_score"], list),
        "base_margin": "base_margin" in raw,
        "categorical": "categorical" in raw,
        "multi_target": np.ndim(raw["labels"]) > 1 and given["objective"] != "survival:aft",
    }
    for word in words:
        if words[word] and word not in capabilities.supports:
            raise Unfit(f"needs support for {word}")
    if given["objective"] in OBJECTIVES and given["objective"] not in capabilities.objectives:
        raise Unfit(f"needs objective {given['objective']}")
    method = given["tree_method"]
    if method in TREE_METHODS and method not in capabilities.tree_methods:
        raise Unfit(f"needs tree_method {method}")
    used = capabilities.params_for(given)
    for name in PARAMETERS:
        if name in given and used[name] != given[name]:
            raise Unfit(f"needs parameter {name}")
    defaults = vars(Params.parse({"objective": given["objective"]}, capabilities.release))
    return {"op": "train", **raw, "params": sent_params(defaults | given, capabilities)}


def visible(rules: tuple[str, ...], answer: Answer) -> tuple[str, ...]:
    """The rules that an answer of this form could have been seen to break."""
    nodes = [node for tree in answer.trees or () for _, node in tree.walk()]
    splits = [node.split for node in nodes if node.split]
    scored = answer.margins is not None or answer.predictions is not None
    directed = all(split.missing_left is not None for split in splits)
    hidden = {
        "split.gain": all(node.gain is None for node in nodes),
        "node.cover": all(node.cover is None for node in nodes),
        "missing.default": not directed,
        "predict.link": answer.predictions is None,
    }
    return tuple(
        rule
        for rule in rules
        if not hidden.get(rule)
        and (scored or not rule.startswith("predict."))
        and (answer.trees is not None or level_of(rule) == "equivalent")
    )


def _without_missing(expect: Expect, job: Job) -> Expect:
    """The expectation for the probe rows that have no missing value."""
    kept = np.flatnonzero(~np.isnan(job.probe).any(axis=1))
    tables = {"margins": expect.margins, "predictions": expect.predictions}
    update = {key: [rows[row] for row in kept] or None for key, rows in tables.items() if rows}
    return expect.model_copy(update=update)
