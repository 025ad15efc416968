title: approx sketches for each tree under absolute error
rules: [cuts.approx, objective.absoluteerror]
releases: ["3.4+"]
params:
  objective: reg:absoluteerror
  tree_method: approx
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_bin: 2
rounds: 3
train:
  rows: [[1], [2], [3], [4], [5], [6], [7], [8]]
  labels: [1, 2, 1, 3, 40, 90, 70, 200]
probe: [[2], [3], [4], [5]]
# There is one cut, at the median of the hessians. It moves up as the large labels are fitted.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 1226.71606
      cover: 5.43152952
      left: {leaf: 1.49957097, cover: 1.99713969}
      right: {leaf: 32.6672249, cover: 3.43438959}
    - feature: 0
      threshold: 4
      missing: right
      gain: 1171.95203
      cover: 5.47789764
      left: {leaf: -7.79697037, cover: 2.65287089}
      right: {leaf: 21.4709949, cover: 2.82502675}
    - feature: 0
      threshold: 4
      missing: right
      gain: 146.714111
      cover: 5.82459211
      left: {leaf: -1.28325903, cover: 2.71029258}
      right: {leaf: 8.77865124, cover: 3.1142993}
  margins: [-7.58065844, 23.5869961, 62.9168739, 62.9168739]
