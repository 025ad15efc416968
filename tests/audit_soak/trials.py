"""A trial is one audit, and follows from its id: `trial("wrong/123/4").audit()`."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

import conformance
from tests.audit_soak.data import Data, draw_weights, pick
from tests.audit_soak.edits import EDITS, SPLIT_EDITS
from tests.audit_soak.models import RANKING, draw_training, save
from tests.audit_soak.oracle import Oracle
from tests.audit_soak.saved import trees
from tests.audit_soak.spoiling import SPOILINGS

WRONG, HONEST, SHUFFLED = "wrong", "honest", "shuffled"
# Honest too, but what they were trained on cannot be told from what the audit gets.
UNPROVABLE = ["sampled-and-shuffled", "shuffled-within-groups", "ref-matrix", "set-weight"]
KINDS = [WRONG, HONEST, SHUFFLED, *UNPROVABLE]
COMBINATIONS = [(0, 1)] * 12 + [(1, 0)] * 4 + [(0, 2), (1, 1), (2, 0)]  # spoilings, edits
FIXED = {
    SHUFFLED: {"subsample": None},
    "sampled-and-shuffled": {"subsample": 0.8},
    "shuffled-within-groups": {"objectives": RANKING},
    "ref-matrix": {"tree_method": "hist"},
    "set-weight": {"tree_method": "hist"},
}


@dataclass(frozen=True)
class Trial:
    """What the audit gets, and how it came about."""

    model: object  # the content of a saved file, or a Booster
    data: Data
    params: dict
    changes: tuple[str, ...] = ()
    shuffled: bool = False
    well_formed: bool = True  # so that it cannot crash xgboost

    def audit(self):
        data = self.data
        extras = {"base_margin": data.base_margin, "groups": data.groups}
        return conformance.audit(
            self.model, data.table, data.labels, dict(self.params), data.weights, **extras
        )


def trial(name):
    """The trial with this id. Raises XGBoostError if xgboost makes no model of it."""
    kind, *numbers = name.split("/")
    return _wrong(*map(int, numbers)) if kind == WRONG else _honest(kind, *map(int, numbers))


def _honest(kind, seed):
    random = np.random.default_rng([KINDS.index(kind), seed])
    rounds = random.choice([3, 5, 10, 20, 50, 100], p=[0.2, 0.3, 0.3, 0.16, 0.03, 0.01])
    training = draw_training(random, int(rounds), [2, 3, 4, 5, 6, 6, 6, 8], **FIXED.get(kind, {}))
    data, matrix, shuffled = training.data, None, "shuffled" in kind
    if kind == "ref-matrix":
        other_rows = data.rows[random.random(len(data)) < pick(random, [0.2, 0.5, 0.9])]
        other_rows *= np.where(data.category_counts, 1, pick(random, [1, 1.01]))
        # xgboost needs the largest code of every category among them.
        other_rows = np.vstack([other_rows, np.nanmax(data.rows, axis=0)])
        matrix = training.matrix(ref=data.with_only(other_rows))
    elif kind == "set-weight":
        matrix = data.matrix()
        replace(training, rounds=1).run(matrix)
        weights = draw_weights(random, len(data if data.groups is None else data.groups))
        matrix.set_weight(weights)
        data = replace(data, weights=weights)
    elif kind == "shuffled-within-groups":
        data = data.shuffled_within_groups(random)
    elif shuffled:
        data = data.shuffled(random)
    booster = training.run(matrix)
    model = pick(random, [booster, booster.save_raw("json"), booster.save_raw("ubj")])
    return Trial(model, data, training.params, shuffled=shuffled)


@lru_cache(maxsize=1)
def original(seed):
    """The training that the wrong models of one seed claim, and the oracle of its model."""
    random = np.random.default_rng([KINDS.index(WRONG), seed])
    rounds = pick(random, [2, 2, 2, 2, 3, 3, 3, 4, 6])
    training = draw_training(random, rounds, [2, 2, 3, 3, 3, 3, 4, 4, 4, 6, 8])
    if "num_class" in training.params:  # a round has many trees
        training = replace(training, rounds=2)
    return training, Oracle(save(training.run()), training.data)


def _wrong(seed, index):
    random = np.random.default_rng([KINDS.index(WRONG), seed, index + 1])
    training, oracle = original(seed)
    spoiling_count, edit_count = pick(random, COMBINATIONS)
    spoilt, changes = training, []
    for spoil in [pick(random, SPOILINGS) for _ in range(spoiling_count)]:
        before, spoilt = spoilt, spoil(random, spoilt)
        if spoilt is not before:
            changes.append(spoil.__name__)

    file = save(spoilt.run()) if changes else json.loads(json.dumps(oracle.file))
    edits = sorted({pick(random, EDITS) for _ in range(edit_count)}, key=EDITS.index)
    for edit in edits:
        before = json.dumps(file)
        field = edit(random, file, training) if trees(file) else None
        if json.dumps(file) != before:
            changes.append(f"{edit.__name__} {field}" if field else edit.__name__)

    # A careful forger makes the covers, gains and leaves fit the true data.
    well_formed = set(edits) <= set(SPLIT_EDITS)
    if changes and well_formed and random.random() < 0.2:
        file = training.refresh(file)
        changes.append("refreshed")

    shuffled = random.random() < 0.5
    data = training.data.shuffled(random) if shuffled else training.data
    content = json.dumps(file).encode()
    return Trial(content, data, training.params, tuple(changes), shuffled, well_formed)
