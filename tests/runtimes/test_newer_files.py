"""A file from a release beyond the table never gives a wrong number in silence."""

import json
import warnings

import pytest

import conformance
from conformance.implementations.reference import Reference
from refimpl import releases
from refimpl.errors import InvalidInput
from refimpl.formats import load_model, read_model
from refimpl.formats.newer import NewerReleaseWarning
from tests.runtimes.support import cases
from tests.runtimes.test_formats import MODELS, SHAPE, TREES, document, edited

NEWER = {"version": [9, 9, 0]}


def test_every_field_of_the_newest_release_is_known_and_its_successor_warns():
    chosen = [case for case in cases().values() if case.model.version >= (2, 0)]
    assert any(case.model.objective.release == releases.NEWEST for case in chosen)
    for case in chosen:
        with pytest.warns(NewerReleaseWarning, match="9.9 is newer than the table"):
            read_model(json.loads(case.as_json()) | NEWER)


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("calibration", {}, "'calibration' in learner"),
        (f"{SHAPE}/scale", "2", "'scale' in learner_model_param"),
        ("objective/link_param", {}, "'link_param' in objective"),
        ("objective/name", "reg:novel", "unknown objective"),
        ("gradient_booster/name", "gbother", "its booster"),
        (f"{TREES}/shrinkage", [1], "'shrinkage' in model"),
        (f"{TREES}/trees/1/slopes", [1], "'slopes' in trees"),
        (f"{TREES}/trees/1/tree_param/oblique", "1", "'oblique' in tree_param"),
        (f"{TREES}/trees/1/split_type/0", 2, "split_type has 2"),
        (f"{TREES}/cats/enc/1/utf16", [], "'utf16' in enc"),
        ("feature_types/0", "text", "feature type 'text'"),
    ],
)
def test_whatever_is_unknown_is_refused(place, value, words):
    with pytest.raises(InvalidInput, match=f"9.9 is newer.*{words}.*upgrade xgb-conformance"):
        read_model(edited("category-names-3.5", place, value) | NEWER)


def test_with_3_5_hidden_its_files_are_right_or_announced(monkeypatch):
    chosen = [case for case in cases().values() if case.model.version[:2] == (3, 5)]
    monkeypatch.setattr(releases, "NEWEST", releases.RELEASES["3.4"])
    refused = set()
    for case in chosen:
        with warnings.catch_warnings(record=True, action="always") as warned:
            try:
                load_model(case.path)
                assert [each.category for each in warned] == [NewerReleaseWarning]
            except InvalidInput as error:
                assert "3.5 is newer" in str(error)
                refused.add(case.id)
    assert refused == {"reg-normal-3.5", "reg-squaredlog1perror-3.5"}


class Shifted(Reference):
    def scores(self, model, rows):
        return super().scores(load_model(MODELS / "reg-gamma-3.5.json"), rows)


@pytest.mark.filterwarnings("ignore::refimpl.formats.newer.NewerReleaseWarning")
@pytest.mark.parametrize("runtime", [Reference, Shifted])
def test_a_runtime_neither_passes_nor_fails_on_one(runtime, tmp_path):
    path = tmp_path / "newer.json"
    path.write_text(json.dumps(document("reg-squarederror-3.5") | NEWER))
    report = conformance.check(runtime, path)
    [gap] = report.unproved
    assert (report.verdict, "9.9.0 saved it" in gap.why) == ("partial", True)
    assert ("differs from the reference" in gap.why) == (runtime is Shifted)
