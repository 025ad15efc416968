"""Answers with one flaw each, which only one check of the judge can see.

`python -m tests.mutation judge` shows where another is needed.
"""

from dataclasses import replace

import numpy as np
import pytest

from conformance.cases.expect import Expect
from conformance.job import Answer, Sample
from conformance.judge import judge
from refimpl.releases import NEWEST
from refimpl.tree import Node, Split
from tests.judge.support import ROWS, binned, broken, split


def test_the_number_of_trees(job):
    right = split(2.5, 0, 4)
    assert broken(job(), Answer([right])) == []
    assert broken(job(), Answer([])) == ["boost.rounds"]
    assert broken(job(), Answer([right, Node(0.0)])) == ["boost.rounds"]


def test_replies_of_the_wrong_shape(job):
    right = Answer([split(2.5, 0, 4)])
    assert broken(job(), replace(right, base_score=np.zeros(2))) == ["protocol.reply"]
    assert broken(job(probe=ROWS), replace(right, margins=np.zeros((3, 1)))) == ["protocol.reply"]


def test_a_reported_base_score(job):
    right = Answer([split(2.5, -1, 3)], np.ones(1))
    assert broken(job(base_score=1), right) == []
    wrong = replace(right, base_score=np.array([1 + 4.5 * 2**-24]))
    assert broken(job(base_score=1), wrong) == ["intercept.given"]


def test_a_split_without_gain(job):
    assert broken(job(labels=[4, 4, 4, 4]), Answer([split(2.5, 4, 4)])) == ["split.minimum-gain"]


def test_a_split_below_the_deepest_level(job):
    deep = split(2.5, split(1.5, 0, 2), 8)
    assert broken(job(labels=[0, 2, 8, 8], max_depth=2), Answer([deep])) == []
    assert broken(job(labels=[0, 2, 8, 8]), Answer([deep])) == ["grow.max-depth"]


def test_a_leaf_too_many(job):
    limited = job(labels=[0, 2, 8, 8], tree_method="hist", max_depth=2, max_leaves=2)
    findings = judge(limited, Answer([binned(3, binned(2, 0, 2), 8)]), NEWEST).findings
    assert [(each.rule, each.quantity) for each in findings] == [
        ("grow.max-leaves", "split"),
        ("grow.max-leaves", "leaves"),
    ]


@pytest.mark.parametrize(
    ("method", "tree"), [("exact", split(2.5, 0, 4)), ("hist", binned(3, 0, 4))]
)
def test_gamma_at_and_above_the_gain(job, method, tree):
    assert broken(job(tree_method=method, gamma=16), Answer([tree])) == []
    assert broken(job(tree_method=method, gamma=16), Answer([Node(2.0)])) == ["grow.complete"]
    assert broken(job(tree_method=method, gamma=17), Answer([tree])) == ["prune.gamma"]
    assert broken(job(tree_method=method, gamma=17), Answer([Node(2.0)])) == []


def test_splits_that_are_not_admissible(job):
    answer = Answer([split(2.5, 0, 4)])
    assert broken(job(min_child_weight=2), answer) == []
    assert broken(job(min_child_weight=2.5), answer) == ["split.min-child-weight"]
    assert broken(job(monotone_constraints=[1]), answer) == []
    assert "monotone.order" in broken(job(monotone_constraints=[-1]), answer)


def test_the_same_rows_by_another_set_of_codes(job):
    def listing(*codes):
        test = Split(0, missing_left=True, categories=frozenset(codes))
        return Answer([Node(split=test, children=(Node(4.0), Node(0.0)))])

    coded = job([[0], [0], [1], [1]], tree_method="hist", categorical=[0])
    assert broken(coded, listing(0)) == []
    assert broken(coded, listing(0, 2)) == ["category.side"]


def test_a_partition_that_is_no_candidate(job):
    coded = job([[0], [1], [2], [3]], tree_method="hist", categorical=[0], max_cat_to_onehot=5)
    test = Split(0, missing_left=True, categories=frozenset([0, 1]))
    tree = Node(split=test, children=(Node(4.0), Node(0.0)))
    assert broken(coded, Answer([tree])) == ["category.one-hot"]


