"""What a finding is about, so that it is known again under another hypothesis."""

from enum import Flag, auto
from typing import TypeAlias

from conformance.findings import Finding
from conformance.job import Answer


class Aspect(Flag):
    """What a finding is about. Within a tree, the earlier ones say more about their cause."""

    ROUNDS = auto()
    INTERCEPT = auto()
    STREAM = auto()
    COVER = auto()
    LEAF = auto()
    GAIN = auto()
    CUTS = auto()
    CHOICE = auto()  # of a split, or of none
    TIE = auto()
    THRESHOLD = auto()
    DIRECTION = auto()
    TREE_WEIGHT = auto()
    TRAINED = auto()  # the margins of the training rows, in an answer without trees
    UNSEEN = auto()  # and those of other rows
    MARGIN = auto()  # of the probe rows, against the answer's own trees
    PREDICTION = auto()
    REPLY = auto()
    EVERY_LEAF = auto()  # of no finding: marks a hypothesis that right leaves rule out

    NUMBERS = COVER | LEAF | GAIN
    SPLITS = CHOICE | TIE | TRAINED
    SCORES = GAIN | SPLITS
    WEIGHTS = LEAF | SCORES
    SUMS = COVER | WEIGHTS
    BINS = CUTS | SPLITS | THRESHOLD
    SPELLING = TIE | THRESHOLD | DIRECTION | UNSEEN


_BY_RULE = {
    "boost.rounds": Aspect.ROUNDS,
    "sample.stream": Aspect.STREAM,
    "node.cover": Aspect.COVER,
    "split.gain": Aspect.GAIN,
    "split.tie-order": Aspect.TIE,
    "split.midpoint": Aspect.THRESHOLD,
    "split.cut-value": Aspect.THRESHOLD,
    "missing.alone-threshold": Aspect.THRESHOLD,
    "category.side": Aspect.THRESHOLD,
    "missing.default": Aspect.DIRECTION,
    "dart.weights": Aspect.TREE_WEIGHT,
    "protocol.reply": Aspect.REPLY,
}
_BY_QUANTITY = {
    "leaf": Aspect.LEAF,
    "base_score": Aspect.INTERCEPT,
    "cuts": Aspect.CUTS,
    "margin": Aspect.MARGIN,
    "prediction": Aspect.PREDICTION,
}

Key: TypeAlias = tuple[int | None, str | None, Aspect]  # tree, path: the same under any variant


def key_of(finding: Finding, answer: Answer) -> Key:
    aspect = _BY_QUANTITY.get(finding.quantity) or _BY_RULE.get(finding.rule, Aspect.CHOICE)
    if aspect is Aspect.MARGIN and answer.trees is None:
        aspect = Aspect.UNSEEN if finding.rule == "predict.unseen" else Aspect.TRAINED
    return finding.tree, finding.path, aspect
