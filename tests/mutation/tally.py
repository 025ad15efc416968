"""Counts the fates of mutants, against the lists in `refimpl.yaml` or `judge.yaml`."""

import sys
from collections import Counter
from pathlib import Path

import yaml

from tests.mutation.hunt import KILLED
from tests.mutation.mutants import ALWAYS_HOLDS

EQUIVALENT, OUTSIDE, CHECK = "equivalent", "outside check", "dropped check"
MISSED = "missed by the cases"


def listed(target):
    """(path, entry): its list. An entry names a mutant, a class or function, or `everything`."""
    lists = yaml.safe_load(Path(__file__).with_name(f"{target}.yaml").read_text("utf-8"))
    return {
        (path, entry): title
        for title, files in lists.items()
        for path, reasons in files.items()
        for entries in reasons.values()
        for entry in entries
    }


def entries_for(mutant):
    scope = mutant.name.partition(":")[0].split(".")
    scopes = [".".join(scope[:length]) for length in range(len(scope), 0, -1)]
    return [(mutant.path, entry) for entry in (mutant.name, *scopes, "everything")]


def stale(target, mutants):
    """The entries whose code has changed."""
    return sorted(listed(target).keys() - {each for one in mutants for each in entries_for(one)})


class Tally:
    def __init__(self, target, mutants):
        self.listed = listed(target)
        self.counts, self.killed = Counter(), Counter()
        for path, entry in stale(target, mutants):
            print(f"listed, but there is no such mutant: {path} {entry}")

    def list_of(self, mutant):
        return next(filter(None, map(self.listed.get, entries_for(mutant))), None)

    def set_aside(self, mutant):
        """Equivalent mutants are counted, and not run."""
        equivalent = self.list_of(mutant) == EQUIVALENT
        self.counts[EQUIVALENT] += equivalent
        return equivalent

    def add(self, mutant, by_cases, killed):
        """`killed` by the cases or by the tests."""
        group = KILLED if by_cases == KILLED else self.list_of(mutant) or MISSED
        group = CHECK if ALWAYS_HOLDS in mutant.name else group
        self.counts[group] += 1
        self.killed[group] += killed
        if group == MISSED or not killed:
            by_tests = "killed by a test" if killed else "ALIVE"
            print(f"{group} ({by_cases}), {by_tests}, line {mutant.lines[0]}: {mutant}", flush=True)

    def conclude(self):
        counts, killed = self.counts, self.killed
        print(f"{counts[KILLED]} killed by the cases, {counts[EQUIVALENT]} {EQUIVALENT}")
        for group in MISSED, OUTSIDE, CHECK:
            print(f"{counts[group]} {group}, of which the tests kill {killed[group]}")
        within, changes = (KILLED, MISSED), (KILLED, MISSED, OUTSIDE)
        for title, hits, groups in (
            ("the cases kill, of what check can show", counts[KILLED], within),
            ("the cases kill, of all changes", counts[KILLED], changes),
            (
                "cases and tests kill, of all changes",
                sum(map(killed.__getitem__, changes)),
                changes,
            ),
        ):
            print(f"{title}: {hits / max(1, sum(counts[each] for each in groups)):.1%}")
        if killed[CHECK] < counts[CHECK]:
            sys.exit("a check can be dropped without a test failing")
