title: Each further expectile is the previous one plus a softplus of its margin
rules: [objective.expectileerror, objective.several-outputs, predict.link, intercept.fitted]
releases: ["3.3+"]
params:
  objective: reg:expectileerror
  tree_method: hist
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  expectile_alpha: [0.2, 0.5, 0.9]
rounds: 2
train:
  rows: [[1, 3], [2, 6], [3, 1], [4, 5], [5, 2], [6, 4]]
  labels: [1, 2, -1, 4, 3, 6]
  weights: [1, 2, 0.5, 3, 1, 1.5]
probe: [[1, 1], [3, 6], [6, 2]]
# A margin's gradient gathers those of all higher expectiles.
expect:
  source: xgboost 3.4.1
  base_score: [2.26666665, 3.16666675, 4.36666679]
  trees:
    - feature: 0
      threshold: 4
      missing: right
      gain: 17.2193966
      cover: 10.5
      left: {leaf: -1.20621479, cover: 4.9000001}
      right: {leaf: 1.14494944, cover: 5.5999999}
    - feature: 0
      threshold: 4
      missing: right
      gain: 7.53932667
      cover: 2.32425046
      left: {leaf: -1.49079525, cover: 0.739534259}
      right: {leaf: 1.20535755, cover: 1.58471608}
    - feature: 0
      threshold: 6
      missing: right
      gain: 1.87173462
      cover: 1.02549124
      left: {leaf: -0.677708805, cover: 0.366246969}
      right: {leaf: 0.928655207, cover: 0.659244299}
    - feature: 1
      threshold: 3
      missing: right
      gain: 2.29083252
      cover: 8.69999981
      left: {leaf: -1.05894589, cover: 2.0999999}
      right: {leaf: -0.0145388823, cover: 6.60000038}
    - feature: 0
      threshold: 6
      missing: right
      gain: 1.4187665
      cover: 2.40025496
      left: {leaf: -1.15350795, cover: 1.78068912}
      right: {leaf: 0.229115009, cover: 0.619565725}
    - feature: 1
      threshold: 6
      missing: right
      gain: 0.00500389934
      cover: 0.328941166
      left: {leaf: -0.602632403, cover: 0.27042976}
      right: {leaf: -0.0125809908, cover: 0.0585114136}
  margins:
    - [0.00150597095, -2.26614022, -0.438724935]
    - [1.04591298, -2.26614022, 0.151326478]
    - [2.35267019, 1.81263566, 1.16763914]
  predictions:
    - [0.00150597095, 0.100185752, 0.597840905]
    - [1.04591298, 1.14459276, 1.91626394]
    - [2.35267019, 4.31650162, 5.7550087]
