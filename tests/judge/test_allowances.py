"""Ties, undecided nodes and credits arise where they are due, and nowhere else."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.cases.expect import Expect
from conformance.job import Answer, Sample
from conformance.judge import judge
from conformance.judge.interval import Interval
from conformance.judge.margins import Contribution, SummedMargins
from conformance.judge.moving_cuts import moving_cuts
from refimpl.methods import Methods
from refimpl.releases import NEWEST, RELEASES
from refimpl.trainer import Trainer, fit
from refimpl.tree import Node, Split
from tests.judge.support import ROWS, binned, broken, split

THIRDS = {"rows": [[1]] * 3 + [[2]] * 3, "labels": [1, 1, 2, 7, 7, 8]}  # a gain of 54, inexact


def open_nodes(job, answer, release=NEWEST):
    judgement = judge(job, answer, release)
    assert judgement.findings == []
    return judgement.ties, judgement.undecided


def bare(trees):
    for node in (node for tree in trees for _, node in tree.walk()):
        node.gain = None
    return trees


@pytest.mark.parametrize("method", ["exact", "hist"])
def test_gamma_is_a_tie_only_within_rounding_of_the_gain(job, method):
    stump = split(1.5, 4 / 3, 22 / 3) if method == "exact" else binned(2, 4 / 3, 22 / 3)
    for gamma, tree, ties in (
        (54, stump, {(0, "")}),
        (54, Node(13 / 3), {(0, "")}),
        (53, stump, set()),
        (55, Node(13 / 3), set()),
    ):
        limited = job(**THIRDS, tree_method=method, gamma=gamma)
        assert open_nodes(limited, Answer([tree])) == (ties, set())
    exact = split(2.5, 0, 4) if method == "exact" else binned(3, 0, 4)
    assert open_nodes(job(tree_method=method, gamma=16), Answer([exact])) == (set(), set())


@pytest.mark.parametrize(("gamma", "ties"), [(54, {(0, "")}), (55, set())])
def test_a_pruned_subtree_may_hold_the_tie(job, gamma, ties):
    """The root gains 2 by the first feature. Below it, on the left, lies the gain of 54."""
    rows = [[0, value] for [value] in THIRDS["rows"]] + [[1, 1]] * 3 + [[1, 2]] * 3
    labels = [*THIRDS["labels"], 8, 8, 8, 2, 2, 3]
    pruned = job(rows, labels, max_depth=2, gamma=gamma)
    assert open_nodes(pruned, Answer([Node(np.mean(labels))])) == (ties, set())


def test_a_rule_is_credited_only_if_it_acted(job):
    def credited(job, tree):
        return set(judge(job, Answer([tree]), NEWEST).checked)

    plain = credited(job(), split(2.5, 0, 4))
    assert plain == {
        *("boost.rounds", "leaf.value", "objective.squarederror", "intercept.given"),
        *("split.best", "split.distinct-values", "split.minimum-gain", "split.midpoint"),
        *("missing.default", "grow.max-depth"),
    }
    assert plain - credited(job(), split(2.5, 0, 4, missing_left=None)) == {"missing.default"}
    assert credited(job(np.hstack([ROWS, ROWS])), split(2.5, 0, 4)) - plain == {"split.tie-order"}
    assert credited(job(min_child_weight=1), split(2.5, 0, 4)) - plain == {"split.min-child-weight"}
    assert credited(job(gamma=1), split(2.5, 0, 4)) - plain == {"prune.gamma"}
    some = credited(job([[np.nan], [2], [3], [4]]), split(2.5, 0, 4))
    assert some - plain == {"missing.learned"}
    alone = credited(job([[1], [1], [np.nan], [np.nan]]), split(0.5, 4, 0))
    assert {"missing.alone"} <= alone - some


@pytest.mark.parametrize(("sampling", "lost"), [({"colsample_bynode": 0.5}, True), ({}, False)])
def test_without_gains_a_tie_in_the_order_of_growth_hides_the_stream(job, sampling, lost):
    """The halves mirror each other, so either may be split first, and draw first."""
    rows, labels = np.arange(12)[:, None] + [0, 0], np.repeat([-9, -8.1, 8.1, 9], 3)
    params = {"tree_method": "hist", "grow_policy": "lossguide", "max_depth": 3, "eta": 0.5}
    grown = job(rows, labels, rounds=2, **params, **sampling)
    trees = fit(grown.params, grown.data, 2, NEWEST).trees
    assert open_nodes(grown, Answer(trees))[1] == set()
    assert ((1, "") in open_nodes(grown, Answer(bare(trees)))[1]) == lost


@pytest.mark.parametrize(("release", "lost"), [("3.4", True), ("3.2", False)])
def test_a_tie_in_a_pruned_subtree_hides_the_stream_where_levels_draw_from_it(job, release, lost):
    rows, labels = np.arange(3)[:, None] + [0, 0], [0.1, 0.2, 0.3]
    pruned = job(rows, labels, rounds=2, max_depth=3, gamma=9, colsample_bylevel=0.5, eta=0)
    undecided = open_nodes(pruned, Answer([Node(0.0)] * 2), RELEASES[release])[1]
    assert undecided == ({(1, "")} if lost else set())


def test_draws_that_are_not_reported_are_the_official_ones(job):
    dart = job(labels=[0] * 4, rounds=2, booster="dart", rate_drop=1)
    answer = Answer([Node(0.0)] * 2, samples=[Sample()], dropped=[[]])
    assert open_nodes(dart, answer) == (set(), set())
    assert broken(dart, replace(answer, tree_weights=np.ones(2))) == ["dart.weights"] * 2


def test_a_wrong_margin_is_one_finding_and_does_not_break_the_link(job):
    wrong = np.c_[[4.5, 4.5]]
    answer = Answer([split(2.5, 0, 4)], margins=wrong, predictions=wrong)
    [finding] = judge(job(probe=[[4], [5]]), answer, NEWEST).findings
    assert (finding.rule, finding.message) == ("predict.sum", "probe row 0 gets another margin")


@pytest.mark.parametrize("limit", [{}, {"tree_method": "hist", "max_leaves": 2}])
def test_an_expectation_ends_where_a_tie_went_the_other_way(job, limit):
    tied = job([[1, 1], [2, 2]], [0.1, 0.7], probe=[[1, 2]], base_score=1e-3, **limit)
    left, right = map(float, np.float32([0.1, 0.7]) - np.float32(1e-3))
    tree = binned(2, left, right, 1) if limit else split(1.5, left, right, 1)
    answer = Answer([tree], margins=np.c_[[np.float32(0.7)]])
    expect = Expect(trees=[{"feature": 0}], margins=[0.1], losses=[5.0])
    assert broken(tied, answer, expect=expect) == []


def test_of_several_possible_defects_the_one_that_acted_is_named(job):
    """With a missing value, `neighbouring-floats` is possible too, and listed first."""
    huge = job([[2e38, np.nan], [3e38, np.nan]], [0, 10])
    findings = judge(huge, Answer([split(np.inf, 5, 0)]), NEWEST).findings
    assert {each.defect for each in findings} == {"midpoint-overflow"}


def test_reported_cuts_may_hold_the_outer_bounds_and_only_those(job):
    histogram, tree = job(tree_method="hist"), binned(3, 0, 4)
    assert broken(histogram, Answer([tree], cuts=[np.float32([-np.inf, 2, 3, 4, 9])])) == []
    assert broken(histogram, Answer([tree], cuts=[np.float32([3, 4])])) == ["cuts.plain"]


def test_noise_in_a_histogram_may_pick_another_cut_but_no_other_threshold(job):
    """The left child's values have a gap, and its gradients span more than float64 sums hold."""
    rows, labels = [[0, 1], [0, 4], [1, 2], [1, 3]], [1e-20, 3, 90, 90]
    noisy = job(rows, labels, tree_method="hist", max_depth=2)

    def tree(threshold):
        return Answer([binned(1, binned(threshold, 1e-20, 3, feature=1), 90)])

    assert broken(noisy, tree(2)) == broken(noisy, tree(4)) == []
    assert broken(noisy, tree(2.5)) == ["split.cut-value"]
    quiet = job(rows, [1, 3, 90, 90], tree_method="hist", max_depth=2)
    assert broken(quiet, Answer([binned(1, binned(4, 1, 3, feature=1), 90)])) == ["split.cut-value"]


