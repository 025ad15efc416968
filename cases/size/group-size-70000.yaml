title: A query group has 70,000 rows
rules: [objective.pairwise]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 1
  objective: rank:pairwise
  lambdarank_num_pair_per_sample: 1
rounds: 1
train: {recipe: one-group, size: 70000}
probe: [[0], [15]]
# Every pair joins the first row to one beyond the 65,536th.
