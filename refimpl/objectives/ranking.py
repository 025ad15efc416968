"""LambdaMART: a logistic loss on pairs of rows within a query group."""

import math
from functools import singledispatch
from typing import NamedTuple

import numpy as np

from refimpl.arrays import Floats, Indices, Mask, float64
from refimpl.data import Dataset, refuse
from refimpl.errors import InvalidInput, Unsupported
from refimpl.objectives.base import Objective
from refimpl.objectives.maths import EPSILON, MIN_HESSIAN, log1p, quiet, sigmoid, softplus

MAX_EXPONENTIAL_LABEL = 31


class Pairs(NamedTuple):
    better: Indices  # the row with the larger label
    worse: Indices
    importance: Floats
    level: Mask  # every margin in the pair's group is the same


@singledispatch
def damping(pull: Floats) -> Floats:
    """Makes the whole pull on a group grow as its logarithm."""
    return np.where(pull > 0, log1p(pull) / pull / math.log(2), 1)


def group_sizes(data: Dataset) -> Indices:
    return np.array([len(data)]) if data.groups is None else data.groups


def group_rows(data: Dataset) -> list[Indices]:
    return np.split(np.arange(len(data)), np.cumsum(group_sizes(data))[:-1])


class Pairwise(Objective):
    name = "rank:pairwise"

    def importance(self, labels: Floats, upper: Indices, lower: Indices) -> Floats:
        """How much swapping two places changes the metric. Labels are in ranked order."""
        return np.ones(len(upper))

    def pairs(self, scores: Floats, data: Dataset) -> Pairs:
        """Rows of unequal label, of which at least one is ranked near the top."""
        found = []
        for rows in group_rows(data):
            ranked = rows[np.argsort(-scores[rows], kind="stable")]
            labels, places = float64(data.labels[ranked, 0]), np.arange(len(rows))
            top = places[: self.params.lambdarank_num_pair_per_sample, None]
            upper, lower = np.nonzero((top < places) & (labels[top] != labels))
            in_order = labels[upper] > labels[lower]
            better, worse = np.where(in_order, [upper, lower], [lower, upper])
            highest, lowest = int(ranked[0]), int(ranked[-1])
            all_equal = scores[highest] == scores[lowest]
            level = np.full(len(upper), all_equal)
            importance = abs(self.importance(labels, upper, lower))
            found.append((ranked[better], ranked[worse], importance, level))
        return Pairs(*map(np.concatenate, zip(*found, strict=True)))

    @quiet
    def loss(self, margins: Floats, data: Dataset) -> float:
        scores = float64(margins[:, 0])
        better, worse, importance, _ = self.pairs(scores, data)
        losses = importance * softplus(scores[worse] - scores[better])
        return float(losses @ data.row_weights[better])

    @quiet
    def gradients(self, margins: Floats, data: Dataset) -> tuple[Floats, Floats]:
        return self.pair_gradients(margins[:, 0], self.pairs(margins[:, 0], data), data)

    def pair_gradients(self, scores: Floats, pairs: Pairs, data: Dataset) -> tuple[Floats, Floats]:
        lead = scores[pairs.better] - scores[pairs.worse]
        strength = self.real(pairs.importance) / np.where(pairs.level, 1, abs(lead) + 0.01)
        probability = sigmoid(lead)
        pull = (1 - probability) * strength
        curvature = 2 * np.maximum(probability * (1 - probability), MIN_HESSIAN) * strength

        sizes = group_sizes(data)
        group = np.repeat(np.arange(len(sizes)), sizes)
        weights = np.ones(len(sizes)) if data.weights is None else float64(data.weights)
        pulls = self.real(np.bincount(group[pairs.better], 2 * pull, len(sizes)))
        scale = (damping(pulls) * self.real(weights) * self.real(1 / weights.mean()))[group]
        rows = np.concatenate([pairs.better, pairs.worse])
        gradients = np.bincount(rows, np.concatenate([-pull, pull]), len(data))
        hessians = np.bincount(rows, np.concatenate([curvature, curvature]), len(data))
        return self.real(gradients * scale)[:, None], self.real(hessians * scale)[:, None]

    def intercept(self, data: Dataset) -> Floats:
        at_zero = self.release.relative_scores_start_at_zero
        return self.real([0]) if at_zero else super().intercept(data)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        self.require_one_target(data)

    def check_weights(self, data: Dataset) -> None:
        if data.weights is not None and len(data.weights) != len(group_sizes(data)):
            raise InvalidInput(f"{self.name} takes one weight for each group", "weights")
        fitted = self.params.base_score is None and not self.release.relative_scores_start_at_zero
        if not fitted and not data.row_weights.any():
            raise Unsupported(f"{self.name} has no gradients when every weight is 0")


class Ndcg(Pairwise):
    name = "rank:ndcg"

    def importance(self, labels: Floats, upper: Indices, lower: Indices) -> Floats:
        gains = 2 ** np.floor(labels) - 1 if self.params.ndcg_exp_gain else labels
        discounts = 1 / np.log2(np.arange(len(labels)) + 2)
        best = (np.sort(gains)[::-1] * discounts)[
            : self.params.lambdarank_num_pair_per_sample
        ].sum()
        change: Floats = (gains[upper] - gains[lower]) * (discounts[upper] - discounts[lower])
        return change * (1 / float(best) if best else 0)

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        if self.params.ndcg_exp_gain:
            whole = np.floor(data.labels)
            bad = (data.labels - whole > EPSILON) | (whole < 0) | (whole > MAX_EXPONENTIAL_LABEL)
            rule = f"a label must be a whole number from 0 to {MAX_EXPONENTIAL_LABEL}"
            refuse(bad, "labels", f"{rule}, unless ndcg_exp_gain is false")


class MeanAveragePrecision(Pairwise):
    name = "rank:map"

    def importance(self, labels: Floats, upper: Indices, lower: Indices) -> Floats:
        places = np.arange(len(labels)) + 1
        hits, reciprocals = np.cumsum(labels), np.cumsum(labels / places)
        hits_if_upper = hits[upper] + (labels[upper] < labels[lower])
        own = hits_if_upper / places[upper] - hits[lower] / places[lower]
        change: Floats = (own + reciprocals[lower - 1] - reciprocals[upper]) / hits[-1]
        return change

    def check_labels(self, data: Dataset) -> None:
        super().check_labels(data)
        distance = np.minimum(abs(data.labels), abs(data.labels - 1))
        refuse(distance >= EPSILON, "labels", "a label must be 0 or 1")
