title: Pseudo-Huber's hessian is 1/s, with the residual scaled by huber_slope
rules: [objective.pseudohubererror]
releases: ["3.5+"]
params:
  objective: reg:pseudohubererror
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  huber_slope: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [-1, 0.5, 2, -0.5, 3, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second derivative is 1/s³. With the slope 1, a misplaced power of the slope would not show.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 6.19904375
      cover: 5.45444202
      left: {leaf: 1.96204674, cover: 1.66264844}
      right: {leaf: -0.353827447, cover: 3.79179382}
    - feature: 0
      threshold: 4.5
      missing: left
      gain: 2.47942042
      cover: 5.78897333
      left: {leaf: -0.46431005, cover: 3.89318752}
      right: {leaf: 0.930222154, cover: 1.89578605}
  margins: [1.99773657, -0.318137497, 3.39226866]
