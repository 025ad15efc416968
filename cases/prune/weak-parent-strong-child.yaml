title: A weak split stays above strong ones
rules: [prune.bottom-up]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  gamma: 10
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 8, 11, 1]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The root gains 4 (feature 1 would gain 1), which is below gamma. Its children gain 32 and 50.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 4
      left: {feature: 1, threshold: 0.5, gain: 32, left: {leaf: 0}, right: {leaf: 8}}
      right: {feature: 1, threshold: 0.5, gain: 50, left: {leaf: 11}, right: {leaf: 1}}
  margins: [0, 8, 11, 1]
