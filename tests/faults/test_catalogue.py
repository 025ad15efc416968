"""Every planted fault is caught by the shipped cases alone, and none is given a wrong cause."""

import importlib
from pathlib import Path

import pytest

from conformance.rules import rules
from tests.faults.fault import first_catch, shipped_cases

MODULES = [
    importlib.import_module(f"tests.faults.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if not path.stem.startswith("test_")
]
FAULTS = [fault for module in MODULES for fault in getattr(module, "FAULTS", ())]
TRAINING_RULES = {rule for rule in rules() if not rule.startswith("runtime.")}


def named(fault):
    _, findings = first_catch(fault) or (None, [])
    return {finding.cause for finding in findings} - {None}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_fault_is_caught_and_not_misnamed(fault):
    assert first_catch(fault), "it survives every shipped case"
    case, findings = first_catch(fault)
    assert named(fault) <= {fault.cause}, f"in {case.id}"
    if fault.rule.startswith("objective.") and named(fault):
        assert findings[0].rule == fault.rule, f"in {case.id}"


def test_most_faults_get_their_cause():
    unnamed = [fault.name for fault in FAULTS if fault.cause not in named(fault)]
    assert len(unnamed) <= 0.2 * len(FAULTS), unnamed


def test_every_rule_has_a_fault():
    assert {fault.rule for fault in FAULTS} == TRAINING_RULES


def test_every_rule_has_a_case():
    assert not TRAINING_RULES - {rule for case in shipped_cases() for rule in case.rules}


def test_names_are_unique():
    assert len({fault.name for fault in FAULTS}) == len(FAULTS)
