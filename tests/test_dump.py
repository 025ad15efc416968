import json
import math

import numpy as np
import pytest
import xgboost
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.dump import read_dump
from refimpl.errors import InvalidInput

PLAIN = {"eta": 1, "lambda": 0, "min_child_weight": 0, "base_score": 0, "nthread": 1}


def train(rows, labels, params=(), rounds=1, **options):
    rows = np.array(rows, np.float32)
    matrix = xgboost.DMatrix(rows, labels, **options)
    booster = xgboost.train(PLAIN | dict(params), matrix, rounds)
    dump = booster.get_dump(dump_format="json", with_stats=True)
    trees = read_dump(dump, options.get("feature_names"))
    if rounds == 1:
        assert trees[0].predict(rows).tolist() == booster.predict(matrix).tolist()
    return booster, trees


def stump(**changes):
    children = [{"nodeid": 1, "leaf": -1.0}, {"nodeid": 2, "leaf": 1.0}]
    node = {"nodeid": 0, "split": "f0", "split_condition": 2.5, "yes": 1, "no": 2, "missing": 1}
    node = node | {"children": children} | changes
    return {key: value for key, value in node.items() if value is not None}


def test_numbers_ids_and_directions():
    _, [tree] = train([[1], [2], [np.nan]], [0, 6, 6], {"tree_method": "exact"})
    assert (tree.split.feature, tree.split.threshold, tree.split.missing_left) == (0, 1.5, False)
    assert (tree.gain, tree.cover) == (24, 3)
    assert [(node.id, node.leaf, node.cover) for node in tree.children] == [(1, 0, 1), (2, 6, 2)]


def test_every_form_of_a_dump_gives_the_same_trees(tmp_path):
    booster, trees = train([[1], [2], [3]], [0, 5, 7], {"eta": 0.3}, rounds=2)
    booster.dump_model(tmp_path / "dump.json", dump_format="json")
    text = (tmp_path / "dump.json").read_text()
    rows = np.float32([[1], [2], [3]])
    for form in (text, json.loads(text), json.dumps(json.loads(text), sort_keys=True)):
        again = read_dump(form)
        assert [each.predict(rows).tolist() for each in again] == [
            each.predict(rows).tolist() for each in trees
        ]
        assert again[0].gain is again[0].cover is None


def test_bare_infinity_from_an_overflowing_threshold():
    _, [tree] = train([[3e38], [np.nan]], [0, 4])
    assert tree.split.threshold == math.inf


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-inf", "-inf"),
        ("-nan", "nan"),
        ("nan", "nan"),
        ("-nan(ind)", "nan"),
        ("-0", "-0.0"),
        ("3", "3.0"),
    ],
)
def test_odd_numbers(text, value):
    assert repr(read_dump([f'{{"nodeid": 0, "leaf": {text} }}'])[0].leaf) == value


def test_a_short_decimal_is_rounded_once():
    [tree] = read_dump(['{"nodeid": 0, "leaf": 7.038531e-26}'])
    assert str(np.float32(tree.leaf)) == "7.038531e-26"
    assert tree.leaf != np.float32(7.038531e-26)


def test_listed_categories_go_right():
    rows, types = [[0], [1], [2], [3], [4], [np.nan]], {"feature_types": ["c"]}
    params = {"max_depth": 1, "max_cat_to_onehot": 4}
    _, [tree] = train(rows, [9, 0, 9, 0, 9, 9], params, enable_categorical=True, **types)
    assert (tree.split.categories, tree.split.missing_left) == ({1, 3}, True)


@pytest.mark.parametrize("method", ["exact", "hist"])
def test_an_indicator_gets_its_threshold_back(method):
    data = [[0], [0], [1]], [1, 1, 5], {"tree_method": method}
    _, [indicator] = train(*data, feature_names=["b"], feature_types=["i"])
    assert indicator.split == train(*data)[1][0].split


