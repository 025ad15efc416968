"""The shortcuts for large data reach the findings of the full scan."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from conformance.job import Answer
from conformance.judge import histograms, judge, screen, search


def outcome(job, trees, release, monkeypatch, shortcuts, bins):
    monkeypatch.setattr(screen, "WORTHWHILE", 1 if shortcuts else np.inf)
    monkeypatch.setattr(histograms, "BINS", bins)
    monkeypatch.setattr(search, "LONG", 0 if shortcuts else np.inf)
    judgement = judge(job, Answer(trees), release)
    findings = [(each.tree, each.path, each.rule, each.defect) for each in judgement.findings]
    return findings, judgement.undecided


def spoilt(trees, job, random):
    """One split moved to another value, turned, or cut off."""
    trees = deepcopy(trees)
    splits = [node for tree in trees for _, node in tree.walk() if node.split]
    if splits:
        node = splits[random.integers(len(splits))]
        value = float(np.nan_to_num(random.choice(job.data.rows[:, node.split.feature])))
        match random.integers(3):
            case 0:
                node.split = replace(node.split, threshold=value)
            case 1:
                node.split = replace(node.split, missing_left=not node.split.missing_left)
            case 2:
                node.split, node.children, node.leaf = None, (), 0.0
    return trees


@pytest.mark.parametrize("spoil", [False, True])
def test_shortcut_and_full_scan_agree(examples, release, monkeypatch, spoil):
    random, failing = np.random.default_rng(0), 0
    for job, answer in examples[:250]:
        trees = spoilt(answer.trees, job, random) if spoil else answer.trees
        bins = int(random.choice([2, 5, 255]))
        full = outcome(job, trees, release, monkeypatch, False, bins)
        assert outcome(job, trees, release, monkeypatch, True, bins) == full
        failing += bool(full[0])
    assert not spoil or failing > 125
