"""The judge fails a wrong model, names the node, and calls nothing passed that it cannot see."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from conformance.cases import load_case
from conformance.job import Answer, Sample
from conformance.judge import judge
from conformance.rules import SHIPPED
from refimpl.releases import NEWEST
from refimpl.trainer import fit
from refimpl.tree import Node, Split
from tests.judge.support import PLAIN

WORKED = sorted((SHIPPED / "cases" / "worked").glob("*.yaml"))


def stump(threshold, left, right, feature=0, missing_left=True):
    return Node(split=Split(feature, threshold, missing_left), children=(Node(left), Node(right)))


def broken(job, answer):
    return [finding.rule for finding in judge(job, answer, NEWEST).findings]


def edits(node):
    yield "cover", {"cover": node.cover * 1.0001}
    if node.split:
        yield "gain", {"gain": node.gain * 1.0001}
        for step in (-0.0001, 0.0001):
            moved = replace(node.split, threshold=node.split.threshold * (1 + step))
            yield "threshold", {"split": moved}
    else:
        yield "leaf", {"leaf": node.leaf * 1.0001}


@pytest.mark.parametrize("path", WORKED, ids=lambda path: path.stem)
def test_one_part_in_ten_thousand_is_found_at_its_node(official, release, path):
    job, answer = official.train(load_case(path).job())
    for index, tree in enumerate(answer.trees):
        for where, node in tree.walk():
            for quantity, changes in edits(node):
                trees = deepcopy(answer.trees)
                for name, value in changes.items():
                    setattr(dict(trees[index].walk())[where], name, value)
                first = judge(job, Answer(trees), release).findings[0]
                assert (first.tree, first.path, first.quantity) == (index, where, quantity)


def test_one_wrong_node_does_not_hide_the_next(make_job):
    job = make_job([[1], [2], [3], [4]], [0, 0, 4, 4], max_depth=1, **PLAIN)
    findings = judge(job, Answer([stump(2.25, 1, 5)]), NEWEST).findings
    assert [(each.path, each.rule) for each in findings] == [
        ("L", "leaf.value"),
        ("R", "leaf.value"),
        ("", "split.midpoint"),
    ]


@pytest.mark.parametrize("tree", [Node(10000.5), stump(2.5, 10000, 10001)], ids=["leaf", "split"])
def test_where_a_band_swallows_the_gain_only_xgboosts_choice_is_proved(make_job, official, tree):
    job = make_job([[1], [2], [3], [4]], [10000, 10000, 10001, 10001], max_depth=1, **PLAIN)
    as_xgboost = bool(official.train(job)[1].trees[0].split) == bool(tree.split)
    judgement = judge(job, Answer([tree]), official.declaration.release)
    assert (judgement.findings, judgement.undecided) == ([], set() if as_xgboost else {(0, "")})


@pytest.mark.parametrize("feature", [0, 1])
def test_a_tie_within_rounding_is_counted_and_allowed(make_job, feature):
    job = make_job([[1, 1], [2, 2]], [0.1, 0.7], max_depth=1, **PLAIN | {"base_score": 1e-3})
    left, right = np.float32([0.1, 0.7]) - np.float32(1e-3)
    judgement = judge(job, Answer([stump(1.5, float(left), float(right), feature)]), NEWEST)
    assert (judgement.findings, judgement.ties) == ([], {(0, "")})


def test_an_exact_tie_is_pinned(make_job):
    job = make_job([[1, 1], [2, 2]], [0, 4], max_depth=1, **PLAIN)
    assert broken(job, Answer([stump(1.5, 0, 4, feature=0)])) == []
    assert broken(job, Answer([stump(1.5, 0, 4, feature=1)])) == ["split.tie-order"]


def test_mirrored_children_are_equivalent(make_job):
    job = make_job([[1], [1], [np.nan]], [0, 0, 4], max_depth=1, **PLAIN)
    assert broken(job, Answer([stump(5, 0, 4, missing_left=False)])) == ["missing.default"]


def test_a_pruned_leaf_is_regrown(make_job):
    rows, labels = [[10], [20], [25], [35]], [-10.5, 6.5, 7.5, -7.5]
    kept = make_job(rows, labels, max_depth=2, gamma=130, **PLAIN)
    pruned = make_job(rows, labels, max_depth=2, gamma=150, **PLAIN)
    assert broken(kept, Answer([Node(-1.0)])) == ["prune.bottom-up"]
    assert broken(pruned, Answer([Node(-1.0)])) == []


def test_another_sketch_is_one_finding(make_job):
    random = np.random.default_rng(1)
    rows = random.normal(size=(300, 3))
    job = make_job(rows, rows.sum(axis=1), 4, max_bin=16, base_score=0)
    other = fit(replace(job.params, max_bin=11), job.data, 4, NEWEST)
    assert broken(job, Answer(other.trees)) == ["cuts.sketch"]
    other.trees[3].children[0].cover += 1
    assert broken(job, Answer(other.trees)) == ["cuts.sketch", "node.cover"]


@pytest.mark.parametrize("other", [{"tree_method": "exact"}, {"tree_method": "hist", "max_bin": 4}])
def test_cuts_that_rounding_may_move_do_not_hide_other_thresholds(make_job, other):
    rows = np.random.default_rng(1).normal(size=(1000, 3))
    params = {"objective": "binary:logistic", "tree_method": "approx", "max_depth": 3}
    job = make_job(rows, rows.sum(axis=1) > 0.3, 3, **params)
    assert broken(job, Answer(fit(job.params, job.data, 3, NEWEST).trees)) == []
    assert broken(job, Answer(fit(replace(job.params, **other), job.data, 3, NEWEST).trees))


def test_reported_cuts_are_judged_and_then_used(make_job):
    job = make_job(
        [[1], [2], [3], [4]], [0, 0, 4, 4], max_depth=1, **PLAIN | {"tree_method": "hist"}
    )
    right, coarse = stump(3, 0, 4, missing_left=False), stump(2, 0, 8 / 3, missing_left=False)
    assert broken(job, Answer([right], cuts=[np.float32([2, 3, 4])])) == []
    assert broken(job, Answer([coarse], cuts=[np.float32([2, 4])])) == ["cuts.plain"]


def test_a_trainer_with_its_own_generator_is_judged_on_its_samples(make_job):
    params = PLAIN | {"subsample": 0.5, "colsample_bytree": 0.5, "max_depth": 1}
    job = make_job([[1, 1], [2, 2], [3, 3], [4, 4]], [0, 9, 9, 4], **params)
    tree, sample = stump(2.5, 0, 4, feature=1), Sample(np.array([0, 3]), np.array([1]))
    assert broken(job, Answer([tree], samples=[sample])) == ["sample.stream"]
    outside = replace(sample, features=np.array([0]))
    assert "sample.columns" in broken(job, Answer([tree], samples=[outside]))
    too_many = replace(sample, features=np.array([0, 1]))
    assert "sample.columns" in broken(job, Answer([tree], samples=[too_many]))
    other_rows = replace(sample, rows=np.array([0, 1, 3]))
    assert "leaf.value" in broken(job, Answer([tree], samples=[other_rows]))


def test_a_defect_excuses_only_xgboosts_very_answer(make_job):
    job = make_job([[2e38], [3e38]], [0, 10], max_depth=1, **PLAIN)

    def defects(tree, **options):
        findings = judge(job, Answer([tree]), NEWEST, **options).findings
        return {finding.defect for finding in findings}

    assert defects(stump(np.inf, 5, 0)) == {"midpoint-overflow"}
    assert defects(stump(np.inf, 5, 0), excuse=False) == {None}
    assert None in defects(stump(np.inf, 6, 0))
    assert defects(Node(5.0)) == {None}


def test_bare_margins_are_judged(make_job):
    rows = [[1], [2], [3], [4]]
    job = make_job(rows, [0, 0, 4, 4], probe=[*rows, [2.4]], max_depth=1, **PLAIN)
    assert broken(job, Answer(margins=np.c_[[0.0, 0, 4, 4, 0]])) == []
    assert broken(job, Answer(margins=np.c_[[0.0, 0, 4, 4, 4]])) == ["predict.unseen"]
    assert broken(job, Answer(margins=np.c_[[0.0, 0, 4, 4.001, 0]])) == ["predict.sum"]
