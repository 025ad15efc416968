title: Each of 70,000 values has a bin of its own under hist
rules: [cuts.plain, split.best]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 6
  max_bin: 70000
rounds: 1
train: {recipe: ramp, size: 70000}
probe: [[0], [69968], [69999]]
# Each of the last 32 values gets a leaf. With 65,536 bins or fewer, some of them would share one.
