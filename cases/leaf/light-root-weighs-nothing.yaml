title: A root lighter than min_child_weight has the weight 0
rules: [leaf.light-root]
releases: up to 3.3
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 3, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2, 6]
probe: [[1]]
# H = 2 is below 3, so the leaf is 0 and not the mean of 2 and 6.
expect:
  source: derived
  trees: [{leaf: 0, cover: 2}]
  margins: [0]
