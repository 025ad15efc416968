"""The streams of other builds, against what those builds gave, and how the suite finds a build."""

import json
from dataclasses import replace
from itertools import cycle

import numpy as np
import pytest

import conformance
import refimpl
import refimpl.cuts
from conformance.capabilities import SWITCHED_OFF
from conformance.implementations.connection import Connection, Target
from conformance.implementations.reference import Reference
from conformance.job import Answer, Job
from conformance.judge import judge
from conformance.rules import SHIPPED
from conformance.runner.builds import find_builds
from refimpl.builds import BUILDS, find_build
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import NEWEST
from refimpl.trainer import fit
from tests.builds.record import JOBS, RECORDED, ROUNDS, job

NAMES = [build.name for build in BUILDS]
SAMPLING = [SHIPPED / "cases/sampling"]


class Built(Reference):
    """Follows these builds in turn, one a job."""

    def __init__(self, *names, **hello):
        super().__init__()
        self.builds, self.declared = cycle(map(find_build, names)), hello

    def hello(self):
        return super().hello() | self.declared

    def fit(self, params, data, rounds):
        return fit(params, data, rounds, replace(self.release, build=next(self.builds)))


def found(adapter):
    return [build.name for build in find_builds(Connection(Target(adapter)))]


@pytest.mark.parametrize("name", JOBS)
@pytest.mark.parametrize("build", NAMES)
def test_the_reference_gives_the_margins_that_a_build_gave(build, name):
    recorded = json.loads((RECORDED / f"{build}.json").read_bytes())
    params, rows, labels = job(name)
    model = refimpl.train(params, rows, labels, ROUNDS, release=recorded["xgboost"], build=build)
    np.testing.assert_allclose(model.predict(rows[:5]), recorded[name], atol=1e-6)


def test_an_unknown_build_is_refused():
    with pytest.raises(refimpl.InvalidInput, match=r"the builds are libstdc\+\+"):
        refimpl.train({}, [[0]], [0], build="windows")


@pytest.mark.parametrize("build", NAMES)
def test_each_build_is_found(build):
    assert found(Built(build)) == [build]


@pytest.mark.parametrize(
    "declared",
    [
        {"params": ["colsample_bynode", *SWITCHED_OFF]},
        {"params": ["booster", "one_drop", *SWITCHED_OFF], "tree_methods": ["exact"]},
        {"objectives": ["multi:softprob"]},
        {"limits": {"rows": 10, "features": 4}},
    ],
    ids=str,
)
def test_the_questions_fit_what_is_declared(declared):
    assert found(Built("libc++", **declared)) == ["libc++"]


def test_a_trainer_with_another_fault_still_shows_its_build():
    class Slow(Built):
        def fit(self, params, data, rounds):
            return super().fit(replace(params, learning_rate=0.01), data, rounds)

    assert found(Slow("libc++")) == ["libc++"]


@pytest.mark.parametrize("build", ["libc++", "msvc-14.42"])
def test_cases_recorded_on_linux_pass_another_build_and_name_it(build):
    report = conformance.check(Built(build), SAMPLING)
    assert (report.verdict, report.subject.build) == ("pass", build)
    assert any("its figures were not compared" in note for note in report.notes)


def test_figures_that_no_build_gives_still_fail(tmp_path):
    case = {
        "params": {"colsample_bytree": 0.5, "max_depth": 1},
        "rounds": 1,
        "train": {"rows": [[0, 0], [1, 1]], "labels": [0, 4]},
        "expect": {"trees": [{"left": {"leaf": 7}}]},
    }
    (tmp_path / "wrong.yaml").write_text(json.dumps(case))
    assert conformance.check(Built("libc++"), [tmp_path]).verdict == "fail"


def test_a_trainer_that_changes_its_build_fails():
    report = conformance.check(Built("libc++", "msvc-14.42"), SAMPLING)
    assert report.levels["faithful"].verdict == "fail"


