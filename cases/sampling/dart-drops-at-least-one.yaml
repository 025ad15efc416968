title: one_drop picks a tree when none was dropped
rules: [dart.dropout, sample.stream]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  booster: dart
  one_drop: true
  seed: 1
rounds: 5
train:
  rows: [[1], [2], [3], [4], [5]]
  labels: [3, -8, 14, 5, 27]
probe: [[1], [2], [3], [4], [5]]
# rate_drop is 0, so each round after the first drops exactly one tree.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 5
      missing: right
      gain: 441.800018
      cover: 5
      left: {leaf: 1.75, cover: 4}
      right: {leaf: 13.5, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 278.059265
      cover: 5
      left: {leaf: -1.83333349, cover: 2}
      right: {leaf: 5.77777767, cover: 3}
    - feature: 0
      threshold: 5
      missing: right
      gain: 137.909729
      cover: 5
      left: {leaf: 0.509259224, cover: 4}
      right: {leaf: 7.07407379, cover: 1}
    - feature: 0
      threshold: 3
      missing: right
      gain: 190.599121
      cover: 5
      left: {leaf: -2.26234579, cover: 2}
      right: {leaf: 4.03909445, cover: 3}
  margins: [-0.29835403, -0.29835403, 7.28532219, 7.28532219, 22.9766808]
