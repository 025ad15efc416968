title: Every boundary between 1,200 distinct values is a candidate
rules: [split.best, split.distinct-values]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  csv: every-one-of-1200-values.csv
  label: y
probe: [[100], [101], [742], [743]]
# The values are 0 to 1199, shuffled. The label steps from 0 to 2 at 101, and to 10 at 743. Bins
# would miss both places. Gains: 1284²/743 + 4570²/457 − 5854²/1200, and 1284²/642 − 1284²/743.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 742.5
      gain: 19361.1546
      left: {feature: 0, threshold: 100.5, gain: 349.0821, left: {leaf: 0}, right: {leaf: 2}}
      right: {leaf: 10}
  margins: [0, 2, 2, 10]
