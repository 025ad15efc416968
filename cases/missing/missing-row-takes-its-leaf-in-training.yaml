title: A missing row's margin follows the learned direction between rounds
rules: [missing.learned, boost.margins]
params: {tree_method: exact, base_score: 0, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[1], [2], [null]]
  labels: [0, 8, 8]
probe: [[1], [2], [null]]
# The missing row goes right and gains 4, so its residual in the second round is 4. Sent left it
# would still be 8. Gains: ⅔·8² and ⅔·4².
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      missing: right
      gain: 42.6666667
      left: {leaf: 0}
      right: {leaf: 4}
    - feature: 0
      threshold: 1.5
      missing: right
      gain: 10.6666667
      left: {leaf: 0}
      right: {leaf: 2}
  margins: [0, 6, 6]
