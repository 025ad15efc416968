title: A weak node at the end of a wide level does not end the tree
rules: [grow.complete]
defect: depthwise-stops-early
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 0
  gamma: 0.25
rounds: 1
train:
  csv: depthwise-stops-early.csv
  label: y
probe: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]]
# Where x0 = 0, the bits x1 to x9 give depth 9 a full batch of 256 splits. Where x0 = 1, a chain
# leads to one more node of that depth, which gains 1/32. The first two rows differ only in x10 and
# have the labels 0 and 1, so their node at depth 10 gains ½. xgboost never splits it.
expect:
  source: derived
  margins: [0, 1]
