"""docs/releases.md and docs/defects.md agree with the cases, the code and xgboost."""

import ast
import re
from dataclasses import fields, replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
import xgboost

import refimpl
from conformance.cases import find_cases, load_case
from conformance.implementations.connection import Connection, Target
from conformance.implementations.reference import Reference
from conformance.judge.defects import DEFECTS
from conformance.runner.trials import Trials
from refimpl.releases import RELEASES, Release, find_release
from refimpl.trainer import fit
from tests.guides import ROOT, blocks, page

NAMES = list(RELEASES)
PREVIOUS = {later: earlier for earlier, later in pairwise(NAMES)}
INSTALLED = find_release(xgboost.__version__)


def sections(name, marker):
    """The text before the first heading, and each section by its heading."""
    text = page(name)
    start, *parts = re.split(rf"^{marker} (.*)\n", text, flags=re.M)
    return start, dict(zip(parts[::2], parts[1::2], strict=True))


UPGRADING, CHANGES = sections("releases.md", "##")
PREAMBLE, ENTRIES = sections("defects.md", "###")
DEFECT_ENTRIES = {
    title.strip("`"): text for title, text in ENTRIES.items() if "right value" in text
}


def code(text):
    return blocks(text, "python")[0][1]


@cache
def linked_cases(text):
    return [load_case(ROOT / path) for path in re.findall(r"\]\(\.\./(\S+\.yaml)\)", text)]


def listed_releases(text):
    span = re.search(r"Releases: (.*?)\.\s", text)[1]
    ends = re.findall(r"\d\.\d", span) or NAMES
    first = NAMES[0] if span.startswith("up to") else ends[0]
    return {name for name in NAMES if first <= name <= ends[-1]}


def cases_in(folder):
    return [load_case(path) for path in find_cases([ROOT / "cases" / folder])]


def evaluate(text, namespace):
    """The value of the example's last line."""
    *steps, last = ast.parse(code(text)).body
    exec(compile(ast.Module(steps, []), "example", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "example", "eval"), namespace)


def assert_printed(value, text, words):
    """Values are printed to four significant digits."""
    printed = ast.literal_eval(re.search(rf"{words} `(.*?)`", text)[1])
    rounded = np.vectorize(lambda number: float(f"{number:.4g}"))(np.asarray(value, float))
    np.testing.assert_array_equal(rounded, np.asarray(printed, float), strict=True)


