title: exact does not split on a gain below 2⁻²³ of the score
rules: [split.minimum-gain]
releases: 3.5+
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [2]]
  labels: [2999, 3001]
probe: [[1], [2]]
# The gain is 2. The root scores 2·3000², and 2⁻²³ of that is 2.15. Nothing is rounded.
expect:
  source: derived
  trees:
    - {leaf: 3000}
  margins: [3000, 3000]
