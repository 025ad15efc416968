"""A model that official xgboost trained never fails."""

import json

import numpy as np
import pandas as pd
import pytest
import xgboost

import conformance
from conformance.auditing import audit
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives import objectives_of
from refimpl.releases import find_release
from tests.auditing.support import LOGISTIC, classes, needs_frames, saved, table, told, train

ROWS, SCORE = table(missing=0.1)
LABELS = (SCORE > 0.5).astype(np.float32)
COUNTS = np.floor(np.exp(SCORE / 3))
GRADES = np.digitize(SCORE, [-1, 1])


def passes(report):
    assert report.passed, told(report)
    assert report.nodes and not report.undecided
    return report


@pytest.mark.parametrize(
    ("params", "labels"),
    [
        ({}, SCORE),
        ({"tree_method": "exact", "gamma": 2, "alpha": 0.5}, SCORE),
        ({**LOGISTIC, "tree_method": "approx", "max_bin": 32}, LABELS),
        ({**LOGISTIC, "scale_pos_weight": 3, "base_score": 0.2, "nthread": 2}, LABELS),
        ({"subsample": 0.7, "colsample_bytree": 0.8, "colsample_bynode": 0.7, "seed": 3}, SCORE),
        ({"booster": "dart", "rate_drop": 0.5, "one_drop": 1}, SCORE),
        ({"num_parallel_tree": 2, "subsample": 0.6}, SCORE),
        ({"objective": "multi:softprob", "num_class": 3, "base_score": 0.3}, GRADES),
        ({"objective": "count:poisson"}, COUNTS),
        ({"objective": "count:poisson", "max_delta_step": 0}, COUNTS),
        ({"objective": "reg:quantileerror", "quantile_alpha": [0.2, 0.7]}, SCORE),
        (
            {"grow_policy": "lossguide", "max_leaves": 5, "monotone_constraints": "(1,0,0,0,0)"},
            SCORE,
        ),
        ({}, np.stack([SCORE, COUNTS], axis=1)),
    ],
    ids=lambda each: ",".join(each) if isinstance(each, dict) else "",
)
def test_a_booster_with_its_configuration_and_its_file_with_the_parameters(params, labels):
    params = {"max_depth": 3, **params}
    booster = train(params, ROWS, labels, 3)
    passes(conformance.audit(booster, ROWS, labels, None))
    passes(audit(saved(booster), ROWS, labels, params))


@pytest.mark.parametrize("objective", ["reg:normal", "reg:squaredlog1perror"])
def test_objectives_that_only_newer_releases_have(objective):
    if objective not in objectives_of(find_release(xgboost.__version__)):
        pytest.skip("the installed xgboost lacks this objective")
    params = {"objective": objective, "max_depth": 3}
    file = saved(train(params, ROWS, COUNTS, 3))
    passes(audit(file, ROWS, COUNTS, params))
    assert audit(file, ROWS, COUNTS + (np.arange(len(COUNTS)) == 7), params).verdict == "fail"


def test_the_model_supplies_its_objective_and_intercept(tmp_path):
    booster = train({**LOGISTIC, "scale_pos_weight": 2, "base_score": 0.3}, ROWS, LABELS)
    booster.save_model(tmp_path / "model.ubj")
    passes(audit(tmp_path / "model.ubj", ROWS, LABELS, {"max_depth": 3}))
    passes(audit(tmp_path / "model.ubj", ROWS, LABELS, booster.save_config()))


def test_weights_base_margins_and_a_missing_marker():
    rows, weights, margins = np.nan_to_num(ROWS, nan=-999), COUNTS + 0.5, SCORE / 9
    rows = np.asfortranarray(rows)
    booster = train(LOGISTIC, rows, LABELS, weight=weights, base_margin=margins, missing=-999)
    passes(audit(booster, rows, LABELS, None, weights, base_margin=margins, missing=-999))
    assert (rows == -999).any()
    assert not audit(booster, rows, LABELS, None, weights, missing=-999).passed


