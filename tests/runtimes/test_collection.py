"""The collection: what official xgboost answered, and what its rows reach."""

import json

import numpy as np
import pytest

from conformance.implementations.official import Official
from conformance.implementations.reference import Reference
from conformance.runtimes import check_model
from conformance.runtimes.cases import COLLECTION, RECORD
from conformance.runtimes.causes import CAUSES
from conformance.runtimes.probes import probe_rows
from refimpl.objectives import OBJECTIVES
from tests.runtimes.faults import FAULTS, Port
from tests.runtimes.support import INSTALLED, cases, findings_by_case, table


def recorded(case):
    record = json.loads((COLLECTION / f"{case.id}{RECORD}").read_bytes())
    return tuple(np.float32(table(record[key])) for key in ("predictions", "margins"))


def test_the_answers_of_the_saving_release_pass_without_any_liberty():
    for case in cases().values():
        judgement = check_model(case, lambda *_, case=case: recorded(case))
        assert (judgement.findings, judgement.notes) == ([], []), case.id


def test_the_reference_gives_the_recorded_margins_bit_for_bit():
    for case in cases().values():
        margins = table(case.model.predict(case.rows, output_margin=True))
        np.testing.assert_array_equal(margins, recorded(case)[1], case.id)


@pytest.mark.parametrize("runtime", [Reference, Official, Port])
def test_a_right_runtime_passes(runtime):
    chosen = cases().values()
    if runtime is Official:  # it makes no promise for the files of later releases
        chosen = [case for case in chosen if case.model.version[:2] <= INSTALLED]
    results = {case.id: found for case, found in findings_by_case(runtime(), chosen)}
    assert len(results) > 50
    assert {name: found for name, found in results.items() if found} == {}


def test_the_rows_reach_every_node():
    for case in cases().values():
        assert probe_rows(case.model)[0].tobytes() == case.rows.tobytes(), f"rebuild {case.id}"
        for tree in case.model.trees:
            assert all(len(members) for _, members in tree.route(np.float32(case.rows))), case.id


def test_the_collection_is_varied_and_small():
    models = [case.model for case in cases().values()]
    paths, nodes = zip(*(each for m in models for t in m.trees for each in t.walk()), strict=True)
    splits = [node.split for node in nodes if node.split]
    assert {model.objective.name for model in models} == set(OBJECTIVES)
    releases = {model.saved_by[:3] for model in models}
    assert releases == {"1.7", "2.1", "3.0", "3.2", "3.3", "3.4", "3.5"}
    assert max(map(len, paths)) > 32
    assert {-np.inf, 0, np.inf} <= {split.threshold for split in splits}
    assert max(max(split.categories or [0]) for split in splits) > 256
    assert sum(path.stat().st_size for path in COLLECTION.iterdir()) < 3_000_000


def test_every_rule_has_a_model_and_a_planted_fault():
    rules = {cause.rule for cause in CAUSES}
    assert {rule for case in cases().values() for rule in case.rules} == rules
    assert {fault.rule for fault in FAULTS} == rules
