"""What the first wrong tree says when no parameters fit: an edited node, or other data."""

from dataclasses import dataclass
from itertools import islice
from os.path import commonprefix

from conformance.auditing.claim import Claim, about_numbers, first_tree, is_number
from conformance.auditing.regions import condition, region
from conformance.auditing.tracing import (
    FOLLOWED,
    at_leaves,
    beginning,
    excess,
    fits_flipped,
    suspects,
    wrong_leaves,
)
from conformance.auditing.training import Training
from conformance.findings import Finding
from conformance.text import node_place, plural
from refimpl.arrays import Indices

LISTED = 5
_OR_VALUES = "Changed feature values in the rows of this node can look the same."
_BETTER_SPLIT = ("split.best", "missing.learned", "missing.alone")


@dataclass(frozen=True)
class Diagnosis:
    cause: str
    finding: Finding  # the one that shows it
    notes: tuple[str, ...] = ()
    confirmed: bool = False  # the judge passes the model once this is undone


@dataclass(frozen=True)
class Placer:
    claim: Claim
    training: Training
    show_values: bool  # whether a note may give the ranges in which a row's values lie

    def diagnose(self, faults: list[Finding]) -> Diagnosis:
        claim = self.claim
        index = first_tree(faults)
        nodes = [each for each in faults if each.path is not None]
        if not nodes:
            return Diagnosis(f"an edited model: {faults[0].message}", faults[0])
        nodes = [each for each in nodes if not each.rule.startswith("grow.")] or nodes
        top = commonprefix([each.path or "" for each in nodes])  # noqa: RUF071 (paths in a tree)
        at_top = [each for each in nodes if each.path == top]
        choices = [each for each in at_top if not is_number(each)]
        covers = [each for each in nodes if each.quantity == "cover" and is_number(each)]
        leaves = [each for each in nodes if each.quantity == "leaf"]
        # Other data shows in the first round, unless its samples left the changed rows out.
        early = index < claim.per_round or (claim.params.subsample < 1 and index < FOLLOWED)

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
        if covers and self._next_tree_has_other_rows(index, covers):
            note = "Check the columns' order, units and rounding, and what stands for missing."
            return Diagnosis("other data: the rows reach other leaves", covers[0], (note,))
        if choices and (self._keeps_best_gain(choices) if covers else not about_numbers(nodes)):
            return self._edited(choices[0])
        if covers and at_top:
            place = node_place(index, top)
            cause = f"other rows go left at {place}: an edited split, or changed values"
            split = claim.node(index, top).split
            test = condition(split, True, self.training) if split else "nothing"
            return Diagnosis(cause, at_top[0], (f"The node tests {test}.",))
        if leaves and early and not covers:
            return self._other_labels(leaves)
        if top or not (early or about_numbers(nodes)):
            cause = f"edited nodes: {node_place(index, top)} and below"
            return Diagnosis(cause, (at_top or leaves or nodes)[0], (_OR_VALUES,) if covers else ())
        return self._out_of_place(nodes[0], early)

    def _edited(self, finding: Finding, *notes: str) -> Diagnosis:
        what = finding.quantity if is_number(finding) else "split"
        place = node_place(finding.tree or 0, finding.path or "")
        if what == "split":
            notes += (_OR_VALUES,)
        return Diagnosis(f"an edited node: the {what} at {place}", finding, notes)

    def _out_of_place(self, finding: Finding, early: bool) -> Diagnosis:
        if early:
            note = "Check the data, weights, base margins, objective and constraints."
            return Diagnosis("other data, or parameters that were not found", finding, (note,))
        note = "It was moved or edited, or training went on with other data or parameters."
        return Diagnosis(f"tree {finding.tree} does not follow from those before", finding, (note,))

    def _keeps_best_gain(self, choices: list[Finding]) -> bool:
        """An edit leaves the gain of the split that the data calls for. Changed values do not."""
        if self.claim.own_cuts:
            return True  # the judge then knows only the best of the model's own thresholds
        stored = self.claim.node(choices[0].tree or 0, choices[0].path or "").gain or 0
        return all(
            abs(float(each.expected or 0) - stored) <= (each.bound or 0)
            for each in choices
            if each.rule in _BETTER_SPLIT and each.quantity == "gain"
        )

    def _next_tree_chooses_badly(self, index: int) -> bool:
        """A wrong parameter spoils the next round's choices; an edit its numbers, or nothing."""
        later = [
            each for each in self.claim.through(index, 1).objections() if (each.tree or 0) > index
        ]
        return bool(later) and not about_numbers(later)

    def _next_tree_has_other_rows(self, index: int, covers: list[Finding]) -> bool:
        """Other values misplace rows in every tree; an edit only shifts the later hessians."""
        later = index + self.claim.per_round
        findings = about_numbers(self.claim.through(index, 1).objections())
        findings = [each for each in findings if each.tree == later and each.quantity == "cover"]
        here, there = (
            sum(abs(excess(each)) for each in at_leaves(self.claim, some))
            for some in (covers, findings)
        )
        return there > here / 2

    def _surplus(self, covers: list[Finding]) -> float | None:
        """The hessian that the data has beyond the tree's. None if rows only changed leaves."""
        ends = at_leaves(self.claim, covers)
        surplus = sum(excess(each) for each in ends)
        at_root = any(not each.path for each in covers)
        return surplus if at_root or abs(surplus) > sum(each.bound or 0 for each in ends) else None

    def _other_rows(self, covers: list[Finding], early: bool) -> Diagnosis:
        claim, ends = self.claim, at_leaves(self.claim, covers)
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
            if all(excess(each) > 0 for each in ends):
                note = (
                    "If subsample was used, give it with its seed. "
                    "Otherwise rows were added, or the weights or the objective differ."
                )
                cause = f"sampling that was not declared, or other data: {seen}"
                return Diagnosis(cause, covers[0], (note,))
            note = "Rows are missing or added, or the weights, base margins or objective differ."
            if claim.params.objective.startswith("rank:") and claim.data.groups is None:
                note = "No query groups were given, so all rows were taken as one query."
            return Diagnosis(f"other data: {seen}", covers[0], (note,))
        amount = f"about {plural(max(count, 1), 'row')}"
        if surplus > 0:
            cause = f"other data: it has {amount} more than the model saw, or heavier ones"
            return Diagnosis(cause, ends[0], (self._suspects("cover", len(ends))[1],))
        cause = f"other data: it lacks {amount} that the model saw, or has lighter ones"
        if not self.show_values:
            note = "--show-values gives the ranges of the missing rows' values."
            return Diagnosis(cause, ends[0], (note,))
        if len(ends) == 1 and count <= 1:
            ends = [each for each in wrong_leaves(beginning(claim), "cover") if excess(each) < 0]
            return Diagnosis(
                cause, ends[0], (f"The row has {region(claim, ends, self.training)}.",)
            )
        regions = (region(claim, [each], self.training) for each in ends[:LISTED])
        return Diagnosis(
            cause, ends[0], tuple(f"Rows are missing where {each}." for each in regions)
        )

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
        if 0 < len(rows) <= 2 * LISTED and fits_flipped(start := beginning(claim), rows):
            cause = f"other labels: the model saw the opposite label in {self._listed(rows)}"
            tried = plural(len(start.trees), "tree")
            note = f"With that undone, the judge passes the first {tried}."
            return Diagnosis(cause, leaves[0], (note,), confirmed=True)
        return Diagnosis(cause, leaves[0], (note,))

    def _suspects(self, quantity: str, least: int) -> tuple[Indices, str]:
        rows, trees = suspects(self.claim, quantity, least)
        traced = plural(trees, "tree")
        return rows, f"The wrong leaves of the first {traced} narrow it to {self._listed(rows)}."

    def _listed(self, rows: Indices) -> str:
        names = ", ".join(map(self.training.row_name, islice(rows.tolist(), 2 * LISTED)))
        return names if 0 < len(rows) <= 2 * LISTED else f"{len(rows):,} rows: {names}, ..."
