title: A fractional class label is a row of no class
rules: [objective.softprob]
releases: up to 3.0
params:
  objective: multi:softprob
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  num_class: 2
rounds: 1
train:
  rows: [[1]]
  labels: [0.5]
probe: [[1]]
# Both classes have g = ½ and h = ½.
expect:
  source: derived
  trees: [{leaf: -1}, {leaf: -1}]
  margins: [[-1, -1]]
