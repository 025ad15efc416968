"""A gradient, hessian or intercept that is off by 0.1% is put down to its objective."""

import pytest

from tests.faults.fault import catches
from tests.faults.objectives import SLIGHT_FAULTS


@pytest.mark.parametrize("fault", SLIGHT_FAULTS, ids=lambda fault: fault.name)
def test_a_case_leads_with_the_objectives_rule(fault):
    assert fault.rule in {findings[0].rule for findings in catches(fault).values()}