def test_codes_whose_weights_rounding_may_swap_can_be_parted_either_way(job):
    """Codes 1 and 2 weigh 0.2 but for rounding, and only one end code is tried alone."""
    rows, labels = [[0], [1], [1], [2]], [0.3, 0.3, 0.5, 0.4]
    coded = job(rows, labels, tree_method="hist", categorical=[0], base_score=0.2)
    coded = replace(coded, params=replace(coded.params, max_cat_to_onehot=1, max_cat_threshold=2))
    test = Split(0, missing_left=True, categories=frozenset([0]))
    tree = Node(split=test, children=(Node(0.2), Node(0.1)))
    assert open_nodes(coded, Answer([tree]))[0] == {(0, "")}


@pytest.mark.parametrize(
    ("heavy", "error", "fixed"), [(3, 2**-24, True), (1e15, 2**-24, False), (3, 0.25, False)]
)
def test_cuts_may_all_move_where_ranks_are_drowned_or_blurred(job, heavy, error, fixed):
    sketched = job(tree_method="approx", objective="reg:gamma", labels=[1] * 4, base_score=1)
    trainer = Trainer.of(sketched.params, sketched.data, RELEASES["3.2"])
    methods, values = (
        Methods(trainer.params, trainer.data, trainer.objective),
        np.float32(ROWS)[:, 0],
    )
    weights = np.float64([1, heavy, 1, 1])
    cuts = methods.column_cuts(values, np.float32(weights))
    _, move = moving_cuts(methods, values, cuts, weights, weights * error)
    assert move.tolist() == ([] if fixed else [1, 2, 3, 4])


