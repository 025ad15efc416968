"""A small runtime written straight from the file format, and faults planted in it.

It shares no code with the judge or the reference, and works in float64 as a port might.
"""

import json
import math
from dataclasses import dataclass

import numpy as np

from conformance.implementations.adapters.runtimes import Runtime
from refimpl.errors import Unsupported

LOGISTIC = ("binary:logistic", "reg:logistic")
LOGARITHMIC = ("count:poisson", "reg:gamma", "reg:tweedie", "survival:cox", "survival:aft")
CLIPPED = ("count:poisson", "reg:tweedie", "survival:cox")


def rounded(number):
    return float(np.float32(number))


class Port(Runtime):
    name, version = "port", "1"

    def score(self, path, rows):
        saved = json.loads(path.read_bytes())
        learner, shape = saved["learner"], saved["learner"]["learner_model_param"]
        self.version_of_file = saved["version"]
        self.objective, self.booster = learner["objective"]["name"], learner["gradient_booster"]
        if self.objective == "reg:expectileerror":
            raise Unsupported("no expectiles")
        self.model = self.booster.get("gbtree", self.booster)["model"]
        self.outputs = max(int(shape["num_class"]), int(shape["num_target"]))
        start = np.resize([self.to_margin(each) for each in self.scores(shape)], self.outputs)
        if self.booster["name"] == "gblinear":
            margins = start[0] + self.linear(rows)
        else:
            margins = np.array([start + self.forest(row) for row in rows.tolist()])
        with np.errstate(all="ignore"):
            return {"margins": margins, "predictions": self.link(margins)}

    def scores(self, shape):
        return [float(each) for each in shape["base_score"].strip("[]").split(",")]

    def to_margin(self, score):
        if self.objective in LOGISTIC:
            return math.log(score / (1 - score))
        if self.objective in LOGARITHMIC:
            return math.log(max(score, self.least_score()))
        return math.log1p(score) if self.objective == "reg:squaredlog1perror" else score

    def least_score(self):
        return 1e-6 if self.version_of_file >= [3, 5] and self.objective in CLIPPED else 0

    def linear(self, rows):
        weights = np.reshape(self.model["weights"], (-1, self.outputs))
        return np.nan_to_num(rows) @ weights[:-1] + self.bias(weights)

    def bias(self, weights):
        return weights[-1]

    def forest(self, row):
        total = np.zeros(self.outputs)
        for index, tree in enumerate(self.trees()):
            node = 0
            while tree["left_children"][node] != -1:
                left = self.goes_left(tree, node, self.value(row[tree["split_indices"][node]]))
                node = tree["left_children" if left else "right_children"][node]
            if int(tree["tree_param"]["size_leaf_vector"]) > 1:
                total += self.vector(tree, node)
            else:
                total[self.output(index)] += self.weight(index) * self.leaf(tree, node)
        return total

    def trees(self):
        return self.model["trees"]

    def value(self, value):
        return rounded(value)

    def goes_left(self, tree, node, value):
        if math.isnan(value):
            return self.missing_left(tree, node)
        if not tree["split_type"][node]:
            return self.less(value, tree["split_conditions"][node])
        place = tree["categories_nodes"].index(node)
        start, size = tree["categories_segments"][place], tree["categories_sizes"][place]
        return not self.listed(value, tree["categories"][start : start + size])

    def missing_left(self, tree, node):
        return tree["default_left"][node]

    def less(self, value, threshold):
        return value < rounded(threshold)

    def listed(self, value, codes):
        return value >= 0 and int(value) in codes

    def leaf(self, tree, node):
        return tree["split_conditions"][node]

    def vector(self, tree, node):
        if "leaf_weights" in tree:
            return np.reshape(tree["leaf_weights"], (-1, self.outputs))[
                tree["right_children"][node]
            ]
        return np.reshape(tree["base_weights"], (-1, self.outputs))[node]

    def output(self, index):
        return self.model["tree_info"][index]

    def weight(self, index):
        weights = self.booster.get("weight_drop") or self.model.get("weight_drop")
        return weights[index] if weights else 1

    def link(self, margins):
        if self.objective in LOGISTIC:
            return 1 / (1 + np.exp(-margins))
        if self.objective in LOGARITHMIC:
            return np.exp(margins)
        return {
            "multi:softprob": self.softmax,
            "multi:softmax": lambda margins: margins.argmax(axis=1),
            "binary:hinge": lambda margins: margins > 0,
            "reg:quantileerror": np.sort,
            "reg:squaredlog1perror": np.expm1,
        }.get(self.objective, np.asarray)(margins)

    def softmax(self, margins):
        return naive_softmax(margins - margins.max(axis=1, keepdims=True))


