title: A tree can be 18 levels deep
rules: [grow.max-depth, grow.complete]
params: {tree_method: exact, base_score: 0, eta: 1, lambda: 0, min_child_weight: 0, max_depth: 18}
rounds: 1
train:
  rows:
    - [0]
    - [1]
    - [2]
    - [3]
    - [4]
    - [5]
    - [6]
    - [7]
    - [8]
    - [9]
    - [10]
    - [11]
    - [12]
    - [13]
    - [14]
    - [15]
    - [16]
    - [17]
    - [18]
    - [19]
  labels: [274877906944, 68719476736, 17179869184, 4294967296, 1073741824, 268435456, 67108864,
    16777216, 4194304, 1048576, 262144, 65536, 16384, 4096, 1024, 256, 64, 16, 4, 1]
probe:
  - [0]
  - [1]
  - [2]
  - [3]
  - [4]
  - [5]
  - [6]
  - [7]
  - [8]
  - [9]
  - [10]
  - [11]
  - [12]
  - [13]
  - [14]
  - [15]
  - [16]
  - [17]
  - [18]
  - [19]
# Each label is a quarter of the one before, so each level splits off the first row. After 18
# levels the last two rows still share a leaf.
expect:
  source: derived
  margins: [274877906944, 68719476736, 17179869184, 4294967296, 1073741824, 268435456, 67108864,
    16777216, 4194304, 1048576, 262144, 65536, 16384, 4096, 1024, 256, 64, 16, 2.5, 2.5]
