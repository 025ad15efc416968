"""A small seeded run of the soak."""

import subprocess
import sys
from pathlib import Path

from tests.audit_soak.running import run_batch, run_trial, without_causes

SIZES = ["--wrong=30", "--honest=8", "--shuffled=10", "--unprovable=4"]


def test_the_same_models_pass_without_the_search_for_causes():
    def passes():
        return [each.verdict == "pass" for each in run_batch("wrong", 2, 8)]

    with without_causes():
        quick = passes()
    assert quick == passes() and not all(quick)


def test_a_flipped_direction_among_more_categories_than_are_tried():
    """The first pass lists the set only if the codes without rows are sorted as the reference's."""
    assert run_trial("wrong/17135473865/16").verdict != "pass"


def test_one_pair_of_tied_times_in_another_order_is_no_edit():
    assert run_trial("shuffled/5293122068").verdict in ("pass", "partial", "undecided")


def test_no_wrong_model_passes_and_no_honest_one_fails():
    command = [sys.executable, "-m", "tests.audit_soak", *SIZES, "--seed=1", "--jobs=1"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.endswith("Every target is met.\n")
