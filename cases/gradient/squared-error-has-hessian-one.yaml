title: Squared error has g = margin − label and h = 1, without a factor 2
rules: [objective.squarederror, node.cover]
params: {tree_method: exact, base_score: 3, eta: 1, lambda: 2, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [-3, 9]
probe: [[1], [2]]
# Leaves: ∓6/(1 + 2). With g and h doubled they would be ∓3. Gain: 2·6²/3.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1.5
      gain: 24
      cover: 2
      left: {leaf: -2, cover: 1}
      right: {leaf: 2, cover: 1}
  margins: [1, 5]
