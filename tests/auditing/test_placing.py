"""An edited node and other data are told apart, and placed."""

import re

import numpy as np
import pytest

from conformance.auditing import audit
from tests.auditing.support import (
    LOGISTIC,
    Editor,
    classes,
    cuts_of,
    midpoints,
    open_place,
    place,
    saved,
    swap_split,
    table,
    told,
    train,
)

ROWS, LABELS = classes(1000)


@pytest.fixture(scope="module", params=["hist", "exact"])
def case(request):
    params = {**LOGISTIC, "tree_method": request.param}
    return params, train(params, ROWS, LABELS, 14)


@pytest.mark.parametrize("tree", [0, 7, 13])
def test_a_leaf_changed_by_a_thousandth(case, tree):
    params, booster = case
    editor = Editor(booster)
    path = list(editor.leaves(tree))[2]
    report = audit(editor.scale_leaf(tree, path).content, ROWS, LABELS, params)
    assert place(report) == (tree, path)
    assert [each.cause for each in report.findings] == [
        f"an edited node: the leaf at tree {tree}, node {path}"
    ]


@pytest.mark.parametrize("tree", [1, 13])
def test_a_split_swapped_for_the_next_best_with_consistent_numbers(case, tree):
    params, booster = case
    editor = Editor(booster)
    path = list(editor.leaves(tree))[-1][:-1]
    thresholds = midpoints if params["tree_method"] == "exact" else cuts_of(ROWS, LABELS)
    swap_split(editor, booster, tree, path, ROWS, LABELS, thresholds)
    report = audit(editor.content, ROWS, LABELS, params)
    if report.verdict != "fail":  # if no other node uses the better cut, a ref= matrix may lack it
        assert open_place(report) == (tree, path)
        report = audit(editor.content, ROWS, LABELS, params, ref=ROWS)
    assert place(report) == (tree, path)
    assert report.findings[0].rule == "split.best" and "an edited node" in told(report)


@pytest.mark.parametrize(
    ("column", "change"),
    [
        ("split_conditions", lambda threshold: threshold + 0.2),
        ("split_indices", lambda feature: (feature + 1) % 5),
        ("default_left", lambda left: 1 - left),
        ("loss_changes", lambda gain: gain * 1.01),
        ("sum_hessian", lambda cover: cover * 1.01),
    ],
)
@pytest.mark.parametrize(("tree", "path"), [(0, ""), (4, "L")])
def test_one_edited_entry_of_a_split(case, column, change, tree, path):
    params, booster = case
    report = audit(Editor(booster).change(tree, path, column, change).content, ROWS, LABELS, params)
    assert place(report) == (tree, path), told(report)
    assert len(report.findings) == 1 and "an edited node" in told(report), told(report)


@pytest.mark.parametrize(("tree", "path"), [(0, ""), (4, "L")])
def test_a_threshold_that_parts_the_rows_as_before(case, tree, path):
    """Under hist a ref= matrix could hold that value, until the audit is told that none did."""
    params, booster = case
    edited = (
        Editor(booster).change(tree, path, "split_conditions", lambda each: each - 1e-5).content
    )
    report = audit(edited, ROWS, LABELS, params)
    if params.get("tree_method") != "exact":
        assert open_place(report) == (tree, path)
        report = audit(edited, ROWS, LABELS, params, ref=ROWS)
    assert place(report) == (tree, path) and "an edited node" in told(report), told(report)


@pytest.mark.parametrize("column", ["split_conditions", "sum_hessian"])
@pytest.mark.parametrize("value", [0.0, -1e30, float("inf"), float("nan")])
def test_absurd_numbers(column, value):
    editor = Editor(train(LOGISTIC, ROWS, LABELS, 2))
    path = next(editor.leaves(0))
    editor.change(0, path, column, lambda _: value)
    assert place(audit(editor.content, ROWS, LABELS, LOGISTIC)) == (0, path)


def test_a_flipped_label(case):
    params, booster = case
    labels = LABELS.copy()
    labels[123] = 1 - labels[123]
    report = audit(booster, ROWS, labels, params)
    assert place(report)[0] == 0
    assert "other labels" in told(report) and "row 123" in told(report), told(report)


def test_a_changed_target():
    rows, score = table(300)
    booster = train({"max_depth": 4}, rows, score, 12)
    score[77] += 0.5
    assert "narrow it to row 77." in told(audit(booster, rows, score))


