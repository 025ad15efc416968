"""The judge never fails a right implementation, and the reference is one."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes

from conformance.cases import find_cases, load_case
from conformance.job import Answer
from conformance.judge import judge
from refimpl.builds import BUILDS
from refimpl.data import Dataset
from refimpl.releases import NEWEST
from refimpl.trainer import fit
from refimpl.tree import Node, Split

HARD_JOBS = Path(__file__).parent / "hard_jobs"
SAMPLED = {"subsample": 0.8, "colsample_bytree": 0.8}


def faults(judgement):
    return [finding for finding in judgement.findings if not finding.defect]


def shape(trees):
    splits = [(path, node.split) for tree in trees for path, node in tree.walk()]
    return [
        (path, split and (split.feature, split.categories or split.threshold, split.missing_left))
        for path, split in splits
    ]


def numbers(trees):
    nodes = [node for tree in trees for _, node in tree.walk()]
    return [node.gain if node.split else node.leaf for node in nodes]


def test_official_xgboost_passes_generated_examples(examples, release):
    judgements = [judge(job, answer, release) for job, answer in examples]
    assert [fault for each in judgements for fault in faults(each)] == []
    undecided = sum(len(each.undecided) for each in judgements)
    assert undecided < 0.05 * sum(each.nodes for each in judgements)


@pytest.mark.parametrize("path", sorted(HARD_JOBS.iterdir()), ids=lambda path: path.stem)
def test_official_xgboost_passes_jobs_that_are_rarely_generated(official, release, path):
    assert faults(judge(*official.train(load_case(path).job(release)), release)) == []


def test_the_reference_passes_and_grows_xgboosts_model_unless_a_tie_is_met(examples, release):
    compared = 0
    for job, answer in examples:
        model = fit(job.params, job.data, job.rounds, release)
        assert judge(job, Answer(model.trees, model.base_score), release).findings == []
        theirs = judge(job, answer, release)
        if not (theirs.ties or theirs.undecided or theirs.findings):
            compared += 1
            assert shape(model.trees) == shape(answer.trees)
    assert compared > len(examples) / 2


def test_bare_margins_of_official_xgboost_pass(examples, official, release):
    decided = 0
    for job, _ in examples[:150]:
        if job.data.base_margin is None:
            job = replace(job, probe=np.vstack([job.data.rows, job.probe]))
            job, answer = official.train(job)
            if not judge(job, answer, release).findings:  # no defect of xgboost's
                judgement = judge(job, Answer(margins=answer.margins), release)
                assert judgement.findings == []
                decided += bool(judgement.checked)
    assert decided > 75


@pytest.mark.parametrize("method", ["exact", "hist", "approx"])
def test_several_threads_pass(official, release, make_job, method):
    random = np.random.default_rng(0)
    rows = np.where(random.random((6000, 9)) < 0.1, np.nan, random.normal(size=(6000, 9)))
    labels = np.nansum(rows[:, :3], axis=1) > random.normal(size=6000)
    params = {"objective": "binary:logistic", "tree_method": method, "nthread": 4, **SAMPLED}
    judgement = judge(*official.train(make_job(rows, labels, 3, **params)), release)
    assert (faults(judgement), judgement.undecided) == ([], set())


@pytest.mark.parametrize("params", [{}, SAMPLED], ids=["default", "sampled"])
def test_a_hundred_rounds_on_the_diabetes_data(official, release, make_job, params):
    job, answer = official.train(make_job(*load_diabetes(return_X_y=True), 100, **params))
    assert judge(job, answer, release).findings == []
    if not release.score_squares_gradient:  # older releases round scores otherwise, and so ties
        trees = fit(job.params, job.data, 100, release).trees
        assert shape(trees) == shape(answer.trees)
        assert numbers(trees) == numbers(answer.trees)


@pytest.mark.parametrize("params", [{}, SAMPLED], ids=["default", "sampled"])
def test_a_hundred_rounds_on_the_breast_cancer_data(official, release, make_job, params):
    data = load_breast_cancer(return_X_y=True)
    job, answer = official.train(make_job(*data, 100, objective="binary:logistic", **params))
    judgement = judge(job, answer, release)
    assert (judgement.findings, judgement.undecided) == ([], set())


def test_the_shuffles_of_both_official_builds_pass(release, make_job):
    rows = np.random.default_rng(0).normal(size=(8, 3000))
    job = make_job(rows, rows[:, 0], 5, colsample_bytree=0.01, max_depth=1)
    builds = (replace(release, build=each) for each in BUILDS[:2])
    models = [fit(job.params, job.data, job.rounds, build).trees for build in builds]
    assert shape(models[0]) != shape(models[1])
    assert [judge(job, Answer(trees), release).findings for trees in models] == [[], []]


def test_a_defect_is_known_from_margins_alone(official, release):
    for case in map(load_case, find_cases()):
        if case.defect and case.applies_to(release) and not case.rejected:
            job, answer = official.train(case.job())
            bare = Answer(margins=answer.margins, predictions=answer.predictions)
            findings = judge(job, bare, release, expect=case.expect).findings
            assert [each for each in findings if not each.defect] == [], case.id


def test_a_cut_that_looks_like_an_outer_bound_stays_as_it_is(official, release, make_job):
    """1e-5 is a value, and also the sentinel of a negative one. It is used below a short bound."""
    rows = [[np.nan, 2], [-1, -7], [1e-5, 1e-5], [1, -1]]
    params = {"tree_method": "approx", "subsample": 0.5, "seed": 1068, "base_score": 0.5}
    job = make_job(rows, [6, 3, 3, 1], 4, max_depth=3, alpha=0.1, **params)
    findings = judge(*official.train(job), release).findings
    assert {each.defect for each in findings} == {"rows-beyond-the-cuts"}


def test_ranked_rows_that_got_the_same_leaves_in_another_order_are_not_tied(make_job):
    """In float32, (0.1 + 0.3) − 0.3 is not (0.1 − 0.3) + 0.3, though the bounds are the same."""
    job = make_job([[0], [1]], [0, 1], 3, objective="rank:ndcg", base_score=0.1)
    step = float(np.float32(0.3))

    def undecided(*signs):
        stumps = [(Node(sign * step), Node(-sign * step)) for sign in signs]
        trees = [Node(split=Split(0, 1.0, False), children=each) for each in stumps]
        return {tree for tree, _ in judge(job, Answer(trees, rounded=True), NEWEST).undecided}

    assert 2 in undecided(1, -1, 1)
    assert 2 not in undecided(1, 1, 1)


def test_a_row_that_takes_a_late_weight_of_zero_may_lie_beyond_the_cuts(
    official, release, make_job
):
    rows, labels = np.c_[[np.nan, 1, 0, np.nan, np.nan]], [0, 0, 0, 1, 1]
    job = make_job(rows, labels, 2, objective="rank:pairwise", min_child_weight=0, base_score=0)
    job = replace(job, data=Dataset.of(rows, labels, [0, 1], groups=[1, 4]))
    assert faults(judge(*official.train(job), release)) == []