def test_a_quantile_matrix_long_enough_to_be_sketched_in_chunks():
    rows, labels = classes(2500, 3)
    booster = xgboost.train({**LOGISTIC, "nthread": 2}, xgboost.QuantileDMatrix(rows, labels), 3)
    assert "could not" not in told(passes(audit(booster, rows, labels)))


def test_a_sparse_matrix_has_missing_values_where_it_has_no_entry():
    rows = pytest.importorskip("scipy.sparse").csr_matrix(np.nan_to_num(ROWS))
    passes(audit(train(LOGISTIC, rows, LABELS), rows, LABELS))


@needs_frames
def test_an_early_stopped_wrapper():
    pytest.importorskip("sklearn")
    rows = pd.DataFrame(np.nan_to_num(ROWS, nan=-1), columns=list("abcde"))
    model = xgboost.XGBClassifier(
        max_depth=3, missing=-1, early_stopping_rounds=1, monotone_constraints={"b": 1}
    )
    model.fit(rows, LABELS, eval_set=[(rows, np.roll(LABELS, 1))], verbose=False)
    passes(audit(model, rows, LABELS))
    report = passes(
        audit(saved(model.get_booster()), rows, LABELS, model.get_params() | {"n_estimators": 100})
    )
    assert "the parameters say 100" in told(report)


@needs_frames
def test_columns_are_matched_by_name_and_categories_by_theirs():
    frame = pd.DataFrame(ROWS[:, :2], columns=["a", "b"])
    frame["city"] = pd.Categorical(
        np.array(list("vwxyz"))[np.digitize(SCORE, [-2, -1, 0, 1]) * 2 % 5]
    )
    booster = train(LOGISTIC, frame, LABELS, enable_categorical=True)
    other = frame[["city", "b", "a"]].assign(extra=1)
    if "cats" in json.loads(saved(booster))["learner"]["gradient_booster"]["model"]:
        other["city"] = other["city"].cat.reorder_categories(list("zyxwv"))
    passes(audit(booster, other, LABELS))
    with pytest.raises(InvalidInput, match="no column is named 'a'"):
        audit(booster, other.drop(columns="a"), LABELS)


@pytest.mark.parametrize("method", ["exact", "hist"])
@pytest.mark.parametrize("stats", [True, False])
@needs_frames
def test_a_dump_with_named_and_integer_columns(method, stats):
    frame = pd.DataFrame({"a": ROWS[:, 0], "n": np.int64(np.nan_to_num(ROWS[:, 1]) * 4)})
    params = {**LOGISTIC, "tree_method": method}
    dump = train(params, frame, LABELS).get_dump(dump_format="json", with_stats=stats)
    report = passes(audit(dump, frame, LABELS, params, release=xgboost.__version__))
    assert ("no covers or gains" in told(report)) != stats
    assert ("rounds the thresholds" in told(report)) == (method == "exact")


@needs_frames
def test_a_dump_rounds_all_thresholds_of_a_column_or_none():
    frame = pd.DataFrame({"n": np.int64(np.nan_to_num(ROWS[:, 0]) * 3)})
    params, times = (
        {"objective": "survival:cox", "tree_method": "exact", "max_depth": 2},
        COUNTS + 1,
    )
    options = {"params": params, "release": xgboost.__version__}
    passes(audit(train(params, frame, times).get_dump(dump_format="json"), frame, times, **options))
    dump = train(params, frame * 1.0, times).get_dump(dump_format="json")
    first = json.loads(dump[0])
    first["split_condition"] = np.ceil(first["split_condition"])
    assert not audit([json.dumps(first), *dump[1:]], frame, times, **options).passed


@pytest.mark.parametrize("reloaded", [True, False])
@pytest.mark.parametrize(
    "random",
    [{}, {"subsample": 0.7}, {"colsample_bytree": 0.6}, {"booster": "dart", "rate_drop": 0.6}],
    ids=",".join,
)
def test_continued_training(random, reloaded):
    params = {"max_depth": 3, "seed": 7, **random}
    booster = None
    for _ in range(2 if "booster" in random else 3):
        before = booster.save_raw("json") if booster and reloaded else booster
        booster = train(params, ROWS, SCORE, 3, before)
    report = passes(audit(saved(booster), ROWS, SCORE, params))
    if reloaded and random:
        assert "training was continued" in told(report)


