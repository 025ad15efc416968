"""A trainer that caps a size, or holds it in too few bits, fails the case of that size.

Each hides its fault as well as it can: it reports no gains or covers, and pads what it leaves out.
"""

import numpy as np
import pytest

from conformance.cases import find_cases, load_case
from conformance.implementations.connection import Connection, Target
from conformance.implementations.reference import Reference
from conformance.report.outcome import Criteria
from conformance.rules import SIZE_CASES
from conformance.runner.trials import Trials
from tests.faults.fault import Fault, Faulty, changed_nodes, changed_params, unchanged
from tests.faults.port import Port

BYTE, WORD = 2**8, 2**16


def capped(name, most):
    return changed_params(lambda params: {name: min(params[name], most)})


def first_rows(count):
    def change(request):
        cut = {key: request[key][:count] for key in ("rows", "labels")}
        ends = np.minimum(np.cumsum([0, *request.get("groups", [])]), count)
        groups = [size for size in np.diff(ends).tolist() if size]
        return request | cut | {"groups": groups or None}

    return change


def wrapped_rows(key, width):
    return lambda request: request | {key: np.resize(request[key][:width], np.shape(request[key]))}


def first_features(count):
    return lambda request: (
        request | {key: [row[:count] for row in request[key]] for key in ("rows", "probe")}
    )


def changed_values(change, *keys):
    return lambda request: request | {key: change(np.array(request[key])) for key in keys}


def changed_codes(change):
    return changed_values(change, "rows", "probe")


def changed_field(key, change):
    def edit(node, _):
        if key in node:
            node[key] = change(node[key])

    return changed_nodes(edit)


def empty_trees(reply, request):
    due = request["rounds"] * request["params"]["num_parallel_tree"]
    return reply | {"trees": reply["trees"] + [{"leaf": 0.0}] * (due - len(reply["trees"]))}


def first_outputs(count):
    def change(reply, _):
        margins = np.array(reply["margins"])
        margins[:, count:] = 0
        trees = reply["trees"][:count] + [{"leaf": 0.0}] * len(reply["trees"][count:])
        return {"status": "ok", "trees": trees, "margins": margins.tolist()}

    return change


class CountsRowsInAWord(Port):
    def train(self, request):
        reply = super().train(request)
        for side in ("left", "right"):
            leaf = reply["trees"][0][side]
            leaf["leaf"] *= leaf["cover"] / (leaf["cover"] % WORD)
        return {"status": "ok", "trees": reply["trees"]}


def plant(case, name, request=unchanged, reply=unchanged, adapter=None):
    def bare(answer, asked):
        for key in ("gain", "cover"):
            changed_field(key, lambda _: None)(answer, asked)
        return reply(answer, asked)

    fault = Fault(name, "", None, request=request, reply=bare, adapter=adapter)
    return pytest.param(case, fault, id=name)


