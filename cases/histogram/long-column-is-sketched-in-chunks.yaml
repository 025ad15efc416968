title: A long column is summarised in chunks, which are merged and thinned
rules: [cuts.sketch]
releases: ["3.3+"]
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
  source: xgboost 3.4.1
  trees:
    - feature: x
      threshold: 531
      missing: left
      gain: 124589184
      cover: 1710
      left:
        feature: x
        threshold: 241
        missing: left
        gain: 15751520
        cover: 885
        left:
          feature: x
          threshold: 241
          missing: right
          gain: 944045
          cover: 483
          left: {leaf: 117.758102, cover: 401}
          right: {leaf: 0, cover: 82}
        right: {leaf: 365.711456, cover: 402}
      right:
        feature: x
        threshold: 766
        missing: right
        gain: 12929760
        cover: 825
        left: {leaf: 634.922729, cover: 414}
        right: {leaf: 885.304138, cover: 411}
  margins: [117.758102, 365.711456, 365.711456, 634.922729, 885.304138]
