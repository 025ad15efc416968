title: With max_bin 2 the chunks are short, and many summaries are merged
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 2
rounds: 1
train:
  csv: two-bins-over-many-chunks.csv
  label: y
  weight: weight
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: x
      threshold: 133
      missing: right
      gain: 7855980
      cover: 240
      left: {leaf: 189.008408, cover: 119}
      right: {leaf: 550.867798, cover: 121}
