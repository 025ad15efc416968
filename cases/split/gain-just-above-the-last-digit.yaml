title: exact splits on a gain just above 2⁻²³ of the score
rules: [split.minimum-gain]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 1.5, max_depth: 1}
rounds: 1
train:
  rows: [[0], [1], [2], [3]]
  labels: [2799, 2799, 2801, 2801]
probe: [[1], [2]]
# The gain is 4. The root scores 4·2800², and 2⁻²³ of that is 3.74. Nothing is rounded.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 4, left: {leaf: 2799}, right: {leaf: 2801}}
  margins: [2799, 2801]
