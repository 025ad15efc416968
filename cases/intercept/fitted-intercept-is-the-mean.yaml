title: Without a base score, squared error starts at the mean label
rules: [intercept.fitted]
releases: 2.0+
params: {tree_method: exact, eta: 1, lambda: 1, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [1], [2]]
  labels: [1, 2, 9, 28]
probe: [[1], [2]]
# The mean is 10, and lambda has no part in it. Leaves: −18/(3 + 1) and 18/(1 + 1).
expect:
  source: derived
  base_score: 10
  trees: [{feature: 0, threshold: 1.5, gain: 243, left: {leaf: -4.5}, right: {leaf: 9}}]
  margins: [5.5, 19]
