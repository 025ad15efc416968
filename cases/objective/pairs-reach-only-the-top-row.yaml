title: With one pair for each sample, every pair holds the top row
rules: [objective.pairwise]
releases: 2.0+
params:
  objective: rank:pairwise
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  lambdarank_num_pair_per_sample: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [1, 0, 2, 3]
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 0.457142889
      cover: 2
      left: {leaf: -0.285714298, cover: 1.33333337}
      right: {leaf: 0.400000006, cover: 0.666666687}