# fmt: off
CAPS = [
    plant("rows-70000", "rows capped at 16 bits", first_rows(WORD)),
    plant("rows-70000", "row indices in 16 bits", wrapped_rows("rows", WORD)),
    plant("rows-70000", "probe indices in 16 bits", wrapped_rows("probe", WORD)),
    plant("rows-70000", "row counts in 16 bits", adapter=CountsRowsInAWord),
    plant("features-70000", "features capped at 16 bits", first_features(WORD)),
    plant("features-70000", "feature indices in 16 bits",
          reply=changed_field("feature", lambda index: index % WORD)),
    plant("bins-600", "bins capped at 8 bits", capped("max_bin", BYTE)),
    plant("bins-600", "bins capped at 512", capped("max_bin", 512)),
    plant("bins-600-approx", "approx's bins capped at 512", capped("max_bin", 512)),
    plant("bins-70000", "bins capped at 16 bits", capped("max_bin", WORD)),
    plant("bins-70000", "bin indices in 16 bits", changed_values(lambda v: v % WORD, "rows")),
    plant("rounds-300", "rounds capped at 8 bits", lambda r: r | {"rounds": BYTE}, empty_trees),
    plant("rounds-1100", "rounds capped at 1024", lambda r: r | {"rounds": 1024}, empty_trees),
    plant("parallel-trees-300", "parallel trees capped at 8 bits",
          capped("num_parallel_tree", BYTE), empty_trees),
    plant("classes-300", "labels in 8 bits", changed_values(lambda v: v % BYTE, "labels")),
    plant("classes-300", "classes capped at 8 bits", reply=first_outputs(BYTE)),
    plant("classes-1100", "classes capped at 1024", reply=first_outputs(1024)),
    plant("targets-300", "targets capped at 8 bits", reply=first_outputs(BYTE)),
    plant("levels-300", "depth capped at 8 bits", capped("max_depth", BYTE)),
    plant("leaves-300", "max_leaves capped at 8 bits", capped("max_leaves", BYTE)),
    plant("leaves-1100", "max_leaves capped at 1024", capped("max_leaves", 1024)),
    plant("categories-300-one-hot", "codes in 8 bits", changed_codes(lambda v: v % BYTE)),
    plant("categories-300-one-hot", "max_cat_to_onehot capped at 8 bits",
          capped("max_cat_to_onehot", BYTE)),
    plant("categories-600", "max_cat_threshold capped at 8 bits",
          capped("max_cat_threshold", BYTE)),
    plant("categories-600", "sets capped at 8 bits",
          reply=changed_field("categories", lambda codes: codes[:BYTE])),
    plant("categories-70000", "codes in 16 bits", changed_codes(lambda v: v % WORD)),
    plant("categories-70000", "codes capped at 16 bits",
          changed_codes(lambda v: np.minimum(v, WORD))),
    plant("categories-70000", "sets capped at 16 bits",
          reply=changed_field("categories", lambda codes: codes[:WORD])),
    plant("groups-5000", "groups capped at 4096", first_rows(2 * 4096)),
    plant("group-size-600", "groups of at most 256 rows", first_rows(BYTE)),
    plant("group-size-600", "leading rows capped at 8 bits",
          capped("lambdarank_num_pair_per_sample", BYTE)),
    plant("group-size-70000", "groups of at most 65536 rows", first_rows(WORD)),
]
# fmt: on
CASES = {path.stem: path for path in find_cases([SIZE_CASES])}


def outcome_of(adapter, name):
    with Connection(Target(adapter)) as connection:
        return Trials(connection).case(load_case(CASES[name]), explain=lambda _: False)


@pytest.mark.parametrize(("name", "fault"), CAPS)
def test_a_cap_fails_the_case_of_its_size(name, fault):
    failures = Criteria().failures(outcome_of(Faulty(fault), name))
    rules = {each.rule for each in failures if not each.excused}
    assert rules and not any(rule.startswith("protocol.") for rule in rules)


def test_every_case_has_a_cap():
    assert {each.values[0] for each in CAPS} == set(CASES)


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("adapter", ["xgboost", "reference"])
def test_a_right_trainer_is_proved_right(adapter, name):
    outcome = outcome_of(adapter, name)
    judgement = outcome.judgement
    assert judgement.nodes and not (outcome.unjudged or outcome.refitted)
    assert (judgement.findings, judgement.unproved, judgement.ties) == ([], [], set())


@pytest.mark.parametrize(
    ("name", "declared"),
    [
        ("bins-70000", {"tree_methods": ["exact"]}),
        ("group-size-70000", {"params": [], "fixed": {"lambdarank_num_pair_per_sample": 10**6}}),
    ],
)
def test_no_case_is_refitted_into_billions_of_comparisons(name, declared):
    class Narrow(Reference):
        def hello(self):
            return super().hello() | declared

    assert outcome_of(Narrow(), name).unjudged == "unsupported"