def test_an_integer_threshold_is_rounded_up():
    options = {"feature_names": ["n"], "feature_types": ["int"]}
    _, [tree] = train([[2], [3]], [0, 4], {"tree_method": "exact"}, **options)
    assert tree.split.threshold == 3
    with pytest.raises(InvalidInput, match="may have overflowed"):
        read_dump([stump(split_condition=-2147483648)])
    assert read_dump([stump(split_condition=-2.14748365e09)])[0].split.threshold == -(2**31)


@pytest.mark.skipif(xgboost.__version__ < "3.5", reason="it prints them in 32 bits")
@pytest.mark.parametrize("value", [-3e9, 3e9, 2.0**62, 1e30])
def test_a_large_integer_threshold_is_read_whole(value):
    options = {"feature_names": ["n"], "feature_types": ["int"]}
    _, [tree] = train([[-4e9], [value]], [0, 4], **options)
    assert tree.split.threshold == np.float32(value)


@pytest.mark.parametrize("spelling", ["-inf", "-Infinity"])
def test_either_spelling_of_the_lowest_threshold_is_read(spelling):
    text = json.dumps(stump()).replace("2.5", spelling)
    assert read_dump([text])[0].split.threshold == -math.inf


@pytest.mark.parametrize("name", ['say "leaf": inf', "größe", "a\\b", "nan", "f0", "tab\there"])
def test_names_are_looked_up(name):
    _, [tree] = train([[0, 1], [0, 2]], [0, 4], feature_names=["other", name])
    assert tree.split.feature == 1


@pytest.mark.parametrize("whole_file", [False, True])
def test_a_tree_deeper_than_pythons_parser_goes(whole_file):
    depth = 6000
    opened = "".join(
        f'{{ "nodeid": {2 * level}, "split": "f0", "split_condition": {level}, '
        f'"yes": {2 * level + 1}, "no": {2 * level + 2}, "missing": {2 * level + 1} , "children": '
        f'[\n  {{ "nodeid": {2 * level + 1}, "leaf": {level} }}, \n  '
        for level in range(depth)
    )
    text = f'{opened}{{ "nodeid": {2 * depth}, "leaf": -1 }}' + "\n  ]}" * depth
    [node] = read_dump(f"[\n{text}\n]" if whole_file else [text])
    for level in range(depth):
        assert node.children[0].leaf == level
        node = node.children[1]
    assert node.leaf == -1


@pytest.mark.parametrize(
    ("dump", "cause"),
    [
        (["0:[f0<2.5] yes=1,no=2"], 'dump_format="json"'),
        ("{}", "list of trees"),
        ("[" * 100_000, "nested too deeply"),
        ([[]], "JSON object"),
        ([stump(children=[])], "two children"),
        ([stump(leaf=1.0)], "both a leaf and children"),
        ([stump(yes=7)], "node 0: yes and no"),
        ([stump(missing=0)], "missing must be"),
        ([stump(split="age")], "feature names are needed"),
        ([stump(split_condition=None)], "split_condition is missing"),
        ([stump(split_condition=[0.5])], "a category must be"),
        ([stump(gain="high")], "gain must be a number"),
        ([stump(nodeid=1)], "node 1 occurs twice"),
        ([stump(nodeid=3)], "its root is node 3"),
        ([{"nodeid": 0, "leaf": 1, "yes": 1, "no": 2}], "both a leaf and children"),
        (['{"nodeid": 0, "leaf": 1, "leaf": 2}'], "'leaf' occurs twice"),
        ([stump(), {"nodeid": 0, "leaf": [1, 2]}], "tree 1 of the dump: vector leaves"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_broken_dump_names_the_cause(dump, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_dump(dump)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)


@settings(max_examples=200, deadline=None)
@given(st.sampled_from([*stump(), "leaf", "gain"]), SCALARS | st.lists(SCALARS, max_size=2))
def test_any_damaged_field_is_read_or_refused(key, value):
    try:
        [tree] = read_dump([json.dumps(stump(**{key: value}))])
    except InvalidInput as error:
        assert "tree 0" in str(error)
    else:
        assert sorted(child.leaf for child in tree.children) == [-1, 1]
