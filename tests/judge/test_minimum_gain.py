"""With no fixed minimum gain, xgboost splits on noise. That must not hide a wrong split."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.job import Answer
from conformance.judge import judge
from conformance.judge.draws import Draws
from conformance.judge.ledger import Ledger
from refimpl.releases import NEWEST, RELEASES
from refimpl.trainer import Trainer, fit
from refimpl.tree import Node
from tests.judge.support import binned, broken


def test_a_split_that_moves_no_weight_is_a_tie(job):
    constant = job([[1], [2]], [0.7, 0.7], weights=[0.3, 1.1], tree_method="hist")
    for tree in (Node(0.7), binned(2, 0.7, 0.7)):
        judgement = judge(constant, Answer([tree]), NEWEST)
        assert (judgement.findings, judgement.unproved, judgement.ties) == ([], [], {(0, "")})


def test_a_split_between_weights_of_exactly_zero_fails(job):
    shrunk = job([[1], [2]], [0.1, 0.7], base_score=0.3, alpha=1000, tree_method="hist")
    assert broken(shrunk, Answer([binned(2, 0.0, 0.0)])) == ["split.minimum-gain"]


def test_a_split_on_noise_is_unproved_if_it_opens_the_way_to_others(job):
    xor = job([[0, 0], [0, 1], [1, 0], [1, 1]], [0.1, 0.7, 0.7, 0.1], tree_method="hist")
    tree = binned(1, binned(1, 0.1, 0.7, feature=1), binned(1, 0.7, 0.1, feature=1))
    judgement = judge(xor, Answer([tree]), NEWEST)
    assert [(each.what, each.path) for each in judgement.unproved] == [("the split", "")]


def test_a_gain_from_float32_scores_is_wrong_from_3_5(job):
    offset = job([[1], [2], [2]], [1000.1, 1001.3, 1001.2], tree_method="hist")
    answer = Answer(fit(offset.params, offset.data, 1, RELEASES["3.4"]).trees)
    assert not judge(offset, answer, RELEASES["3.4"]).findings
    assert broken(offset, answer) == ["split.gain"]


@pytest.mark.parametrize("searched", [True, False])
def test_siblings_within_rounding_of_the_limit_may_draw_or_not(job, searched):
    """Each side's H is 5·h, for an h that is not exact."""
    rows = np.repeat([[0, 0, 0], [1, 1, 1]], 5, axis=0)
    params = {"objective": "binary:logistic", "base_score": 0.2, "colsample_bynode": 0.4}
    params |= {"tree_method": "hist", "min_child_weight": 0.4, "eta": 0, "max_depth": 2}
    close = job(rows, rows[:, 0], rounds=6, **params)
    limit = replace(close.params, min_child_weight=0.4 - 1e-6 if searched else 0.4 + 1e-6)
    assert broken(close, Answer(fit(limit, close.data, 6, NEWEST).trees)) == []
    far = replace(close, params=replace(close.params, min_child_weight=0.5 if searched else 0.3))
    assert "sample.columns" in broken(far, Answer(fit(limit, close.data, 6, NEWEST).trees))


def test_reported_samples_that_leave_the_stream_after_a_guess_are_unproved(job):
    sampled = job(tree_method="hist", colsample_bynode=0.5)
    draws = Draws(Trainer.of(sampled.params, sampled.data, NEWEST), Answer([]), Ledger())
    draws.guessed = True
    draws.compare("features", [0], [1])
    judgement = draws.ledger.judgement
    assert judgement.findings == []
    assert [each.what for each in judgement.unproved] == ["the sampled features"]
