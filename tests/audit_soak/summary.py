"""What the soak prints, and whether the audit met its targets."""

import re
from collections import Counter

import pandas as pd

from tests.audit_soak.running import HARMLESS, UNUSABLE
from tests.audit_soak.trials import HONEST, SHUFFLED, UNPROVABLE, WRONG

HONEST_KINDS = [HONEST, SHUFFLED, *UNPROVABLE]
FULL_PASSES = {HONEST: 0.99, SHUFFLED: 0.9}  # the least share


def fault(result):
    if result.verdict == "crash":
        return "CRASH"
    if result.kind == WRONG and result.verdict == "pass" and not result.by_design:
        return "FALSE PASS"
    if result.kind in HONEST_KINDS and result.verdict == "fail":
        return "FALSE ALARM"
    return None


def line(result):
    heading = fault(result) or result.verdict
    if result.by_design:
        heading = f"passes by design ({result.by_design})"
    how = ", ".join([result.kind, *result.changes, *["shuffled"] * result.shuffled])
    return f"{heading} {result.name} [{how}] {' '.join(result.reasons)}"


def missed_targets(results):
    missed = [f"{name}: {count}" for name, count in Counter(map(fault, results)).items() if name]
    for kind, least in FULL_PASSES.items():
        verdicts = [each.verdict for each in results if each.kind == kind]
        if (passes := verdicts.count("pass")) < least * len(verdicts):
            missed.append(f"{kind}: {passes} of {len(verdicts)} pass, which is below {least:.0%}")
    return missed


def print_tables(results):
    wrong = [each for each in results if each.kind == WRONG]
    _print_verdicts("Wrong models, under each of their changes", wrong, _kinds_of_change)
    _print_verdicts(
        "Wrong models", wrong, lambda each: ["shuffled" if each.shuffled else "in order"]
    )
    others = [each for each in results if each.kind in (HARMLESS, UNUSABLE)]
    _print_verdicts("Changed, but not counted as wrong", others, lambda each: [each.kind])
    honest = [each for each in results if each.kind in HONEST_KINDS]
    _print_verdicts("Honest models", honest, lambda each: [each.kind])
    _print_counts("Passes by design", [(each.by_design, each) for each in wrong if each.by_design])
    unusable = [each for each in results if (each.kind, each.verdict) == (UNUSABLE, "pass")]
    _print_counts(
        "Files that pass although xgboost refuses them or crashes on them",
        [(each.changes[-1], each) for each in unusable],
    )
    reasons = [
        (f"{each.kind}, {each.verdict}: {reason}", each)
        for each in honest
        if each.verdict != "pass"
        for reason in {re.sub(r"\d+([.,]\d+)*", "N", text) for text in each.reasons}
    ]
    _print_counts("Why honest models had no full pass", reasons)


def _kinds_of_change(result):
    return [change.split()[0] for change in result.changes]


def _print_verdicts(title, results, rows_of):
    cells = [
        (row, "by design" if each.by_design else each.verdict)
        for each in results
        for row in rows_of(each)
    ]
    if cells:
        table = pd.crosstab(*map(list, zip(*cells, strict=True)))
        print(f"\n{title}\n{table.rename_axis(index=None, columns=None).to_string()}")


def _print_counts(title, labelled):
    examples = dict(labelled)
    if examples:
        print(f"\n{title}")
    for label, count in Counter(label for label, _ in labelled).most_common():
        print(f"{count:6,}  {label} (as in {examples[label].name})")
