"""Wrong runtimes are caught and their causes named; right ones are left alone."""

import json
import re
from itertools import islice

import numpy as np
import pytest

import refimpl
from conformance.implementations.adapters import runtimes
from conformance.implementations.registry import find_adapter
from conformance.runtimes import check_model, model_case, probes
from conformance.runtimes.generate import check_generated
from refimpl.errors import InvalidInput, Unsupported
from refimpl.formats import load_model
from refimpl.tree import Node, Split
from tests.runtimes.faults import FAULTS
from tests.runtimes.support import INSTALLED, asking, cases, findings_by_case, table

PLANTED = {fault.name: fault.runtime for fault in FAULTS}
REFERENCE = asking(find_adapter("reference"))


def causes(runtime, name):
    return {each.rule: each.cause for each in check_model(cases()[name], asking(runtime)).findings}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_planted_fault_is_caught_and_named(fault):
    chosen = [case for case in cases().values() if fault.rule in case.rules]
    results = (found for _, found in findings_by_case(fault.runtime(), chosen))
    caught = list(islice(filter(None, results), 3))
    assert caught, "the fault survived"
    for (finding,) in caught:
        assert finding.rule == fault.rule
        assert re.search(fault.cause, finding.cause)


def test_several_faults_in_one_runtime_are_each_named():
    bases = tuple(PLANTED[name] for name in ("all-in-float64", "no-link", "no-intercept"))
    named = causes(type("Several", bases, {})(), "count-poisson-3.4")
    assert set(named) == {"runtime.float32", "runtime.link", "runtime.intercept"}


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda predictions, margins: (predictions, margins * (1 + 1e-5)), "runtime.sum"),
        (lambda predictions, margins: (predictions * (1 + 1e-4), margins), "runtime.link"),
        (lambda predictions, _: (predictions * np.nan, None), "runtime.sum"),
        (lambda predictions, _: (predictions[:, :1], None), "runtime.output"),
        (lambda predictions, _: (predictions[:1], None), "runtime.output"),
        (lambda *_: (None, None), "runtime.output"),
    ],
)
def test_an_unknown_fault_fails_without_a_cause(spoil, rule):
    judgement = check_model(cases()["multi-softprob-3.4"], lambda *ask: spoil(*REFERENCE(*ask)))
    assert [(each.rule, each.cause) for each in judgement.findings] == [(rule, None)]


def test_margins_alone_leave_the_link_unchecked():
    judgement = check_model(cases()["reg-gamma-3.4"], lambda *ask: (None, REFERENCE(*ask)[1]))
    assert not judgement.findings
    assert "runtime.intercept" in judgement.checked
    assert "runtime.link" not in judgement.checked


def test_stopping_at_the_best_iteration_is_allowed_and_noted():
    def predict(path, rows):
        model = load_model(path)
        best = int(model.attributes["best_iteration"])
        return table(model.predict(rows, iteration_range=(0, best + 1))), None

    judgement = check_model(cases()["early-stopping-3.4"], predict)
    assert not judgement.findings
    assert "best_iteration" in judgement.notes[0]


def test_a_runtime_gets_json_under_a_name_that_tells_nothing():
    def predict(path, rows):
        assert "ubjson" not in str(path)
        assert json.loads(path.read_bytes())["version"] == [3, 4, 1]
        raise Unsupported

    with pytest.raises(Unsupported):
        check_model(cases()["ubjson-3.4"], predict)


def test_a_large_model_says_what_was_not_probed(monkeypatch):
    monkeypatch.setattr(probes, "MAX_ROWS", 50)
    case = model_case(cases()["lossguide-3.4"].path)
    assert len(case.rows) <= 50
    assert "splits were not probed" in check_model(case, REFERENCE).unproved[0].why


