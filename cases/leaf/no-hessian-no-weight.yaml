title: A root whose rows all weigh nothing holds 0, not 0 / 0
rules: [leaf.value]
params: {base_score: 1, tree_method: exact, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-2, 4]
  weights: [0, 0]
expect:
  source: derived
  trees: [{leaf: 0, cover: 0}]
