title: One float32 step below the threshold goes left
rules: [predict.strictly-less]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[-4], [-2]]
  labels: [1, 5]
probe: [[-3.0000002], [-3], [-2.9999998]]
# The threshold is −3. The probes are its two float32 neighbours and itself.
expect:
  source: derived
  trees: [{feature: 0, threshold: -3, gain: 8, left: {leaf: 1}, right: {leaf: 5}}]
  margins: [1, 5, 5]
