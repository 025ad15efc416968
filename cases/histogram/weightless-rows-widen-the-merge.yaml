title: Rows without weight count towards the size of merged summaries
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 6
rounds: 1
train:
  csv: weightless-rows-widen-the-merge.csv
  label: y
  weight: weight
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: x
      threshold: 208
      missing: right
      gain: 50722496
      cover: 487
      left:
        feature: x
        threshold: 78
        missing: right
        gain: 5459606
        cover: 242
        left: {leaf: 114.400002, cover: 85}
        right:
          feature: x
          threshold: 139
          missing: right
          gain: 1589716
          cover: 157
          left: {leaf: 321.109589, cover: 73}
          right: {leaf: 522.857117, cover: 84}
      right:
        feature: x
        threshold: 303
        missing: right
        gain: 5336208
        cover: 245
        left: {leaf: 766.875, cover: 88}
        right:
          feature: x
          threshold: 351
          missing: right
          gain: 1287536
          cover: 157
          left: {leaf: 979.799988, cover: 75}
          right: {leaf: 1161.09753, cover: 82}
