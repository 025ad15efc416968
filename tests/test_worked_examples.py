"""The reference against the tables that the two worked examples print. Credit is in the cases."""

from functools import cache

import numpy as np
import pytest

from conformance.cases import load_case
from conformance.rules import SHIPPED
from refimpl.releases import NEWEST
from refimpl.splitting import Exact
from refimpl.trainer import Trainer

THREE_DECIMALS = 0.0005


@cache
def worked(name):
    job = load_case(SHIPPED / "cases" / "worked" / f"{name}.yaml").job()
    return Trainer.of(job.params, job.data, NEWEST)


def margins_after(trainer, rounds):
    return trainer.fit(rounds).predict(trainer.data.rows, output_margin=True)[:, None]


def candidates(trainer, rounds, where):
    """The gain of each candidate, by feature and highest value on the left."""
    rows, scorer = trainer.data.rows, trainer.scorer
    members = np.flatnonzero(where(*rows.T))
    gradients = trainer.objective.gradients(margins_after(trainer, rounds), trainer.data)
    pairs = np.hstack(gradients).T[:, members].astype(float)
    gains = {}
    for found in Exact(rows).candidates(members, np.arange(rows.shape[1]), pairs, scorer):
        for index in range(len(found.feature)):
            split = found.split(index)
            left, right = split.divide(rows, members)
            if len(left) and len(right):
                sums = found.left[:, index], found.right[:, index], pairs.sum(axis=1)
                scores = [float(scorer.score(each, scorer.weight(each))) for each in sums]
                key = split.feature, rows[left, split.feature].max()
                gains[key] = scores[0] + scores[1] - scores[2]
    return gains


# The best candidates of each node: (feature, published threshold, gain − gamma). The article
# repeats tied values, lists splits with an empty side, and below the root calls every feature
# RT1. Here the first two are left out and the third is put right.
PUBLISHED = [
    (
        0,
        lambda rt1, rt2: rt1 > 0,
        "RT2 38.5 3.512, RT2 36.5 3.081, RT2 30.5 2.742, "
        "RT2 47.5 2.444, RT2 37.5 2.011, RT2 31.5 1.651",
    ),
    (
        0,
        lambda rt1, rt2: rt2 < 38.5,
        "RT1 49.5 0.148, RT1 58.5 -0.105, RT1 114.5 -0.275, "
        "RT1 172.5 -0.387, RT1 40.5 -0.529, RT1 55.5 -0.711",
    ),
    (
        0,
        lambda rt1, rt2: rt2 > 38.5,
        "RT1 30.5 -0.412, RT1 34.5 -1.103, RT1 64.5 -1.512, RT1 37.5 -1.598",
    ),
    (
        1,
        lambda rt1, rt2: rt1 > 0,
        "RT1 33.5 0.009, RT2 79.5 0.001, RT2 38.5 -0.124, "
        "RT2 36.5 -0.248, RT1 40.5 -0.315, RT2 30.5 -0.350",
    ),
    (
        1,
        lambda rt1, rt2: rt1 > 33.5,
        "RT2 38.5 -0.319, RT2 36.5 -0.517, RT2 47.5 -0.567, "
        "RT2 66.5 -0.631, RT2 30.5 -0.680, RT1 83.5 -0.702",
    ),
    (
        1,
        lambda rt1, rt2: rt1 < 33.5,
        "RT2 79.5 -0.610, RT1 29.5 -0.943, RT1 19.5 -1.169, RT1 30.5 -1.169",
    ),
    (
        2,
        lambda rt1, rt2: rt1 > 0,
        "RT2 79.5 0.116, RT2 38.5 -0.131, RT2 36.5 -0.356, "
        "RT2 47.5 -0.382, RT2 66.5 -0.436, RT2 30.5 -0.542",
    ),
    (
        2,
        lambda rt1, rt2: rt2 > 79.5,
        "RT1 68.5 -0.399, RT2 117.5 -0.650, RT1 58.5 -0.846, RT2 104.5 -0.846, RT1 48.5 -0.995",
    ),
    (
        2,
        lambda rt1, rt2: rt2 < 79.5,
        "RT1 172.5 -0.610, RT1 67.5 -0.687, RT2 62.5 -0.743, "
        "RT1 114.5 -0.784, RT1 40.5 -0.842, RT1 33.5 -0.879",
    ),
    (
        3,
        lambda rt1, rt2: rt1 > 0,
        "RT2 38.5 -0.662, RT1 33.5 -0.690, RT2 36.5 -0.721, "
        "RT2 30.5 -0.769, RT1 40.5 -0.787, RT2 79.5 -0.797",
    ),
]


