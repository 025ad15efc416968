title: A gain of 0 is not split, whatever lies below
rules: [split.minimum-gain]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  rows: [[0, 0], [0, 1], [1, 0], [1, 1]]
  labels: [0, 8, 8, 0]
probe: [[0, 0], [0, 1], [1, 0], [1, 1]]
# Every half has the mean 4. Each child would gain 32, but is never made.
expect:
  source: derived
  trees: [{leaf: 4}]
  margins: [4, 4, 4, 4]
