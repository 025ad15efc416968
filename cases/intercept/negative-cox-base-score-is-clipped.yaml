title: Cox takes a negative base_score as 1e-6
rules: [intercept.given, objective.cox]
releases: ["3.5+"]
params:
  objective: survival:cox
  tree_method: hist
  base_score: -1
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 2]
probe: [[1], [2]]
# The margin starts at about −13.8.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 0
      threshold: 2
      missing: right
      gain: 0.400000095
      cover: 0.49999994
      left: {leaf: 0.399999976, cover: 0.25}
      right: {leaf: -0.400000125, cover: 0.249999925}
  margins: [-13.4155111, -14.2155113]
  predictions: [1.49182381e-06, 6.70319537e-07]
