title: Ranks that fall on one value give one cut
rules: [cuts.sketch]
releases: up to 3.2
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 4
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7]]
  labels: [1, 4, 9, 16, 25, 36, 49]
  weights: [1, 1, 20, 1, 1, 1, 1]
probe: [[2], [3], [4], [5], [6]]
# The value 3 holds most of the weight, so several ranks fall on it.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: 0
      threshold: 7
      missing: right
      gain: 1426.72119
      cover: 26
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 138.435547
        cover: 25
        left: {leaf: 2.5, cover: 2}
        right: {leaf: 11.173913, cover: 23}
      right: {leaf: 49, cover: 1}
  margins: [2.5, 11.173913, 11.173913, 11.173913, 11.173913]
