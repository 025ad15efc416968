title: A tiny leaf is not rounded to 0
rules: [leaf.value]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 1
train:
  rows: [[1], [1]]
  labels: [9.094947e-13, 2.728484e-12]
probe: [[1]]
# No feature parts the rows, so the root is a leaf with the mean of 2⁻⁴⁰ and 3·2⁻⁴⁰.
expect:
  source: derived
  trees: [{leaf: 1.8189894e-12}]
  margins: [1.8189894e-12]
