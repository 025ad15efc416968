title: hist splits on a gain far below 1e-6 too
rules: [split.minimum-gain]
releases: 3.5+
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 0.0001220703125]
probe: [[1], [2]]
# The labels are 0 and 2⁻¹³, so the gain is 2⁻²⁷.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2, left: {leaf: 0}, right: {leaf: 0.0001220703125}}
  margins: [0, 0.0001220703125]
