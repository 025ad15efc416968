"""Faults in scoring the probe rows, and in keeping to the protocol."""

from functools import partial

from tests.faults.fault import Fault, changed_nodes, planted
from tests.faults.port import Port
from tests.faults.splits import ThresholdIsUpperValue

FAULTS = []
fault = partial(planted, FAULTS)


@fault("predict.sum", "prediction leaves out the intercept")
class PredictsWithoutIntercept(Port):
    def margin(self, trees, row):
        return super().margin(trees, row) - self.to_margin(self.base_score)


@fault("predict.sum", "prediction leaves out the last round")
class PredictsWithoutLastTree(Port):
    def margin(self, trees, row):
        return super().margin(trees[:-1], row)


@fault("predict.sum", "prediction applies learning_rate again")
class PredictsWithLearningRateAgain(Port):
    def margin(self, trees, row):
        start = super().margin([], row)
        return start + self.params.learning_rate * (super().margin(trees, row) - start)


@fault("predict.strictly-less", "prediction sends a value equal to the threshold left")
class PredictsWithLessOrEqual(Port):
    def predicts_left(self, split, value):
        return value == split["threshold"] or self.goes_left(split, value)


@fault("predict.missing", "prediction sends missing values left")
class PredictsMissingLeft(Port):
    def predicts_left(self, split, value):
        return value is None or self.goes_left(split, value)


@fault("predict.missing", "prediction sends missing values right")
class PredictsMissingRight(Port):
    def predicts_left(self, split, value):
        return value is not None and self.goes_left(split, value)


@fault("predict.missing", "prediction reads missing values as 0")
class PredictsMissingAsZero(Port):
    def predicts_left(self, split, value):
        return self.goes_left(split, value or 0.0)


@fault("predict.link", "predictions lack the link")
class PredictsWithoutLink(Port):
    def train(self, request):
        reply = super().train(request)
        return reply | {"predictions": reply["margins"]}


@fault("predict.link", "predictions are given as margins")
class ProbabilitiesAsMargins(Port):
    def train(self, request):
        reply = super().train(request)
        return reply | {"margins": reply["predictions"]}


@fault("protocol.declared", "the adapter answers rejected to a job that it declared")
class RefusesOneRow(Port):
    def train(self, request):
        return super().train(request) if len(request["rows"]) > 1 else {"status": "rejected"}


@fault("protocol.declared", "the adapter answers unsupported to a job that it declared")
class RefusesWideTables(Port):
    def train(self, request):
        return (
            super().train(request) if len(request["rows"][0]) < 256 else {"status": "unsupported"}
        )


@fault("protocol.reply", "the adapter raised IndexError")
class NeedsAProbeRow(Port):
    def train(self, request):
        return super().train(request) | {"columns": len(request["probe"][0])}


@fault("protocol.reply", "the reply has the wrong number of rows")
class DropsAProbeRow(Port):
    def train(self, request):
        return super().train(request | {"probe": request["probe"][1:]})


def _count_from_one(node, _):
    if "feature" in node:
        node["feature"] += 1


def _swap(node, _):
    if "left" in node:
        node["left"], node["right"] = node["right"], node["left"]


def margins_alone(reply, _):
    return {name: reply[name] for name in ("status", "base_score", "margins")}


FAULTS += [
    Fault(
        "features-counted-from-one",
        "protocol.reply",
        "the reply is malformed",
        reply=changed_nodes(_count_from_one),
    ),
    Fault(
        "children-swapped",
        "predict.strictly-less",
        "left and right are swapped in the reported trees",
        reply=changed_nodes(_swap),
    ),
    Fault(
        "upper-thresholds-seen-in-margins",
        "predict.unseen",
        "the threshold is the upper of the two values",
        adapter=ThresholdIsUpperValue,
        reply=margins_alone,
    ),
]
