title: After a perfect fit, every round still adds a tree
rules: [boost.rounds, protocol.reply]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 3
train:
  rows: [[1], [2]]
  labels: [1, 5]
probe: [[1], [2]]
# The first tree leaves no residual, so the other two are lone leaves of 0.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 8, left: {leaf: 1}, right: {leaf: 5}}
    - {leaf: 0}
    - {leaf: 0}
  margins: [1, 5]
