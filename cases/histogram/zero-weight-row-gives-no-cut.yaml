title: Under hist a row of weight 0 gives no cut
rules: [cuts.plain]
params: {tree_method: hist, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2], [3]]
  labels: [0, 9, 4]
  weights: [1, 0, 1]
probe: [[1], [2], [3]]
# The only cut is 3. Were 2 a cut, it would gain as much and come first.
expect:
  source: derived
  trees: [{feature: 0, threshold: 3, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [0, 0, 4]
