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
  - [-1, 0, 10, null]
  - [-19, -15, 13, null]
  - [-10, -8, 15, -3]
  - [-9, 13, -10, null]
  - [6, 2, null, -19]
  - [15, 10, 14, 2]
  - [13, -7, -2, 12]
  - [-15, -8, null, -2]
# Each part has a small case of its own. Here they meet, on 400 rows.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: f0
      threshold: 2.5
      missing: left
      gain: 176.182495
      cover: 133.82251
      left:
        feature: f0
        threshold: -7.5
        missing: left
        gain: 17.7014294
        cover: 73.7625046
        left: {leaf: -0.380140424, cover: 37.3800011}
        right:
          feature: f2
          threshold: 8.5
          missing: left
          gain: 7.05824089
          cover: 36.3825035
          left:
            feature: f1
            threshold: -12.5
            missing: left
            gain: 4.35622025
            cover: 24.5175018
            left: {leaf: 0.352941155, cover: 6.51000023}
            right: {leaf: 0, cover: 18.0075016}
          right:
            feature: f1
            threshold: 3
            missing: right
            gain: 6.03848171
            cover: 11.8650007
            left: {leaf: -0.400494426, cover: 7.61250019}
            right: {leaf: 0.0844131634, cover: 4.25250006}
      right:
        feature: f1
        threshold: 17.5
        missing: left
        gain: 10.911499
        cover: 60.0600014
        left: {leaf: 0.758874714, cover: 55.1775017}
        right: {leaf: 0.0419911854, cover: 4.88250017}
    - feature: f0
      threshold: 0.5
      missing: left
      gain: 54.7437935
      cover: 137.697754
      left:
        feature: f0
        threshold: -7.5
        missing: left
        gain: 7.8892889
        cover: 62.0949211
        left: {leaf: -0.294857353, cover: 31.1978645}
        right:
          feature: f2
          threshold: 8.5
          missing: left
          gain: 3.4209981
          cover: 30.8970566
          left:
            feature: f2
            threshold: 1.5
            missing: right
            gain: 3.68531322
            cover: 21.9236412
            left: {leaf: -0.0483307019, cover: 12.8946934}
            right: {leaf: 0.24284403, cover: 9.02894783}
          right: {leaf: -0.191731215, cover: 8.97341537}
      right:
        feature: f0
        threshold: 11.5
        missing: left
        gain: 8.30683899
        cover: 75.602829
        left:
          feature: f2
          threshold: 11.5
          missing: right
          gain: 3.05736685
          cover: 37.3241653
          left:
            feature: f1
            threshold: -11
            missing: left
            gain: 4.05884457
            cover: 24.8991547
            left: {leaf: 0.42349717, cover: 9.88093853}
            right: {leaf: 0.0674874112, cover: 15.0182171}
          right:
            feature: f1
            threshold: -8.5
            missing: left
            gain: 5.98398495
            cover: 12.4250107
            left: {leaf: -0.261087686, cover: 5.13256788}
            right: {leaf: 0.211285517, cover: 7.2924428}
        right:
          feature: f1
          threshold: 14.5
          missing: right
          gain: 4.02045059
          cover: 38.2786598
          left:
            feature: f1
            threshold: -12.5
            missing: right
            gain: 4.91444778
            cover: 27.0096722
            left: {leaf: 0.0824967548, cover: 5.17737389}
            right: {leaf: 0.640021682, cover: 21.8322983}
          right:
            feature: f2
            threshold: -1.5
            missing: right
            gain: 3.13139248
            cover: 11.2689886
            left: {leaf: -0.00937413145, cover: 5.56761217}
            right: {leaf: 0.330662727, cover: 5.70137644}
    - feature: f0
      threshold: 0.5
      missing: left
      gain: 25.6695862
      cover: 130.706558
      left:
        feature: f0
        threshold: -15.5
        missing: left
        gain: 4.9914546
        cover: 56.7380676
        left: {leaf: -0.35781762, cover: 9.22666073}
        right:
          feature: f2
          threshold: -9.5
          missing: right
          gain: 2.68199468
          cover: 47.5114059
          left:
            feature: f1
            threshold: 1
            missing: left
            gain: 12.4672136
            cover: 11.6315727
            left: {leaf: 0.390832782, cover: 7.05832672}
            right: {leaf: -0.303635329, cover: 4.57324553}
          right:
            feature: f1
            threshold: 1.5
            missing: left
            gain: 11.1701317
            cover: 35.8798332
            left: {leaf: -0.275892466, cover: 22.1130791}
            right: {leaf: 0.147011995, cover: 13.7667561}
      right:
        feature: f3
        threshold: 16.5
        missing: left
        gain: 5.66307831
        cover: 73.9684906
        left: {leaf: 0.261958927, cover: 69.0622177}
        right: {leaf: -0.104229264, cover: 4.90627146}
    - feature: f0
      threshold: 8.5
      missing: left
      gain: 14.3058472
      cover: 125.138649
      left:
        feature: f0
        threshold: -13.5
        missing: left
        gain: 4.88650703
        cover: 77.9705582
        left: {leaf: -0.251990646, cover: 14.400651}
        right:
          feature: f1
          threshold: 1.5
          missing: right
          gain: 3.28765059
          cover: 63.5699043
          left:
            feature: f2
            threshold: 0.5
            missing: left
            gain: 15.9877262
            cover: 30.7588482
            left: {leaf: 0.14845401, cover: 16.5671825}
            right: {leaf: -0.383980453, cover: 14.1916656}
          right:
            feature: f2
            threshold: 1.5
            missing: left
            gain: 23.0348015
            cover: 32.811058
            left: {leaf: -0.238263652, cover: 16.0244656}
            right: {leaf: 0.38360399, cover: 16.7865925}
      right:
        feature: f1
        threshold: 14.5
        missing: right
        gain: 7.08336926
        cover: 47.1680946
        left:
          feature: f1
          threshold: -8.5
          missing: right
          gain: 2.25128174
          cover: 30.5445881
          left:
            feature: f2
            threshold: -1
            missing: right
            gain: 16.3461704
            cover: 13.7868576
            left: {leaf: 0.461652607, cover: 7.8346796}
            right: {leaf: -0.2831873, cover: 5.95217752}
          right: {leaf: 0.423197985, cover: 16.7577305}
        right:
          feature: f2
          threshold: 0.5
          missing: right
          gain: 4.12677574
          cover: 16.6235065
          left:
            feature: f2
            threshold: -14.5
            missing: right
            gain: 3.57729244
            cover: 9.3566618
            left: {leaf: 0.0354729965, cover: 4.88673878}
            right: {leaf: -0.352441549, cover: 4.4699235}
          right: {leaf: 0.191343412, cover: 7.26684523}
    - feature: f0
      threshold: -4.5
      missing: left
      gain: 9.24933434
      cover: 116.893417
      left:
        feature: f1
        threshold: -9.5
        missing: right
        gain: 3.84670544
        cover: 31.2984562
        left: {leaf: 0.0640126839, cover: 7.17781925}
        right: {leaf: -0.222164303, cover: 24.120636}
      right:
        feature: f0
        threshold: 11.5
        missing: left
        gain: 3.04522943
        cover: 85.5949554
        left:
          feature: f1
          threshold: -3.5
          missing: right
          gain: 3.03947973
          cover: 53.8434677
          left:
            feature: f2
            threshold: 1
            missing: right
            gain: 13.3272676
            cover: 19.2834511
            left: {leaf: 0.231821373, cover: 8.66107464}
            right: {leaf: -0.358166873, cover: 10.6223755}
          right:
            feature: f2
            threshold: 1.5
            missing: left
            gain: 11.8957672
            cover: 34.5600166
            left: {leaf: -0.0802274644, cover: 20.6207256}
            right: {leaf: 0.36071834, cover: 13.939292}
        right: {leaf: 0.1924849, cover: 31.7514915}
  margins: [-1.7386781, -2.06809115, -2.40433288, -2.28635907, 0.0663301796, 1.42924035, 1.42924035,
    -2.27234316]
  predictions: [0.149480924, 0.112237096, 0.0828428864, 0.0922590122, 0.516576469, 0.806782961,
    0.806782961, 0.0934395418]
