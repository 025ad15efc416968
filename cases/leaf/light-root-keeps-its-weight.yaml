title: A root lighter than min_child_weight has the usual weight
rules: [leaf.light-root]
releases: ["3.4+"]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 3, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2, 6]
probe: [[1]]
# H = 2 is below 3. Nothing can be split, and the leaf is the mean of 2 and 6.
expect:
  source: derived
  trees: [{leaf: 4, cover: 2}]
  margins: [4]
