title: A split lists 69,968 of 70,000 category codes
rules: [category.partition, category.side]
params:
  tree_method: hist
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  max_cat_to_onehot: 4
rounds: 1
train: {recipe: ramp, size: 70000, categorical: [0]}
probe: [[0], [4463], [69967], [69968], [69999]]
# All but the last 32 codes are listed. In 16 bits those 32 would fall among the others.
