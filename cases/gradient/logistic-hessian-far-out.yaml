title: Far from 0 the margin is not clipped, and the hessian's floor is 1e-16
rules: [objective.logistic, predict.link]
params: {objective: "binary:logistic", base_score: 0.5, tree_method: exact, eta: 10, lambda: 0, min_child_weight: 0, max_depth: 1}
rounds: 3
train:
  rows: [[1]]
  labels: [0]
probe: [[1]]
# The first leaf is 10 · −0.5 / 0.25. From then on g = p and h = p(1 − p), so each leaf is −10 while
# p, which is e⁻²⁰ and then e⁻³⁰, is above the floor. The prediction is e⁻⁴⁰.
expect:
  source: derived
  trees: [{leaf: -20, cover: 0.25}, {leaf: -10, cover: 2.0611536e-09}, {leaf: -10, cover: 9.357623e-14}]
  margins: [-40]
  predictions: [4.248354e-18]