@pytest.mark.parametrize(
    ("params", "dropped", "possible"),
    [
        ({"rate_drop": 0.5}, [0], True),
        ({"rate_drop": 0.5}, [], True),
        ({"rate_drop": 0.5}, [1], False),
        ({"rate_drop": 0.5}, [-1], False),
        ({"rate_drop": 0}, [0], False),
        ({"rate_drop": 0.5, "skip_drop": 1}, [0], False),
        ({"one_drop": True}, [0], True),
        ({"one_drop": True}, [], False),
        ({"one_drop": True, "skip_drop": 0.5}, [], True),
    ],
)
def test_reported_dropouts(job, params, dropped, possible):
    dart = job(labels=[0, 0, 0, 0], rounds=2, booster="dart", **params)
    answer = Answer([Node(0.0), Node(0.0)], dropped=[[], dropped])
    assert ("dart.dropout" not in broken(dart, answer)) == possible


def test_reported_tree_weights(job):
    dart = job(labels=[0, 0, 0, 0], rounds=2, booster="dart", rate_drop=1)
    for weights, rules in ([0.5, 0.5], []), ([0.5, 0.50001], ["dart.weights"]):
        assert broken(dart, Answer([Node(0.0)] * 2, tree_weights=np.array(weights))) == rules


@pytest.mark.parametrize(
    ("share", "kept", "fair"),
    [(1, 400, True), (1, 399, False), (0.5, 278, True), (0.5, 279, False), (0.5, 121, False)],
)
def test_the_size_of_a_reported_row_sample(job, share, kept, fair):
    """Half of 400 rows may be off by 3 + √(400 · ln(2e12) / 2) = 78.3."""
    sampled = job(np.zeros((400, 1)), np.zeros(400), subsample=share)
    answer = Answer([Node(0.0)], samples=[Sample(np.arange(kept))])
    assert ("sample.rows" not in broken(sampled, answer)) == fair


@pytest.mark.parametrize(
    ("drawn", "possible"), [([0], True), ([0, 1], False), ([], False), ([2], False)]
)
def test_a_reported_sample_of_a_node(job, drawn, possible):
    params = {"tree_method": "hist", "colsample_bytree": 0.5, "colsample_bynode": 0.5}
    sample = Sample(features=np.array([0, 1]), node_features={"": np.array(drawn, int)})
    sampled = job(np.zeros((4, 4)), **params)
    assert (
        "sample.columns" not in broken(sampled, Answer([Node(2.0)], samples=[sample]))
    ) == possible


@pytest.mark.parametrize(
    ("expected", "rule"),
    [
        ({"trees": [{"leaf": 2.0}]}, "split.best"),
        ({"trees": [{"feature": 1}]}, "split.best"),
        ({"trees": [{"threshold": 2.25}]}, "split.midpoint"),
        ({"trees": [{"categories": [1]}]}, "category.side"),
        ({"trees": [{"missing": "right"}]}, "missing.default"),
        ({"trees": [{"left": {"feature": 0}}]}, "grow.complete"),
        ({"trees": [{"gain": 16.0001}]}, "split.gain"),
        ({"trees": [{"net_gain": 15.0001}]}, "split.gain"),
        ({"trees": [{"cover": 4.0001}]}, "node.cover"),
        ({"trees": [{"right": {"leaf": 4.0001}}]}, "leaf.value"),
        ({"trees": [{"right": {"leaf": 4.2}}], "tolerance": 0.125}, "leaf.value"),
        ({"trees": [{"right": {"leaf": 4.1}}], "tolerance": 0.125}, None),
        ({"trees": [{"feature": 0}, {"leaf": 0.0}]}, "boost.rounds"),
        ({"trees": [{"feature": 0, "threshold": 2.5, "missing": "left", "net_gain": 15.0}]}, None),
        ({"base_score": 0.0001}, "intercept.fitted"),
        ({"margins": [0.0, 4.0001]}, "predict.unseen"),
        ({"predictions": [-0.0001, 4.0]}, "predict.unseen"),
        ({"margins": [-0.1, 4.1], "tolerance": 0.125}, None),
        ({"losses": [0.0001]}, "objective.squarederror"),
        ({"losses": [0.1], "tolerance": 0.125}, None),
        ({"losses": [0.2], "tolerance": 0.125}, "objective.squarederror"),
    ],
    ids=str,
)
def test_a_right_model_is_held_to_each_part_of_an_expectation(job, expected, rule):
    tree, scores = replace(split(2.5, 0, 4), gain=16.0, cover=4.0), np.c_[[0.0, 4]]
    answer = Answer([tree], np.zeros(1), scores, scores)
    rules = broken(job(probe=[[1], [4]], gamma=1), answer, expect=Expect(**expected))
    assert rules == ([rule] if rule else [])


def test_a_wrong_prediction_from_a_right_margin_breaks_the_link(job):
    answer = Answer([split(2.5, 0, 4)], margins=np.c_[[4.0]], predictions=np.c_[[4.001]])
    assert broken(job(probe=[[4]]), answer) == ["predict.link"]


