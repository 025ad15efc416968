"""A written known-failures file passes the run that wrote it, and no worse one."""

import json
from collections import Counter
from pathlib import Path

import pytest

import conformance
from conformance.findings import Finding, Judgement
from conformance.implementations.connection import Target
from conformance.implementations.reference import Reference
from conformance.report.outcome import Criteria, Outcome
from conformance.runner import batches, options
from conformance.runner.options import Options
from conformance.runner.run import run
from conformance.runtimes import collection
from conformance.testing import conformance_tests
from tests.runner.test_check import DOSAGE, tallied

MODELS = 12


class Trainer(Reference):
    """Its leaves are off by `error`, and it declares all but `without`."""

    def __init__(self, error=0.0, without=None):
        super().__init__()
        self.error, self.without = error, without

    def hello(self):
        hello = super().hello() | {"operations": ["train"], "tree_methods": ["exact"]}
        lists = {key: value for key, value in hello.items() if isinstance(value, list)}
        return hello | {key: list(set(names) - {self.without}) for key, names in lists.items()}

    def fit(self, params, data, rounds):
        model = super().fit(params, data, rounds)
        for _, node in model.trees[0].walk():
            node.leaf += self.error
        return model


class Runtime(Reference):
    """It scores models of one feature as `single` says, and the others as `other` does."""

    def __init__(self, single="right", other="right"):
        super().__init__()
        self.single, self.other = single, other

    def hello(self):
        return {"status": "ok", "name": "runtime"}

    def predict(self, request):
        way = self.single if len(request["rows"][0]) == 1 else self.other
        if way == "right":
            return super().predict(request)
        if way == "crash":
            raise RuntimeError
        if way == "refuse":
            return {"status": "unsupported"}
        return {"status": "ok", "margins": [way] * len(request["rows"])}


@pytest.fixture(autouse=True)
def small(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "collection", lambda: collection()[:1])
    monkeypatch.setattr("conformance.runtimes.generate.SHRINK_CALLS", 5)
    monkeypatch.setattr("conformance.runner.shrinking.SECONDS", 0)


def write(adapter, paths=(), examples=0):
    file = Path("known.yaml")
    return run(Options(Target(adapter), paths, examples=examples, write_known_failures=file))


def check(adapter, paths=(), examples=0):
    return conformance.check(adapter, paths, examples=examples, known_failures="known.yaml")


def test_a_trainer_may_fail_only_as_it_did():
    written = write(Trainer(1), [DOSAGE], 3)
    again = check(Trainer(1), [DOSAGE], 3)
    assert (again.passed, again.counts.known) == (True, written.counts.failed)
    assert written.sources["example"].failed
    worse = check(Trainer(2), [DOSAGE], 3)
    assert worse.counts.failed == written.counts.failed
    assert "now gives another answer" in " ".join(worse.notes)
    write(Trainer(2), [DOSAGE], 3)
    assert check(Trainer(2), [DOSAGE], 3).passed


@pytest.mark.parametrize("fault", [7.0, "crash", "refuse"])
def test_a_runtime_may_fail_only_as_it_did(fault):
    write(Runtime(fault), examples=MODELS)
    again = check(Runtime(fault), examples=MODELS)
    generated = again.sources["example"]
    assert (again.passed, generated.total) == (True, MODELS)
    assert 0 < generated.passed < MODELS
    for worse in (Runtime(12345.0), Runtime(fault, 12345.0), Runtime(fault, "refuse")):
        assert check(worse, examples=MODELS).verdict == "fail"


def test_refusals_are_held_against_the_same_models_only():
    write(Runtime("refuse"), examples=MODELS)
    assert check(Runtime("refuse"), examples=3 * MODELS).passed
    assert check(Runtime(), examples=MODELS).passed
    kinds = check(Runtime("refuse", "refuse"), examples=MODELS).model_kinds
    assert not any(kind.wrong for kind in kinds)


def test_a_listed_rule_neither_ends_generation_nor_hides_another_failure():
    Path("known.yaml").write_text("protocol.reply: it crashes on one feature\n")
    assert check(Runtime("crash"), examples=MODELS).sources["example"].total == MODELS
    assert check(Runtime("crash", 7.0), examples=MODELS).sources["example"].failed == 1


@pytest.mark.parametrize("lost", ["weights", "gamma", "count:poisson"])
def test_a_trainer_must_go_on_declaring_what_it_did(lost):
    write(Trainer(), [DOSAGE])
    report = check(Trainer(without=lost), [DOSAGE])
    assert (report.verdict, lost in report.findings[0].message) == ("fail", True)
    write(Trainer(without=lost), [DOSAGE])
    assert check(Trainer(without=lost), [DOSAGE]).passed


def test_so_must_it_under_pytest(request):
    def declaration(adapter):
        conformance_tests(adapter, DOSAGE, known_failures="known.yaml")("must-declare", request)

    write(Trainer(), [DOSAGE])
    declaration(Trainer())
    with pytest.raises(pytest.fail.Exception, match="support for weights"):
        declaration(Trainer(without="weights"))


def test_a_named_case_that_cannot_be_judged_may_be_listed():
    case = {"rounds": 1, "train": {"rows": [[1]], "labels": [1]}}
    Path("hist.yaml").write_text(json.dumps(case | {"params": {"tree_method": "hist"}}))
    paths = [DOSAGE, Path("hist.yaml")]
    assert write(Trainer(), paths).verdict == "partial"
    assert check(Trainer(), paths).passed
    assert check(Reference(), paths).findings[0].rule == "known-failures"


def test_an_earlier_rule_that_passes_is_dropped():
    Path("known.yaml").write_text("runtime.sum: mended since\n")
    write(Runtime())
    assert check(Runtime()).passed


class WithoutL2(Trainer):
    def train(self, request):
        return super().train(request | {"params": request["params"] | {"reg_lambda": 0}})


@pytest.mark.parametrize("rule", ["leaf.l2", "leaf.value"])
def test_a_named_rule_fails_whether_the_judge_or_the_cause_names_it(rule, monkeypatch):
    params = {"tree_method": "exact", "lambda": 3, "base_score": 0}
    case = {"params": params, "rounds": 1, "train": {"rows": [[1], [1]], "labels": [2, 5]}}
    Path("mine.yaml").write_text(json.dumps(case))
    assert {each.rule for each in conformance.check(WithoutL2(), "mine.yaml").findings} == {
        "leaf.l2"
    }
    assert conformance.check(WithoutL2(), "mine.yaml", rules=rule).verdict == "fail"
    monkeypatch.setattr(batches, "SEARCHED_CASES", 0)
    assert conformance.check(WithoutL2(), "mine.yaml", rules=rule).verdict == "fail"


def test_a_failure_without_a_cause_leaves_a_named_rule_in_doubt():
    checked = Counter(["leaf.value", "objective.logistic"])
    outcome = Outcome("a", "example", Judgement([Finding("leaf.value", "leaf")], checked))
    criteria = Criteria(rules=frozenset({"objective.logistic"}))
    assert tallied(outcome, criteria=criteria).verdict == "undecided"
