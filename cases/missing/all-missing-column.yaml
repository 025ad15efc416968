title: A column without any value has no candidate
rules: [missing.learned, split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[null, 1], [null, 2]]
  labels: [0, 4]
probe: [[5, 1], [null, 2]]
# Only feature 1 can be split. Gain: 4²/2.
expect:
  source: derived
  trees: [{feature: 1, threshold: 1.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
