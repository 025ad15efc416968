"""What the judge can neither prove nor refute is listed."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.cases.expect import Expect
from conformance.job import Answer
from conformance.judge import judge
from refimpl.releases import NEWEST
from refimpl.tree import Node
from tests.judge.support import binned, split


def unproved(job, answer, **options):
    judgement = judge(job, answer, NEWEST, **options)
    assert [each for each in judgement.findings if not each.defect] == []
    return [each.what for each in judgement.unproved]


@pytest.fixture
def tied(job):
    """Both features part the rows alike, with sums that float32 does not hold."""
    return job([[1, 1], [2, 2]], [0.1, 0.7], probe=[[1, 2], [2, 2]], base_score=1e-3)


def tied_answer(feature):
    left, right = map(float, np.float32([0.1, 0.7]) - np.float32(1e-3))
    margins = np.c_[np.float32([(0.1, 0.7)[feature], 0.7])]
    return Answer([split(1.5, left, right, feature)], margins=margins)


@pytest.mark.parametrize(
    ("expect", "listed"),
    [
        ({"margins": [0.7, 0.7]}, []),
        ({"margins": [0.1, 0.7]}, ["the recorded margin"]),
        ({"predictions": [0.7, 0.8]}, ["the recorded prediction"]),
        ({"trees": [{"feature": 0}]}, ["the recorded split"]),
        ({"losses": [5.0]}, ["the recorded loss 0"]),
    ],
    ids=str,
)
def test_a_recorded_value_that_differs_after_a_tie(tied, expect, listed):
    assert unproved(tied, tied_answer(1), expect=Expect(**expect)) == listed


def test_a_recorded_margin_is_compared_with_the_trees_if_none_is_reported(job):
    probed, expect = job(probe=[[4]]), Expect(margins=[5.0])
    [finding] = judge(probed, Answer([split(2.5, 0, 4)]), NEWEST, expect=expect).findings
    assert (finding.expected, finding.actual) == (5, 4)


def test_a_recorded_intercept_names_a_float32_with_nine_digits(job):
    label = float(np.float32(-65.8348236))
    fitted, answer = job([[1]], [label], base_score=None), Answer([Node(0.0)], np.float32([label]))
    assert unproved(fitted, answer, expect=Expect(base_score=-65.8348236)) == []
    assert judge(fitted, answer, NEWEST, expect=Expect(base_score=-65.8349)).findings


def test_margins_without_trees_are_proved_past_a_tie_only_if_they_are_the_references(tied):
    assert unproved(tied, replace(tied_answer(0), trees=None)) == []
    assert unproved(tied, replace(tied_answer(1), trees=None)) == ["the margins"]


def test_a_spelling_that_only_noise_could_choose(job):
    """The left child's values have a gap, and its gradients span more than float64 sums hold."""
    noisy = job(
        [[0, 1], [0, 4], [1, 2], [1, 3]], [1e-20, 3, 90, 90], tree_method="hist", max_depth=2
    )

    def tree(threshold):
        return Answer([binned(1, binned(threshold, 1e-20, 3, feature=1), 90)])

    assert "threshold" not in str(unproved(noisy, tree(2)))
    assert "threshold" in str(unproved(noisy, tree(4)))


def test_a_leaf_that_fits_only_a_wide_bound(job):
    """After the first tree, the margin is 1 or not as its sum rounds, so g is 0 or -1."""
    hinge = job(
        [[1]], [1], rounds=2, objective="binary:hinge", base_score=0.1, eta=0.9, reg_alpha=0
    )
    hinge = replace(hinge, params=replace(hinge.params, reg_lambda=1e-9))
    first = Node(float(np.float32(0.9)))
    assert unproved(hinge, Answer([first, Node(0.0)])) == []
    assert unproved(hinge, Answer([first, Node(0.4)])) == ["the leaf"]


def test_cuts_taken_from_the_model_prove_no_choice(job):
    coarse = job(np.c_[:8], [0, 0, 0, 4, 4, 4, 4, 4], tree_method="hist", max_bin=2)
    judgement = judge(coarse, Answer([binned(3, 0, 4)]), NEWEST)
    assert [each.rule for each in judgement.findings] == ["cuts.sketch"]
    assert [each.what for each in judgement.unproved] == ["that no other cut was better"]
