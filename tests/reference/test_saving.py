"""What the reference saves, against what official xgboost saved or would save."""

import json

import numpy as np
import pytest
import xgboost

import refimpl
from refimpl.formats.write import model_document
from tests.runtimes.support import cases

SAME = (
    *("left_children", "right_children", "parents", "split_indices", "default_left", "split_type"),
    *("categories", "categories_nodes", "categories_segments", "categories_sizes", "sum_hessian"),
)


def forest(saved):
    booster = saved["learner"]["gradient_booster"]
    return booster.get("gbtree", booster)["model"]


@pytest.mark.parametrize(
    "name",
    [
        *("lossguide-3.4", "category-sets-3.4", "class-forest-3.4", "feature-names-3.4"),
        *("reg-squarederror-3.0", "reg-pseudohubererror-3.4", "binary-hinge-3.4", "targets-3.2"),
    ],
)
def test_a_loaded_model_is_saved_as_xgboost_saved_it(name):
    case = cases()[name]
    official, own = json.loads(case.path.read_bytes()), model_document(case.model)
    assert own["version"] == official["version"]
    for key in "feature_names", "feature_types":
        assert own["learner"][key] == official["learner"][key]
    for key in "gradient_booster", "objective":
        assert own["learner"][key].keys() == official["learner"][key].keys()
    for key in "gbtree_model_param", "iteration_indptr", "tree_info":
        assert forest(own)[key] == forest(official)[key]
    for tree, expected in zip(forest(own)["trees"], forest(official)["trees"], strict=True):
        for key in SAME:
            assert np.float32(tree[key]).tolist() == np.float32(expected[key]).tolist(), key
        splits = np.array(expected["left_children"]) >= 0
        gains = np.float32(expected["loss_changes"]) * splits
        assert np.float32(tree["loss_changes"]).tolist() == gains.tolist()


@pytest.mark.parametrize(
    ("release", "labels", "text"),
    [
        ("3.0", [1, 3], "2.00000000E+00"),  # which reads a list as 0.5
        ("3.1", [1, 3], "[2.00000000E+00]"),
        ("3.1", [[1, 2], [3, 4]], "[2.00000000E+00,3.00000000E+00]"),
    ],
)
def test_the_intercept_is_written_as_its_release_reads_it(release, labels, text):
    saved = model_document(refimpl.train({}, [[1], [2]], labels, 1, release=release))
    assert saved["learner"]["learner_model_param"]["base_score"] == text
    assert saved["version"] == [*map(int, release.split(".")), 0]


def test_xgboost_reads_the_categories_and_settings_of_a_trained_model(tmp_path):
    rows, labels = [[0, 0], [0, 1], [0, 2], [0, 2]], [0, 1, 0, 0]
    params = {"objective": "rank:ndcg", "lambdarank_num_pair_per_sample": 3, "min_child_weight": 0}
    model = refimpl.train(params, rows, labels, 2, categorical=[1], release="2.1")
    model.save(tmp_path / "model.json")
    booster = xgboost.Booster(model_file=tmp_path / "model.json")
    assert booster.feature_types == ["q", "c"]
    settings = json.loads(booster.save_config())["learner"]["objective"]["lambdarank_param"]
    assert settings["lambdarank_num_pair_per_sample"] == "3"
    assert booster.inplace_predict(np.array(rows)).tolist() == model.predict(rows).tolist()


def test_xgboost_reads_names_outside_ascii(tmp_path):
    cases()["feature-names-3.4"].model.save(tmp_path / "model.json")
    assert xgboost.Booster(model_file=tmp_path / "model.json").feature_names[0] == "größe"


def test_json_is_not_saved_under_the_suffix_of_ubjson(tmp_path):
    with pytest.raises(refimpl.InvalidInput, match="saved as JSON"):
        refimpl.train({}, [[1]], [1], 1).save(tmp_path / "model.UBJ")
