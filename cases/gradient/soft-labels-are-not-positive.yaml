title: scale_pos_weight passes over a label of 0.75
rules: [objective.scale-pos-weight]
params: {objective: "binary:logistic", base_score: 0.5, scale_pos_weight: 3, tree_method: exact, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [0.75, 1]
# G = −0.25 − 3 · 0.5 and H = 0.25 + 3 · 0.25.
expect:
  source: derived
  trees: [{leaf: 1.75, cover: 1}]
