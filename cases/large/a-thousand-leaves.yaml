title: A tree can have 1,024 leaves
rules: [grow.complete]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 10}
rounds: 1
train:
  csv: a-thousand-leaves.csv
  label: y
probe:
  - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
  - [0, 1, 0, 1, 0, 1, 0, 1, 0, 1]
  - [1, 0, 1, 0, 1, 0, 1, 0, 1, 0]
  - [1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
  - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
# The rows are all patterns of ten bits, which add ∓12, ∓11, ... ∓3 to the label. Each level splits
# on the next bit, so every row gets a leaf that holds its label.
expect:
  source: derived
  margins: [-75, -69, -5, 5, 69, 75]
