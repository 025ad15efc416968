title: A feature that gains nothing at the root is still tried below it
rules: [split.best, grow.complete]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 4, 12, 8]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# Both halves of feature 1 have the mean 6. Within each half of feature 0 it gains 4²/2.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 64
      left: {feature: 1, threshold: 0.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}
      right: {feature: 1, threshold: 0.5, gain: 8, left: {leaf: 12}, right: {leaf: 8}}
  margins: [0, 4, 12, 8]
