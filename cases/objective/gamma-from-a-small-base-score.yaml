title: Gamma takes a base_score between 0 and 1
rules: [objective.gamma, intercept.given]
releases: up to 3.4
params:
  objective: reg:gamma
  tree_method: hist
  base_score: 0.25
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_class: 1
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0.125, 0.5, 0.75]
probe: [[1], [3]]
# A num_class of 1 goes with any objective.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 1.16363657
      cover: 5.5
      left: {leaf: -1, cover: 0.5}
      right: {leaf: 0.600000024, cover: 5}
  margins: [-2.38629436, -0.786294341]
  predictions: [0.0919698626, 0.45552972]
