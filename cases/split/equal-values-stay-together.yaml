title: Equal values are never parted
rules: [split.distinct-values]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [2], [3]]
  labels: [0, 0, 8, 12]
probe: [[1], [2], [3]]
# Parting the two 2s would gain 100. The real boundaries gain 33.3 and 8²/3 + 12² − 20²/4.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2.5, gain: 65.3333333, left: {leaf: 2.66666667}, right: {leaf: 12}}
  margins: [2.66666667, 2.66666667, 12]
