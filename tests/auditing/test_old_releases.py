"""Models of xgboost 1.7 and older. The reference trains them, so any xgboost may be installed."""

import json
from itertools import count

import numpy as np
import pytest

import conformance
import refimpl
from conformance.implementations.reference import Reference
from refimpl.formats.write import model_document
from refimpl.params import Params
from refimpl.releases import RELEASES
from tests.guides import ROOT

ROWS = np.random.default_rng(0).normal(size=(40, 3))
LABELS = (ROWS[:, 0] + ROWS[:, 1] ** 2 > 1).astype(float)


def saved_as(version, params, **more):
    """As a file whose `version` is this one."""
    model = refimpl.train(params, ROWS, LABELS, 2, **more)
    document = model_document(model) | {"version": version}
    return json.dumps(document)


def test_a_model_of_1_7_is_judged_by_its_default_method():
    assert conformance.audit(saved_as([1, 7, 6], {}, release="1.7"), ROWS, LABELS, {}).passed
    by_hist = saved_as([1, 7, 6], {"tree_method": "hist"}, release="1.7")
    assert not conformance.audit(by_hist, ROWS, LABELS, {}).passed
    assert conformance.audit(by_hist, ROWS, LABELS, {"tree_method": "hist"}).passed


def test_the_default_method_of_1_7_depends_on_the_number_of_rows():
    methods = [Params.parse({}, RELEASES["1.7"], rows).tree_method for rows in (2**22 - 1, 2**22)]
    assert methods == ["exact", "approx"]


def test_ranking_of_1_7_is_not_judged():
    saved = saved_as([1, 7, 6], {"objective": "rank:pairwise"}, release="2.0")
    with pytest.raises(refimpl.Unsupported, match="random pairs"):
        conformance.audit(saved, ROWS, LABELS, {})


def test_ranking_is_not_checked_even_if_an_adapter_for_1_7_declares_it(tmp_path):
    class Ranker(Reference):
        def hello(self):
            return super().hello() | {"objectives": ["reg:squarederror", "rank:pairwise"]}

    case = ROOT / "cases/objective/pairwise-within-groups.yaml"
    assert conformance.check(Ranker("1.7"), [case]).verdict == "undecided"


def test_an_older_model_is_scored_and_its_audit_says_what_can_be_done(tmp_path):
    path = tmp_path / "model.json"
    path.write_text(saved_as([1, 6, 2], {}, release="1.7"))
    expected = refimpl.train({}, ROWS, LABELS, 2, release="1.7").predict(ROWS)
    assert refimpl.load_model(path).predict(ROWS).tolist() == expected.tolist()
    with pytest.raises(refimpl.Unsupported, match=r"1\.6\.2 saved this model.*--release 1\.7"):
        conformance.audit(path, ROWS, LABELS, {})
    assert conformance.audit(path, ROWS, LABELS, {}, release="1.7").passed


IDS = count(1)
COUNTS = {"objective": "count:poisson", "max_depth": 2}


def test_a_model_that_a_later_release_saved_again_is_partial():
    model = json.loads(saved_as([3, 5, 0], COUNTS, release="3.4"))
    del model["learner"]["objective"]["poisson_regression_param"]
    report = conformance.audit(json.dumps(model), ROWS, LABELS, COUNTS)
    assert (report.verdict, report.subject.release) == ("partial", "3.4")
    assert conformance.audit(json.dumps(model), ROWS, LABELS, COUNTS, release="3.4").passed


def dumped(node):
    if not node.split:
        return {"nodeid": next(IDS), "leaf": node.leaf, "cover": node.cover}
    left, right = map(dumped, node.children)
    sides = {"yes": left["nodeid"], "no": right["nodeid"], "missing": right["nodeid"]}
    split = {"split": f"f{node.split.feature}", "split_condition": node.split.threshold}
    return {"nodeid": next(IDS), **split, **sides, "cover": node.cover, "children": [left, right]}


@pytest.mark.parametrize(("release", "verdict"), [("3.4", "pass"), ("2.1", "partial")])
def test_a_dump_passes_unasked_only_as_a_recent_release(release, verdict):
    trees = refimpl.train(COUNTS, ROWS, LABELS, 2, release=release).trees
    dump = [json.dumps(dumped(tree) | {"nodeid": 0}) for tree in trees]
    report = conformance.audit(dump, ROWS, LABELS, COUNTS)
    assert (report.verdict, report.subject.release) == (verdict, release)
    assert conformance.audit(dump, ROWS, LABELS, COUNTS, release=release).passed
