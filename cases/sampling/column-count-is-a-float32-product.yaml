title: 0.7 of ten features are seven, although float32 0.7 is less than 0.7
rules: [sample.columns]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  colsample_bytree: 0.7
rounds: 1
train:
  rows:
    - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    - [0, 1, 0, 0, 0, 0, 0, 0, 0, 0]
    - [0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
    - [0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    - [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]
    - [0, 0, 0, 0, 0, 0, 0, 1, 0, 0]
    - [0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
    - [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
    - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  labels: [1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 0]
probe:
  - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 1, 0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 1, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
# Each feature marks one row, so the tree has one split for each feature that was kept.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 1
      threshold: 1
      missing: right
      gain: 116903.594
      cover: 11
      left:
        feature: 9
        threshold: 1
        missing: right
        gain: 25468.8438
        cover: 10
        left:
          feature: 8
          threshold: 1
          missing: right
          gain: 31083.5625
          cover: 9
          left:
            feature: 7
            threshold: 1
            missing: right
            gain: 38273.125
            cover: 8
            left:
              feature: 6
              threshold: 1
              missing: right
              gain: 47201.5312
              cover: 7
              left:
                feature: 4
                threshold: 1
                missing: right
                gain: 41813.3438
                cover: 6
                left:
                  feature: 3
                  threshold: 1
                  missing: right
                  gain: 32000
                  cover: 5
                  left: {leaf: 328, cover: 4}
                  right: {leaf: 128, cover: 1}
                right: {leaf: 64, cover: 1}
              right: {leaf: 16, cover: 1}
            right: {leaf: 8, cover: 1}
          right: {leaf: 4, cover: 1}
        right: {leaf: 2, cover: 1}
      right: {leaf: 512, cover: 1}
  margins: [328, 512, 328, 128, 64, 328, 16, 8, 4, 2]
