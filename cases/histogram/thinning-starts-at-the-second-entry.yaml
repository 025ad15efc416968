title: Thinning may keep the entry next to the lowest one
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  max_bin: 5
rounds: 1
train:
  rows:
    [[13], [33], [48], [5], [25], [46], [48], [13], [6], [47], [43], [55], [47], [13], [15], [41]]
  labels: [40, 103, 145, 19, 77, 140, 145, 40, 19, 145, 130, 166, 145, 40, 46, 124]
  weights: [4, 16, 4, 32, 16, 1, 4, 2, 16, 4, 16, 32, 1, 4, 8, 16]
# The tree grows until it has used every cut.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 25
      missing: right
      gain: 449363.5
      cover: 176
      left:
        feature: 0
        threshold: 6
        missing: right
        gain: 2587.89453
        cover: 66
        left: {leaf: 19, cover: 32}
        right: {leaf: 31.5294113, cover: 34}
      right:
        feature: 0
        threshold: 41
        missing: right
        gain: 71583.125
        cover: 110
        left: {leaf: 90, cover: 32}
        right:
          feature: 0
          threshold: 55
          missing: right
          gain: 21344
          cover: 78
          left: {leaf: 132.369568, cover: 46}
          right: {leaf: 166, cover: 32}
