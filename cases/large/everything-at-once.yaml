title: Logistic loss with missing values, weights and every regulariser
rules: [objective.logistic, objective.row-weights, missing.learned, leaf.l1, leaf.l2,
  split.min-child-weight, prune.bottom-up]
params:
  objective: binary:logistic
  tree_method: exact
  base_score: 0.3
  eta: 0.4
  lambda: 2.5
  min_child_weight: 4.2
  max_depth: 4
  alpha: 0.75
  gamma: 3
rounds: 5
train:
  csv: everything-at-once.csv
  label: y
  weight: w
probe:
  - [14, 6, 0, null]
  - [-8, -19, -17, -20]
  - [-13, null, 6, null]
  - [0, 4, 19, null]
  - [5, 2, 2, 18]
  - [-9, 13, 7, null]
  - [-4, 15, null, null]
  - [11, 9, 14, null]
# Each part has a small case of its own. Here they meet, on 400 rows.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: f0
      threshold: 8.5
      missing: left
      gain: 160.586365
      cover: 138.652512
      left:
        feature: f0
        threshold: -5.5
        missing: left
        gain: 44.3653793
        cover: 92.5575027
        left: {leaf: -0.357404619, cover: 43.8900032}
        right:
          feature: f2
          threshold: 12.5
          missing: right
          gain: 12.6518011
          cover: 48.6675034
          left:
            feature: f1
            threshold: -6.5
            missing: right
            gain: 17.8054409
            cover: 34.2825012
            left: {leaf: 0.45514223, cover: 8.92500019}
            right: {leaf: -0.136049554, cover: 25.357502}
          right:
            feature: f1
            threshold: 0
            missing: left
            gain: 4.58479309
            cover: 14.3850002
            left: {leaf: 0.107238591, cover: 6.82500029}
            right: {leaf: 0.654075563, cover: 7.56000042}
      right:
        feature: f2
        threshold: -16.5
        missing: right
        gain: 7.34381104
        cover: 46.0950012
        left: {leaf: 0.128841162, cover: 4.25250006}
        right: {leaf: 0.872526288, cover: 41.8425026}
    - feature: f0
      threshold: -5.5
      missing: left
      gain: 55.2053413
      cover: 141.525116
      left: {leaf: -0.272355795, cover: 37.0860138}
      right:
        feature: f0
        threshold: 9.5
        missing: left
        gain: 13.3274345
        cover: 104.439095
        left:
          feature: f2
          threshold: 11.5
          missing: right
          gain: 6.32854795
          cover: 55.8734016
          left:
            feature: f1
            threshold: -7.5
            missing: right
            gain: 12.9180765
            cover: 34.8941689
            left: {leaf: 0.350628704, cover: 10.1969204}
            right: {leaf: -0.137038663, cover: 24.6972466}
          right:
            feature: f1
            threshold: -0.5
            missing: right
            gain: 13.92348
            cover: 20.9792328
            left: {leaf: -0.212172225, cover: 4.47762728}
            right: {leaf: 0.452930361, cover: 16.5016041}
        right:
          feature: f1
          threshold: 12.5
          missing: left
          gain: 6.58789062
          cover: 48.5656967
          left:
            feature: f1
            threshold: -11.5
            missing: right
            gain: 7.11283875
            cover: 39.4144592
            left: {leaf: 0.0776037201, cover: 7.75939369}
            right: {leaf: 0.582526147, cover: 31.6550674}
          right:
            feature: f2
            threshold: -11.5
            missing: left
            gain: 6.45747995
            cover: 9.15123749
            left: {leaf: -0.19223465, cover: 4.58946323}
            right: {leaf: 0.340418786, cover: 4.56177425}
    - feature: f0
      threshold: -0.5
      missing: left
      gain: 25.0698414
      cover: 132.369278
      left:
        feature: f0
        threshold: -13.5
        missing: left
        gain: 5.17718506
        cover: 50.0013733
        left: {leaf: -0.325932294, cover: 12.7868519}
        right:
          feature: f2
          threshold: -7.5
          missing: left
          gain: 7.34914112
          cover: 37.2145195
          left:
            feature: f1
            threshold: -7
            missing: left
            gain: 3.13578606
            cover: 16.8391209
            left: {leaf: 0, cover: 6.35770702}
            right: {leaf: -0.332410932, cover: 10.4814138}
          right:
            feature: f1
            threshold: 10.5
            missing: left
            gain: 7.76786566
            cover: 20.3753986
            left: {leaf: -0.0194696467, cover: 16.0068264}
            right: {leaf: 0.47138983, cover: 4.36857271}
      right:
        feature: f1
        threshold: 15.5
        missing: left
        gain: 5.37376404
        cover: 82.3679047
        left:
          feature: f2
          threshold: 2.5
          missing: left
          gain: 6.85442734
          cover: 70.8968506
          left:
            feature: f1
            threshold: 0.5
            missing: left
            gain: 15.102581
            cover: 42.8619423
            left: {leaf: 0.51152283, cover: 29.5784454}
            right: {leaf: 0, cover: 13.2834969}
          right:
            feature: f1
            threshold: -3.5
            missing: right
            gain: 28.9291077
            cover: 28.0349102
            left: {leaf: -0.410667568, cover: 9.37830162}
            right: {leaf: 0.366575271, cover: 18.6566086}
        right:
          feature: f2
          threshold: 0
          missing: right
          gain: 14.6659842
          cover: 11.4710503
          left: {leaf: -0.395513028, cover: 5.8273716}
          right: {leaf: 0.358103454, cover: 5.64367867}
    - feature: f0
      threshold: -5.5
      missing: left
      gain: 13.6396399
      cover: 123.593575
      left:
        feature: f2
        threshold: -7.5
        missing: left
        gain: 3.21430063
        cover: 28.6609383
        left: {leaf: -0.325147361, cover: 10.8267593}
        right:
          feature: f2
          threshold: -2.5
          missing: right
          gain: 7.5830698
          cover: 17.8341789
          left: {leaf: 0.304309875, cover: 4.35357428}
          right: {leaf: -0.194450572, cover: 13.4806051}
      right:
        feature: f0
        threshold: 9.5
        missing: left
        gain: 4.36738491
        cover: 94.9326324
        left: {leaf: 0.0436530188, cover: 53.2328491}
        right: {leaf: 0.225547224, cover: 41.6997871}
    - feature: f0
      threshold: -13.5
      missing: left
      gain: 6.50831461
      cover: 118.04966
      left: {leaf: -0.247028217, cover: 9.06939983}
      right:
        feature: f0
        threshold: 11.5
        missing: left
        gain: 3.4237504
        cover: 108.980263
        left:
          feature: f1
          threshold: -14.5
          missing: right
          gain: 2.42543769
          cover: 78.3530045
          left:
            feature: f2
            threshold: -3.5
            missing: right
            gain: 5.77195024
            cover: 9.54689789
            left: {leaf: 0.402120739, cover: 5.30544376}
            right: {leaf: -0.0954440087, cover: 4.24145412}
          right:
            feature: f2
            threshold: -8.5
            missing: left
            gain: 3.52333999
            cover: 68.8061066
            left: {leaf: -0.126380339, cover: 24.8767796}
            right: {leaf: 0.0534978583, cover: 43.9293251}
        right:
          feature: f1
          threshold: 12.5
          missing: left
          gain: 2.47162342
          cover: 30.6272583
          left:
            feature: f1
            threshold: -11.5
            missing: right
            gain: 3.59385204
            cover: 23.9697914
            left: {leaf: 0, cover: 5.8054285}
            right: {leaf: 0.309316337, cover: 18.1643639}
          right: {leaf: -0.00188730715, cover: 6.65746641}
  margins: [1.14261818, -1.40008497, -1.63748062, 0.72343421, -1.0232352, -1.14662111, -0.155430168,
    1.25337493]
  predictions: [0.758159995, 0.197802633, 0.162808165, 0.673362792, 0.264397711, 0.241106793,
    0.461220473, 0.77788353]
