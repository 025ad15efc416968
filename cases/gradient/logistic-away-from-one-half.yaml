title: The logistic hessian is p(1 − p), not a constant
rules: [objective.logistic, intercept.given]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.25
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [0, 0, 1, 1]
probe: [[1], [4]]
# At p = ¼, h = 3/16 and g is ¼ or −¾. Gain: (0.5² + 1.5²)/0.375 − 1²/0.75. The margins start at
# ln(1/3).
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 5.33333333
      cover: 0.75
      left: {leaf: -1.33333333, cover: 0.375}
      right: {leaf: 4, cover: 0.375}
  margins: [-2.43194562, 2.90138771]
  predictions: [0.0807688961, 0.947914994]
