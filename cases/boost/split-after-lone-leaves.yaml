title: Training goes on after a tree without a split
rules: [boost.rounds, boost.margins, leaf.l2]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 2, min_child_weight: 0, max_depth: 1}
rounds: 4
train:
  rows: [[1], [2]]
  labels: [7, 9]
probe: [[1], [2]]
# With residuals a and b the gain is (a² + b²)/3 − (a + b)²/4. It is negative for (7, 9), (3, 5)
# and (1, 3), and 1/3 for (0, 2).
expect:
  source: derived
  trees:
    - {leaf: 4}
    - {leaf: 2}
    - {leaf: 1}
    - {feature: 0, threshold: 1.5, gain: 0.333333333, left: {leaf: 0}, right: {leaf: 0.666666667}}
  margins: [7, 7.66666667]
