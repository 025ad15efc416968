title: max_depth is 6 unless given
rules: [grow.max-depth]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0}
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4], [5], [6], [7]]
  labels: [1, 4, 16, 64, 256, 1024, 4096, 16384]
probe: [[0], [1], [2], [3], [4], [5], [6], [7]]
# Each label is four times the one before, so each level splits off the highest row. After six
# levels the first two rows still share a leaf.
expect:
  source: derived
  margins: [2.5, 2.5, 16, 64, 256, 1024, 4096, 16384]
