"""Wrong parameters fail, and the report names values that pass."""

import re

import numpy as np
import pytest
import xgboost

from conformance.auditing import audit
from tests.auditing.support import LOGISTIC, Editor, classes, saved, table, told, train

ROWS, LABELS = classes(600)


def suggested(report, verdict="fail"):
    assert report.verdict == verdict, told(report)
    assert "passes every tree" in told(report), told(report)
    return dict(re.findall(r"--param (\w+)=(\S+)", told(report)))


def test_the_wording():
    report = audit(saved(train({**LOGISTIC, "eta": 0.1}, ROWS, LABELS)), ROWS, LABELS, LOGISTIC)
    assert [each.cause for each in report.findings] == ["the leaves fit eta=0.1, not 0.3"]


@pytest.mark.parametrize(
    "true",
    [
        {"eta": 0.0734512},
        {"lambda": 0},
        {"alpha": 0.75},
        {"max_delta_step": 0.8},
        {"max_depth": 2},
        {"max_depth": 4},
        {"max_leaves": 5},
        {"max_leaves": 6, "grow_policy": "lossguide"},
        {"tree_method": "exact"},
        {"tree_method": "approx"},
        {"max_bin": 50},
        {"max_bin": 128},
        {"subsample": 0.65},
        {"colsample_bytree": 0.6},
        {"colsample_bynode": 0.6},
        {"subsample": 0.8, "colsample_bytree": 0.6, "eta": 0.2},
    ],
    ids=str,
)
def test_values_that_the_trees_determine(true):
    model = saved(train(LOGISTIC | true, ROWS, LABELS, 6))
    verdict = "partial" if "max_bin" in true else "fail"  # a ref= matrix could give those cuts
    found = suggested(audit(model, ROWS, LABELS, LOGISTIC), verdict)
    assert found == {name: str(value) for name, value in true.items()}


@pytest.mark.parametrize(
    "true",
    [
        {"gamma": 6},
        {"min_child_weight": 12},
        {"min_child_weight": 0, "max_depth": 5},
        {"tree_method": "exact", "gamma": 3, "max_depth": 4},
        {
            "eta": 0.05,
            "lambda": 3.5,
            "alpha": 0.2,
            "gamma": 2,
            "min_child_weight": 5,
            "max_depth": 4,
            "max_bin": 64,
        },
    ],
    ids=str,
)
def test_without_any_parameters(true):
    """A limit is only known to lie in a range, so retraining has to give the same model."""
    booster = train(LOGISTIC | true, ROWS, LABELS)
    found = suggested(audit(saved(booster), ROWS, LABELS, {}))
    again = train({"objective": "binary:logistic", **found}, ROWS, LABELS)
    assert again.get_dump(with_stats=True) == booster.get_dump(with_stats=True)


@pytest.mark.parametrize(
    "true",
    [{"scale_pos_weight": 2.5}, {"base_score": 0.5}, {"base_score": 0.23, "eta": 0.1}],
    ids=str,
)
def test_what_a_dump_does_not_store(true):
    dump = train(LOGISTIC | true, ROWS, LABELS).get_dump(dump_format="json", with_stats=True)
    found = suggested(audit(dump, ROWS, LABELS, LOGISTIC, release=xgboost.__version__))
    assert found == {name: str(value) for name, value in true.items()}


def test_sampling_that_was_declared_and_not_used():
    report = audit(
        saved(train(LOGISTIC, ROWS, LABELS)), ROWS, LABELS, LOGISTIC | {"subsample": 0.5}
    )
    assert suggested(report) == {"subsample": "1"}


def test_the_rate_of_leaves_that_are_refitted():
    rows, score = table()
    params = {"objective": "reg:absoluteerror", "max_depth": 2}
    report = audit(saved(train(params | {"eta": 0.5}, rows, score)), rows, score, params)
    assert suggested(report) == {"eta": "0.5"}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"base_score": 0.25}, "the model stores base_score=0.5, not 0.25"),
        ({"objective": "reg:logistic"}, "stores objective=binary:logistic, not reg:logistic"),
        ({"num_parallel_tree": 2}, "stores num_parallel_tree=1, not 2"),
        ({"scale_pos_weight": 4}, "the trees fit scale_pos_weight=1, not 4"),
    ],
)
def test_parameters_that_the_model_contradicts(given, cause):
    booster = train(LOGISTIC | {"base_score": 0.5}, ROWS, LABELS)
    report = audit(booster, ROWS, LABELS, LOGISTIC | given)
    assert report.verdict == "fail" and cause in told(report)


def test_an_edited_intercept():
    editor = Editor(train(LOGISTIC | {"base_score": 0.4}, ROWS, LABELS))
    editor.document["learner"]["learner_model_param"]["base_score"] = "4.5E-1"
    assert "fit base_score=0.4, not 0.45" in told(audit(editor.content, ROWS, LABELS, LOGISTIC))


@pytest.mark.parametrize("tree", [0, 5])
def test_an_edit_is_placed_although_the_parameters_are_wrong(tree):
    editor = Editor(train(LOGISTIC | {"eta": 0.1}, ROWS, LABELS, 7))
    path = next(editor.leaves(tree))
    report = audit(editor.scale_leaf(tree, path, 1.01).content, ROWS, LABELS, LOGISTIC)
    assert [each.cause for each in report.findings] == [
        "the leaves fit eta=0.1, not 0.3",
        f"an edited node: the leaf at tree {tree}, node {path}",
    ]


def test_no_fit_is_claimed_for_constraints_that_were_not_given():
    booster = train(LOGISTIC | {"interaction_constraints": "[[0, 2], [1, 3, 4]]"}, ROWS, LABELS)
    report = audit(saved(booster), ROWS, np.float64(LABELS), LOGISTIC)
    assert report.verdict == "fail" and "Check the constraints" in told(report), told(report)


def test_shifted_labels_are_named_beside_an_edited_intercept():
    rows, score = table()
    report = audit(train({"max_depth": 2}, rows, score), rows, score + 1)
    assert report.verdict == "fail" and "all labels were shifted" in told(report), told(report)


def test_lost_parameters_are_suggested_only_where_all_are_defaults():
    booster = train(LOGISTIC, ROWS, LABELS, 2)
    loaded = xgboost.Booster(model_file=booster.save_raw("json"))
    assert "loaded from a file" in told(audit(loaded, ROWS, LABELS))
    assert "loaded from a file" not in told(audit(booster, ROWS, 1 - LABELS))
