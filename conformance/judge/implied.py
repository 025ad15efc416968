"""Rules without a check of their own: a model that is right while they act obeys them."""

import numpy as np

from conformance.job import Answer, samples_columns
from conformance.rules import objective_rule
from refimpl.objectives.base import Pointwise
from refimpl.trainer import Trainer


def implied_rules(trainer: Trainer, answer: Answer, rounds: int) -> list[str]:
    params, data, trees = trainer.params, trainer.data, answer.trees or []
    nodes = [(path, node) for tree in trees for path, node in tree.walk()]
    splits = [(path, node.split.feature) for path, node in nodes if node.split]
    ordered = [path for path, feature in splits if trainer.constraints.order[feature]]
    limit = np.float32(params.max_delta_step * trainer.scorer.learning_rate)
    clipped = limit and any(np.float32(abs(node.leaf)) == limit for _, node in nodes)
    columns = samples_columns(params) and data.feature_count > 1 and splits
    scaled = isinstance(trainer.objective, Pointwise) and trainer.objective.positive_weight != 1
    acts = {
        objective_rule(trainer.objective.name): True,
        "boost.margins": rounds > 1,
        "leaf.l2": params.reg_lambda,
        "leaf.l1": params.reg_alpha,
        "leaf.max-delta-step": clipped,
        "leaf.learning-rate": params.learning_rate not in (0, 1),
        "leaf.light-root": any((tree.cover or np.inf) < params.min_child_weight for tree in trees),
        "split.l1-gain": params.reg_alpha and splits,
        "split.clipped-gain": clipped and splits,
        "split.zero-weight-rows": params.tree_method == "exact"
        and splits
        and not data.row_weights.all(),
        "monotone.order": ordered,
        "monotone.bounds": any(path[:-1] in ordered for path, _ in splits if path),
        "interaction.groups": params.interaction_constraints and any(path for path, _ in splits),
        "forest.parallel-trees": params.num_parallel_tree > 1,
        "sample.rows": params.subsample < 1,
        "sample.columns": columns,
        "sample.stream": params.subsample < 1 or columns,
        "objective.row-weights": data.weights is not None and (data.weights != 1).any(),
        "objective.scale-pos-weight": scaled and (data.labels == 1).any(),
        "objective.several-outputs": trainer.objective.output_count(data) > 1,
        "intercept.given": params.base_score and data.base_margin is None,
        "intercept.base-margin": data.base_margin is not None,
    }
    return [rule for rule, acted in acts.items() if acted]
