"""The reference and the audit against every parameter that the installed xgboost has."""

import json
from dataclasses import replace

import numpy as np
import pytest
import xgboost

import conformance
import refimpl
from conformance.auditing.config import from_config
from refimpl.objectives import objectives_of
from refimpl.params import IGNORED, ONLY_DEFAULT, Params
from refimpl.releases import find_release

pytestmark = pytest.mark.filterwarnings("ignore")

RELEASE = find_release(xgboost.__version__)
ROWS = np.random.default_rng(0).normal(size=(60, 3)).astype(np.float32)
LABELS = (ROWS[:, 0] + ROWS[:, 1] ** 2 > 1).astype(np.float32)
# Between them these have every section of `save_config` that a model of trees can have.
JOBS = [
    {},
    {"booster": "dart"},
    {"tree_method": "exact"},
    {"tree_method": "approx"},
    {"tree_method": "hist"},
    {"objective": "binary:logistic"},
    {"objective": "multi:softprob", "num_class": 2},
    {"objective": "count:poisson"},
    {"objective": "reg:tweedie"},
    {"objective": "reg:pseudohubererror"},
    {"objective": "reg:quantileerror", "quantile_alpha": 0.3},
    {"objective": "reg:expectileerror", "expectile_alpha": 0.3},
    {"objective": "survival:aft"},
    {"objective": "rank:ndcg"},
]
WRAPPERS = ["XGBRegressor", "XGBClassifier", "XGBRanker", "XGBRFRegressor", "XGBRFClassifier"]
# For each key that is said to change nothing, another value than its default, if xgboost takes one.
WITHOUT_EFFECT = {
    "verbosity": 0,
    "silent": 1,
    "eval_metric": "mae",
    "disable_default_eval_metric": 1,
    "validate_parameters": 0,
    "debug_synchronize": 1,
    "fail_on_invalid_gpu_id": 1,
    "predictor": "cpu_predictor",
    "dsplit": "row",
    "cache_opt": 0,
    "max_cached_hist_node": 4,
    "sparse_threshold": 1,
    "extmem_single_page": False,
    "use_rmm": True,
    "use_cuda_async_pool": True,
    "feature_selector": "greedy",
    "top_k": 1,
    "tolerance": 1,
    "refresh_leaf": 0,
    "sketch_ratio": 9,
    "lambdarank_bias_norm": 3,
    "num_pairsample": 4,
    "fix_list_weight": 2,
    "num_feature": 3,
    "num_target": 1,
    "num_trees": 0,
    "size_leaf_vector": 0,
    "name": "gblinear",
    "updater_seq": "grow_colmaker,prune",
    "specified_updater": True,
    "rng_state": "1",
}


def official(params):
    matrix = xgboost.DMatrix(
        ROWS, LABELS, label_lower_bound=LABELS + 1, label_upper_bound=LABELS + 1
    )
    try:
        with xgboost.config_context():  # some parameters are the whole process's
            return xgboost.train(params, matrix, 2)
    except xgboost.core.XGBoostError as error:
        if "Unknown objective" not in str(error):
            raise
        pytest.skip(f"xgboost {RELEASE.name} lacks this objective")


def learner(booster):
    return json.loads(booster.save_config())["learner"]


def entries(section):
    for key, value in section.items():
        if not isinstance(value, dict | list):
            yield key, value
        elif key != "metrics":
            for each in value if isinstance(value, list) else [value]:
                yield from entries(each)


@pytest.mark.parametrize("job", JOBS, ids=str)
def test_every_key_of_save_config_is_taken(job):
    for key, value in entries(learner(official(job))):
        if (key, value) != ("lambdarank_num_pair_per_sample", str(2**32 - 1)):  # "not set"
            Params.parse({key: value}, RELEASE)


@pytest.mark.parametrize("job", JOBS, ids=str)
def test_the_defaults_are_those_of_the_release(job):
    stated = Params.parse(from_config(learner(official(job))), RELEASE)
    booster = job.get("booster", "gbtree")  # newer releases save dart as gbtree
    assert replace(stated, base_score=None, nthread=1, booster=booster) == Params.parse(
        job, RELEASE
    )