def naive_softmax(margins):
    return np.exp(margins) / np.exp(margins).sum(axis=1, keepdims=True)


@dataclass(frozen=True)
class Fault:
    name: str
    rule: str
    cause: str  # a pattern for the cause that must be named
    runtime: type[Port]


def plant(name, rule, cause, **methods):
    return Fault(name, f"runtime.{rule}", cause, type(name, (Port,), methods))


# fmt: off
FAULTS = [
    plant("less-or-equal", "strictly-less", "<=",
          less=lambda self, value, threshold: value <= rounded(threshold)),
    plant("rows-in-float64", "float32", "float64", value=lambda self, value: value),
    plant("thresholds-in-float64", "float32", "float64",
          less=lambda self, value, threshold: value < threshold),
    plant("all-in-float64", "float32", "float64", value=lambda self, value: value,
          less=lambda self, value, threshold: value < threshold),
    plant("missing-goes-left", "missing", "missing values", missing_left=lambda *_: True),
    plant("missing-goes-right", "missing", "missing values", missing_left=lambda *_: False),
    plant("missing-is-zero", "missing", "missing values",
          value=lambda self, value: 0 if math.isnan(value) else rounded(value)),
    plant("missing-category-goes-left", "missing", "missing values",
          missing_left=lambda self, tree, node: tree["split_type"][node]
          or tree["default_left"][node]),
    plant("zero-is-missing", "zero", "zero is taken as missing",
          value=lambda self, value: rounded(value) or math.nan),
    plant("listed-go-left", "category-side", "listed categories go left",
          listed=lambda self, value, codes: not Port.listed(self, value, codes)),
    plant("one-word-of-bits", "category-code", "wrap around at 32",
          listed=lambda self, value, codes: value >= 0 and int(value) % 32 in codes),
    plant("codes-in-a-byte", "category-code", "wrap around at 256",
          listed=lambda self, value, codes: value >= 0 and int(value) % 256 in codes),
    plant("codes-not-truncated", "category-code", "not truncated",
          listed=lambda self, value, codes: value in codes),
    plant("tiny-intercept-unclipped", "intercept", "not raised to 1e-6",
          least_score=lambda self: 0),
    plant("base-weights-as-leaves", "leaf", "base_weights",
          leaf=lambda self, tree, node: tree["base_weights"][node]),
    plant("no-dart-weights", "tree-weight", "DART", weight=lambda *_: 1),
    plant("only-old-dart-weights", "tree-weight", "DART",
          weight=lambda self, i: Port.weight(self, i) if "weight_drop" in self.booster else 1),
    plant("classes-in-turn", "output", "in turn", output=lambda self, i: i % self.outputs),
    plant("classes-in-blocks", "output", "block",
          output=lambda self, i: i * self.outputs // len(self.trees())),
    plant("no-intercept", "intercept", "left out|0.5", to_margin=lambda *_: 0),
    plant("intercept-as-margin", "intercept", "not as a margin", to_margin=lambda self, s: s),
    plant("list-intercept-as-half", "intercept", "0.5",
          scores=lambda self, s: [0.5] if "[" in s["base_score"] else Port.scores(self, s)),
    plant("first-intercept-only", "intercept", "first base_score",
          scores=lambda self, shape: Port.scores(self, shape)[:1]),
    plant("no-link", "link", "not applied", link=lambda self, margins: margins),
    plant("naive-softmax", "link", "overflows", softmax=lambda self, m: naive_softmax(m)),
    plant("last-round-lost", "sum", "last round",
          trees=lambda it: it.model["trees"][: it.model.get("iteration_indptr", [None])[-2:][0]]),
    plant("no-bias", "linear", "bias", bias=lambda *_: 0),
]
# fmt: on
