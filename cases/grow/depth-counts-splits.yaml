title: max_depth 2 allows two splits on a path
rules: [grow.max-depth]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 1, 4, 5, 16, 17, 20, 21]
probe: [[0, 0, 1], [1, 1, 0]]
# The label is 16·f0 + 4·f1 + f2. Feature 2 would gain ½ on a third level.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 512
      left: {feature: 1, threshold: 0.5, gain: 16, left: {leaf: 0.5}, right: {leaf: 4.5}}
      right: {feature: 1, threshold: 0.5, gain: 16, left: {leaf: 16.5}, right: {leaf: 20.5}}
  margins: [0.5, 20.5]