@pytest.mark.parametrize(("figure", "rules"), [(4.0, []), (4.001, ["predict.unseen"])])
def test_bare_margins_are_held_to_an_expectation(job, figure, rules):
    answer, expect = Answer(margins=np.c_[[4.0]]), Expect(margins=[figure])
    assert broken(job(probe=[[9]]), answer, expect=expect) == rules


@pytest.mark.parametrize(("leaf", "rules"), [(1.0, []), (1.001, ["leaf.value"])])
def test_an_expectation_is_followed_to_the_last_leaf_of_the_last_tree(job, leaf, rules):
    answer = Answer([split(2.5, 0, 2), split(2.5, 0, 1)])
    expect = Expect(trees=[{"feature": 0}, {"left": {"leaf": 0.0}, "right": {"leaf": leaf}}])
    assert broken(job(rounds=2, eta=0.5), answer, expect=expect) == rules


def test_a_threshold_may_be_any_float64_that_parts_float32_values_alike(job):
    assert broken(job(), Answer([split(2.5 - 1e-9, 0, 4)])) == []
    assert broken(job(), Answer([split(2.5 + 1e-9, 0, 4)])) == ["split.midpoint"]


def test_a_split_needs_its_reported_sample(job):
    sampled = job([[1, 1], [2, 2]], [0, 4], colsample_bylevel=0.5)
    assert "protocol.reply" in broken(sampled, Answer([split(1.5, 0, 4)], samples=[Sample()]))
    leaf = judge(sampled, Answer([Node(2.0)], samples=[Sample()]), NEWEST)
    assert (leaf.findings, leaf.undecided) == ([], {(0, "")})


@pytest.mark.parametrize(("right", "shared"), [([0], True), ([1], False)])
def test_the_nodes_of_a_level_share_its_sample(job, right, shared):
    sampled = job([[1, 1], [2, 2]], [0, 4], max_depth=2, colsample_bylevel=0.5)
    drawn = {"": np.array([0]), "L": np.array([0]), "R": np.array(right)}
    answer = Answer([split(1.5, 0, 4)], samples=[Sample(node_features=drawn)])
    assert ("sample.columns" not in broken(sampled, answer)) == shared


@pytest.mark.parametrize(
    ("params", "dropped", "possible"),
    [
        ({"rate_drop": 1}, [0, 1], True),
        ({"rate_drop": 1}, [1], False),
        ({"rate_drop": 1}, [], False),
        ({"rate_drop": 1, "skip_drop": 0.5}, [], True),
        ({"rate_drop": 1, "skip_drop": 0.5}, [1], False),
        ({"one_drop": True}, [1], True),
        ({"one_drop": True}, [0, 1], False),
    ],
)
def test_reported_dropouts_among_two_trees(job, params, dropped, possible):
    dart = job(labels=[0, 0, 0, 0], rounds=3, booster="dart", **params)
    answer = Answer([Node(0.0)] * 3, dropped=[[], [0], dropped])
    assert ("dart.dropout" not in broken(dart, answer)) == possible


def test_a_row_beyond_the_cuts_excuses_only_the_bound_and_later_trees(job):
    """The first tree's sample lacks the third row, so xgboost's sentinel is 2.00001."""
    sampled = {"tree_method": "approx", "subsample": 0.5, "seed": 7}
    beyond, sentinel = [[1], [np.nan], [100]], float(np.float32(2.00001))
    assert broken(job(beyond, [0, 8, 0], **sampled), Answer([binned(sentinel, 0, 8)])) == []
    assert broken(job(beyond, [0, 8, 0], **sampled), Answer([binned(sentinel, 0, 9)]))
    assert broken(job(beyond, [0, 8, 0], **sampled), Answer([binned(sentinel, 0, 8)] * 2))
    weightless = job(beyond, [0, 8, 0], tree_method="approx", weights=[1, 1, 0], rounds=2)
    assert broken(weightless, Answer([binned(sentinel, 0, 8), Node(0.0)])) == []
    assert broken(weightless, Answer([binned(sentinel, 0, 8), Node(1.0)])) == ["leaf.value"]


def test_a_split_without_a_direction_sends_missing_rows_right_and_is_judged_so(job):
    gaps = job([[1], [2], [np.nan]], [0, 4, 0])
    assert broken(gaps, Answer([split(1.5, 0, 4)])) == []
    assert broken(gaps, Answer([split(1.5, 0, 2, missing_left=None)])) == ["missing.learned"]
