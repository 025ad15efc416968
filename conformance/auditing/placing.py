"""What the first wrong tree says when no parameters fit: an edited node, or other data."""

from dataclasses import dataclass, replace
from itertools import islice
from os.path import commonprefix

import numpy as np

from conformance.auditing.claim import Claim, about_numbers, first_tree
from conformance.auditing.streams import draws
from conformance.auditing.sums import Routed
from conformance.auditing.training import Training
from conformance.findings import Finding
from conformance.text import feature_name, node_place, plural
from refimpl.arrays import Indices
from refimpl.tree import Node, Split

FOLLOWED_TREES = (12, 48)  # through which changed rows are traced: the second only if need be
LISTED = 5


@dataclass(frozen=True)
class Diagnosis:
    cause: str
    finding: Finding  # the one that shows it
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Placer:
    claim: Claim
    training: Training

    def diagnose(self, faults: list[Finding]) -> Diagnosis:
        claim, index = self.claim, first_tree(faults)
        nodes = [each for each in faults if each.path is not None]
        if not nodes:
            return Diagnosis(f"an edited model: {faults[0].message}", faults[0])
        nodes = [each for each in nodes if not each.rule.startswith("grow.")] or nodes
        top = commonprefix([each.path or "" for each in nodes])  # noqa: RUF071 (paths in a tree)
        at_top = [each for each in nodes if each.path == top]
        choices = [each for each in at_top if not about_numbers([each])]
        covers = [each for each in nodes if each.quantity == "cover" and about_numbers([each])]
        leaves = [each for each in nodes if each.quantity == "leaf"]
        early = index < claim.per_round or (
            claim.params.subsample < 1 and index < FOLLOWED_TREES[0]
        )

        if not about_numbers(nodes) and early and self._next_tree_chooses_badly(index):
            cause = "the numbers fit the data, but the splits are not those of these parameters"
            return Diagnosis(cause, nodes[0], ("Check the constraints and the column sampling.",))
        if len(at_top) == len(nodes):
            if early and leaves and claim.trees[index].cover is None:
                note = "Without gains, an edited leaf looks like changed labels in its rows."
                return self._edited((choices or at_top)[0], note)
            return self._edited((choices or at_top)[0])
        if covers and self._surplus(covers) is not None:
            return self._other_rows(covers, early)
        if covers and early and self._next_tree_has_other_rows(index, covers):
            note = "Check the order and the units of the columns, and what stands for missing."
            return Diagnosis("other data: the rows reach other leaves", covers[0], (note,))
        if choices and (covers or not about_numbers(nodes)):
            return self._edited(choices[0])
        if covers and at_top:
            place = node_place(index, top)
            cause = f"other rows go left at {place}: an edited split, or changed values"
            return Diagnosis(cause, at_top[0], (f"The node tests {self._test(index, top)}.",))
        if leaves and early and not covers:
            return self._other_labels(leaves)
        if top or not (early or about_numbers(nodes)):
            cause = f"edited nodes: {node_place(index, top)} and below"
            return Diagnosis(cause, (at_top or leaves or nodes)[0])
        return self._out_of_place(nodes[0], early)

    def _edited(self, finding: Finding, *notes: str) -> Diagnosis:
        what = finding.quantity if about_numbers([finding]) else "split"
        place = node_place(finding.tree or 0, finding.path or "")
        return Diagnosis(f"an edited node: the {what} at {place}", finding, notes)

    def _out_of_place(self, finding: Finding, early: bool) -> Diagnosis:
        if early:
            note = "Check the data, weights, base margins, objective and constraints."
            return Diagnosis("other data, or parameters that were not found", finding, (note,))
        note = "It was moved or edited, or training went on with other data or parameters."
        return Diagnosis(f"tree {finding.tree} does not follow from those before", finding, (note,))

    def _next_tree_chooses_badly(self, index: int) -> bool:
        """A wrong parameter spoils the next round's choices; an edit its numbers, or nothing."""
        later = [each for each in self._two_rounds(index) if (each.tree or 0) > index]
        return bool(later) and not about_numbers(later)

    def _next_tree_has_other_rows(self, index: int, covers: list[Finding]) -> bool:
        """Other values misplace rows in every tree; an edit only shifts the later hessians."""
        later = index + self.claim.per_round
        findings = about_numbers(self._two_rounds(index))
        findings = [each for each in findings if each.tree == later and each.quantity == "cover"]
        here, there = (
            sum(abs(_excess(each)) for each in self._at_leaves(some)) for some in (covers, findings)
        )
        return there > here / 2

    def _two_rounds(self, index: int) -> list[Finding]:
        claim = self.claim.until(index // self.claim.per_round + 2)
        return [each for each in claim.verdict().findings if not claim.allows(each)]

    def _surplus(self, covers: list[Finding]) -> float | None:
        """The hessian that the data has beyond the tree's. None if rows only changed leaves."""
        ends = self._at_leaves(covers)
        surplus = sum(_excess(each) for each in ends)
        if any(not each.path for each in covers) or abs(surplus) > sum(
            each.bound or 0 for each in ends
        ):
            return surplus
        return None

    def _at_leaves(self, findings: list[Finding]) -> list[Finding]:
        return [each for each in findings if not self._node(each.tree or 0, each.path or "").split]

    def _other_rows(self, covers: list[Finding], early: bool) -> Diagnosis:
        claim, ends = self.claim, self._at_leaves(covers)
        index, surplus = first_tree(covers), self._surplus(covers) or 0
        if not (early and ends):
            return self._out_of_place(covers[0], early)
        tree = claim.trees[index]
        share = (tree.cover or 0) / ((tree.cover or 0) + surplus or 1)
        count = round(abs(1 - share) * len(claim.data) * claim.params.subsample)
        if (
            len(ends) > sum(not node.split for _, node in tree.walk()) // 2
            and count + len(ends) > 2 * LISTED
        ):
            seen = f"tree {index} has {share:.1%} of the hessian that the data gives"
            if all(_excess(each) > 0 for each in ends):
                note = (
                    "If subsample was used, give it with its seed. "
                    "Otherwise rows were added, or the weights or the objective differ."
                )
                cause = f"sampling that was not declared, or other data: {seen}"
                return Diagnosis(cause, covers[0], (note,))
            note = "Rows are missing or added, or the weights, base margins or objective differ."
            return Diagnosis(f"other data: {seen}", covers[0], (note,))
        amount = f"about {plural(max(count, 1), 'row')}"
        if surplus > 0:
            cause = f"other data: it has {amount} more than the model saw, or heavier ones"
            return Diagnosis(cause, ends[0], (self._suspects("cover", len(ends))[1],))
        cause = f"other data: it lacks {amount} that the model saw, or has lighter ones"
        if len(ends) == 1 and count <= 1:
            ends = [
                each for each in self._follow("cover", FOLLOWED_TREES[0])[1] if _excess(each) < 0
            ]
            return Diagnosis(cause, ends[0], (f"The row has {self._region(ends)}.",))
        notes = (f"Rows are missing where {self._region([each])}." for each in ends[:LISTED])
        return Diagnosis(cause, ends[0], tuple(notes))

    def _other_labels(self, leaves: list[Finding]) -> Diagnosis:
        claim, index = self.claim, first_tree(leaves)
        count = sum(not node.split for _, node in claim.trees[index].walk())
        if len(leaves) > max(2, count // 2):
            note = (
                f"The covers of tree {index} fit, and {len(leaves)} of its {count} leaves do not. "
                "Check the labels, base margins, objective and monotone constraints."
            )
            return Diagnosis("other labels, or parameters that were not found", leaves[0], (note,))
        rows, note = self._suspects("leaf", len(leaves))
        cause = f"other labels, in the rows of {plural(len(leaves), 'leaf', 'leaves')}"
        if 0 < len(rows) <= 2 * LISTED and self._fits_flipped(rows):
            cause = f"other labels: the model saw the opposite label in {self._listed(rows)}"
            tried = plural(len(self._start(FOLLOWED_TREES[0]).trees), "tree")
            note = f"With that undone, the judge passes the first {tried}."
        return Diagnosis(cause, leaves[0], (note,))

    def _fits_flipped(self, rows: Indices) -> bool:
        claim = self._start(FOLLOWED_TREES[0])
        labels = claim.data.labels.copy()
        if not np.isin(labels, (0, 1)).all():
            return False
        labels[rows] = 1 - labels[rows]
        claim = replace(claim, data=replace(claim.data, labels=labels))
        return not claim.faults(claim.judge())

    def _suspects(self, quantity: str, least: int) -> tuple[Indices, str]:
        """A changed row spoils its leaf in every tree that samples it, and clears no other."""
        labels = self.claim.data.labels
        # A 1 that was 0 can only raise its leaf, and a 0 that was 1 only lower it.
        binary = quantity == "leaf" and self.claim.trainer.objective.name.startswith("binary:")
        binary = binary and labels.shape[1] == 1 and bool(np.isin(labels, (0, 1)).all())
        innocent = 1 - 2 * labels[:, 0] if binary else 0
        for trees in FOLLOWED_TREES:
            claim, findings = self._follow(quantity, trees)
            wrong = {(each.tree, each.path): np.sign(_excess(each)) for each in findings}
            spoilt, cleared = np.zeros((2, len(claim.data)), np.intp)
            for index, (tree, drawn) in enumerate(zip(claim.trees, draws(claim), strict=True)):
                routed = Routed.of(tree, claim.data.rows)
                signs = np.array([wrong.get((index, path), 0) for path in routed.paths])
                signs = signs[routed.leaf_of]
                marks = signs != 0
                spoilt += marks & drawn.kept & (signs != innocent)
                cleared += ~marks & drawn.kept
            rows = np.flatnonzero(
                (spoilt > 0) & (cleared == cleared[spoilt > 0].min(initial=trees * 2))
            )
            if len(rows) <= least or claim is self.claim:
                break
        traced = plural(len(claim.trees), "tree")
        return rows, f"The wrong leaves of the first {traced} narrow it to {self._listed(rows)}."

    def _follow(self, quantity: str, trees: int) -> tuple[Claim, list[Finding]]:
        claim = self._start(trees)
        findings = about_numbers(claim.verdict().findings)
        return claim, self._at_leaves([each for each in findings if each.quantity == quantity])

    def _start(self, trees: int) -> Claim:
        return self.claim.until(-(-trees // self.claim.per_round))

    def _listed(self, rows: Indices) -> str:
        names = ", ".join(map(self.training.row_name, islice(rows.tolist(), 2 * LISTED)))
        return names if 0 < len(rows) <= 2 * LISTED else f"{len(rows):,} rows: {names}, ..."

    def _region(self, leaves: list[Finding]) -> str:
        """The tightest conditions on the way to these leaves."""
        tests: dict[object, tuple[Split, bool]] = {}
        for finding in leaves:
            node = self.claim.trees[finding.tree or 0]
            for side in finding.path or "":
                split, left = node.split, side == "L"
                assert split
                key = split.feature, left, split.categories
                known = tests.setdefault(key, (split, left))[0]
                if (split.threshold < known.threshold) == left:
                    tests[key] = split, left
                node = node.children[not left]
        ordered = sorted(tests.values(), key=lambda each: (each[0].feature, each[1]))
        return " and ".join(self._condition(*each) for each in ordered[:24]) or "any values"

    def _test(self, index: int, path: str) -> str:
        split = self._node(index, path).split
        return self._condition(split, True) if split else "nothing"

    def _condition(self, split: Split, left: bool) -> str:
        name = feature_name(split.feature, self.training.feature_names)
        test = f"{name} {'<' if left else '>='} {split.threshold:.7g}"
        if split.categories is not None:
            test = f"{name} {'not in' if left else 'in'} codes {sorted(split.categories)}"
        gaps = split.missing_left == left and np.isnan(self.claim.data.rows[:, split.feature]).any()
        return f"({test} or missing)" if gaps else test

    def _node(self, index: int, path: str) -> Node:
        node = self.claim.trees[index]
        for side in path:
            node = node.children[side == "R"]
        return node


def _excess(finding: Finding) -> float:
    return float(finding.expected or 0) - float(finding.actual or 0)
