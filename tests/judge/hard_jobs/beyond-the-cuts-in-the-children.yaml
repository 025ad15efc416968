title: A row beyond the cuts shows only in the children of its split
params:
  objective: reg:absoluteerror
  tree_method: approx
  base_score: -2
  learning_rate: 0.5066092
  gamma: 1.1674945
  reg_lambda: 0
  min_child_weight: 0
  max_depth: 2
  grow_policy: lossguide
  subsample: 0.5
  seed: 771436003
  scale_pos_weight: 0.3
rounds: 2
train:
  rows:
    - [null, null, null]
    - [null, null, 1.4250923e+27]
    - [null, null, null]
    - [null, null, -2.3704147]
    - [null, null, null]
  labels: [-2.6391788, -1.8718102, -9.559363, 6.160619, 3.2964442]
  weights: [4, 1, 3, 2, 1]
  base_margin: [-0.0, 30, -6, 12, 6]
probe:
  - [null, null, -2.3704147]
  - [null, null, 7.1254615e+26]
  - [null, null, null]
  - [null, null, null]
  - [null, null, null]
  - [null, null, null]
  - [null, null, 1.4250923e+27]
  - [null, null, null]
