"""Cases: YAML files that each hold a job and what to expect of it. See docs/add-a-case.md."""

from conformance.cases.case import Case
from conformance.cases.expect import Expect, ExpectedNode
from conformance.cases.load import find_cases, load_case
from conformance.cases.write import case_text

__all__ = ["Case", "Expect", "ExpectedNode", "case_text", "find_cases", "load_case"]
