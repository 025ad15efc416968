title: reg:normal scales a huge g and h together
rules: [objective.normal, intercept.base-margin]
releases: ["3.5+"]
params:
  objective: reg:normal
  tree_method: hist
  base_score: 0
  lambda: 0
  eta: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1]]
  labels: [0.5]
  base_margin: [[0, -60]]
# exp(60) is beyond the cap of about 9.2e18. The steps stay as they were: ½ and 1½.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 0.5, cover: 9.22337149e+18}, {leaf: 1.5, cover: 6.14891432e+18}]