def audited(tmp_path, build, params, told=None, edit=lambda model: None, stated=None):
    random = np.random.default_rng(0)
    rows, labels = random.integers(20, size=(5000, 6)), random.normal(size=5000)
    params = {"max_depth": 2} | params
    model = refimpl.train(params, rows, labels, 5, build=build)
    edit(model)
    model.save(tmp_path / "model.json")
    return conformance.audit(
        tmp_path / "model.json", rows, labels, params | (told or {}), build=stated
    )


@pytest.mark.parametrize(
    ("build", "params"),
    [
        ("libc++", {"colsample_bynode": 0.5}),
        ("libc++", {"one_drop": 1}),
        ("msvc-14.42", {"colsample_bytree": 0.5}),
        ("msvc-14.42", {"subsample": 0.5, "nthread": 12}),
        ("msvc-14.42", {"subsample": 0.5, "nthread": 5, "rate_drop": 0.5}),
        ("msvc-14.35", {"subsample": 0.5, "colsample_bylevel": 0.5}),
    ],
    ids=str,
)
def test_an_audit_finds_the_build_and_its_threads(tmp_path, build, params):
    report = audited(tmp_path, build, params, told={"nthread": 0})
    assert (report.verdict, report.subject.build) == ("pass", build)


WINDOWS = "msvc-14.42", {"subsample": 0.5, "colsample_bytree": 0.5, "nthread": 4}


@pytest.mark.parametrize("tree", [0, 3])
def test_an_edit_is_found_in_a_model_of_another_build(tmp_path, tree):
    def edit(model):
        model.trees[tree].children[0].children[0].leaf += 0.01

    report = audited(tmp_path, *WINDOWS, edit=edit)
    assert (report.verdict, report.findings[0].tree, report.findings[0].path) == (
        "fail",
        tree,
        "LL",
    )


def test_a_wrong_parameter_is_fitted_on_another_build(tmp_path):
    report = audited(tmp_path, *WINDOWS, told={"eta": 0.1})
    assert report.findings[0].cause == "the leaves fit eta=0.3, not 0.1"


def test_a_stated_build_is_the_only_one_allowed(tmp_path):
    assert audited(tmp_path, *WINDOWS, told={"nthread": 1}, stated="msvc-14.42").passed
    assert not audited(tmp_path, *WINDOWS, stated="libstdc++-11").passed


def test_a_pruned_tree_does_not_pass_as_that_of_another_build(tmp_path):
    """Only one column tells anything, and some builds do not draw it."""
    rows, labels = np.c_[[0, 0, 1, 1], np.zeros((4, 3))], [0, 0, 4, 4]
    for seed in range(20):
        params = {"colsample_bytree": 0.5, "seed": seed}
        usual, other = (refimpl.train(params, rows, labels, 1, build=b) for b in (None, "libc++"))
        if usual.trees[0].split and not other.trees[0].split:
            break
    other.save(path := tmp_path / "model.json")
    assert conformance.audit(path, rows, labels, params).verdict == "partial"
    assert conformance.audit(path, rows, labels, params, build="libc++").passed


def test_another_seed_passes_under_no_build(tmp_path):
    assert audited(tmp_path, *WINDOWS, told={"seed": 1}).verdict == "undecided"


def test_another_order_of_equal_values_costs_at_most_the_proof(monkeypatch):
    random, moved = np.random.default_rng(0), 0
    for _ in range(300):
        rows = random.integers(8, size=(32, 1))
        data = Dataset.of(rows, random.normal(size=32), random.choice([0.1, 0.2, 0.3], 32))
        params = Params.parse({"max_bin": 4, "min_child_weight": 0})
        with monkeypatch.context() as patch:
            patch.setattr(refimpl.cuts, "introsort_order", lambda each: each.argsort(kind="stable"))
            trees = fit(params, data, 1, NEWEST).trees
        judgement = judge(Job(params, data, 1, data.rows[:0]), Answer(trees), NEWEST)
        assert judgement.findings == []
        moved += any("equal values" in each.why for each in judgement.unproved)
    assert moved
