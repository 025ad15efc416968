title: Merging puts ranks that rounding has crossed back in order
rules: [cuts.sketch]
releases: ["3.3+"]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 4
  max_bin: 2
rounds: 1
train:
  rows:
    - [12]
    - [31]
    - [23]
    - [17]
    - [21]
    - [14]
    - [2]
    - [13]
    - [25]
    - [18]
    - [20]
    - [5]
    - [19]
    - [9]
    - [6]
    - [22]
    - [11]
    - [16]
    - [3]
    - [29]
    - [7]
    - [27]
    - [15]
    - [28]
    - [26]
    - [1]
    - [30]
    - [8]
    - [4]
    - [24]
    - [10]
  labels: [5, 15, 6, 2, 11, 0, 12, 2, 5, 5, 2, 14, 0, 0, 0, 8, 7, 11, 6, 10, 9, 5, 2, 3, 13, 4, 5,
    2, 1, 10, 12]
  weights: [1, 1, 1, 16777216, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 16777216, 1, 1, 1, 16777216, 1, 1,
    16777216, 1, 1, 1, 16777216, 1, 1, 1, 16777216]
probe: [[12], [13], [6], [27], [4]]
# Beside weights of 2²⁴ a weight of 1 is lost or doubled, and merged bounds no longer rise.
expect:
  source: xgboost 3.4.1
  trees:
    - feature: 0
      threshold: 17
      missing: right
      gain: 12582912
      cover: 100663320
      left: {leaf: 6.99999905, cover: 33554448}
      right: {leaf: 6.25, cover: 67108872}
  margins: [6.99999905, 6.99999905, 6.99999905, 6.25, 6.99999905]
