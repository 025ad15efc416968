title: hist finds a gain of 0.5 between scores of 2e12
rules: [grow.complete, split.gain]
releases: 3.5+
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1000000, 1000001]
probe: [[1], [2]]
# The gain is half the square of the difference of the labels.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2, gain: 0.5, left: {leaf: 1000000}, right: {leaf: 1000001}}
  margins: [1000000, 1000001]
