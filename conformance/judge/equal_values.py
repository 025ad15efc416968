"""Whether the cuts depend on the order in which a library's sort leaves equal values.

The sketch adds up their weights in that order, in float32. The reference has libstdc++'s order,
and any other is as right.
"""

import numpy as np

from conformance.job import Answer
from conformance.judge.draws import Draws
from conformance.judge.estimates import U
from conformance.judge.ledger import Ledger
from refimpl.arrays import float32
from refimpl.cuts import order_of_ties_matters
from refimpl.trainer import Trainer

TRIES = 32


def order_can_move_a_cut(trainer: Trainer, answer: Answer) -> bool:
    """Tried by moving the weights as far as another order's rounding would."""
    data, methods = trainer.data, trainer.methods(trainer.params, trainer.data, trainer.objective)
    if trainer.params.tree_method == "exact" or methods.resketches or data.weights is None:
        return False
    draws, random = Draws(trainer, answer, Ledger()), np.random.RandomState(0)
    draws.dropped(0, float32([]))
    hessians = trainer.objective.gradients(trainer.margins(), data)[1][:, 0]
    weights = float32(methods.sketch_weights(float32(hessians) * draws.tree(0, 0).kept))
    for feature, values in enumerate(data.rows.T):
        order = np.argsort(values)
        if feature not in data.categorical and order_of_ties_matters(values[order], weights[order]):
            cuts = methods.column_cuts(values, weights)
            for _ in range(TRIES):
                moved = weights * random.uniform(1 - 4 * U, 1 + 4 * U, len(weights))
                if not np.array_equal(cuts, methods.column_cuts(values, moved)):
                    return True
    return False
