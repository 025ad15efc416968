title: The second tree is searched afresh
rules: [boost.margins, split.best]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 2, 8, 10]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# The label is 8·f0 + 2·f1. The first tree removes the 8 and leaves residuals of ∓1 along f1.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 0.5, gain: 64, left: {leaf: 1}, right: {leaf: 9}}
    - {feature: 1, threshold: 0.5, gain: 4, left: {leaf: -1}, right: {leaf: 1}}
  margins: [0, 2, 8, 10]
