title: Each probe row is answered in its place, repeats included
rules: [protocol.reply, predict.sum]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[0, 0, 1], [0, 0, 2]]
  labels: [0, 4]
probe: [[0, 0, 2], [0, 0, 1], [0, 0, 2], [0, 0, 2], [0, 0, 1]]
# There are more features than training rows, and more probe rows than either. Only the last
# feature varies.
expect:
  source: derived
  trees: [{feature: 2, threshold: 1.5, gain: 8, left: {leaf: 0}, right: {leaf: 4}}]
  margins: [4, 0, 4, 4, 0]
