import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance import document
from conformance.cases import case_text, find_cases, load_case
from conformance.cases.load import parse_case
from conformance.job import Job
from conformance.rules import SHIPPED
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.params import Params
from refimpl.releases import RELEASES

CASE = """\
title: Two leaves
rules: [split.midpoint]
params:
  tree_method: exact
  gamma: 0
rounds: 1
train:
  feature_names: [age]
  rows:
    - [1]
    - [2]
  labels: [0, 4]
probe: [[2]]
expect:
  source: derived
  trees:
    - {feature: age, threshold: 1.5, left: {leaf: 0}}
  margins: [4]
"""
FROM_CSV = "params: {}\nrounds: 1\ntrain:\n  csv: data.csv\n  label: y\n"


def parse(text):
    return parse_case(text, Path("my.yaml"))


def test_a_case_gives_its_job_and_expectation():
    case = pickle.loads(pickle.dumps(parse(CASE)))
    job = case.job()
    assert (case.id, case.title, case.rules) == ("my", "Two leaves", ["split.midpoint"])
    assert (job.data.rows.tolist(), job.data.labels.tolist()) == ([[1], [2]], [[0], [4]])
    assert (job.rounds, job.probe.tolist(), job.params.reg_lambda) == (1, [[2]], 1)
    assert (case.expect.trees[0].feature, case.expect.margins) == (0, [4])


def test_the_least_case_means_hist():
    job = parse("params: {}\nrounds: 1\ntrain: {rows: [[1, 2]], labels: [1]}").job()
    assert (job.params.tree_method, job.probe.shape) == ("hist", (0, 2))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *[(text, text) for text in ("1e-06", "-0.0", "7.038531e-26")],
        *[(text, "nan") for text in ("nan", "NaN", ".nan", "null", "~")],
        *[("1.5e3", "1500.0"), ("010", "10.0"), ("-0", "-0.0"), ("+.5", "0.5"), ("1E2", "100.0")],
    ],
)
def test_numbers_are_read_as_people_mean_them(text, meant):
    assert str(parse(CASE.replace("- [1]", f"- [{text}]")).job().data.rows[0, 0]) == meant


