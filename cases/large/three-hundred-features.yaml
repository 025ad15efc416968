title: The useful features are the last of 300
rules: [split.best, protocol.reply]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 2}
rounds: 1
train:
  csv: three-hundred-features.csv
  label: y
# The label is 8·f299 + 2·f298, and the other columns are random digits. Gains: 8·8² and 4·2².
expect:
  source: derived
  trees:
    - feature: 299
      threshold: 0.5
      gain: 512
      left: {feature: 298, threshold: 0.5, gain: 16, left: {leaf: 0}, right: {leaf: 2}}
      right: {feature: 298, threshold: 0.5, gain: 16, left: {leaf: 8}, right: {leaf: 10}}
