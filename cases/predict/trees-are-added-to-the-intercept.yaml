title: A margin is the intercept plus one leaf of every tree
rules: [predict.sum, intercept.given]
params: {tree_method: exact, base_score: 100, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [100, 102, 108, 110]
probe: [[-5, 7], [7, -5]]
# The label is 100 + 8·f0 + 2·f1, and each tree fits one feature. The trees are added, not
# averaged.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 0.5, gain: 64, left: {leaf: 1}, right: {leaf: 9}}
    - {feature: 1, threshold: 0.5, gain: 4, left: {leaf: -1}, right: {leaf: 1}}
  margins: [102, 108]
