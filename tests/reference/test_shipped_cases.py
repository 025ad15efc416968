"""The reference needs no excuse on any shipped case, and no tie cuts an expectation short."""

import pytest

from tests.mutation.killers import case_names, run_case

# Its point is a candidate that only rounding makes admissible.
TIED = {"3.5 cases/defect/side-without-hessian.yaml": (None, 1, 0)}
NAMES = [name for name in case_names() if "/models/" not in name]


@pytest.mark.parametrize("topic", sorted({name.split("/")[1] for name in NAMES}))
def test_every_node_is_decided(topic):
    for name in NAMES:
        if name.split("/")[1] == topic:
            assert run_case(name) == TIED.get(name, (None, 0, 0)), name
