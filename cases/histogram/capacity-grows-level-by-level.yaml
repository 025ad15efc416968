title: A summary has the capacity of the fewest levels that hold the column
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 2
rounds: 1
train:
  rows:
    [[15], [64], [27], [44], [30], [10], [45], [28], [18], [41], [44], [15], [64], [39], [7], [24]]
  labels: [46, 193, 82, 136, 94, 32, 137, 84, 56, 124, 136, 46, 193, 119, 21, 74]
  weights: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 24
      missing: right
      gain: 42868.3594
      cover: 20
      left: {leaf: 31.666666, cover: 9}
      right: {leaf: 124.727272, cover: 11}
