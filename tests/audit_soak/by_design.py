"""The wrong models that may pass, each shown to be so by official xgboost."""

import json
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import xgboost
from scipy.optimize import linear_sum_assignment

from tests.audit_soak.models import RELEASE, load, quantile_cuts, save
from tests.audit_soak.oracle import Oracle
from tests.audit_soak.saved import splits, trees

CONSTANT_HESSIAN = ["reg:squarederror"]
if RELEASE < (3, 4):
    CONSTANT_HESSIAN += ["reg:absoluteerror", "reg:quantileerror"]
OTHER_ROUNDS = "another number of rounds"
SCORE_ROUNDING = 10 * 2**-24  # ten float32 roundings lie on the way to a score
ATTEMPTS = 1000  # at finding cuts


def why_it_may_pass(file, honest, training):
    """None if it may not."""
    rounds = load(file).num_boosted_rounds()
    if not rounds:
        return None
    # Training that stops early differs from a slice only in DART's weights.
    resized = replace(training, rounds=rounds)
    if rounds < training.rounds and alike(save(load(honest)[:rounds]), file, training):
        return OTHER_ROUNDS
    if rounds != training.rounds and alike(save(resized.run()), file, training):
        return OTHER_ROUNDS
    stops = (each for count in (1, 2) for each in combinations(range(1, rounds), count))
    if any(alike(continued(resized, *each), file, training) for each in stops):
        return "continued training"
    stored = replace(resized, params=stored_settings(file, honest) | training.params)
    retrained = save(stored.run())
    if alike(retrained, file, training):
        return "a stored intercept or setting"
    if other_cuts_give(file, stored):
        return "cuts of another row order"
    return "a true tie" if is_tie(file, retrained, stored) else None


def continued(training, *stops):
    """Saved after each of these rounds and loaded again, which starts the random stream anew."""
    params, saved = training.params | {"nthread": 1}, None
    for start, stop in pairwise([0, *stops, training.rounds]):
        booster = xgboost.train(params, training.matrix(), stop - start, xgb_model=saved)
        saved = booster.save_raw("json")
    return json.loads(saved)


def alike(trained, file, training):
    return not Oracle(trained, training.data).differs(file)


def stored_settings(file, honest):
    """The intercept, and what the file says of its objective that the honest one does not."""

    def settings(learner):
        found = {"objective": learner["objective"]["name"]}
        for part in learner["objective"].values():
            found |= part if isinstance(part, dict) else {}
        return found

    intercept = np.squeeze(json.loads(file["learner"]["learner_model_param"]["base_score"]))
    changed = settings(file["learner"]).items() - settings(honest["learner"]).items()
    return dict(changed) | {"base_score": intercept.tolist()}


def first_parting(file, other, rows):
    """Where two models first split differently: the tree, both nodes, both splits, and the rows."""
    for index, pair in enumerate(zip(trees(file), trees(other), strict=False)):
        tests, queue = [splits(tree) for tree in pair], [((0, 0), rows)]
        for nodes, reaching in queue:
            ours, theirs = (each.get(node) for each, node in zip(tests, nodes, strict=True))
            if ours != theirs:
                return index, nodes, (ours, theirs), reaching
            if ours:
                left = ours.goes_left(reaching)
                for side, goes in (("left_children", left), ("right_children", ~left)):
                    children = [tree[side][node] for tree, node in zip(pair, nodes, strict=True)]
                    queue.append((children, reaching[goes]))
    return None


def is_tie(file, honest, training):
    """Stored gains may be forged, so xgboost refreshes both models on the true data.

    It does so on all rows and without dropout, so no tie is shown in a model that samples them.
    """
    if not (parting := first_parting(file, honest, training.data.rows)):
        return False
    index, nodes, pair, rows = parting
    if None in pair:
        return False
    ours, theirs = (split.goes_left(rows) for split in pair)
    if np.array_equal(ours, theirs) or np.array_equal(ours, ~theirs):
        return False
    refreshed = [training.refresh(each) for each in (file, honest)]
    ends = [(trees(each)[index], node) for each, node in zip(refreshed, nodes, strict=True)]
    gains = [tree["loss_changes"][node] for tree, node in ends]
    tree, node = ends[0]
    # A gain is a difference of float32 scores, so it is rounded as they are.
    scores = 2 * tree["sum_hessian"][node] * tree["base_weights"][node] ** 2 + gains[0]
    equal = abs(gains[0] - gains[1]) <= 2 * SCORE_ROUNDING * scores
    return equal and alike(refreshed[0], file, training)


def other_cuts_give(file, training):
    """Search for cuts that hold the file's thresholds, and none that would have won instead."""
    weights = training.data.row_weights
    if training.method == "approx":
        if training.params.get("objective", "reg:squarederror") not in CONSTANT_HESSIAN:
            return False  # each tree's cuts come from the sorted column
        weights = weights**2
    elif training.method == "exact":
        return False
    training = replace(training, params=training.params | {"tree_method": "hist"})
    data, bins = training.data, training.max_bin
    weighted = replace(data.with_only(data.rows), weights=weights)
    cuts = quantile_cuts(weighted, bins)
    used = {split[:2] for tree in trees(file) for split in splits(tree).values()}
    banned = set()
    for _ in range(ATTEMPTS):
        # A column of its cuts and its two ends is cut at just those.
        ref = np.full((bins + 1, data.rows.shape[1]), np.nan)
        for feature, column in enumerate(data.rows.T):
            counts = ~np.isnan(column) & (weights > 0)
            values, inverse = np.unique(column[counts], return_inverse=True)
            if data.category_counts[feature]:
                values = [0, np.nanmax(column)]
            elif len(values) > bins:
                own = cuts[feature][1:-1]
                wanted, unwanted = ([t for f, t in each if f == feature] for each in (used, banned))
                shares = np.bincount(inverse, weights[counts]) / weights[counts].sum()
                moved = _move_cuts(own, values, shares * bins, wanted, unwanted)
                values = np.unique([values[0], *moved, values[-1]])
            ref[: len(values), feature] = values
        trained = save(training.run(training.matrix(ref=data.with_only(ref))))
        if alike(trained, file, training):
            return True
        parting = first_parting(trained, file, data.rows)
        winner = parting and parting[2][0]
        if not winner or winner[:2] in used | banned:
            return False
        banned.add(winner[:2])
    return False


def _move_cuts(cuts, values, widths, wanted, unwanted):
    """Move cuts onto wanted values and off unwanted ones, as far as the sketch's error allows.

    Ranks count in bins. xgboost promises a rank error of 1 / max_bin of the weight, which is one
    bin, so each cut may take any value that is within 1 of its own even rank.
    """
    high = np.cumsum(widths)
    low, own = high - widths, values.searchsorted(cuts)[:, None]
    even, places = np.round((low + high)[own] / 2), np.arange(len(values))
    allowed = (places == own) | ((places > 0) & (low <= even + 1) & (high >= even - 1))
    preference = np.isin(values, unwanted).astype(int) - 2 * np.isin(values, wanted)
    cost = np.where(allowed, np.abs(places - own) + preference * len(values), np.inf)
    return values[linear_sum_assignment(cost)[1]]
