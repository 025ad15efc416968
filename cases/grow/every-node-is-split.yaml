title: Every node that can be split is split
rules: [grow.complete, grow.max-depth]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 3}
rounds: 1
train:
  rows: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
  labels: [0, 1, 4, 5, 16, 17, 20, 21]
probe: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
# The label is 16·f0 + 4·f1 + f2. The three levels gain 512, 16 and ½ a node.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 0.5
      gain: 512
      left:
        feature: 1
        threshold: 0.5
        gain: 16
        left: {feature: 2, threshold: 0.5, gain: 0.5, left: {leaf: 0}, right: {leaf: 1}}
        right: {feature: 2, threshold: 0.5, gain: 0.5, left: {leaf: 4}, right: {leaf: 5}}
      right:
        feature: 1
        threshold: 0.5
        gain: 16
        left: {feature: 2, threshold: 0.5, gain: 0.5, left: {leaf: 16}, right: {leaf: 17}}
        right: {feature: 2, threshold: 0.5, gain: 0.5, left: {leaf: 20}, right: {leaf: 21}}
  margins: [0, 1, 4, 5, 16, 17, 20, 21]
