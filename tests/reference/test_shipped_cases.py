"""The reference needs no excuse on any shipped case, and no tie cuts an expectation short."""

from pathlib import Path

import pytest

from tests.mutation.killers import case_names, run_case

# Their point is a choice that only rounding makes.
TIED = {"side-without-hessian", "float32-scores-lose-a-small-gain"}
TIED |= {"equal-weights-are-not-split", "equal-weights-may-be-split"}
NAMES = [name for name in case_names() if "/models/" not in name]


@pytest.mark.parametrize("topic", sorted({name.split("/")[1] for name in NAMES}))
def test_every_node_is_decided(topic):
    for name in NAMES:
        if name.split("/")[1] == topic:
            assert run_case(name) == (None, int(Path(name).stem in TIED), 0), name
