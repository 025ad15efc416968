"""Small trees, and the rules that they break."""

from conformance.judge import judge
from refimpl.releases import NEWEST
from refimpl.tree import Node, Split

PLAIN = {"tree_method": "exact", "eta": 1, "lambda": 0, "min_child_weight": 0, "base_score": 0}
ROWS, LABELS = [[1], [2], [3], [4]], [0, 0, 4, 4]


def split(threshold, left, right, feature=0, missing_left=True):
    children = tuple(each if isinstance(each, Node) else Node(each) for each in (left, right))
    return Node(split=Split(feature, threshold, missing_left), children=children)


def binned(threshold, left, right, feature=0):
    return split(threshold, left, right, feature, missing_left=False)


def broken(job, answer, **options):
    findings = judge(job, answer, NEWEST, **options).findings
    return [finding.rule for finding in findings if not finding.defect]
