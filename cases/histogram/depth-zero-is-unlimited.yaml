title: max_depth=0 sets no limit under hist
rules: [grow.max-depth]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 0}
rounds: 1
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [65536, 16384, 4096, 1024, 256, 64, 16, 4, 1]
probe: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
# Each split takes off the largest label, so the last two rows part at depth 7. Every leaf holds one
# row.
expect:
  source: derived
  margins: [65536, 16384, 4096, 1024, 256, 64, 16, 4, 1]
