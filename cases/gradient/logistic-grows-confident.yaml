title: Gradients and hessians stay right as probabilities near 0 and 1
rules: [objective.logistic, boost.margins]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.5
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
rounds: 8
train:
  rows: [[1], [2]]
  labels: [0, 1]
probe: [[1], [2]]
# Each round adds (1 − p)/(p(1 − p)) = 1 + exp(−m) to the positive row's margin m, until h is near
# 2e-4. A floor of 1e-3 under h, or a clip on p, would show.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 2
      cover: 0.5
      left: {leaf: -2, cover: 0.25}
      right: {leaf: 2, cover: 0.25}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.270670623
      cover: 0.209987208
      left: {leaf: -1.13533533, cover: 0.104993582}
      right: {leaf: 1.13533533, cover: 0.104993626}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.0869703218
      cover: 0.0798727274
      left: {leaf: -1.04348516, cover: 0.0399363637}
      right: {leaf: 1.04348516, cover: 0.0399363637}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.0306331404
      cover: 0.029715877
      left: {leaf: -1.01531661, cover: 0.014857932}
      right: {leaf: 1.01531661, cover: 0.014857945}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.0110979406
      cover: 0.0109757939
      left: {leaf: -1.00554895, cover: 0.00548792863}
      right: {leaf: 1.00554895, cover: 0.0054878653}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.0040600826
      cover: 0.00404364849
      left: {leaf: -1.00203013, cover: 0.00202185055}
      right: {leaf: 1.00203001, cover: 0.00202179793}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.00149062055
      cover: 0.00148840109
      left: {leaf: -1.0007453, cover: 0.000744195713}
      right: {leaf: 1.0007453, cover: 0.000744205376}
    - feature: 0
      threshold: 1.5
      missing: left
      gain: 0.000547936768
      cover: 0.00054763665
      left: {leaf: -1.00027406, cover: 0.000273828337}
      right: {leaf: 1.00027394, cover: 0.000273808342}
  margins: [-9.20273495, 9.20273495]
  predictions: [0.000100753285, 0.999899268]
