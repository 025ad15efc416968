title: A rank that falls on the previous cut takes the next value
rules: [cuts.sketch]
releases: ["3.3+"]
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
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 2069.86011
      cover: 26
      left:
        feature: 0
        threshold: 3
        missing: right
        gain: 85.2679443
        cover: 23
        left: {leaf: 2.5, cover: 2}
        right:
          feature: 0
          threshold: 4
          missing: right
          gain: 46.666748
          cover: 21
          left: {leaf: 9, cover: 20}
          right: {leaf: 16, cover: 1}
      right: {leaf: 36.6666679, cover: 3}
  margins: [2.5, 9, 16, 36.6666679, 36.6666679]
