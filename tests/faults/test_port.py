"""A right trainer that works in float64 passes, so its planted faults are all that is caught."""

import conformance
from tests.faults.port import Port


def test_passes_every_case_faithfully():
    report = conformance.check(Port, examples=0)
    assert report.passed, report.findings[:3]


def test_passes_generated_examples():
    report = conformance.check(Port, "cases/worked", level="equivalent", examples=100)
    assert report.passed, report.findings[:3]
    assert report.counts.passed >= 100
