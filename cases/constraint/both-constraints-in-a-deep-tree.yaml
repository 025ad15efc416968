title: Rising and falling constraints narrow the bounds level by level
rules: [monotone.bounds, monotone.order]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 3
  monotone_constraints: [1, -1, 0]
rounds: 2
train:
  rows:
    - [7, 7, 1]
    - [5, 9, 8]
    - [7, 5, 8]
    - [6, 4, 9]
    - [3, 5, 3]
    - [2, 5, 9]
    - [3, 5, 2]
    - [2, 6, 8]
    - [9, 2, 6]
    - [7, 6, 4]
    - [9, 8, 8]
    - [9, 5, 1]
    - [9, 1, 2]
    - [7, 1, 8]
    - [6, 4, 6]
    - [2, 4, 4]
    - [4, 3, 9]
    - [8, 2, 2]
    - [6, 9, 8]
    - [2, 5, 9]
    - [5, 2, 9]
    - [6, 9, 4]
    - [9, 5, 8]
    - [2, 7, 6]
  labels: [3, -16, -2, -6, -13, 5, -14, -22, 18, 8, -5, 8, 3, -1, 10, 5, -9, 25, -17, 8, -8, 5, -5,
    3]
probe: [[7, 7, 1], [5, 9, 8], [7, 5, 8], [6, 4, 9]]
# The labels follow both constraints, but noise makes several weights reach their bounds.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 2
      threshold: 8
      missing: right
      gain: 742.670776
      cover: 24
      left:
        feature: 0
        threshold: 4
        missing: right
        gain: 497.080383
        cover: 12
        left:
          feature: 2
          threshold: 4
          missing: right
          gain: 192.088516
          cover: 4
          left: {leaf: -9, cover: 2}
          right: {leaf: 2.54444456, cover: 2}
        right:
          feature: 1
          threshold: 7
          missing: right
          gain: 50.7935791
          cover: 8
          left: {leaf: 10.2857141, cover: 6}
          right: {leaf: 2.66666675, cover: 2}
      right:
        feature: 1
        threshold: 6
        missing: right
        gain: 288
        cover: 12
        left:
          feature: 1
          threshold: 2
          missing: right
          gain: 0.625
          cover: 8
          left: {leaf: -0.5, cover: 1}
          right: {leaf: -2.125, cover: 7}
        right:
          feature: 0
          threshold: 7
          missing: right
          gain: 8.25
          cover: 4
          left: {leaf: -13.75, cover: 3}
          right: {leaf: -7, cover: 1}
    - feature: 0
      threshold: 8
      missing: right
      gain: 38.2534714
      cover: 24
      left:
        feature: 2
        threshold: 9
        missing: right
        gain: 8.97641182
        cover: 18
        left:
          feature: 1
          threshold: 5
          missing: right
          gain: 14.921442
          cover: 13
          left: {leaf: 0.342876554, cover: 3}
          right: {leaf: -1.98077202, cover: 10}
        right: {leaf: 0.104166664, cover: 5}
      right:
        feature: 1
        threshold: 3
        missing: right
        gain: 34.1785583
        cover: 6
        left: {leaf: 3.78571439, cover: 3}
        right: {leaf: 0.342876554, cover: 3}
  margins: [0.685894728, -15.730772, -4.10577202, -2.02083325]
