title: approx sketches the present values alone, and passes over an empty column
rules: [cuts.approx, missing.learned]
releases: ["3.3+"]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[null, 1], [null, 2], [null, 3], [null, null]]
  labels: [0, 1, 1, 0]
probe: [[1, 1], [null, 3], [null, null]]
# Each side has G = ±1 and H = ½ once the missing row joins the value 1.
expect:
  source: derived
  trees: [{feature: 1, threshold: 2, missing: left, gain: 4, left: {leaf: -2}, right: {leaf: 2}}]
  margins: [-2, 2, -2]
