title: At a margin of −50 the hessian is 1e-16, not p(1 − p)
rules: [objective.logistic]
params: {objective: "binary:logistic", base_score: 0.5, tree_method: exact, eta: 25, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 2
train:
  rows: [[1]]
  labels: [0]
# The first leaf is 25 · −0.5 / 0.25, and the second 25 · −e⁻⁵⁰ / 1e-16.
expect:
  source: derived
  trees: [{leaf: -50}, {leaf: -4.8218746e-05, cover: 1e-16}]
