"""An edited model is read as official xgboost reads it, or is refused."""

import json
import struct
from decimal import Decimal
from functools import reduce
from operator import getitem

import numpy as np
import pandas as pd
import pytest
import xgboost

import refimpl
from refimpl.errors import InvalidInput
from refimpl.formats import read_model
from refimpl.formats.write import model_document
from tests.runtimes.support import INSTALLED
from tests.runtimes.test_formats import MODELS, SHAPE, TREES, document, edited, forest

RANDOM = np.random.default_rng(1)
CODES = RANDOM.integers(0, 6, (300, 3))
ROWS = np.where(RANDOM.random((300, 3)) < 0.1, np.nan, CODES)
MIXED = CODES[:, 0] + CODES[:, 1] % 2 * 3 + CODES[:, 2] % 3


def matrix(labels=None, types="qcc"):
    return xgboost.DMatrix(ROWS, labels, feature_types=list(types), enable_categorical=True)


def saved(form="json", labels=MIXED, types="qcc", **params):
    params = {"max_depth": 2, "nthread": 1, **params}
    return bytes(xgboost.train(params, matrix(labels, types), 2).save_raw(form))


def official(content):
    return xgboost.Booster({"nthread": 1}, model_file=bytearray(content))


def edits(value, way=()):
    """The way to each place in a document, with other values to put there."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from edits(each, (*way, key))
    elif isinstance(value, list):
        yield from ((way, other) for other in (value[::-1], value[1:], value + value[-1:]))
        for index in range(min(len(value), 1 if way[-1] == "trees" else 4)):
            yield from edits(value[index], (*way, index))
    elif isinstance(value, str):
        yield from ((way, other) for other in ("0", "1", "2", "0_3", " 2", "0.25", "[0.25]"))
    elif isinstance(value, int):
        yield from ((way, other) for other in (-1, value + 1, value + 2, value + 2**31))
    else:
        yield way, value + 1


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "params",
    [
        {"booster": "dart", "rate_drop": 1},
        {"objective": "multi:softprob", "num_class": 3, "labels": MIXED % 3},
        {"tree_method": "exact", "max_depth": 3, "gamma": 150, "types": "qqq"},
        {"multi_strategy": "multi_output_tree", "labels": CODES[:, :2], "types": "qqq"},
    ],
    ids=["dart", "classes", "pruned", "vector leaves"],
)
def test_whatever_both_load_they_score_alike(params):
    content, compared = saved(**params), 0
    for (*way, last), value in edits(json.loads(content)):
        changed = json.loads(content)
        reduce(getitem, way, changed)[last] = value
        text = json.dumps(changed).encode()
        try:
            own = read_model(text).predict(ROWS)
            expected = official(text).predict(matrix())
        except (InvalidInput, xgboost.core.XGBoostError):
            continue
        compared += 1
        np.testing.assert_allclose(own, expected, 1e-5, 1e-6, err_msg=f"{way} {last} {value}")
    assert compared > 50


def test_a_leaf_cannot_hide_beside_a_left_child():
    changed = json.loads(saved(max_depth=1))
    tree = forest(changed)["trees"][0]
    for name, column in tree.items():
        if isinstance(column, list) and not name.startswith("categories"):
            column += [column[1]] * 2
    tree["left_children"][0], tree["split_conditions"][4] = 3, 50.0
    tree["tree_param"]["num_nodes"] = "5"
    with pytest.raises(InvalidInput, match="the right child of node 0 is 2, not left"):
        read_model(changed)


TREE, CATS = f"{TREES}/trees/0", f"{TREES}/cats"
NO_CATS = {"enc": [], "feature_segments": [], "sorted_idx": []}


@pytest.mark.parametrize(
    ("name", "place", "value", "words"),
    [
        ("one-hot-3.4", f"{TREE}/default_left/0", 2, "default_left 2, which is neither"),
        ("one-hot-3.4", f"{TREE}/split_type/0", 2, "split_type has 2, which is neither"),
        ("one-hot-3.4", f"{TREE}/split_type", [1], "split_type has 1 entries"),
        ("one-hot-3.4", f"{TREE}/parents/2", 1, "parents does not name node 0"),
        ("one-hot-3.4", f"{TREE}/tree_param/num_deleted", "2", "num_deleted = 2"),
        ("one-hot-3.4", f"{TREE}/tree_param/size_leaf_vector", "-1", "not a count"),
        ("one-hot-3.4", f"{SHAPE}/base_score", "1_0", "not one or more finite numbers"),
        ("one-hot-3.4", f"{SHAPE}/base_score", "[nan]", "not one or more finite numbers"),
        ("one-hot-3.0", f"{SHAPE}/base_score", "[2E0]", "reads base_score as 0.5"),
        ("one-hot-3.0", f"{SHAPE}/base_score", "0.01234567891", "reads base_score as 0.5"),
        ("one-hot-3.0", CATS, NO_CATS, "cats where its own release, 3.0"),
        ("vector-leaves-3.0", f"{TREE}/leaf_weights", [], "leaf_weights where its own release"),
        ("targets-3.2", "gradient_booster/weight_drop", [], "weight_drop where its own release"),
        ("targets-3.3", f"{TREES}/weight_drop", [], "weight_drop where its own release"),
        ("dart-3.4", "gradient_booster/weight_drop", [1.0] * 4, "in two places"),
        ("dart-3.2", "gradient_booster/weight_drop", [], "weight_drop has 0 entries"),
        ("multi-softprob-3.4", f"{SHAPE}/num_target", "2", "classes and 2 targets"),
        ("multi-softprob-3.4", "objective/softmax_multiclass_param/num_class", "2", "and 2 for"),
        ("category-names-3.4", f"{CATS}/sorted_idx/0", 1, "sorted_idx does not fit"),
        ("category-names-3.4", f"{CATS}/enc/2/values/0", 60, "sorted_idx does not fit"),
        ("category-names-3.4", f"{CATS}/feature_segments/2", 3, "feature_segments does not fit"),
        ("category-names-3.4", f"{CATS}/enc/1/utf8_bytes", [97] * 16, "stored twice"),
        ("category-names-3.4", f"{CATS}/enc/1/offsets/4", 17, "out of order"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_xgboost_could_read_otherwise_is_named(name, place, value, words):
    with pytest.raises(InvalidInput, match=words):
        read_model(edited(name, place, value))


def test_sets_of_categories_must_come_in_the_order_of_their_nodes():
    changed = json.loads(saved(labels=CODES[:, 1] % 2 + CODES[:, 2] % 2))
    forest(changed)["trees"][0]["categories_nodes"].reverse()
    with pytest.raises(InvalidInput, match="list different nodes"):
        read_model(changed)


def test_a_setting_counts_only_where_xgboost_reads_it():
    changed = document("binary-logistic-3.4")
    changed["learner"]["objective"]["other"] = {"scale_pos_weight": "9"}
    changed["learner"]["objective"]["reg_loss_param"]["max_delta_step"] = "9"
    params = read_model(changed).objective.params
    assert (params.scale_pos_weight, params.max_delta_step) == (1, 0)


def test_integer_names_wrap_as_their_type_does():
    changed = edited(
        "category-names-3.4", f"{CATS}/enc/2", {"type": 10, "values": [1, 2, 3, 260, -1]}
    )
    assert read_model(changed).category_names[2] == (1, 2, 3, 4, 255)


@pytest.mark.skipif(INSTALLED < (3, 2), reason="it stores no names")
@pytest.mark.parametrize("form", ["json", "ubj"])
@pytest.mark.parametrize("names", [["é", "b", "A", "ab", "a", ""], [5, -3, 2**40, 0, 9, 1]])
def test_names_in_any_order_are_read(names, form):
    frame = pd.DataFrame({"a": pd.Categorical.from_codes(CODES[:, 0], names)})
    booster = xgboost.train({}, xgboost.DMatrix(frame, MIXED, enable_categorical=True), 1)
    read = read_model(booster.save_raw(form)).category_names[0]
    assert list(read) == names or ("é" in names and INSTALLED < (3, 4))  # those cut it in two


@pytest.mark.parametrize(
    ("names", "offsets", "others"),
    [(["é", "a", "b"], [0, 1, 2, 3], ["a"]), (["éa", "b", "a"], [0, 2, 3, 4], ["a", "b"])],
)
def test_names_that_were_cut_in_the_wrong_places_never_give_another_code(names, offsets, others):
    """The second are cut to é, a and b, which look whole."""

    def frame(categories):
        return pd.DataFrame({"a": pd.Categorical(categories, categories)})

    model = refimpl.train({"eta": 1}, frame(names), [0, 4, 8], 1, release="3.3")
    changed = model_document(model)
    text = np.frombuffer("".join(names).encode(), np.int8)[: offsets[-1]].tolist()
    order = sorted(range(3), key=lambda code: text[offsets[code] : offsets[code + 1]])
    forest(changed)["cats"] |= {"enc": [{"offsets": offsets, "values": text}], "sorted_idx": order}
    cut = read_model(changed)
    assert cut.predict(frame(names)).tolist() == model.predict(frame(names)).tolist()
    for categories in (others, names[::-1]):
        with pytest.raises(InvalidInput, match="the very categories that it had in training"):
            cut.predict(frame(categories))


def test_poisson_has_no_setting_of_its_own_from_3_5():
    section = "objective/poisson_regression_param", {"max_delta_step": "2"}
    models = (read_model(edited(f"count-poisson-{each}", *section)) for each in ("3.4", "3.5"))
    assert [model.objective.params.max_delta_step for model in models] == [2, 0]


def ubjson_key(name):
    return b"L" + len(name).to_bytes(8) + name


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("dart-3.4.json", b'"num_class":', b'"0",'),
        ("ubjson-3.4.ubj", ubjson_key(b"num_class"), b"S" + ubjson_key(b"0")),
    ],
)
def test_a_repeated_key_is_refused(name, key, value):
    content = (MODELS / name).read_bytes().replace(key, key + value + key, 1)
    with pytest.raises(InvalidInput, match="'num_class' occurs twice"):
        read_model(content)


def test_a_key_spelt_with_an_escape_is_another_key():
    content = (MODELS / "dart-3.4.json").read_bytes().replace(b"weight_drop", rb"weight_dro\u0070")
    assert (read_model(content).tree_weights == 1).all()
    assert b'"weight_drop"' not in official(content).save_raw("json")


def test_an_escaped_backslash_is_no_escape():
    names = [r"\u0061", "größe", "c", "d", "e"]
    content = json.dumps(edited("dart-3.4", "feature_names", names)).encode()
    assert list(read_model(content).feature_names) == names


def first_threshold(content):
    return read_model(content).trees[0].split.threshold


HALFWAY = [1 + 2**-24, 1 + 3 * 2**-24]  # ties go down from the first, and up from the second


@pytest.mark.parametrize("halfway", HALFWAY)
@pytest.mark.parametrize("offset", ["0", "1e-26", "-1e-26", "2e-16", "-2e-16"])
def test_a_long_decimal_is_rounded_once(halfway, offset):
    changed = json.loads(saved(types="qqq"))
    forest(changed)["trees"][0]["split_conditions"][0] = "HERE"
    text = json.dumps(changed).replace('"HERE"', str(Decimal(halfway) + Decimal(offset))).encode()
    assert first_threshold(text) == first_threshold(official(text).save_raw("ubj"))


def test_the_bytes_of_a_string_are_not_taken_for_structure():
    text = b"abc[#L" + bytes(8) + b"}"  # an empty array at the end of an object
    empty = ubjson_key(b"attributes") + b"{"
    content = saved("ubj").replace(empty, empty + ubjson_key(b"a") + b"S" + ubjson_key(text))
    assert read_model(content).attributes == {"a": text.decode()}


@pytest.mark.parametrize("halfway", HALFWAY)
def test_a_double_in_ubjson_is_rounded_to_even(halfway):
    content = (MODELS / "ubjson-3.4.ubj").read_bytes()
    key = ubjson_key(b"tree_info")
    count = len(read_model(content).trees)
    weights = ubjson_key(b"weight_drop") + b"[" + (b"D" + struct.pack(">d", halfway)) * count + b"]"
    model = read_model(content.replace(key, weights + key))
    assert model.tree_weights[0] == np.float32(halfway)
