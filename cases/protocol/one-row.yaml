title: One row is a valid job
rules: [protocol.declared, protocol.reply, leaf.value]
params: {tree_method: exact, base_score: 3, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[5]]
  labels: [7]
probe: [[5]]
# The only residual is 7 − 3.
expect:
  source: derived
  trees: [{leaf: 4, cover: 1}]
  margins: [7]