def test_a_dart_model_cut_to_its_best_round():
    params = {"max_depth": 2, "booster": "dart", "rate_drop": 0.5}
    report = passes(audit(saved(train(params, ROWS, SCORE, 7)[:4]), ROWS, SCORE, params))
    assert "cut off" in told(report)


def test_a_known_defect_is_counted_and_the_later_trees_are_judged():
    rows, labels = np.float32([[2e38], [3e38]]), [0, 10]
    params = {"tree_method": "exact", "max_depth": 1, "base_score": 0}
    report = audit(train(params, rows, labels, 2), rows, labels)
    assert report.passed, told(report)
    assert [each.id for each in report.defects] == ["midpoint-overflow"]


@pytest.mark.parametrize(
    "params", [{"booster": "gblinear"}, {"multi_strategy": "multi_output_tree"}]
)
def test_models_that_cannot_be_audited_are_refused(params):
    labels = np.stack([SCORE, COUNTS], axis=1)
    with pytest.raises(Unsupported):
        audit(train(params, ROWS, labels, 1), ROWS, labels)


def test_a_wrapper_with_a_custom_objective_is_refused():
    pytest.importorskip("sklearn")
    model = xgboost.XGBRegressor(
        n_estimators=1, objective=lambda labels, margins: (margins - labels, np.full(400, 2.0))
    ).fit(ROWS, SCORE)
    for given in (model, None), (saved(model.get_booster()), model.get_params()):
        with pytest.raises(Unsupported, match="custom objective"):
            audit(given[0], ROWS, SCORE, given[1])


def test_a_saved_model_that_ranks_by_sampled_pairs_is_refused():
    params = {"objective": "rank:pairwise", "lambdarank_pair_method": "mean"}
    model = saved(train(params, ROWS, GRADES, 1, group=[20] * 20))
    with pytest.raises(Unsupported, match="lambdarank_pair_method=mean"):
        audit(model, ROWS, GRADES, {}, groups=[20] * 20)


def test_a_model_as_text_and_a_dump_as_bytes():
    booster, params = train({"base_score": 0}, ROWS, SCORE, 1), {"base_score": 0}
    passes(audit(saved(booster).decode(), ROWS, SCORE, params))
    dump = f"[{booster.get_dump(dump_format='json', with_stats=True)[0]}]"
    passes(audit(dump.encode(), ROWS, SCORE, params, release=xgboost.__version__))


def test_a_missing_marker_that_is_no_number():
    with pytest.raises(InvalidInput, match="missing must be a number"):
        audit(train({}, ROWS, SCORE, 1), ROWS, SCORE, missing="NA")


def test_a_classifiers_parameters_from_before_it_met_three_classes():
    pytest.importorskip("sklearn")
    model = xgboost.XGBClassifier(n_estimators=2, max_depth=2)
    params = model.get_params()
    passes(audit(model.fit(ROWS, GRADES), ROWS, GRADES, params))
    report = audit(model, ROWS, GRADES, LOGISTIC | {"max_depth": 2})
    assert "stores objective=multi:softprob" in told(report)


@pytest.mark.filterwarnings("ignore:.*XGBRFRegressor.*deprecated")
def test_a_forests_estimators_are_not_rounds():
    pytest.importorskip("sklearn")
    model = xgboost.XGBRFRegressor(n_estimators=3, max_depth=2).fit(ROWS, SCORE)
    assert "the parameters say" not in told(passes(audit(model, ROWS, SCORE, model.get_params())))


@needs_frames
def test_columns_with_names_of_several_levels():
    frame = pd.DataFrame(ROWS, columns=pd.MultiIndex.from_product([["x"], range(5)]))
    passes(audit(train(LOGISTIC, frame, LABELS, 1), frame, LABELS))
