title: Every one of 5,000 rows counts
rules: [split.best, leaf.value, node.cover]
params: {tree_method: exact, base_score: 1, eta: 0.5, lambda: 0, min_child_weight: 0, max_depth: 3}
rounds: 2
train:
  csv: five-thousand-rows.csv
  label: y
probe:
  - [931, 6, 23]
  - [507, 2, 14]
  - [258, 2, 27]
  - [941, -8, 20]
  - [79, -5, 17]
  - [642, 9, 17]
  - [176, 4, 38]
  - [301, 8, 36]
# The labels are a noisy function of the three features. The last three rows are outliers.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: f0
      threshold: 455.5
      missing: left
      gain: 111824.266
      cover: 5000
      left:
        feature: f1
        threshold: -0.5
        missing: left
        gain: 5837.23438
        cover: 2235
        left:
          feature: f2
          threshold: 25.5
          missing: left
          gain: 5836.64111
          cover: 1080
          left: {leaf: 2.08227849, cover: 711}
          right: {leaf: -0.368563682, cover: 369}
        right:
          feature: f2
          threshold: 25.5
          missing: left
          gain: 5507.21875
          cover: 1155
          left: {leaf: 2.10038614, cover: 777}
          right: {leaf: 4.42724848, cover: 378}
      right:
        feature: f0
        threshold: 897.5
        missing: left
        gain: 14189.3828
        cover: 2765
        left:
          feature: f0
          threshold: 569.5
          missing: left
          gain: 8637.67969
          cover: 2241
          left: {leaf: -1.54632866, cover: 572}
          right: {leaf: -3.79778314, cover: 1669}
        right:
          feature: f1
          threshold: -0.5
          missing: left
          gain: 1643.33411
          cover: 524
          left: {leaf: -1.25999999, cover: 250}
          right: {leaf: 0.512773752, cover: 274}
    - feature: f0
      threshold: 409.5
      missing: left
      gain: 30316.3223
      cover: 5000
      left:
        feature: f0
        threshold: 87.5
        missing: left
        gain: 6298.78809
        cover: 2016
        left:
          feature: f0
          threshold: 37.5
          missing: left
          gain: 741.306274
          cover: 440
          left: {leaf: -1.17697692, cover: 195}
          right: {leaf: 0.12947917, cover: 245}
        right:
          feature: f0
          threshold: 342.5
          missing: left
          gain: 1277.39258
          cover: 1576
          left: {leaf: 1.92221916, cover: 1245}
          right: {leaf: 0.81709373, cover: 331}
      right:
        feature: f1
        threshold: 1.5
        missing: left
        gain: 5898.95508
        cover: 2984
        left:
          feature: f2
          threshold: 25.5
          missing: left
          gain: 6283.42383
          cover: 1727
          left: {leaf: -1.18793643, cover: 1124}
          right: {leaf: -3.18859267, cover: 603}
        right:
          feature: f2
          threshold: 25.5
          missing: left
          gain: 8246.93359
          cover: 1257
          left: {leaf: -1.3747915, cover: 834}
          right: {leaf: 1.33559167, cover: 423}
  margins: [0.137982249, -1.92112017, 7.34946775, -1.44793642, 3.21175766, -4.17257452, 7.34946775,
    7.34946775]
