title: A gain of 2 is split, however large the score
rules: [split.minimum-gain]
releases: up to 3.4
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2999, 3001]
probe: [[1], [2]]
# The scores are 2999², 3001² and 2·3000². Nothing is rounded.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 2, left: {leaf: 2999}, right: {leaf: 3001}}
  margins: [2999, 3001]
