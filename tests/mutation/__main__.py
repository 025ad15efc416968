"""Mutation testing: `python -m tests.mutation refimpl|judge [--sample N] [--jobs N]`.

The shipped cases must kill the mutants of refimpl, and the tests those of the judge.
"""

import argparse
import os
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest
import yaml

from tests.mutation.hunt import SURVIVED, UNJUDGED, UNREACHED, Hunt
from tests.mutation.killers import Tests, case_names, case_passes
from tests.mutation.mutants import ALWAYS_HOLDS, ROOT, mutants

JUDGE = (
    *("tree", "choice", "stopping", "search", "draws", "cuts", "trial", "predictions"),
    *("expectation", "excuses", "estimates", "screen", "histograms"),
)
PATHS = {
    "refimpl": sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("refimpl/**/*.py")),
    "judge": [f"conformance/judge/{name}.py" for name in JUDGE],
}
# OpenMP's threads do not outlive a fork.
TESTS = ["tests/judge", "tests/faults/test_catalogue.py", "-k", "not several_threads"]
KILLED = "killed"


def main():
    parser = argparse.ArgumentParser("python -m tests.mutation", description=__doc__)
    parser.add_argument("target", choices=PATHS)
    parser.add_argument("--sample", type=int, help="this many at random, and each dropped check")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    os.chdir(ROOT)
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # before NumPy loads
    paths = PATHS[options.target]
    everything = [mutant for path in paths for mutant in mutants(path)]
    chosen = sampled(everything, options.sample)
    fates = listed_fates(paths, everything)

    def hunt_down(tests=(), test_passes=None):
        global hunt
        hunt = Hunt(paths, lambda name: (test_passes if name in tests else case_passes)(name))
        hunt.prepare([*tests, *case_names()])
        wanted = [mutant for mutant in chosen if mutant.key not in fates]
        with ProcessPoolExecutor(options.jobs, get_context("fork")) as pool:
            for mutant, fate in zip(wanted, pool.map(fate_of, wanted, chunksize=20), strict=True):
                fates[mutant.key] = fate if fate in (SURVIVED, UNREACHED, UNJUDGED) else KILLED
                if fates[mutant.key] != KILLED:
                    print(f"{fate}: {mutant.path}:{mutant.lines[0]} {mutant.name}", flush=True)

    if options.target == "refimpl":
        hunt_down()
    elif pytest.main(["-p", "no:terminal", *TESTS], plugins=[Tests(hunt_down)]):
        sys.exit("the tests could not be run")
    print(f"{len(chosen)} of {len(everything)} mutants")
    checks = [mutant for mutant in chosen if ALWAYS_HOLDS in mutant.name]
    others = [mutant for mutant in chosen if ALWAYS_HOLDS not in mutant.name]
    score("changes", [fates[mutant.key] for mutant in others])
    if checks and score("dropped checks", [fates[mutant.key] for mutant in checks]) < len(checks):
        sys.exit("a check can be dropped without a test failing")


def fate_of(mutant):
    return hunt.fate(mutant, hunt.killers(mutant))


def sampled(everything, size):
    others = [mutant for mutant in everything if ALWAYS_HOLDS not in mutant.name]
    random.Random(0).shuffle(others)
    left_out = {mutant.key for mutant in others[size:]} if size is not None else set()
    return [mutant for mutant in everything if mutant.key not in left_out]


def listed_fates(paths, everything):
    """The mutants that are not run. An entry whose code has changed is reported."""
    lists = yaml.safe_load(Path(__file__).with_name("survivors.yaml").read_text("utf-8"))
    fates = {
        (path, name): fate
        for fate, files in lists.items()
        for path in paths
        for names in files.get(path, {}).values()
        for name in names
    }
    for path, name in sorted(fates.keys() - {mutant.key for mutant in everything}):
        print(f"listed, but there is no such mutant: {path} {name}")
    return fates


def score(title, fates):
    """Prints it, and returns the number killed."""
    counts = Counter(fates)
    share = counts[KILLED] / max(1, counts[KILLED] + counts[SURVIVED] + counts[UNJUDGED])
    print(f"{title}: {', '.join(f'{count} {fate}' for fate, count in counts.most_common())}")
    print(f"{title}: {share:.1%} killed, of those that are reached and not listed")
    return counts[KILLED]


if __name__ == "__main__":
    main()
