"""Each defect on a tiny input: the reference is right, and the variant is wrong as xgboost is."""

import numpy as np
import pytest

from conformance.judge.defects import DEFECTS
from refimpl.arrays import float32
from refimpl.data import Dataset
from refimpl.params import Params
from refimpl.releases import RELEASES
from refimpl.trainer import Trainer

EXAMPLES = {  # parameters, labels, weights, margins, right g, wrong g
    "cox-ties": ({"objective": "survival:cox"}, [1, 1], None, [[0], [0]], [0, 0], [-0.5, 0]),
    "cox-weights": (
        {"objective": "survival:cox"},
        [1, 2],
        [3, 1],
        [[0], [0]],
        [-0.75, 0.75],
        [-1.5, 0.5],
    ),
    "softmax-underflow": (
        {"objective": "multi:softmax", "num_class": 2},
        [0],
        None,
        [[-200, -200]],
        [-0.5, 0.5],
        [np.nan, np.nan],
    ),
    "pseudohuber-targets": (
        {"objective": "reg:pseudohubererror"},
        [[0.75, -0.75]],
        None,
        [[0, 0]],
        [-0.6, 0.6],
        [0.6, 0],
    ),
    "squaredlog-targets": (
        {"objective": "reg:squaredlogerror"},
        [[0, 1]],
        None,
        [[0, 0]],
        [0, -np.log(2)],
        [-np.log(2), 0],
    ),
}


@pytest.mark.parametrize("defect", EXAMPLES)
def test_defect(defect):
    params, labels, weights, margins, right, wrong = EXAMPLES[defect]
    data = Dataset.of(np.zeros((len(labels), 1)), labels, weights)
    trainer = Trainer.of(Params.parse(params), data, RELEASES["3.1"])
    for each, expected in ((trainer, right), (DEFECTS[defect].build_in(trainer), wrong)):
        gradients, _ = each.objective.gradients(float32(margins), data)
        assert gradients.ravel() == pytest.approx(expected, nan_ok=True)
