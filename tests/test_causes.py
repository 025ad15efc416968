"""How causes are named. Which fault gets which cause is tested in tests/faults."""

import numpy as np
import pytest

from conformance.cases import Expect
from conformance.causes import name_causes
from conformance.causes.catalogue import OBJECTIVE
from conformance.causes.hypotheses import HYPOTHESES
from conformance.implementations.connection import Connection, Target
from conformance.job import Job
from conformance.judge import judge
from conformance.rules import rules
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import NEWEST
from refimpl.trainer import Trainer
from tests.faults import boosting, growth, leaves, prediction, splits
from tests.faults.fault import Fault, Faulty
from tests.faults.port import Port

ROWS = [[1, 5], [2, 3], [4, 8], [7, 1], [8, 4], [11, 9], [12, 2], [15, 7]]
LABELS = [3.1, -2.3, 7.7, 0.4, 5.9, -4.2, 1.3, 9.6]
WEIGHTS = [1, 2, 0.5, 3, 1, 1.5, 2, 1]


def job_of(rows=ROWS, labels=LABELS, weights=WEIGHTS, rounds=2, **params):
    usual = {"tree_method": "exact", "base_score": 1, "eta": 0.4, "max_depth": 2}
    data = Dataset.of(rows, labels, weights)
    return Job(Params.parse(usual | params), data, rounds, data.rows[:3])


def findings(adapter, job, among=None, expect=None):
    job, answer = Connection(Target(adapter)).train(job)
    judgement = judge(job, answer, NEWEST, expect=expect)
    judgement = name_causes(Trainer.of(job.params, job.data, NEWEST), job, answer, judgement, among)
    assert not [note for note in judgement.notes if "failed" in note]
    return judgement.findings


def causes(adapter, job):
    return {finding.cause for finding in findings(adapter, job)}


def test_every_hypothesis_names_a_rule_of_the_specification():
    assert {each.rule for each in HYPOTHESES} <= {*rules(), OBJECTIVE, None}


def test_each_of_several_differences_gets_its_own_cause():
    class Several(splits.ThresholdIsUpperValue, splits.GainHalved, leaves.LeafWithoutLearningRate):
        pass

    assert {(each.rule, each.cause) for each in findings(Several, job_of())} == {
        ("leaf.learning-rate", "learning_rate is ignored"),
        ("split.gain", "the gain is halved"),
        ("split.midpoint", "the threshold is the upper of the two values"),
    }


@pytest.mark.parametrize(
    ("adapter", "cause"),
    [
        (leaves.LeafWithoutLearningRate, "learning_rate is ignored"),
        (leaves.LeafWithoutLambda, "reg_lambda is missing from the leaves"),
        (boosting.HessianWithoutWeight, "row weights are missing from the hessian"),
        (boosting.OneRoundShort, "the number of rounds is off by one"),
        (growth.OneLevelTooMany, "max_depth is taken as one more"),
        (prediction.PredictsWithoutIntercept, "prediction leaves out the intercept"),
    ],
)
def test_margins_alone_are_enough(adapter, cause):
    bare = Faulty(Fault("bare", "", cause, adapter=adapter, reply=prediction.margins_alone))
    assert causes(bare, job_of(rounds=3, min_child_weight=0)) == {cause}


def test_a_fitted_number_goes_into_the_message():
    class Steep(Port):
        def derivatives(self, margin, label):
            return 1.001 * (margin - label), 1.0

    first = findings(Steep, job_of())[0]
    assert (first.rule, first.cause) == (
        "objective.squarederror",
        "the gradient is off by a factor",
    )
    assert first.message.endswith("(it fits a factor of 1.001)")


def test_causes_that_fit_equally_are_only_suspects():
    job = job_of([[1], [2]], [0, 4], None, rounds=1, gamma=8, base_score=0, reg_lambda=0)
    [finding] = findings(growth.EqualGainIsPruned, job)
    assert finding.cause is None
    assert {"a gain equal to gamma is pruned", "gamma is doubled, as on the paper's scale"} <= set(
        finding.suspects
    )


def test_an_unknown_fault_gets_no_cause():
    class Odd(Port):
        def leaf(self, sums):
            return super().leaf(sums) ** 3

    assert causes(Odd, job_of()) == {None}


def test_a_cause_never_changes_the_verdict():
    """Without lambda or min_child_weight, scaled weights change gains and covers alone."""
    job = job_of(reg_lambda=0, min_child_weight=0)
    found = findings(boosting.WeightsNormalised, job)
    assert {each.cause for each in found} == {"row weights are normalised"}
    assert {rules()[each.rule].level for each in found} == {"faithful"}


def test_a_cause_does_not_cover_what_a_case_expects():
    job, expect = job_of(rounds=1, max_depth=1), Expect(margins=[50.0] * 3)
    found = findings(prediction.PredictsWithoutIntercept, job, expect=expect)
    causes = {each.rule: each.cause for each in found if each.quantity == "margin"}
    assert causes == {"predict.sum": "prediction leaves out the intercept", "predict.unseen": None}


def test_large_data_is_not_searched():
    rows = np.random.default_rng(0).integers(0, 2, (2100, 100))
    job = job_of(rows, rows[:, 0], None, rounds=1, max_depth=1)
    bare = Faulty(Fault("", "", None, request=lambda sent: sent | {"labels": 2 * rows[:, 0]}))
    assert findings(bare, job) == findings(bare, job, among=()) != []
