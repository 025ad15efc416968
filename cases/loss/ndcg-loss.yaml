title: "The loss of a pair is logistic in its lead, times the change in the metric"
rules: [objective.ndcg]
params:
  objective: rank:ndcg
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 0]
  groups: [2]
# Each row has |g| = h, so the leaves are ±1 and the lead is 2. A swap would cost 1 − 1/log₂3 of the
# NDCG, and the loss is that times ln(1 + e⁻²).
expect:
  source: derived
  losses: [0.046845352314]
