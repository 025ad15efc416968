"""Faults in the handling of missing values."""

from functools import partial

from tests.faults.fault import Fault, changed_nodes, planted
from tests.faults.port import Port, single

FAULTS = []
fault = partial(planted, FAULTS)


@fault("missing.learned", "missing values are read as 0")
class MissingIsZero(Port):
    def value(self, given):
        return given or 0.0


@fault("missing.learned", "missing values always go left")
class MissingAlwaysLeft(Port):
    def sides(self, feature):
        return ["left"]


@fault("missing.learned", "missing values always go right")
class MissingAlwaysRight(Port):
    def sides(self, feature):
        return super().sides(feature)[:1]


@fault("missing.learned", None)
class MissingRowsLeaveTheSums(Port):
    def candidates(self, members, whole, feature):
        present = [row for row in members if self.rows[row][feature] is not None]
        return super().candidates(present, self.sums(present), feature)


@fault("missing.alone", "missing values are never split off alone")
class MissingNeverAlone(Port):
    def admissible(self, left, right, missing, side):
        alone = (left if side == "left" else right)[2] == missing[2]
        return super().admissible(left, right, missing, side) and not alone


@fault("missing.alone-threshold", "missing values alone are split off at another threshold")
class AloneAtTheLargestFloat(Port):
    def beyond(self, value, sign):
        return sign * single(3.4e38)


@fault("missing.alone-threshold", "missing values alone are split off at another threshold")
class AloneAtValuePlusOne(Port):
    def beyond(self, value, sign):
        return value + sign


@fault("missing.default", "the default direction is right where no row is missing")
class DefaultIsRight(Port):
    def candidates(self, members, whole, feature):
        complete = all(self.rows[row][feature] is not None for row in members)
        for split in super().candidates(members, whole, feature):
            yield split | {"missing": "right"} if complete else split


@fault("missing.default", "the default direction is left where no row is missing")
class DefaultIsAlwaysLeft(Port):
    def candidates(self, members, whole, feature):
        complete = all(self.rows[row][feature] is not None for row in members)
        for split in super().candidates(members, whole, feature):
            yield split | {"missing": "left"} if complete else split


def _reverse(node, _):
    if "missing" in node:
        node["missing"] = "left" if node["missing"] == "right" else "right"


FAULTS.append(
    Fault(
        "direction-reported-reversed",
        "missing.learned",
        "the reported direction for missing values is reversed",
        reply=changed_nodes(_reverse),
    )
)
