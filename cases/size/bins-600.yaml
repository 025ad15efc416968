title: Each of 600 values has a bin of its own under hist
rules: [cuts.plain, split.best]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 6
  max_bin: 600
rounds: 1
train: {recipe: ramp, size: 600}
probe: [[0], [568], [599]]
# Each of the last 32 values gets a leaf. With 512 bins or fewer, some of them would share one.
