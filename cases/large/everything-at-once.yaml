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
  - [9, 18, 16, null]
  - [18, 20, 19, -17]
  - [-2, 4, -9, null]
  - [5, 12, 3, -13]
  - [7, 15, -11, 2]
  - [-7, 16, -18, -1]
  - [16, -3, null, 12]
  - [19, null, 18, null]
# Each part has a small case of its own. Here they meet, on 400 rows.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: f0
      threshold: 2.5
      missing: left
      gain: 210.670425
      cover: 133.717499
      left:
        feature: f0
        threshold: -5.5
        missing: left
        gain: 14.2450199
        cover: 75.2850037
        left: {leaf: -0.354430407, cover: 49.2450027}
        right:
          feature: f3
          threshold: 3
          missing: right
          gain: 21.8470726
          cover: 26.0400009
          left: {leaf: 0.549476087, cover: 6.09000015}
          right:
            feature: f2
            threshold: 0.5
            missing: right
            gain: 8.45176697
            cover: 19.9500008
            left: {leaf: -0.414751858, cover: 10.4475002}
            right: {leaf: 0.0474900901, cover: 9.50250053}
      right:
        feature: f2
        threshold: -4.5
        missing: right
        gain: 10.6800537
        cover: 58.4325027
        left:
          feature: f1
          threshold: 1.5
          missing: left
          gain: 47.5709
          cover: 22.6800003
          left:
            feature: f1
            threshold: -1.5
            missing: right
            gain: 3.37377167
            cover: 14.8050003
            left: {leaf: 0.968403995, cover: 9.92250061}
            right: {leaf: 0.245174393, cover: 4.88250017}
          right: {leaf: -0.279518098, cover: 7.87500048}
        right:
          feature: f1
          threshold: -12.5
          missing: right
          gain: 6.17962646
          cover: 35.7525024
          left: {leaf: 0.279236257, cover: 5.88000011}
          right: {leaf: 1.0017761, cover: 29.8725014}
    - feature: f0
      threshold: 2.5
      missing: left
      gain: 72.3801575
      cover: 132.836121
      left:
        feature: f0
        threshold: -13.5
        missing: left
        gain: 9.61048222
        cover: 67.0036163
        left: {leaf: -0.38687405, cover: 19.9945469}
        right:
          feature: f1
          threshold: 12.5
          missing: left
          gain: 7.64448023
          cover: 47.0090675
          left:
            feature: f3
            threshold: 13.5
            missing: right
            gain: 13.6865673
            cover: 37.1459312
            left: {leaf: 0.116000019, cover: 15.8464727}
            right: {leaf: -0.340089619, cover: 21.2994576}
          right:
            feature: f2
            threshold: 0.5
            missing: right
            gain: 23.022728
            cover: 9.86313725
            left: {leaf: -0.30858621, cover: 4.7873373}
            right: {leaf: 0.684854448, cover: 5.07580042}
      right:
        feature: f0
        threshold: 12.5
        missing: left
        gain: 10.1799469
        cover: 65.8324966
        left:
          feature: f2
          threshold: -3.5
          missing: right
          gain: 5.6109581
          cover: 35.3269844
          left:
            feature: f1
            threshold: -5.5
            missing: right
            gain: 12.8831034
            cover: 13.513586
            left: {leaf: 0.440923303, cover: 4.48296881}
            right: {leaf: -0.247042611, cover: 9.03061676}
          right:
            feature: f1
            threshold: -6.5
            missing: right
            gain: 5.22289276
            cover: 21.8133965
            left: {leaf: 0, cover: 5.78421593}
            right: {leaf: 0.442846924, cover: 16.0291824}
        right: {leaf: 0.583048046, cover: 30.5055161}
    - feature: f0
      threshold: 1.5
      missing: left
      gain: 35.8024292
      cover: 121.653587
      left:
        feature: f2
        threshold: 0.5
        missing: left
        gain: 5.65532398
        cover: 56.5616989
        left:
          feature: f1
          threshold: -10.5
          missing: left
          gain: 11.0749493
          cover: 34.8196869
          left:
            feature: f3
            threshold: 13.5
            missing: right
            gain: 6.68342686
            cover: 11.8074255
            left: {leaf: 0.266816288, cover: 7.42874432}
            right: {leaf: -0.240095243, cover: 4.37868118}
          right: {leaf: -0.390651077, cover: 23.0122604}
        right:
          feature: f1
          threshold: 6
          missing: left
          gain: 13.9974823
          cover: 21.7420139
          left: {leaf: -0.237830922, cover: 12.7044687}
          right: {leaf: 0.34582144, cover: 9.0375452}
      right:
        feature: f0
        threshold: 13.5
        missing: left
        gain: 3.72750092
        cover: 65.0918884
        left:
          feature: f2
          threshold: 12.5
          missing: left
          gain: 3.37290859
          cover: 38.2439613
          left:
            feature: f2
            threshold: -3.5
            missing: right
            gain: 4.50829315
            cover: 32.9261894
            left: {leaf: 0.016994698, cover: 14.4374599}
            right: {leaf: 0.334920615, cover: 18.4887276}
          right: {leaf: -0.0668423697, cover: 5.31777525}
        right: {leaf: 0.402169138, cover: 26.8479233}
    - feature: f0
      threshold: -5.5
      missing: left
      gain: 19.5732555
      cover: 111.383507
      left: {leaf: -0.194024846, cover: 32.4806023}
      right:
        feature: f0
        threshold: 13.5
        missing: left
        gain: 3.77591705
        cover: 78.9029007
        left:
          feature: f3
          threshold: 3
          missing: right
          gain: 6.81665516
          cover: 55.2570763
          left: {leaf: 0.275420368, cover: 18.0080757}
          right:
            feature: f1
            threshold: -19.5
            missing: left
            gain: 3.44594646
            cover: 37.2490005
            left: {leaf: -0.248240277, cover: 5.39749956}
            right: {leaf: 0.0436144844, cover: 31.8514996}
        right: {leaf: 0.295476526, cover: 23.6458282}
    - feature: f0
      threshold: -14.5
      missing: left
      gain: 9.82827187
      cover: 104.080772
      left: {leaf: -0.299026966, cover: 9.63356781}
      right:
        feature: f0
        threshold: 3.5
        missing: left
        gain: 3.99873781
        cover: 94.4472046
        left: {leaf: -0.00208872766, cover: 43.877243}
        right:
          feature: f2
          threshold: -6.5
          missing: right
          gain: 2.05631351
          cover: 50.5699654
          left:
            feature: f1
            threshold: 1.5
            missing: right
            gain: 10.7343931
            cover: 15.9611721
            left: {leaf: 0.310752422, cover: 7.94532919}
            right: {leaf: -0.260067791, cover: 8.01584244}
          right:
            feature: f1
            threshold: -14.5
            missing: right
            gain: 5.41020393
            cover: 34.6087952
            left: {leaf: -0.117868982, cover: 4.35732937}
            right: {leaf: 0.268738627, cover: 30.2514648}
  margins: [0.842835963, 1.70391059, -1.95126462, 1.47640479, -1.34151137, -2.09707928, 1.70391059,
    1.70391059]
  predictions: [0.699062228, 0.846044838, 0.124415524, 0.814028919, 0.207261637, 0.10938102,
    0.846044838, 0.846044838]
