title: Predictions of reg:squaredlog1perror are finite and above −1
rules: [objective.squaredlog1perror, predict.link]
releases: ["3.5+"]
params:
  objective: reg:squaredlog1perror
  tree_method: hist
  base_score: 0
  lambda: 0
  eta: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [0, 0]
  base_margin: [100, -100]
probe: [[1], [2]]
# The leaves are −100 and 100, where exp(m) − 1 rounds to −1 and overflows float32.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 20000
      cover: 2
      left: {leaf: -100, cover: 1}
      right: {leaf: 100, cover: 1}
  margins: [-100, 100]
  predictions: [-0.99999994, 3.40282347e+38]
