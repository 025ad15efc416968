title: A falling constraint passes over the best split if that rises
rules: [monotone.order]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  monotone_constraints: [-1]
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [-2, -10, 2]
probe: [[1], [2], [3]]
# The split at 3 rises from −6 to 2. The one at 2 falls from −2 to −4.
expect:
  source: derived
  trees: [{feature: 0, threshold: 2, left: {leaf: -2}, right: {leaf: -4}}]
  margins: [-2, -4, -4]
