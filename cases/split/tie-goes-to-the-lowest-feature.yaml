title: Of features that gain the same, the lowest wins
rules: [split.tie-order]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0, 1, 10], [1, 1, 10], [0, 2, 20], [1, 2, 20]]
  labels: [0, 0, 4, 4]
probe: [[0, 1, 20], [0, 2, 10]]
# Features 1 and 2 part the rows alike and gain exactly 16; feature 0 gains 0. The probes tell them
# apart.
expect:
  source: derived
  trees: [{feature: 1, threshold: 1.5, gain: 16, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 4]
