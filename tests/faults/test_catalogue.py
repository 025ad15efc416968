"""Every planted fault is caught by the shipped cases alone, and none is given a wrong cause."""

import importlib
from pathlib import Path

import pytest

from conformance.rules import rules
from tests.faults.fault import catches, shipped_cases

MODULES = [
    importlib.import_module(f"tests.faults.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if not path.stem.startswith("test_")
]
FAULTS = [fault for module in MODULES for fault in getattr(module, "FAULTS", ())]
TRAINING_RULES = {rule for rule in rules() if not rule.startswith("runtime.")}


def named(fault):
    """The findings that have a cause."""
    return [each for findings in catches(fault).values() for each in findings if each.cause]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_fault_is_caught_and_not_misnamed(fault):
    assert catches(fault), "it survives every shipped case"
    assert {each.cause for each in named(fault)} <= {fault.cause}, list(catches(fault))
    if fault.rule.startswith("objective.") and named(fault):
        assert fault.rule in {each.rule for each in named(fault)}, list(catches(fault))


def test_most_faults_get_their_cause():
    unnamed = [fault.name for fault in FAULTS if not named(fault)]
    assert len(unnamed) <= 0.2 * len(FAULTS), unnamed


def test_every_rule_has_a_fault():
    assert {fault.rule for fault in FAULTS} == TRAINING_RULES


def test_every_rule_has_a_case():
    assert not TRAINING_RULES - {rule for case in shipped_cases() for rule in case.rules}


def test_names_are_unique():
    assert len({fault.name for fault in FAULTS}) == len(FAULTS)
