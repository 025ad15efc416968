title: Softprob takes off the largest margin, and floors h at 1e-16 after the weight
rules: [objective.softprob, intercept.base-margin]
releases: ["3.5+"]
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 2
rounds: 1
train:
  rows: [[1]]
  labels: [0]
  weights: [4]
  base_margin: [[200, 0]]
# exp(200) overflows float32. With p = 1 and 0, g = 0 and both hessians are the floor, whatever the
# weight.
expect:
  source: xgboost 3.5.0
  trees: [{leaf: 0, cover: 1.00000002e-16}, {leaf: 0, cover: 1.00000002e-16}]
