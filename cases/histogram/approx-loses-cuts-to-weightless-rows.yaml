title: approx thins its summary to the number of rows that have weight
rules: [cuts.approx]
releases: ["3.3+"]
params:
  objective: binary:logistic
  tree_method: approx
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4]]
  labels: [0, 0, 0, 1, 0]
  weights: [0, 1, 0, 1, 0]
probe: [[1], [3]]
# Two rows have weight, so only the summary's ends stay. The one cut, 4, does not part those two.
expect:
  source: derived
  trees: [{leaf: 0, cover: 0.5}]
  margins: [0, 0]