def test_a_missing_row_is_described_only_on_request(case):
    params, booster = case
    quiet = audit(booster, ROWS[1:], LABELS[1:], params)
    assert "--show-values" in told(quiet) and not re.search(r"f\d [<>]", " ".join(quiet.notes))
    report = audit(booster, ROWS[1:], LABELS[1:], params, show_values=True)
    assert "it lacks about 1 row" in told(report), told(report)
    region = next(note for note in report.notes if note.startswith("The row has "))[12:-1]
    assert eval(region, {f"f{index}": value for index, value in enumerate(ROWS[0])})


def test_an_added_row_is_named(case):
    params, booster = case
    rows, labels = np.vstack([ROWS, ROWS[:1] / 2 - 0.7]), np.concatenate([LABELS, [1]])
    said = told(audit(booster, rows, labels, params))
    assert "about 1 row more than the model saw" in said and "row 1000" in said, said


@pytest.mark.parametrize(
    ("rows", "labels", "cause"),
    [
        (ROWS[:800], LABELS[:800], "other data: tree 0 has 125.0%"),
        (ROWS, 1 - LABELS, "other labels"),
        (ROWS[:, ::-1], LABELS, "other"),
    ],
)
def test_data_that_is_widely_different(case, rows, labels, cause):
    report = audit(case[1], rows, labels, case[0])
    assert report.verdict == "fail" and report.findings[0].cause.startswith(cause), told(report)


def test_a_removed_tree():
    editor = Editor(train(LOGISTIC, ROWS, LABELS, 5))
    editor.forest["trees"][2] = editor.forest["trees"][3] | {"id": 2}  # as xgboost demands
    report = audit(editor.content, ROWS, LABELS, LOGISTIC)
    assert report.findings[0].cause == "tree 2 does not follow from those before"


def test_a_tree_given_to_another_class():
    params, labels = (
        {"objective": "multi:softprob", "num_class": 3, "max_depth": 1},
        np.arange(1000) % 3,
    )
    editor = Editor(train(params, ROWS, labels, 2))
    editor.forest["tree_info"][4] = 0
    assert place(audit(editor.content, ROWS, labels, params)) == (4, None)


def test_an_edited_dart_weight():
    params = {**LOGISTIC, "booster": "dart", "rate_drop": 0.5}
    editor = Editor(train(params, ROWS, LABELS, 5))
    outer = editor.document["learner"]["gradient_booster"]
    outer.get("weight_drop", editor.forest.get("weight_drop"))[2] *= 0.9
    assert place(audit(editor.content, ROWS, LABELS, params)) == (2, None)
    assert audit(saved(train(params, ROWS, LABELS, 5)), ROWS, LABELS, LOGISTIC).exit_status == 2


def test_a_changed_value_that_makes_another_split_better_is_not_called_an_edit():
    rows, labels = np.float32([[0], [1], [2], [3], [4], [5]]), [0, 0, 0, 9, 9, 20]
    params = {"tree_method": "exact", "max_depth": 1, "lambda": 0, "base_score": 0}
    booster = train(params, rows, labels, 1)
    rows[0] = 6
    report = audit(booster, rows, labels, params)
    assert place(report) == (0, "") and "or changed values" in told(report), told(report)


def test_other_units_in_a_column_that_the_first_trees_leave_out():
    rows = table(300, 2)[0]
    score = 10 * np.sign(rows[:, 0]) + rows[:, 1]
    booster = train({"max_depth": 1, "tree_method": "exact", "eta": 1}, rows, score)
    report = audit(booster, rows * np.float32([1, 100]), score)
    assert place(report)[0] > 0 and "the rows reach other leaves" in told(report), told(report)


def test_ranking_without_its_groups():
    booster = train({"objective": "rank:ndcg", "max_depth": 3}, ROWS, LABELS, 1, group=[20] * 50)
    assert "No query groups were given" in told(audit(booster, ROWS, LABELS))


def test_edited_bounds_of_the_rounds():
    editor = Editor(train(LOGISTIC, ROWS, LABELS, 3))
    editor.forest["iteration_indptr"][1] = 2
    report = audit(editor.content, ROWS, LABELS, LOGISTIC)
    assert report.verdict == "fail" and "round 0 the wrong trees" in told(report), told(report)
