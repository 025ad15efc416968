title: Labels of a million million are fitted like any others
rules: [leaf.value, split.gain]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-1099511627776, 1099511627776]
probe: [[1], [2]]
# The labels are ∓2⁴⁰, so the gain is 2·2⁸⁰.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 2.41785164e+24
      left: {leaf: -1099511627776}
      right: {leaf: 1099511627776}
  margins: [-1099511627776, 1099511627776]
