title: An expectile weighs residuals by 1 − α above the label and α below
rules: [objective.expectileerror]
releases: ["3.3+"]
params:
  objective: reg:expectileerror
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  expectile_alpha: 0.75
rounds: 1
train:
  rows: [[1], [2], [3], [4]]
  labels: [-4, 0, 8, 8]
probe: [[1], [2], [3], [4]]
# A residual of 0 counts as above. So g = 1, 0, −6, −6 and h = ¼, ¼, ¾, ¾.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2.5
      gain: 37.5
      left: {leaf: -2, cover: 0.5}
      right: {leaf: 8, cover: 1.5}
  margins: [-2, -2, 8, 8]
