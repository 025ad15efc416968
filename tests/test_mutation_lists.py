"""The lists of mutants name only code that exists."""

import pytest

from tests.mutation.mutants import mutants
from tests.mutation.tally import listed, stale


@pytest.mark.parametrize("target", ["refimpl", "judge"])
def test_no_entry_is_stale(target):
    paths = {path for path, _ in listed(target)}
    assert stale(target, [mutant for path in paths for mutant in mutants(path)]) == []