def test_windows_files_aliases_and_names_that_look_like_other_things(tmp_path):
    text = CASE.replace("age", "no").replace("Two leaves", "2024")
    text = text.replace("- [2]", "- &last [2]").replace("[[2]]", "[*last]")
    (tmp_path / "a.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    case = load_case(tmp_path / "a.yaml")
    assert (case.title, case.train.feature_names, case.probe) == ("2024", ["no"], [[2]])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rounds:", "round:", "6: unknown key 'round'; did you mean rounds?"),
        ("Two leaves", "Note: two", "1: not valid YAML: mapping values are not allowed in this"),
        ("rounds: 1\n", "", "1: the key 'rounds' is missing"),
        ("rounds: 1", "rounds: 1\nrounds: 2", "7: the key 'rounds' is repeated"),
        ("rounds: 1", "rounds: 1.5", "6: rounds must be a whole number, not 1.5"),
        ("rounds: 1", "rounds: '1'", "6: rounds must be a whole number, not '1' (remove the"),
        ("rounds: 1", "rounds: 0", "6: rounds must be greater than or equal to 1"),
        ("rounds: 1", "rounds: !!python/name:os.system", "6: YAML tags"),
        ("rounds: 1", "rounds: *one", "6: the alias *one has no anchor"),
        ("rounds: 1", "rounds: 1\n---", "7: a second YAML document"),
        ("rounds: 1", "rounds: 1\nreleases: [3.10]", "7: releases[0]: unknown release '3.10'"),
        ("rounds: 1", "rounds: \x00", "6: not valid YAML: control characters"),
        ("split.midpoint", "split.midpoin", "2: rules[0]: unknown rule 'split.midpoin'; did you"),
        ("gamma: 0", "gama: 0", "5: unknown parameter 'gama'; did you mean gamma?"),
        ("gamma: 0", "gamma: -1", "5: gamma must be"),
        ("gamma: 0", "objective: binary:logistic", "12: labels[1]"),
        ("gamma: 0", "objective: logistic", "5: unknown objective"),
        ("gamma: 0", "booster: gblinear", "3: the reference does not train"),
        ("  gamma: 0", "\tgamma: 0", "5: not valid YAML"),
        ("- [2]", "- [2, 3]", "11: train.rows[1]: this entry is a list of 2, but the first is"),
        ("- [2]", "- 2", "11: train.rows[1] must be a list, not 2"),
        ("- [2]", "- [NA]", "11: train.rows[1][0] must be a number, not 'NA' (a missing value is"),
        ("- [2]", "- [true]", "11: train.rows[1][0] must be a number"),
        ("- [2]", "- [1e39]", "11: rows[1]: values must be finite"),
        ("- [2]", "- [2", "12: not valid YAML"),
        ("[0, 4]", "[0]", "12: labels has 1 entries for 2 rows"),
        ("[0, 4]", "[0, four]", "12: train.labels[1] must be a number, not 'four'"),
        ("[0, 4]", "[[0], [four]]", "12: train.labels[1][0] must be a number"),
        ("[0, 4]", "[0, null]", "12: labels[1]: a label must not be missing"),
        ("[0, 4]", "[0, 4]\n  weights: [1, -1]", "13: weights[1]"),
        ("[0, 4]", "[0, 4]\n  categorical: [age]", "13: tree_method=exact takes no categorical"),
        ("[0, 4]", "[0, 4]\n  label: y", "13: train.label: label does not go with rows"),
        ("[age]", "[age, size]", "8: train.feature_names: 2 names for 1 features"),
        ("[[2]]", "[[2, 3]]", "13: probe rows have 2 values for 1 features"),
        ("[[2]]", "[[inf]]", "13: probe[0]: values must be finite"),
        ("feature: age", "feature: size", "17: expect.trees[0].feature: no feature is named"),
        ("feature: age", "feature: 1", "17: there is no feature 1"),
        ("{leaf: 0}", "{leaf: 0, gain: 1}", "17: expect.trees[0].left.gain: a leaf has no gain"),
        ("{leaf: 0}", "{lef: 0}", "17: unknown key 'lef' in expect.trees[0].left"),
        ("margins: [4]", "margins: [4, 4]", "18: expect.margins has 2 entries for 1 probe rows"),
        ("margins: [4]", "losses: [4, 4]", "18: expect.losses has 2 entries"),
        (CASE, "", "1: a case must be a mapping"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_case_names_file_line_and_cause(old, new, message):
    with pytest.raises(InvalidInput, match=f"^my.yaml:{re.escape(message)}"):
        parse(CASE.replace(old, new))


@pytest.mark.parametrize(
    ("train", "message"),
    [
        ("recipe: stepp, size: 64", "unknown recipe 'stepp'; did you mean step"),
        ("recipe: step", "the key 'size' is missing"),
        ("recipe: step, size: 63", "train.size must be greater than or equal to 64"),
        ("recipe: step, size: 1000000000", "train.size must be less than or equal to 100000"),
        ("recipe: step, size: 64, labels: [1]", "labels does not go with recipe"),
        ("recipe: last-group, size: 64, groups: [128]", "groups does not go with recipe"),
        ("rows: [[1]], labels: [1], size: 64", "size does not go with rows"),
    ],
)
def test_a_broken_recipe_is_refused(train, message):
    with pytest.raises(InvalidInput, match=f"^my.yaml:3: .*{re.escape(message)}"):
        parse(f"params: {{}}\nrounds: 1\ntrain: {{{train}}}")


def test_a_recipe_probes_its_training_rows_unless_a_probe_is_given():
    text = "params: {}\nrounds: 1\ntrain: {recipe: ramp, size: 64}\n"
    assert parse(text).job().probe.tolist() == [[value] for value in range(64)]
    assert parse(text + "probe: [[7]]").job().probe.tolist() == [[7]]


def test_limits(tmp_path, monkeypatch):
    bomb = "a0: &a0 [0]\n" + "".join(
        f"a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 10}]\n" for level in range(30)
    )
    with pytest.raises(InvalidInput, match="more than 1,000,000 values"):
        parse(bomb)
    with pytest.raises(InvalidInput, match="levels deep"):
        parse("[" * 500)
    chain = "".join(f"  a{n + 1}: &a{n + 1} {'[' * 50}*a{n}{']' * 50}\n" for n in range(50))
    with pytest.raises(InvalidInput, match="levels deep"):
        parse(f"params:\n  a0: &a0 0\n{chain}")
    monkeypatch.setattr(document, "MAX_BYTES", 10)
    (tmp_path / "a.yaml").write_text(CASE)
    with pytest.raises(InvalidInput, match="larger than the limit"):
        load_case(tmp_path / "a.yaml")


PIECES = [*"[]{}:,-#&*'\"\n 0a", "null", "nan", "1e99", "9" * 30, "[]", "{}", "rejected", "[[]]"]


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_a_damaged_case_is_read_or_refused(data):
    words = re.findall(r"[\w.]+|\W", CASE)
    start = data.draw(st.integers(0, len(words) - 1))
    words[start : start + data.draw(st.integers(0, 8))] = [data.draw(st.sampled_from(PIECES))]
    try:
        case = parse("".join(words))
    except InvalidInput as error:
        assert re.match(r"my.yaml:\d+: \S", str(error))
    else:
        assert case.raw_job()["rounds"] >= 1


def test_data_from_a_csv_file(tmp_path):
    (tmp_path / "data.csv").write_text("a,y,w,b\n1,0,2,\n2,4,3,1\n")
    (tmp_path / "a.yaml").write_text(FROM_CSV + "  weight: w\n  categorical: [b]\n")
    data = load_case(tmp_path / "a.yaml").job().data
    np.testing.assert_array_equal(data.rows, [[1, np.nan], [2, 1]])
    assert (data.labels.tolist(), data.weights.tolist()) == ([[0], [4]], [2, 3])
    assert data.categorical == {1}

    (tmp_path / "data.csv").write_text("a,y,w,b\n1,0,2,\nx,4,3,1\n")
    with pytest.raises(InvalidInput, match=r"^\S+a.yaml:4: \S+data.csv:3: 'x' in column 'a'"):
        load_case(tmp_path / "a.yaml")


def test_a_rejected_case_keeps_its_invalid_job():
    text = "params: {eta: -1}\nrounds: 1\ntrain: {rows: [[inf], [~]], labels: [nan]}\n"
    case = parse(text + "expect: rejected")
    raw = case.raw_job()
    assert case.rejected and case.expect is None
    assert (raw["rows"], raw["labels"]) == ([["inf"], [None]], ["nan"])
    assert raw["params"]["learning_rate"] == -1
    with pytest.raises(InvalidInput, match="unknown parameter 'etta'"):
        parse(text.replace("eta", "etta") + "expect: rejected")


@pytest.mark.parametrize(
    ("releases", "names"), [("[2.1, 3.0]", ["2.1", "3.0"]), ("3.0+", list(RELEASES)[3:])]
)
def test_releases(releases, names):
    case = parse(f"{CASE}releases: {releases}")
    assert [name for name, release in RELEASES.items() if case.applies_to(release)] == names


FLOATS = st.floats(width=32, allow_infinity=False)


@settings(max_examples=60, deadline=None)
@given(st.lists(FLOATS, min_size=1, max_size=30), st.text(), st.text(min_size=1))
def test_case_text_replays_exactly(values, title, name):
    rows = np.float32([*values, np.nextafter(np.float32(7.038531e-26), np.float32(0))])[:, None]
    labels = np.nan_to_num(np.hstack([rows, rows]))
    params = Params.parse({"eta": 0.1, "base_score": [1e-7, 3], "interaction_constraints": [[0]]})
    job = Job(params, Dataset.of(rows, labels, np.abs(labels[:, 0]), labels), 3, rows[::-1])
    case = parse(case_text(job, title, ["leaf.l2"], [name]))
    again = case.job()
    assert (case.title, case.train.feature_names, again.params) == (title, [name], params)
    for key in ("rows", "labels", "weights", "base_margin"):
        assert repr(getattr(again.data, key).tolist()) == repr(getattr(job.data, key).tolist())
    np.testing.assert_array_equal(again.probe, job.probe)


def test_case_text_keeps_a_switched_off_default():
    params = Params.parse({"objective": "count:poisson", "max_delta_step": 0})
    job = Job(params, Dataset.of([[1]], [1]), 1, np.empty((0, 1)))
    assert parse(case_text(job)).job().params == params


def test_finding_cases(tmp_path):
    for name in ("b/one.yaml", "a/two.yml", "a/data.csv", ".hidden/three.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [path.stem for path in find_cases([tmp_path, tmp_path / "b"])] == ["two", "one"]
    (tmp_path / "a/one.yaml").touch()
    with pytest.raises(InvalidInput, match="same id"):
        find_cases([tmp_path])
    with pytest.raises(InvalidInput, match="no such file"):
        find_cases([tmp_path / "c"])


def test_shipped_cases_say_what_they_show_and_where_it_comes_from():
    for case in map(load_case, find_cases()):
        assert case.title and case.rules, case.path
        if case.expect:
            assert case.expect.source and "refimpl" not in case.expect.source, case.path


def test_an_inline_case_loads_neither_pandas_nor_xgboost():
    script = (
        "import sys; from conformance.cases import load_case; load_case(sys.argv[1]).job(); "
        "sys.exit(bool({'pandas', 'xgboost'} & set(sys.modules)))"
    )
    case = SHIPPED / "cases/worked/drug-dosage.yaml"
    subprocess.run([sys.executable, "-c", script, case], check=True, cwd=Path(__file__).parents[1])
