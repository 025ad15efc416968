"""Audit wrong and honest models from fresh seeds. Official xgboost says which are wrong.

The exit status is 0 if no wrong model passes, no honest one fails, nothing crashes, and 99% of the
honest models get a full pass, and 90% of those whose rows are shuffled.
"""

import argparse
import os
import secrets
import sys
import time
from contextlib import nullcontext

import xgboost
from joblib import Parallel, delayed, parallel_config

from tests.audit_soak.running import run_batch, run_trial, without_causes
from tests.audit_soak.summary import fault, line, missed_targets, print_tables
from tests.audit_soak.trials import HONEST, SHUFFLED, UNPROVABLE, WRONG

WRONG_PER_TRAINING = 10
PROGRESS_SECONDS = 30


def parse_options():
    parser = argparse.ArgumentParser("python -m tests.audit_soak", description=__doc__)
    parser.add_argument("--wrong", type=int, default=0, help="models that must not pass")
    parser.add_argument("--honest", type=int, default=0, help="models that should pass")
    parser.add_argument("--shuffled", type=int, default=0, help="the same, in another row order")
    parser.add_argument(
        "--unprovable",
        type=int,
        help="honest models that need only not fail (default: a fifth of --shuffled)",
    )
    parser.add_argument(
        "--no-causes",
        action="store_true",
        help="ask only whether a wrong model passes, and not why it does not",
    )
    parser.add_argument("--seed", type=int, default=secrets.randbelow(2**40))
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--trial", nargs="+", metavar="ID", help="run only these again")
    options = parser.parse_args()
    if options.unprovable is None:
        options.unprovable = options.shuffled // 5
    if not (options.trial or batches(options)):
        parser.error("give a number of models, such as --wrong 100")
    return options


def batches(options):
    """(kind, seed, count), mixed so that every kind advances at the same pace."""
    starts = range(0, options.wrong, WRONG_PER_TRAINING)
    plans = [
        [(WRONG, min(WRONG_PER_TRAINING, options.wrong - start)) for start in starts],
        [(HONEST, 1)] * options.honest,
        [(SHUFFLED, 1)] * options.shuffled,
        [(UNPROVABLE[i % len(UNPROVABLE)], 1) for i in range(options.unprovable)],
    ]
    paced = [
        (i / len(plan), (kind, options.seed + i, count))
        for plan in plans
        for i, (kind, count) in enumerate(plan)
    ]
    return [batch for _, batch in sorted(paced)]


def timed_batch(kind, seed, count, no_causes):
    """With its CPU seconds, those of the oracle's processes included."""
    start = sum(os.times()[:4])
    with without_causes() if no_causes and kind == WRONG else nullcontext():
        return run_batch(kind, seed, count), sum(os.times()[:4]) - start


def soak(options):
    print(f"xgboost {xgboost.__version__}, seed {options.seed}", flush=True)
    plan, results, seconds, shown = batches(options), [], 0, time.monotonic()
    with parallel_config("loky", inner_max_num_threads=1):
        parallel = Parallel(options.jobs, return_as="generator_unordered", batch_size=1)
        finished = parallel(delayed(timed_batch)(*batch, options.no_causes) for batch in plan)
        for done, (batch, cost) in enumerate(finished, 1):
            results += batch
            seconds += cost
            for each in batch:
                if fault(each) or each.by_design:
                    print(line(each), flush=True)
            if time.monotonic() > shown + PROGRESS_SECONDS:
                faults, shown = sum(map(bool, map(fault, results))), time.monotonic()
                print(f"... {done / len(plan):.0%} done, {faults} faults", flush=True)
    print_tables(results)
    audits = sum(each.audit_seconds for each in results)
    on_wrong = sum(each.audit_seconds for each in results if each.kind == WRONG)
    print(f"\nCPU: {seconds:.0f} s. Audits took {audits:.0f} s, {on_wrong:.0f} s on wrong models.")
    return missed_targets(results)


def main():
    options = parse_options()
    if options.trial:
        results = [run_trial(name) for name in options.trial]
        print(*map(line, results), sep="\n")
        return any(map(fault, results))
    missed = soak(options)
    print(*missed or ["Every target is met."], sep="\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
