"""A float64 trainer in plain Python, from the specification. It shares no code with refimpl.

Each step is a method, so that a planted fault overrides one and reads like a real author's slip.
"""

import math
import struct
from types import SimpleNamespace

LOGISTIC = "binary:logistic"


def single(number):
    """Rounded to float32."""
    try:
        return struct.unpack("f", struct.pack("f", number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)


def sigmoid(margin):
    return 1 / (1 + math.exp(min(-margin, 700)))


class Port:
    def hello(self):
        return {
            "status": "ok",
            "name": "port",
            "xgboost": "3.5",
            "objectives": ["reg:squarederror", LOGISTIC],
            "tree_methods": ["exact"],
            "params": [
                *("learning_rate", "gamma", "reg_lambda", "reg_alpha", "max_depth"),
                *("min_child_weight", "max_delta_step", "scale_pos_weight"),
            ],
            "supports": ["missing", "weights", "base_margin", "intercept"],
        }

    def train(self, request):
        self.params = SimpleNamespace(**request["params"])
        self.logistic = self.params.objective == LOGISTIC
        self.rows = [[self.value(each) for each in row] for row in request["rows"]]
        self.labels = request["labels"]
        self.weights = request["weights"] or [1.0] * len(self.rows)
        self.gaps = [
            None in column and len(set(column)) > 2 for column in zip(*self.rows, strict=True)
        ]
        given = self.params.base_score
        self.base_score = self.intercept() if given is None else given
        trees = self.boost(self.starts(request.get("base_margin")), request["rounds"])
        margins = [
            self.margin(trees, [self.value(each) for each in row]) for row in request["probe"]
        ]
        return {
            "status": "ok",
            "trees": trees,
            "base_score": self.base_score,
            "margins": margins,
            "predictions": [self.link(margin) for margin in margins],
        }

    def value(self, given):
        return given

    # The objective

    def link(self, margin):
        return sigmoid(margin) if self.logistic else margin

    def to_margin(self, score):
        if not self.logistic:
            return score
        score = min(max(score, single(1e-6)), single(1 - 1e-6))
        return math.log(score / (1 - score))

    def row_weight(self, label, weight):
        return weight * self.params.scale_pos_weight if self.logistic and label == 1 else weight

    def derivatives(self, margin, label):
        if not self.logistic:
            return margin - label, 1.0
        chance = sigmoid(margin)
        return chance - label, max(chance * (1 - chance), 1e-16)

    def pair(self, margin, label, weight):
        return [each * self.row_weight(label, weight) for each in self.derivatives(margin, label)]

    def intercept(self):
        weights, least = self.weights, 0
        if self.logistic and abs(self.params.scale_pos_weight - 1) > 1e-6:
            weights, least = list(map(self.row_weight, self.labels, weights)), single(1e-6)
        total = sum(label * weight for label, weight in zip(self.labels, weights, strict=True))
        return total / max(sum(weights), least)

    # Boosting

    def starts(self, base_margin):
        return base_margin or [self.to_margin(self.base_score)] * len(self.rows)

    def boost(self, margins, rounds):
        trees = []
        for _ in range(rounds):
            self.pairs = [
                self.pair(*row) for row in zip(margins, self.labels, self.weights, strict=True)
            ]
            trees.append(self.prune(self.grow(self.members(), [])))
            margins = [
                self.updated(margin, trees[-1], row)
                for margin, row in zip(margins, self.rows, strict=True)
            ]
        return trees

    def members(self):
        return range(len(self.rows))

    def updated(self, margin, tree, row):
        return margin + self.reach(tree, row, self.goes_left)

    def margin(self, trees, row):
        leaves = (self.reach(tree, row, self.predicts_left) for tree in trees)
        return self.to_margin(self.base_score) + sum(leaves)

    def reach(self, node, row, goes_left):
        while "left" in node:
            node = node["left" if goes_left(node, row[node["feature"]]) else "right"]
        return node["leaf"]

    def goes_left(self, split, value):
        return split["missing"] == "left" if value is None else value < split["threshold"]

    def predicts_left(self, split, value):
        return self.goes_left(split, value)

    # Weights and scores. `sums` has a node's G, H and number of rows.

    def sums(self, members):
        pairs = [self.pairs[row] for row in members]
        return sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs), len(pairs)

    def shrunk(self, gradient):
        return math.copysign(max(abs(gradient) - self.params.reg_alpha, 0), gradient)

    def clipped(self, weight):
        step = self.params.max_delta_step or math.inf
        return min(max(weight, -step), step)

    def weight(self, sums):
        if sums[1] <= 0:
            return 0.0
        return self.clipped(-self.shrunk(sums[0]) / (sums[1] + self.params.reg_lambda))

    def leaf(self, sums):
        return self.params.learning_rate * self.weight(sums)

    def cover(self, sums):
        return sums[1]

    def score(self, sums):
        weight, curvature = self.weight(sums), sums[1] + self.params.reg_lambda
        return -(
            2 * sums[0] * weight + curvature * weight**2 + 2 * self.params.reg_alpha * abs(weight)
        )

    def gain(self, left, right, whole):
        return self.score(left) + self.score(right) - self.score(whole)

    # Splits

    def heavy(self, sums):
        return sums[1] > 0 and sums[1] >= self.params.min_child_weight

    def admissible(self, left, right, missing, side):
        return self.heavy(left) and self.heavy(right)

    def features(self, path):
        return range(len(self.rows[0]))

    def sides(self, feature):
        """Where missing values go in each scan."""
        return ["right", "left"] if self.gaps[feature] else ["left"]

    def distinct(self, value, following):
        return value != following

    def midpoint(self, lower, upper, feature):
        middle = single((lower + upper) / 2)
        return middle if middle > lower else upper

    def beyond(self, value, sign):
        return single(value + sign * single(abs(value) + single(1e-6)))

    def scan(self, members, feature, side):
        """Each threshold, with the sums of the present rows that it has passed."""
        sign = 1 if side == "right" else -1
        present = sorted(
            (sign * value, row) for row in members if (value := self.rows[row][feature]) is not None
        )
        passed = 0.0, 0.0, 0
        for place, (value, row) in enumerate(present, 1):
            passed = passed[0] + self.pairs[row][0], passed[1] + self.pairs[row][1], place
            if place == len(present):
                if place < len(members):
                    yield self.beyond(sign * value, sign), passed
            elif self.distinct(value, following := present[place][0]):
                yield self.midpoint(*sorted([sign * value, sign * following]), feature), passed

    def candidates(self, members, whole, feature):
        missing = self.sums([row for row in members if self.rows[row][feature] is None])
        for side in self.sides(feature):
            for threshold, passed in self.scan(members, feature, side):
                rest = [total - part for total, part in zip(whole, passed, strict=True)]
                left, right = (passed, rest) if side == "right" else (rest, passed)
                if self.admissible(left, right, missing, side):
                    gain = self.gain(left, right, whole)
                    yield {
                        "feature": feature,
                        "threshold": threshold,
                        "missing": side,
                        "gain": gain,
                    }

    def best(self, candidates):
        return max(candidates, key=lambda split: split["gain"], default=None)

    # Growth and pruning

    def may_split(self, members, path):
        return len(path) < self.params.max_depth

    def minimum_gain(self, whole):
        return 2**-23 * abs(self.score(whole))

    def worth(self, gain, whole):
        return gain > self.minimum_gain(whole)

    def grow(self, members, path):
        whole = self.sums(members)
        node = {"leaf": self.leaf(whole), "cover": self.cover(whole)}
        features = self.features(path) if self.may_split(members, path) else []
        split = self.best(
            [each for feature in features for each in self.candidates(members, whole, feature)]
        )
        if split and self.worth(split["gain"], whole):
            node |= split
            for side, left in (("left", True), ("right", False)):
                rows = [
                    row
                    for row in members
                    if self.goes_left(split, self.rows[row][split["feature"]]) == left
                ]
                node[side] = self.grow(rows, [*path, split["feature"]])
        return node

    def weak(self, gain):
        return gain < self.params.gamma

    def collapsed(self, node):
        return {"leaf": node["leaf"], "cover": node["cover"]}

    def prune(self, node):
        if "left" not in node:
            return node
        left, right = self.prune(node["left"]), self.prune(node["right"])
        node = node | {"left": left, "right": right}
        over_leaves = "left" not in left and "left" not in right
        return self.collapsed(node) if over_leaves and self.weak(node["gain"]) else node
