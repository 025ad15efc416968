title: The cuts are the values nearest to evenly spaced ranks
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 3
  max_bin: 4
rounds: 1
train:
  rows: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]]
  labels: [0, 1, 4, 9, 16, 25, 36, 49, 64, 81]
probe: [[1], [2], [3], [5], [7]]
# The ranks 2.5, 5 and 7.5 of 10 give the cuts 2, 5 and 7. The labels make the tree use all three.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 7
      missing: right
      gain: 5605.83398
      cover: 10
      left:
        feature: 0
        threshold: 5
        missing: right
        gain: 857.5
        cover: 7
        left:
          feature: 0
          threshold: 2
          missing: right
          gain: 100.833344
          cover: 5
          left: {leaf: 0.5, cover: 2}
          right: {leaf: 9.66666698, cover: 3}
        right: {leaf: 30.5, cover: 2}
      right: {leaf: 64.6666641, cover: 3}
  margins: [0.5, 9.66666698, 9.66666698, 30.5, 64.6666641]
