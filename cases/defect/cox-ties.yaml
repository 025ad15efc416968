title: Rows with the same time and margin have the same gradient
rules: [objective.cox]
defect: cox-ties
params:
  objective: survival:cox
  tree_method: exact
  base_score: 1
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
rounds: 1
train:
  rows: [[1], [2]]
  labels: [1, 1]
probe: [[1], [2]]
# Both rows are at risk at both events, so g = 2·½ − 1 = 0 and h = 1 − 2·¼. In xgboost the first row
# misses the second event.
expect:
  source: derived
  trees: [{leaf: 0, cover: 1}]
  margins: [0, 0]
