"""Models stated to be from a GPU. The stand-in is the reference, with the changes that xgboost's
source for CUDA has up to 3.4. It shows that those are allowed for, not that there are no others.
"""

from dataclasses import replace

import numpy as np
import pytest

import conformance
from conformance.variants import with_method, with_methods
from refimpl.data import Dataset
from refimpl.errors import InvalidInput
from refimpl.methods import Methods
from refimpl.params import Params
from refimpl.releases import RELEASES
from refimpl.sampling import Sampler
from refimpl.splitting import Candidates, Method
from refimpl.trainer import Trainer
from refimpl.tree import Split
from tests.auditing.support import LOGISTIC, classes, saved, told, train

CUDA = {"device": "cuda"}
ROWS, LABELS = classes(600, missing=0.2)
LABELS[np.isnan(ROWS[:, 4])] = 1  # so that missing values are set apart


class OnePass(Method):
    """Upward from −∞, each cut with the missing values on the right and then on the left."""

    def candidates(self, members, features, pairs, scorer):
        for feature in features.tolist():
            cuts, bins = self.cuts[feature][:-1], self.columns[feature, members]
            below = pairs @ (bins[:, None] < np.arange(len(cuts)))
            left = np.stack([below, below + pairs @ np.isnan(bins)[:, None]], axis=2)
            left = left.reshape(2, -1)

            def split(index, feature=feature, cuts=cuts):
                return Split(feature, float(cuts[index // 2]), missing_left=bool(index % 2))

            right = pairs.sum(axis=1, keepdims=True) - left
            yield Candidates(np.full(left.shape[1], feature), left, right, split)


class SortedWhole(Methods):
    def column_cuts(self, values, weights):
        present = ~np.isnan(values)
        shares = np.arange(1, self.params.max_bin) / self.params.max_bin
        inner = np.quantile(
            values[present], shares, weights=weights[present], method="inverted_cdf"
        )
        return np.float32([-np.inf, *np.unique(inner), np.inf])


class OtherGenerator(Sampler):
    def __init__(self, params, *rest):
        super().__init__(replace(params, seed=params.seed + 99), *rest)


def stand_in(tmp_path, params, edit=None):
    release = RELEASES["3.4"]
    trainer = Trainer.of(Params.parse(params, release), Dataset.of(ROWS, LABELS), release)
    trainer = with_methods(SortedWhole)(with_method(OnePass)(trainer))
    model = replace(trainer, sampler=OtherGenerator).fit(4)
    if edit:
        edit(model.trees)
    model.save(path := tmp_path / "model.json")
    return path


@pytest.mark.parametrize(
    "more",
    [
        {"max_bin": 1000},
        {"max_bin": 16},
        {"max_bin": 16, "tree_method": "approx"},
        {"max_bin": 1000, "monotone_constraints": [0, 0, 0, 0, 1]},
        {"subsample": 0.7},
        {"colsample_bynode": 0.5, "max_bin": 16},
        {"colsample_bytree": 0.5},
        {"rate_drop": 0.5},
    ],
    ids=str,
)
def test_what_a_gpu_does_otherwise_is_unproved(tmp_path, more):
    params = LOGISTIC | more
    model = stand_in(tmp_path, params)
    for ref in [None] + [ROWS] * ("tree_method" not in more):
        report = conformance.audit(model, ROWS, LABELS, params | CUDA, ref=ref)
        assert report.verdict == "partial", told(report)


def test_the_same_model_fails_if_it_is_said_to_be_from_the_cpu(tmp_path):
    params = LOGISTIC | {"max_bin": 1000}
    report = conformance.audit(stand_in(tmp_path, params), ROWS, LABELS, params, ref=ROWS)
    assert report.verdict == "fail"


@pytest.mark.parametrize("more", [{"max_bin": 16}, {"colsample_bynode": 0.5}], ids=str)
def test_a_wrong_leaf_still_fails(tmp_path, more):
    def edit(trees):
        next(node for _, node in trees[2].walk() if not node.split).leaf *= 1.01

    model = stand_in(tmp_path, LOGISTIC | more, edit)
    [finding] = conformance.audit(model, ROWS, LABELS, LOGISTIC | more | CUDA).findings
    assert (finding.rule, finding.tree) == ("leaf.value", 2)


def test_other_parameters_still_fail(tmp_path):
    model = stand_in(tmp_path, LOGISTIC | {"eta": 0.1})
    report = conformance.audit(model, ROWS, LABELS, LOGISTIC | CUDA)
    assert "eta=0.1" in report.findings[0].cause


def test_a_model_that_fell_back_to_the_cpu_passes():
    params = LOGISTIC | {"tree_method": "hist", "subsample": 0.7}
    model = saved(train(params, ROWS, LABELS))
    assert conformance.audit(model, ROWS, LABELS, params | CUDA).passed


def test_a_tree_that_is_too_deep_fails_whatever_was_sampled(tmp_path):
    params = LOGISTIC | {"subsample": 0.7}
    told_otherwise = params | CUDA | {"max_depth": 1}
    report = conformance.audit(stand_in(tmp_path, params), ROWS, LABELS, told_otherwise)
    assert (report.verdict, report.findings[0].rule) == ("fail", "grow.max-depth")


def test_an_unknown_device_is_refused(tmp_path):
    with pytest.raises(InvalidInput, match="device must be"):
        conformance.audit(stand_in(tmp_path, LOGISTIC), ROWS, LABELS, {"device": "cude"})
