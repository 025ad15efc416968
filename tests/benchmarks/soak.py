"""Judge many generated examples from fresh seeds, and say how far they reach.

python tests/benchmarks/soak.py EXAMPLES [--impl NAME] [--objective NAME] [--seed N]
"""

import argparse
import secrets
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from joblib import Parallel, delayed

from conformance.cases import case_text
from conformance.generators import generate
from conformance.implementations.connection import Connection, Target
from conformance.judge import judge
from conformance.replies import BadReply, Declined
from conformance.rules import rules
from conformance.runner.builds import find_builds

BATCH = 100


def soak(options, seed):
    counts = Counter()
    with Connection(Target(options.impl)) as connection:
        capabilities, release = connection.declaration.capabilities, connection.declaration.release
        builds = find_builds(connection)
        if options.objective:
            capabilities = replace(capabilities, objectives=frozenset([options.objective]))
        for index, job in enumerate(generate(capabilities, release, BATCH, seed)):
            try:
                job, answer = connection.train(job)
                judgement = judge(job, answer, release, builds=builds)
                alarm = next((each for each in judgement.findings if not each.defect), None)
            except (BadReply, Declined) as error:
                alarm, judgement = error, None
            counts["total", "examples"] += 1
            if alarm:
                counts["total", "alarms"] += 1
                path = options.out / f"soak-{release.name}-{seed}-{index}.yaml"
                path.write_text(case_text(job), encoding="utf-8")
                print(path, alarm, flush=True)
            if judgement:
                counts["total", "examples that split"] += any(tree.split for tree in answer.trees)
                counts["total", "nodes"] += judgement.nodes
                counts["total", "ties"] += len(judgement.ties)
                counts["total", "undecided"] += len(judgement.undecided)
                counts["total", "examples with something unproved"] += bool(judgement.unproved)
                counts.update(
                    {("defect", each.defect) for each in judgement.findings if each.defect}
                )
                counts.update(("rule", rule) for rule in judgement.checked)
                counts["objective", job.params.objective] += 1
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=int)
    parser.add_argument("--impl", default="xgboost")
    parser.add_argument("--objective")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(2**40))
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--out", type=Path, default=Path("report"))
    options = parser.parse_args()
    options.out.mkdir(exist_ok=True)
    print("seed", options.seed)
    seeds = range(options.seed, options.seed + options.examples // BATCH)
    batches = Parallel(options.jobs)(delayed(soak)(options, seed) for seed in seeds)
    counts = sum(batches, Counter())
    for (kind, name), count in sorted(counts.items()):
        print(f"{kind:10}{name:34}{count:10,}")
    print("not reached:", *(rule for rule in rules() if not counts["rule", rule]))
    print("alarms:", counts["total", "alarms"])
    return counts["total", "alarms"] > 0


if __name__ == "__main__":
    sys.exit(main())