@pytest.mark.parametrize(("rounds", "where", "table"), PUBLISHED, ids=range(len(PUBLISHED)))
def test_item_preknowledge_candidates(rounds, where, table):
    trainer = worked("item-preknowledge")
    gains = candidates(trainer, rounds, where)
    published = {
        (["RT1", "RT2"].index(feature), float(threshold) - 0.5): float(net_gain)
        for feature, threshold, net_gain in map(str.split, table.split(", "))
    }
    net_gains = {key: gain - trainer.params.gamma for key, gain in gains.items()}
    assert {key: net_gains.pop(key) for key in published} == pytest.approx(
        published, abs=THREE_DECIMALS
    )
    assert max(net_gains.values(), default=-np.inf) <= min(published.values()) + THREE_DECIMALS


# Margin, g and h after one round and after two, by observation. The others repeat one of these.
ROWS = {
    1: [-0.154, -0.538, 0.249, -0.449, -0.61, 0.238],
    2: [-1.04, -0.739, 0.193, -1.335, -0.792, 0.165],
    3: [0.8, -0.31, 0.214, 0.505, -0.376, 0.235],
    7: [-1.04, -0.739, 0.193, -0.566, -0.638, 0.231],
    8: [0.8, -0.31, 0.214, 1.274, -0.218, 0.171],
    11: [-0.154, 0.462, 0.249, -0.449, 0.39, 0.238],
    12: [-1.04, 0.261, 0.193, -1.335, 0.208, 0.165],
    25: [-1.04, 0.261, 0.193, -0.566, 0.362, 0.231],
}


def test_item_preknowledge_rows():
    trainer = worked("item-preknowledge")
    columns = []
    for rounds in (1, 2):
        margins = margins_after(trainer, rounds)
        columns += [margins, *trainer.objective.gradients(margins, trainer.data)]
    for observation, figures in ROWS.items():
        assert np.hstack(columns)[observation - 1] == pytest.approx(figures, abs=THREE_DECIMALS)


def test_item_preknowledge_starting_loss():
    trainer = worked("item-preknowledge")
    loss = trainer.objective.loss(np.zeros((30, 1), np.float32), trainer.data)
    assert loss == pytest.approx(20.79442, abs=5e-6)


@pytest.mark.parametrize(
    ("name", "where", "published"),
    [
        ("drug-dosage", lambda dosage: dosage > 0, {10: 120.33, 20: 4, 25: 56.33}),
        ("drug-dosage", lambda dosage: dosage > 15, {20: 28.17, 25: 140.17}),
        # The video's −16.06 comes from rounded scores.
        ("drug-dosage-lambda-1", lambda dosage: (dosage > 15) & (dosage < 30), {20: -16.08}),
    ],
)
def test_drug_dosage_candidates(name, where, published):
    gains = {value: gain for (_, value), gain in candidates(worked(name), 0, where).items()}
    assert gains == pytest.approx(published, abs=0.005)


@pytest.mark.parametrize(
    ("name", "published"),
    [("drug-dosage", [4, 110.25, 14.08]), ("drug-dosage-lambda-1", [3.2, 55.125, 10.56])],
)
def test_drug_dosage_similarity_scores(name, published):
    [root] = worked(name).fit(1).trees
    assert [node.score for node in (root, *root.children)] == pytest.approx(published, abs=0.005)
