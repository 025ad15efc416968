title: All classes of a round take their gradients at the same margins
rules: [objective.softprob, objective.several-outputs, boost.margins]
releases: up to 3.4
params:
  objective: multi:softprob
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  num_class: 3
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [0, 0, 2, 1, 2, 1]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# Updating the margins after each class's tree would change the next one.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 2.80519485
      cover: 3.99999976
      left: {leaf: 0.857142806, cover: 1.33333325}
      right: {leaf: -0.545454562, cover: 2.66666651}
    - feature: 0
      threshold: 3.5
      missing: left
      gain: 2.14712501
      cover: 3.99999976
      left: {leaf: -0.456521779, cover: 1.55555546}
      right: {leaf: 0.774193525, cover: 2.44444418}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 1.59230781
      cover: 3.99999976
      left: {leaf: 0.599999964, cover: 0.666666627}
      right: {leaf: -0.576923132, cover: 3.33333302}
    - feature: 0
      threshold: 2.5
      missing: left
      gain: 0.816979051
      cover: 3.01550317
      left: {leaf: 0.431487679, cover: 1.33961689}
      right: {leaf: -0.377527237, cover: 1.67588615}
    - feature: 1
      threshold: 3.5
      missing: left
      gain: 0.645572186
      cover: 3.57630801
      left: {leaf: -0.386953205, cover: 0.95696187}
      right: {leaf: 0.330093771, cover: 2.61934614}
    - feature: 1
      threshold: 2.5
      missing: left
      gain: 0.822637796
      cover: 2.78612399
      left: {leaf: 0.465958655, cover: 0.719396114}
      right: {leaf: -0.403666198, cover: 2.06672788}
  margins:
    - [1.28863049, -0.843474984, 1.06595862]
    - [-0.922981799, -0.126428008, -0.98058933]
    - [-0.922981799, 0.38724032, 1.06595862]
  predictions:
    - [0.52111429, 0.0617975704, 0.417088151]
    - [0.240274593, 0.532901287, 0.226824105]
    - [0.0832307935, 0.308536321, 0.608232915]
