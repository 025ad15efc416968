title: With ndcg_exp_gain off, a row's gain is its label, whole or not
rules: [objective.ndcg]
params:
  objective: rank:ndcg
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  ndcg_exp_gain: false
  lambdarank_num_pair_per_sample: 2
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 7], [5, 2], [6, 4], [7, 5]]
  labels: [0, 2.5, 1, 1, 0, 40, 2]
  groups: [3, 4]
probe: [[1, 1], [3, 6], [6, 2]]
# Exponential gain would refuse 2.5 and 40.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5.5
      missing: left
      gain: 0.151884317
      cover: 1.30794728
      left: {leaf: -0.177739039, cover: 0.959642351}
      right: {leaf: 0.258328021, cover: 0.348304927}
  margins: [-0.177739039, -0.177739039, 0.258328021]
