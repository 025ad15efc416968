"""What `refimpl.train` makes of input that no case or request can carry."""

import numpy as np
import pytest

import refimpl
from refimpl.params import Params
from refimpl.releases import NEWEST, find_release

AFT = {"objective": "survival:aft"}
GOOD = {"params": {}, "rows": [[1], [2]], "labels": [1, 2], "rounds": 1}


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"rows": [1, 2]}, "rows", "must be a table"),
        ({"rows": [[], []]}, "rows", "must be a table"),
        ({"rows": [[1], [2, 3]]}, "rows", "rows of one length"),
        ({"labels": [[], []]}, "labels", "a list or a table"),
        ({"labels": [[[1]], [[2]]]}, "labels", "a list or a table"),
        ({"weights": [[1], [1]]}, "weights", "a flat list"),
        ({"base_margin": [0, np.inf]}, "base_margin", r"base_margin\[1\]: .* finite"),
        ({"groups": [2, 0]}, "groups", "must be positive"),
        ({"groups": ["x"]}, "groups", "must be numbers"),
        ({"groups": [1.5, 1.5]}, "groups", "must be positive whole"),
        ({"groups": []}, "groups", "add up to 2"),
        ({"categorical": [1]}, "categorical", "no feature 1"),
        ({"params": AFT}, "labels", "a lower and an upper bound"),
        ({"params": {"eta": 1, "learning_rate": 1}}, "learning_rate", "a second time"),
        ({"params": {"ETA": 1}}, "ETA", "did you mean eta"),
        ({"params": {"nthread": -2}}, "nthread", "from -1 to"),
        ({"params": {"monotone_constraints": [2]}}, "monotone_constraints", "-1, 0 or 1"),
        ({"params": {"monotone_constraints": [-2]}}, "monotone_constraints", "-1, 0 or 1"),
        ({"params": {"monotone_constraints": {0: 1}}}, "monotone_constraints", "-1, 0 or 1"),
        (
            {"params": {"objective": "reg:expectileerror"}, "release": "3.2"},
            "objective",
            "xgboost 3.2 has no objective",
        ),
        ({"release": "2.0"}, None, "not covered"),
        ({"release": "latest"}, None, "not a release number"),
    ],
    ids=str,
)
def test_bad_input_is_named(change, field, words):
    with pytest.raises(refimpl.InvalidInput, match=words) as caught:
        refimpl.train(**GOOD | change)
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"params": {"booster": "gblinear"}}, "gblinear"),
        ({"params": {"device": "cuda"}}, "device=cuda"),
        ({"params": AFT | {"aft_loss_distribution_scale": 0}}, "no meaning"),
        *(
            ({"params": AFT, "labels": [[0, 0], bounds]}, r"labels\[1\]: no time")
            for bounds in ([2, 1], [-2, -1], [np.inf, np.inf])
        ),
        (
            {
                "params": {"objective": "rank:pairwise", "base_score": 0},
                "weights": [0],
                "groups": [2],
            },
            "every weight",
        ),
        (
            {
                "params": {"objective": "count:poisson", "base_score": [1, -1]},
                "labels": np.eye(2),
                "release": "3.4",
            },
            "negative base_score",
        ),
        (
            {"params": {"objective": "reg:gamma", "base_score": -1}, "release": "3.0"},
            "negative base_score",
        ),
    ],
    ids=str,
)
def test_what_has_no_answer_is_unsupported(change, words):
    with pytest.raises(refimpl.Unsupported, match=words):
        refimpl.train(**GOOD | change)


def test_spellings_that_xgboost_takes():
    given = {
        "one_drop": "1",
        "ndcg_exp_gain": "0",
        "monotone_constraints": "(1, -1)",
        "nthread": -1,
    }
    params = Params.parse(given | {"interaction_constraints": "", "eta": None, "verbosity": 0})
    assert params == Params(
        one_drop=True, ndcg_exp_gain=False, monotone_constraints=(1, -1), nthread=-1
    )


def test_xgboosts_defaults_may_be_spelt_out():
    given = {
        "lambdarank_unbiased": False,
        "lambdarank_normalization": True,
        "lambdarank_score_normalization": True,
        "seed_per_iteration": False,
    }
    assert Params.parse(given) == Params()
    assert len(refimpl.train({}, [[1]], [1]).trees) == 10


@pytest.mark.parametrize(
    ("version", "name"),
    [("3.2.0", "3.2"), ("2.1", "2.1"), ("4.0", NEWEST.name), (None, NEWEST.name)],
)
def test_a_version_finds_its_release(version, name):
    assert find_release(version).name == name
