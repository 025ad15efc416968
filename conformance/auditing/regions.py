"""The way to a node, in words."""

from conformance.auditing.claim import Claim
from conformance.auditing.training import Training
from conformance.findings import Finding
from conformance.text import feature_name
from refimpl.tree import Split

MOST_CONDITIONS = 24


def region(claim: Claim, leaves: list[Finding], training: Training) -> str:
    """The tightest conditions on the way to these leaves."""
    tests: dict[object, tuple[Split, bool]] = {}
    for finding in leaves:
        node = claim.trees[finding.tree or 0]
        for side in finding.path or "":
            split, left = node.split, side == "L"
            assert split
            key = split.feature, left, split.categories
            known = tests.setdefault(key, (split, left))[0]
            if (split.threshold < known.threshold) == left:
                tests[key] = split, left
            node = node.children[not left]
    ordered = sorted(tests.values(), key=lambda each: (each[0].feature, each[1]))
    conditions = (condition(*each, training) for each in ordered[:MOST_CONDITIONS])
    return " and ".join(conditions) or "any values"


def condition(split: Split, left: bool, training: Training) -> str:
    name = feature_name(split.feature, training.feature_names)
    test = f"{name} {'<' if left else '>='} {split.threshold:.7g}"
    if split.categories is not None:
        test = f"{name} {'not in' if left else 'in'} codes {sorted(split.categories)}"
    gaps = split.missing_left == left and training.data.incomplete[split.feature]
    return f"({test} or missing)" if gaps else test
