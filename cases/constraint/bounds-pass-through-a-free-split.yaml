title: A bound still holds below a split on a free feature
rules: [monotone.bounds]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  monotone_constraints: [1, 0, 0]
rounds: 1
train:
  rows: [[0, 0, 0], [0, 1, 0], [0, 1, 1], [1, 1, 0], [1, 0, 1]]
  labels: [-12, 1, 11, 16, 16]
probe: [[0, 0, 0], [0, 1, 0], [0, 1, 1], [1, 0, 0]]
# The root's children weigh 0 and 16, so the left subtree is held below 8. The leaf 11 lies two
# levels further down.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 1
      left:
        feature: 1
        threshold: 1
        left: {leaf: -12}
        right: {feature: 2, threshold: 1, left: {leaf: 1}, right: {leaf: 8}}
      right: {leaf: 16}
  margins: [-12, 1, 8, 16]
