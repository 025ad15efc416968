title: Each target has its own tree in each round
rules: [objective.several-outputs, boost.rounds]
params: {tree_method: exact, base_score: 0, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[1], [2], [3]]
  labels: [[0, 8], [0, 2], [6, 2]]
probe: [[1], [2], [3]]
# The first target parts the last row from the rest, and the second the first row. Each round takes
# half of what is left.
expect:
  source: derived
  trees:
    - {feature: 0, threshold: 2.5, left: {leaf: 0}, right: {leaf: 3}}
    - {feature: 0, threshold: 1.5, left: {leaf: 4}, right: {leaf: 1}}
    - {feature: 0, threshold: 2.5, left: {leaf: 0}, right: {leaf: 1.5}}
    - {feature: 0, threshold: 1.5, left: {leaf: 2}, right: {leaf: 0.5}}
  margins: [[0, 6], [0, 1.5], [4.5, 1.5]]
