title: A group of weight 0 gives no cut
rules: [cuts.plain, split.cut-value]
defect: group-weights-one-row-late
params:
  objective: rank:pairwise
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[0], [2], [1], [3]]
  labels: [0, 1, 0, 1]
  weights: [1, 0]
  groups: [2, 2]
probe: [[0], [1], [2]]
# Only the values 0 and 2 count, so the cut is 2. Their pair has λ = h, which gives the leaves ∓1.
# Up to 3.2 xgboost gives the third row the first group's weight, and cuts at 1.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, left: {leaf: -1}, right: {leaf: 1}}]
  margins: [-1, -1, 1]
