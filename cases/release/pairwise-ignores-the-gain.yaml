title: rank:pairwise takes ndcg_exp_gain=false, and is no different for it
rules: [objective.pairwise]
releases: 2.1+
params:
  objective: rank:pairwise
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  ndcg_exp_gain: false
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 3, 0, 2, 1]
  groups: [4, 2]
probe: [[1, 1], [3, 6], [6, 2]]
expect:
  source: xgboost 2.1.4
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.20653486
      cover: 3.58496237
      left: {leaf: 0.28026697, cover: 1.27548873}
      right: {leaf: -0.192702651, cover: 2.30947375}
  margins: [0.28026697, -0.192702651, 0.28026697]
