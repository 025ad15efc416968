title: Every one of 5,000 query groups counts
rules: [objective.pairwise]
params:
  tree_method: exact
  base_score: 0
  eta: 1
  lambda: 0
  min_child_weight: 0
  max_depth: 2
  objective: rank:pairwise
rounds: 1
train: {recipe: last-group, size: 5000}
probe: [[0], [1], [2], [3]]
# The last group alone has the values 2 and 3, and the lower is its better row.