def test_an_unreachable_split_gets_no_rows_and_a_nan_leaf_is_refused(tmp_path):
    def over(threshold, left):
        return Node(split=Split(0, threshold, False), children=(left, Node(leaf=2)))

    model = load_model(cases()["lone-leaves-3.4"].path)
    model.trees[0] = over(-np.inf, over(7, Node(leaf=1)))
    assert 7 not in probes.probe_rows(model)[0][:, 0]
    model.trees[0] = Node(leaf=np.nan)
    model.save(tmp_path / "model.json")
    with pytest.raises(InvalidInput, match="not finite"):
        model_case(tmp_path / "model.json")


def test_generated_models_pass_on_xgboost(tmp_path):
    def predict(path, rows):
        if load_model(path).version[:2] > INSTALLED:
            raise Unsupported
        return asking(find_adapter("xgboost"))(path, rows)

    results = list(check_generated(predict, 40, 0, tmp_path))
    judged = [judgement for _, judgement in results if judgement]
    assert len(results) == 40
    assert judged
    assert not any(judgement.findings for judgement in judged)
    assert not list(tmp_path.iterdir())


def test_a_generated_failure_is_shrunk_and_saved(tmp_path):
    predict = asking(PLANTED["less-or-equal"]())
    *_, (case, judgement) = check_generated(predict, 50, 0, tmp_path)
    assert [finding.rule for finding in judgement.findings] == ["runtime.strictly-less"]
    assert sum(bool(node.split) for tree in case.model.trees for _, node in tree.walk()) == 1
    assert list(tmp_path.iterdir()) == [case.path]
    assert check_model(model_case(case.path), predict).findings


def test_an_error_ends_generation_at_once(tmp_path):
    calls = []

    def predict(path, rows):
        calls.append(path)
        raise TimeoutError

    with pytest.raises(TimeoutError):
        list(check_generated(predict, 10, 0, tmp_path))
    assert len(calls) == 1


@pytest.mark.skipif(INSTALLED >= (3, 1), reason="this release reads a list of intercepts")
def test_older_xgboost_misreads_a_newer_intercept():
    named = causes(find_adapter("xgboost"), "reg-squarederror-3.4")
    assert "0.5" in named["runtime.intercept"]


def test_older_xgboost_is_spared_the_file_that_crashes_it(monkeypatch):
    monkeypatch.setattr(runtimes, "_installed", lambda: [3, 1])
    projected, plain = cases()["projected-vectors-3.5"], cases()["vector-leaves-3.4"]
    answered = findings_by_case(find_adapter("xgboost"), [projected, plain])
    assert [case for case, _ in answered] == [plain]


@pytest.mark.skipif(INSTALLED >= (3, 4), reason="this release reads every DART layout")
def test_older_xgboost_drops_newer_dart_weights():
    assert "DART" in causes(find_adapter("xgboost"), "dart-3.4")["runtime.tree-weight"]


@pytest.mark.parametrize(
    ("name", "module"), [("treelite", "treelite"), ("onnx", "onnxmltools"), ("m2cgen", "m2cgen")]
)
def test_an_extra_scores_a_model(name, module):
    pytest.importorskip(module)
    assert causes(find_adapter(name), "lone-leaves-1.7") == {}


def test_a_reading_without_a_bound_is_never_the_cause():
    """The logit of this model's intercept is undefined, so its band would hold any answer."""
    judgement = check_model(
        cases()["far-intercept-3.4"], lambda _, rows: (7 * rows[:, :1] ** 0, None)
    )
    assert [finding.cause for finding in judgement.findings] == [None]


@pytest.mark.parametrize(("answer", "right"), [(0, True), (2, True), (1, False), (0.5, False)])
def test_of_tied_classes_a_runtime_names_one(tmp_path, answer, right):
    model = refimpl.train({"objective": "multi:softmax", "num_class": 3}, [[1], [1]], [0, 2], 1)
    model.save(tmp_path / "tied.json")
    case = model_case(tmp_path / "tied.json")
    judgement = check_model(case, lambda _, rows: (np.full((len(rows), 1), answer), None))
    assert (not judgement.findings) == right
