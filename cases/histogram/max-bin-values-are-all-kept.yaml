title: A column of exactly max_bin distinct values keeps them all, however rare
rules: [cuts.plain]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 4
  max_bin: 5
rounds: 1
train:
  rows: [[1], [2], [3], [4], [4], [4], [4], [4], [4], [4], [4], [4], [4], [4], [4], [5]]
  labels: [128, 32, 8, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0]
probe: [[1], [2], [3], [4], [5]]
# All four quintiles are 4. With the cuts 2, 3, 4 and 5 every value gets its own leaf.
expect:
  source: derived
  trees:
    - feature: 0
      threshold: 2
      left: {leaf: 128}
      right:
        feature: 0
        threshold: 3
        left: {leaf: 32}
        right:
          feature: 0
          threshold: 4
          left: {leaf: 8}
          right: {feature: 0, threshold: 5, left: {leaf: 2}, right: {leaf: 0}}
  margins: [128, 32, 8, 2, 0]