@pytest.fixture
def namespace(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(code(PREAMBLE), names)
    names["PLAIN"]["nthread"] = 1
    return names


@pytest.mark.filterwarnings("ignore::UserWarning")  # xgboost's, on what is old or deprecated
@pytest.mark.parametrize("title", ENTRIES)
def test_example_gives_what_the_page_says(title, namespace):
    text = ENTRIES[title]
    if INSTALLED.name in listed_releases(text):
        assert_printed(evaluate(text, namespace), text, "xgboost gives")
    elif title.strip("`") in DEFECTS:
        right = by_the_reference(text, namespace, INSTALLED.name)
        np.testing.assert_allclose(evaluate(text, namespace), right, rtol=1e-5)
    elif "should give" in text:
        assert_printed(evaluate(text, namespace), text, "should give")
    else:
        with pytest.raises(AssertionError):
            assert_printed(evaluate(text, namespace), text, "xgboost gives")


def by_the_reference(text, namespace, release):
    def margins(rows, labels, rounds=1, weight=None, group=None, base_margin=None, **params):
        more = {"groups": group, "base_margin": base_margin, "release": release}
        params = namespace["PLAIN"] | params
        model = refimpl.train(params, np.c_[rows], labels, rounds, weight, **more)
        return model.predict(np.c_[rows], output_margin=True)

    return evaluate(text, namespace | {"margins": margins})


@pytest.mark.parametrize("name", DEFECTS)
def test_reference_gives_the_right_value(name, namespace):
    text = DEFECT_ENTRIES[name]
    right = by_the_reference(text, namespace, max(listed_releases(text)))
    assert_printed(right, text, "right value is")


def test_page_code_and_cases_list_the_same_defects():
    releases = {name: listed_releases(text) for name, text in DEFECT_ENTRIES.items()}
    assert releases == {name: defect.releases for name, defect in DEFECTS.items()}
    assert {case.defect for case in cases_in("defect")} == set(DEFECTS)
    for name, text in DEFECT_ENTRIES.items():
        (case,) = linked_cases(text)
        assert (case.defect, case.expect.source, case.releases) == (name, "derived", None)


@pytest.mark.parametrize("title", ENTRIES)
def test_entry_links_to_a_case_of_its_releases(title):
    text = ENTRIES[title]
    for case in linked_cases(text):
        assert any(case.applies_to(RELEASES[name]) for name in listed_releases(text))


def test_upgrade_example_runs():
    exec(code(UPGRADING), {})


@pytest.mark.parametrize("name", PREVIOUS)
def test_each_change_has_cases_that_hold_on_one_side_only(name):
    before, after = RELEASES[PREVIOUS[name]], RELEASES[name]
    rows = re.findall(r"^\| .+ \| (.+) \| (.+) \|$", CHANGES[name], re.M)
    assert rows
    for old, new in rows:
        (case,) = linked_cases(new)
        assert case.applies_to(after) and not case.applies_to(before), case.id
        for case in linked_cases(old):
            assert case.applies_to(before) and not case.applies_to(after), case.id


@pytest.mark.parametrize("name", PREVIOUS)
def test_each_release_lists_the_defects_that_came_and_went(name):
    for word, has, lacks in (("Fixed", PREVIOUS[name], name), ("Introduced", name, PREVIOUS[name])):
        line = "".join(re.findall(rf"^{word}: .*", CHANGES[name], re.M))
        assert set(re.findall(r"defects\.md#([\w-]+)", line)) == {
            each.id for each in DEFECTS.values() if each.releases & {has, lacks} == {has}
        }


def test_every_case_of_a_release_difference_is_on_the_page():
    linked = {case.id for text in CHANGES.values() for case in linked_cases(text)}
    assert {case.id for case in cases_in("release")} <= linked


UNSEEN = {
    ("has_expectile", "3.2"),  # a job with an undeclared objective is never sent
    *((behaviour, "3.4") for behaviour in ("has_normal", "has_squared_log1p")),  # likewise
    ("has_quantile", "1.7"),  # likewise
    ("ranks_by_top_pairs", "1.7"),  # likewise
    ("exact_refuses_categories", "2.0"),  # the reference does not train such a job
    *(("hist_by_default", side) for side in ("1.7", "2.0")),  # a request states its method
    ("relative_scores_start_at_zero", "3.4"),  # a Newton step is 0 but for rounding
    *(("zero_rounds_fit_the_intercept", side) for side in ("3.4", "3.5")),  # a job has rounds
    *(("score_squares_gradient", side) for side in ("3.3", "3.4")),  # only widens a defect
    # These decide only whether a split on noise is made, and the judge allows either.
    *(("equal_weights_are_refused", side) for side in ("3.4", "3.5")),
    ("histogram_scores_are_float64", "3.4"),  # float64 is right in any release
    *(("one_hot_by_default", side) for side in ("3.4", "3.5")),  # a request states every value
}
BEHAVIOURS = [
    (field.name, side, name)
    for field in fields(Release)[1:]
    for name, previous in PREVIOUS.items()
    if getattr(RELEASES[name], field.name) != getattr(RELEASES[previous], field.name)
    for side in (previous, name)
    if (field.name, side) not in UNSEEN
]


class OnTheWrongSide(Reference):
    """Claims a release, but has the other side of one behaviour."""

    def __init__(self, release, behaviour):
        super().__init__(release)
        self.followed = replace(self.release, **{behaviour: not getattr(self.release, behaviour)})

    def fit(self, params, data, rounds):
        return fit(params, data, rounds, self.followed)


@pytest.mark.parametrize(("behaviour", "side", "change"), BEHAVIOURS)
def test_a_case_on_the_page_pins_each_side_of_each_behaviour(behaviour, side, change):
    with Connection(Target(OnTheWrongSide(side, behaviour))) as connection:
        outcomes = (
            Trials(connection).case(case, lambda _: False) for case in linked_cases(CHANGES[change])
        )
        assert any(not each.defect for outcome in outcomes for each in outcome.judgement.findings)
