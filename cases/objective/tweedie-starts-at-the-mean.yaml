title: Tweedie starts at the weighted mean label, and ignores scale_pos_weight
rules: [objective.tweedie, objective.scale-pos-weight, intercept.fitted]
releases: ["3.0+"]
params:
  objective: reg:tweedie
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  scale_pos_weight: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 1, 5, 2, 9, 3]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The second row has the label 1, and keeps its weight.
expect:
  source: xgboost 3.4.1
  base_score: 2.66666675
  trees:
    - feature: 1
      threshold: 3
      missing: right
      gain: 5.59728956
      cover: 14.6969385
      left: {leaf: 0.799318433, cover: 4.74588633}
      right: {leaf: -0.419392973, cover: 9.95105171}
    - feature: 0
      threshold: 4
      missing: right
      gain: 2.37326479
      cover: 13.8731375
      left: {leaf: -0.545464396, cover: 3.86347079}
      right: {leaf: 0.293559253, cover: 10.0096664}
  margins: [1.23468339, 0.015971899, 2.0737071]
  predictions: [3.43729019, 1.01610017, 7.95425558]
