// XGBoost's `exact` method, and the adapter protocol around it.
//
//   xgb-conformance check --command "node examples/trainer.js"

const f32 = Math.fround;

const OBJECTIVES = {
  "reg:squarederror": {
    toMargin: (score) => score,
    link: (margin) => margin,
    gradient: (prediction, label) => [prediction - label, 1],
  },
  "binary:logistic": {
    toMargin(score) {
      const p = Math.min(Math.max(score, f32(1e-6)), f32(1 - f32(1e-6)));
      return Math.log(p / (1 - p));
    },
    link: (margin) => 1 / (1 + Math.exp(-margin)),
    gradient: (p, label) => [p - label, Math.max(p * (1 - p), 1e-16)],
  },
};

const sum = (members) => members.reduce(([G, H], { g, h }) => [G + g, H + h], [0, 0]);
const score = ([G, H], params) => (H > 0 ? (G * G) / (H + params.reg_lambda) : 0);

function goesLeft(node, row) {
  const value = row[node.feature];
  return value === null ? node.missing === "left" : value < node.threshold;
}

// Thresholds are float32 values, and each must lie above the value below it.
function midpoint(low, high) {
  const middle = f32((low + high) / 2);
  return middle > low ? middle : high;
}

// The candidates of one feature from the highest threshold down, each with the sums on its right.
function* candidates(members, feature) {
  const sorted = members.toSorted((a, b) => b.row[feature] - a.row[feature]);
  let [G, H] = [0, 0];
  for (let i = 0; i + 1 < sorted.length; i++) {
    [G, H] = [G + sorted[i].g, H + sorted[i].h];
    const [high, low] = [sorted[i].row[feature], sorted[i + 1].row[feature]];
    if (low < high) yield [midpoint(low, high), [G, H]];
  }
}

function bestSplit(members, total, params) {
  let best = { gain: f32(1e-6) };
  for (let feature = 0; feature < members[0].row.length; feature++) {
    for (const [threshold, right] of candidates(members, feature)) {
      const left = [total[0] - right[0], total[1] - right[1]];
      const lighter = Math.min(left[1], right[1]);
      if (lighter <= 0 || lighter < params.min_child_weight) continue;
      const gain = score(left, params) + score(right, params) - score(total, params);
      if (gain > best.gain) best = { feature, threshold, missing: "left", gain }; // the first wins
    }
  }
  return "feature" in best ? best : null;
}

function grow(members, depth, params) {
  const [G, H] = sum(members);
  const weight = H > 0 ? -G / (H + params.reg_lambda) : 0;
  const leaf = { leaf: params.learning_rate * weight, cover: H };
  const split = depth < params.max_depth && bestSplit(members, [G, H], params);
  if (!split) return leaf;
  const left = grow(members.filter(({ row }) => goesLeft(split, row)), depth + 1, params);
  const right = grow(members.filter(({ row }) => !goesLeft(split, row)), depth + 1, params);
  // Pruning goes from the leaves up: a weak split stays above a strong one.
  if ("leaf" in left && "leaf" in right && split.gain < params.gamma) return leaf;
  return { ...split, cover: H, left, right };
}

function leafOf(node, row) {
  return "leaf" in node ? node.leaf : leafOf(goesLeft(node, row) ? node.left : node.right, row);
}

function train({ params, rounds, rows, labels, weights, probe }) {
  const { toMargin, link, gradient } = OBJECTIVES[params.objective];
  const trees = [];
  let running = rows.map(() => toMargin(params.base_score));
  let margins = probe.map(() => toMargin(params.base_score));
  for (let round = 0; round < rounds; round++) {
    const members = rows.map((row, i) => {
      const [g, h] = gradient(link(running[i]), labels[i]);
      const weight = weights ? weights[i] : 1;
      return { row, g: g * weight, h: h * weight };
    });
    const tree = grow(members, 0, params);
    running = running.map((margin, i) => margin + leafOf(tree, rows[i]));
    margins = margins.map((margin, i) => margin + leafOf(tree, probe[i]));
    trees.push(tree);
  }
  return { status: "ok", trees, margins, predictions: margins.map(link) };
}

const hello = () => ({
  status: "ok",
  name: "trainer.js",
  version: "1.0",
  xgboost: "3.4",
  operations: ["train"],
  objectives: Object.keys(OBJECTIVES),
  tree_methods: ["exact"],
  params: ["learning_rate", "gamma", "reg_lambda", "min_child_weight", "max_depth"],
  supports: ["weights"],
});

// JSON has no infinity or NaN, and JSON.stringify would write null.
const spell = (_, value) =>
  typeof value === "number" && !Number.isFinite(value)
    ? { Infinity: "inf", "-Infinity": "-inf", NaN: "nan" }[value]
    : value;

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const request = JSON.parse(line);
    console.log(JSON.stringify({ hello, train }[request.op](request), spell));
  });
