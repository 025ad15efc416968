title: A long column is summarised in chunks, eight entries to a bin
rules: [cuts.sketch]
releases: up to 3.2
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 4
rounds: 1
train:
  csv: long-column.csv
  label: y
  weight: weight
probe: [[100], [300], [500], [700], [900]]
# The column has repeated values, missing values and rows without weight. The label is the value, so
# the tree shows every cut.
expect:
  source: xgboost 3.2.0
  trees:
    - feature: x
      threshold: 543
      missing: left
      gain: 123001344
      cover: 1710
      left:
        feature: x
        threshold: 245
        missing: left
        gain: 18197576
        cover: 920
        left:
          feature: x
          threshold: 245
          missing: right
          gain: 986366.5
          cover: 491
          left: {leaf: 120.168701, cover: 409}
          right: {leaf: 0, cover: 82}
        right: {leaf: 382.023315, cover: 429}
      right:
        feature: x
        threshold: 752
        missing: right
        gain: 11434688
        cover: 790
        left: {leaf: 634.968689, cover: 351}
        right: {leaf: 877.093384, cover: 439}
  margins: [120.168701, 382.023315, 382.023315, 634.968689, 877.093384]
