title: A row's weight multiplies both g and h
rules: [objective.row-weights, node.cover]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1], [2]]
  labels: [0, 8, 10]
  weights: [3, 1, 0.5]
probe: [[1], [2]]
# On the left G = −(3·0 + 1·8) and H = 4; on the right G = −5 and H = ½. Gain: 16 + 50 − 13²/4.5.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 28.4444444
      cover: 4.5
      left: {leaf: 2, cover: 4}
      right: {leaf: 10, cover: 0.5}
  margins: [2, 10]
