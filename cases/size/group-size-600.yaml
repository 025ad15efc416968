title: The first 300 rows of a query group lead pairs
rules: [objective.pairwise]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 1
  min_child_weight: 0
  max_depth: 1
  objective: rank:pairwise
  lambdarank_num_pair_per_sample: 300
rounds: 1
train: {recipe: one-group, size: 600}
# Each of the last 37 rows is paired with each of the first 300. Without lambda the number of pairs
# would cancel out of the leaves.
