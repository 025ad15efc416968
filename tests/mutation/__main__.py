"""Mutation testing: `python -m tests.mutation refimpl|judge`.

Each mutant meets the shipped cases first and, if it outlives them, the tests.
"""

import argparse
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.mutation.hunt import KILLED, Hunt, HuntByTests
from tests.mutation.killers import Tests, case_names, run_case
from tests.mutation.mutants import ALWAYS_HOLDS, ROOT, mutants
from tests.mutation.tally import Tally

JUDGE = (
    *("tree", "choice", "stopping", "search", "draws", "cuts", "trial", "predictions"),
    *("expectation", "excuses", "estimates", "screen", "histograms"),
)
PATHS = {
    "refimpl": sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("refimpl/**/*.py")),
    "judge": [f"conformance/judge/{name}.py" for name in JUDGE],
}
TESTS = {
    "refimpl": [
        *("tests/reference", "tests/objectives", "tests/runtimes/test_formats.py"),
        *("tests/test_worked_examples.py", "tests/views/test_explain.py"),
    ],
    "judge": [
        *("tests/judge", "tests/faults/test_catalogue.py"),
        "tests/reference/test_shipped_cases.py",
    ],
}


def main():
    parser = argparse.ArgumentParser("python -m tests.mutation", description=__doc__)
    parser.add_argument("target", choices=PATHS)
    parser.add_argument("--sample", type=int, help="this many at random, and each dropped check")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--only", type=open, help="those named in this output of an earlier run")
    parser.add_argument("--seconds", type=float, default=600, help="of tests for each mutant")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    os.chdir(ROOT)
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # before NumPy loads
    paths = PATHS[options.target]
    everything = [mutant for path in paths for mutant in mutants(path)]
    tally = Tally(options.target, everything)
    chosen = sampled(everything, options.sample, options.seed)
    if options.only:
        named = options.only.read()
        chosen = [mutant for mutant in chosen if f"{mutant}\n" in named]

    def hunt_down(tests, run_test):
        global by_cases, by_tests
        by_cases, by_tests = Hunt(paths, run_case), HuntByTests(paths, run_test, options.seconds)
        by_cases.prepare(case_names())
        by_tests.prepare(tests)
        wanted = [mutant for mutant in chosen if not tally.set_aside(mutant)]
        with ProcessPoolExecutor(options.jobs, get_context("fork")) as pool:
            for mutant, fates in zip(wanted, pool.map(fates_of, wanted, chunksize=5), strict=True):
                tally.add(mutant, *fates)

    if pytest.main([*Tests.options, *TESTS[options.target]], plugins=[Tests(hunt_down)]):
        sys.exit("the tests could not be run")
    print(f"{len(chosen)} of {len(everything)} mutants")
    tally.conclude()


def fates_of(mutant):
    first = by_cases.fate(mutant)
    return first, first == KILLED or by_tests.fate(mutant) == KILLED


def sampled(everything, size, seed):
    others = [mutant for mutant in everything if ALWAYS_HOLDS not in mutant.name]
    random.Random(seed).shuffle(others)
    left_out = {mutant.key for mutant in others[size:]} if size is not None else set()
    return [mutant for mutant in everything if mutant.key not in left_out]


if __name__ == "__main__":
    main()
