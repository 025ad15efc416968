"""Faults in when a tree stops growing, and in pruning."""

from functools import partial

from tests.faults.fault import mistranslated, planted
from tests.faults.port import Port

FAULTS = []
fault = partial(planted, FAULTS)


@fault("grow.complete", None)
class SmallNodesAreNotSplit(Port):
    def may_split(self, members, path):
        return len(members) > 2 and super().may_split(members, path)


@fault("grow.max-depth", "max_depth is taken as one less")
class DepthCountedFromOne(Port):
    def may_split(self, members, path):
        return len(path) < max(1, self.params.max_depth - 1)


@fault("grow.max-depth", "max_depth is taken as one more")
class OneLevelTooMany(Port):
    def may_split(self, members, path):
        return len(path) <= self.params.max_depth


@fault("grow.max-depth", "max_depth is capped")
class DepthIsCappedAt16(Port):
    def may_split(self, members, path):
        return len(path) < 16 and super().may_split(members, path)


@fault("prune.gamma", "a gain equal to gamma is pruned")
class EqualGainIsPruned(Port):
    def weak(self, gain):
        return gain <= self.params.gamma


@fault("prune.gamma", "gamma is doubled, as on the paper's scale")
class GammaAgainstHalfTheGain(Port):
    def weak(self, gain):
        return super().weak(gain / 2)


@fault("prune.bottom-up", "gamma is applied while growing")
class GammaWhileGrowing(Port):
    def worth(self, gain, whole):
        return super().worth(gain, whole) and not self.weak(gain)


@fault("prune.bottom-up", "gamma is applied while growing")
class PrunesFromTheTop(Port):
    def prune(self, node):
        return (
            self.collapsed(node)
            if "gain" in node and self.weak(node["gain"])
            else super().prune(node)
        )


@fault("prune.bottom-up", "the root's split is never pruned")
class RootIsNeverPruned(Port):
    def grow(self, members, path):
        return super().grow(members, path) | {"root": not path}

    def collapsed(self, node):
        return node if node["root"] else super().collapsed(node)


@fault("prune.bottom-up", "pruning does not go on above a pruned split")
class PruningDoesNotClimb(Port):
    def prune(self, node):
        children = {side: node[side] for side in ("left", "right") if side in node}
        if any("left" in child for child in children.values()):
            return node | {side: self.prune(child) for side, child in children.items()}
        return super().prune(node)


@fault("prune.bottom-up", None)
class PrunedLeafAveragesChildren(Port):
    def collapsed(self, node):
        return super().collapsed(node) | {
            "leaf": (node["left"]["leaf"] + node["right"]["leaf"]) / 2
        }


# Slips in an adapter's mapping of the parameters.
FAULTS += [
    mistranslated(
        "depth-left-at-default",
        "grow.max-depth",
        "max_depth is left at xgboost's default",
        lambda given: {"max_depth": 6},
    ),
    mistranslated("gamma-ignored", "prune.gamma", "gamma is ignored", lambda given: {"gamma": 0}),
    mistranslated(
        "gamma-halved",
        "prune.gamma",
        "gamma is halved",
        lambda given: {"gamma": given["gamma"] / 2},
    ),
]
