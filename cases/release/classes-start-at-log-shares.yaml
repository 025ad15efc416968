title: Classes start at the centred logarithms of their shares
rules: [objective.softprob, intercept.fitted]
releases: 3.2 to 3.4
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
  source: xgboost 3.4.1
  base_score: [0.095893383, 0.501357436, -0.597250819]
  trees:
    - feature: 0
      threshold: 3
      missing: right
      gain: 2.80519485
      cover: 3.99999976
      left: {leaf: 0.857142806, cover: 1.33333325}
      right: {leaf: -0.545454562, cover: 2.66666651}
    - feature: 0
      threshold: 4
      missing: right
      gain: 1.93030334
      cover: 4.5
      left: {leaf: -0.636363029, cover: 1.75}
      right: {leaf: 0.466667354, cover: 2.75}
    - feature: 1
      threshold: 3
      missing: right
      gain: 1.60969818
      cover: 2.5000062
      left: {leaf: 0.882351756, cover: 0.4166677}
      right: {leaf: -0.405405968, cover: 2.0833385}
  margins:
    - [0.953036189, -0.135005593, 0.285100937]
    - [-0.449561179, -0.135005593, -1.00265682]
    - [-0.449561179, 0.96802479, 0.285100937]
  predictions:
    - [0.540645242, 0.182130143, 0.27722463]
    - [0.339579672, 0.465105474, 0.195314869]
    - [0.138659284, 0.572266996, 0.289073735]
