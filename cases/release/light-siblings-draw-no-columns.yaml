title: Siblings too light to be split draw no columns
rules: [sample.stream]
releases: 3.5+
params:
  tree_method: hist
  base_score: 0
  eta: 0.5
  lambda: 0
  min_child_weight: 2
  max_depth: 2
  colsample_bynode: 0.4
  seed: 2
rounds: 2
train:
  rows: [[1, 0, 0], [0, 0, 1], [1, 0, 1], [1, 1, 0], [0, 1, 0], [1, 1, 1]]
  labels: [21, 8, 5, 24, 34, 28]
probe: [[0, 0, 0], [1, 1, 1]]
# The children of the first root have H = 3, below twice min_child_weight. So the second root gets
# the second sample of the stream.
expect:
  source: xgboost 3.5.0
  trees:
    - feature: 2
      threshold: 1
      missing: right
      gain: 240.666672
      cover: 6
      left: {leaf: 13.166667, cover: 3}
      right: {leaf: 6.83333349, cover: 3}
    - feature: 0
      threshold: 1
      missing: right
      gain: 2.99999857
      cover: 6
      left: {leaf: 5.49999952, cover: 2}
      right:
        feature: 2
        threshold: 1
        missing: right
        gain: 0.11111106
        cover: 4
        left: {leaf: 4.66666651, cover: 2}
        right: {leaf: 4.83333302, cover: 2}
  margins: [18.666666, 11.666666]
