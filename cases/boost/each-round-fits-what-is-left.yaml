title: Each round fits what the earlier rounds left
rules: [boost.margins, boost.rounds, predict.sum]
params: {tree_method: exact, base_score: 2, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 3
train:
  rows: [[1], [2]]
  labels: [0, 8]
probe: [[1], [2]]
# The residuals start at −2 and 6, and each round takes half of them. A gain is half the squared
# distance between the two: 32, 8, 2.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 1.5, gain: 32, left: {leaf: -1}, right: {leaf: 3}}
    - {feature: 0, threshold: 1.5, gain: 8, left: {leaf: -0.5}, right: {leaf: 1.5}}
    - {feature: 0, threshold: 1.5, gain: 2, left: {leaf: -0.25}, right: {leaf: 0.75}}
  margins: [0.25, 7.25]