def test_training_and_the_audit_take_every_key_of_save_config():
    booster = official({})
    saved = booster.save_raw("json")
    assert conformance.audit(saved, ROWS, LABELS, booster.save_config()).passed
    for key, value in dict(entries(learner(booster))).items():
        assert refimpl.train({key: value}, ROWS, LABELS, 1).trees
        assert conformance.audit(saved, ROWS, LABELS, {key: value}).passed, key


@pytest.mark.parametrize("name", WRAPPERS)
def test_every_key_of_get_params_is_taken(name):
    wrapper = getattr(xgboost, name)(n_estimators=2)
    given = wrapper.get_params()
    if given["objective"] not in objectives_of(RELEASE):
        pytest.skip(f"the reference does not rank as xgboost {RELEASE.name} does")
    assert refimpl.train(given, ROWS, LABELS, 2).trees
    more = {"group": [len(ROWS)]} if name == "XGBRanker" else {}
    saved = wrapper.fit(ROWS, LABELS, **more).get_booster().save_raw("json")
    groups = more.get("group")
    assert conformance.audit(saved, ROWS, LABELS, given, groups=groups).passed


def test_what_is_ignored_changes_nothing():
    assert WITHOUT_EFFECT.keys() == IGNORED
    for job in ({"tree_method": "hist", "max_bin": 8}, {"tree_method": "approx", "subsample": 0.5}):
        trees = official(job).get_dump(with_stats=True)
        for key, value in WITHOUT_EFFECT.items():
            assert official(job | {key: value}).get_dump(with_stats=True) == trees, key
    assert Params.parse(WITHOUT_EFFECT) == Params()


@pytest.mark.parametrize(
    "params",
    [
        {"n_jobs": -2},
        {"num_class": 2},
        {"seed_per_iteration": "False", "lambdarank_unbiased": "0", "opt_dense_col": "1.0"},
        {"boost_from_average": 1},
        {"boost_from_average": 0, "base_score": 2},
        {"updater": "grow_colmaker,prune", "tree_method": "hist", "max_bin": 4},
        {"updater": "grow_quantile_histmaker", "tree_method": "exact", "max_bin": 4},
        {"updater": "grow_histmaker", "objective": "binary:logistic", "max_bin": 4},
    ],
    ids=str,
)
def test_other_spellings_give_xgboosts_model(params):
    booster, model = official(params), refimpl.train(params, ROWS, LABELS, 2, release=RELEASE.name)
    margins = booster.predict(xgboost.DMatrix(ROWS), output_margin=True)
    np.testing.assert_allclose(model.predict(ROWS, output_margin=True), margins, atol=1e-6)
    assert conformance.audit(booster.save_raw("json"), ROWS, LABELS, params).passed


def test_without_boost_from_average_the_intercept_is_one_half():
    try:
        stated = from_config(learner(official({"boost_from_average": 0})))
    except xgboost.core.XGBoostError:
        pytest.skip(f"xgboost {RELEASE.name} needs a base_score beside boost_from_average=0")
    assert Params.parse({"boost_from_average": 0}).base_score == Params.parse(stated).base_score


def test_the_audit_holds_a_model_to_boost_from_average():
    saved = official({"base_score": 2}).save_raw("json")
    assert conformance.audit(saved, ROWS, LABELS, {"boost_from_average": 0}).verdict == "fail"


@pytest.mark.parametrize(
    "params",
    [
        *({name: not value} for name, value in ONLY_DEFAULT.items() if isinstance(value, bool)),
        {"seed_per_iteration": "true"},
        {"multi_projection_ratio": "0.5"},
        {"gpu_id": 0},
        {"updater": "grow_colmaker"},
        {"boost_from_average": 1, "base_score": 2},
        {"missing": 0},
        {"n_estimators": 3},
        {"early_stopping_rounds": 1},
        {"feature_types": ["c", "q", "q"]},
        {"feature_weights": np.ones(3)},
        {"callbacks": [print]},
    ],
    ids=lambda params: next(iter(params)),
)
def test_what_would_change_the_model_is_refused(params):
    with pytest.raises(refimpl.Unsupported, match=next(iter(params))):
        refimpl.train(params, ROWS, LABELS, 2)