def test_ranks_that_meet_on_one_value_may_push_a_cut_anywhere(job):
    """The thirds of the weight lie at both ends of the fourth value's."""
    sketched = job(np.c_[:7], [0] * 7, tree_method="approx", objective="reg:logistic", max_bin=3)
    trainer = Trainer.of(sketched.params, sketched.data, NEWEST)
    methods = Methods(trainer.params, trainer.data, trainer.objective)
    values, weights = np.float32(range(7)), np.array([1, 1, 2, 4, 2, 1, 1]) / 3
    cuts = methods.column_cuts(values, np.float32(weights))
    assert 6 in moving_cuts(methods, values, cuts, weights, weights * 2**-24)[1]


def test_errors_that_shrink_the_total_move_a_cut_further(job):
    """The first three rows hold 0.605 of the weight, and at their lightest only 0.487."""
    sketched = job(np.c_[:6], [0] * 6, tree_method="approx", objective="reg:logistic", max_bin=2)
    trainer = Trainer.of(sketched.params, sketched.data, NEWEST)
    methods = Methods(trainer.params, trainer.data, trainer.objective)
    values, weights = np.float32(range(6)), np.array([0.2, 0.2, 0.205, 0.1, 0.1, 0.195])
    errors = 0.38 * weights * (values < 3)
    cuts = methods.column_cuts(values, np.float32(weights))
    lightest = methods.column_cuts(values, np.float32(weights - errors))[1]
    assert lightest != cuts[1]
    assert lightest in moving_cuts(methods, values, cuts, weights, errors)[1]


def test_reported_rows_are_held_to_the_official_stream(job):
    """With seed 7, approx keeps the first two of three rows."""
    sampled = job([[1], [1], [1]], [0, 0, 0], tree_method="approx", subsample=0.5, seed=7)
    assert broken(sampled, Answer([Node(0.0)], samples=[Sample(np.arange(2))])) == []
    [finding] = judge(sampled, Answer([Node(0.0)], samples=[Sample(np.arange(3))]), NEWEST).findings
    assert (finding.rule, finding.expected, finding.actual) == (
        "sample.stream",
        "[0, 1]",
        "[0, 1, 2]",
    )


def test_a_finding_names_its_own_tree_of_a_round(job):
    answer = Answer([split(2.5, 0, 2), split(2.5, 0, 3)])
    [finding] = judge(job(num_parallel_tree=2), answer, NEWEST).findings
    assert (finding.tree, finding.path) == (1, "R")


@pytest.mark.parametrize(
    ("value", "rule"), [(2.5, "predict.strictly-less"), (np.nan, "predict.missing")]
)
def test_a_wrong_margin_is_put_down_to_what_its_row_meets(job, value, rule):
    assert broken(job(probe=[[value]]), Answer([split(2.5, 0, 4)], margins=np.c_[[9.0]])) == [rule]


def test_margins_hold_a_small_leaf_once_a_huge_tree_is_dropped():
    margins = SummedMargins(Interval.exactly(np.zeros((1, 1))))
    for leaf in (100.0, 1e19):
        values = np.full((2, 1), leaf)
        margins.add(Contribution(0, np.zeros(1, int), values, values))
    margins.interval(np.float32([1, 1]))
    found = margins.interval(np.float32([1, 0]))
    assert found.low <= 100 <= found.high
