title: Classes take their shares as starting margins
rules: [objective.softprob, intercept.fitted]
releases: ["3.1"]
params:
  objective: multi:softprob
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 1
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 1, 2, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# The classes hold 3, 4.5 and 1.5 of the weight 9.
expect:
  source: xgboost 3.1.3
  base_score: [0.333333343, 0.5, 0.166666672]
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.80909681
      cover: 3.98144031
      left: {leaf: 0.863372862, cover: 1.32714677}
      right: {leaf: -0.542268753, cover: 2.65429354}
    - feature: 0
      threshold: 4
      missing: right
      gain: 2.04663634
      cover: 4.28285599
      left: {leaf: -0.512306154, cover: 1.665555}
      right: {leaf: 0.650785804, cover: 2.61730075}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.59805048
      cover: 3.6253593
      left: {leaf: 0.673627377, cover: 0.60422653}
      right: {leaf: -0.521431446, cover: 3.02113271}
  margins:
    - [1.19670618, -0.0123061538, 0.840294063]
    - [-0.20893541, -0.0123061538, -0.35476476]
    - [-0.20893541, 1.1507858, 0.840294063]
  predictions:
    - [0.500331223, 0.149344847, 0.350323915]
    - [0.324506998, 0.395019978, 0.280473083]
    - [0.129022971, 0.502558291, 0.368418664]
