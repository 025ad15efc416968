"""The solution of a case: its setting, its rounds, its loss and its predictions."""

from collections.abc import Iterator
from dataclasses import fields, replace

import numpy as np

from conformance.cases import Case
from conformance.explain.blocks import Block, Heading, Material, Solution
from conformance.explain.trees import tree_blocks
from conformance.explain.working import Limits, Working
from conformance.implementations.connection import Connection, Target
from conformance.job import Answer
from conformance.judge.defects import DEFECTS
from conformance.replies import BadReply, Declined
from conformance.text import float32_text, number, plural
from conformance.views.table import Cell, Column, Table
from refimpl.arrays import Floats, float32
from refimpl.dart import without
from refimpl.errors import InvalidInput
from refimpl.params import Params
from refimpl.releases import Release
from refimpl.tree import Node

FEATURES = 6  # columns of the table of data
SYMBOLS = {"learning_rate": "η", "reg_lambda": "λ", "gamma": "γ"}
ALWAYS_SHOWN = {"objective", "tree_method", "max_depth", "min_child_weight", *SYMBOLS}


@np.errstate(all="ignore")  # a case may overflow on purpose
def solve(case: Case, limits: Limits) -> Solution:
    if case.rejected:
        raise InvalidInput(
            f"{case.path}: there is no training to explain, since this case's job is invalid on "
            "purpose (expect: rejected)"
        )
    job = case.job()
    release, official, remark = _ask_official(case)
    working = Working.of(job, release, limits)
    material = Material(job, case.train.feature_names or [], working, official, limits)
    size = f"{plural(len(job.data), 'row')}, {plural(job.data.feature_count, 'feature')}"
    lead = (
        f"{case.id}: {size}, {plural(job.rounds, 'round')}. "
        f"Worked by the reference, to the specification of xgboost {release.name}. {remark}"
    )
    blocks = [*_setting(material), *_rounds(material), *_losses(material), *_probes(material)]
    return Solution(case.title or case.id, lead, blocks)


def _ask_official(case: Case) -> tuple[Release, Answer | None, str]:
    """The release to follow, the installed xgboost's answer, and what to say about it."""
    with Connection(Target()) as connection:
        release, name = connection.declaration.release, f"xgboost {connection.declaration.version}"
        if not case.applies_to(release):
            return case.newest_release, None, f"The case is not about the installed {name}."
        try:
            _, answer = connection.train(case.job())
        except (BadReply, Declined) as error:
            return release, None, f"Official {name} gave no figures: {error}"
    remark = f"The official figures are from {name}."
    defect = DEFECTS.get(case.defect or "")
    if defect and release.name in defect.releases:
        remark += f" They show its known defect {defect.id}: {defect.summary}"
    return release, answer, remark


def _setting(material: Material) -> Iterator[Block]:
    params, data, model = material.job.params, material.job.data, material.working.model
    yield Heading(2, "Setting")
    shown = {
        each.name: getattr(params, each.name)
        for each in fields(Params)
        if each.name in ALWAYS_SHOWN or getattr(params, each.name) != each.default
    }
    names = [f"{name} ({SYMBOLS[name]})" if name in SYMBOLS else name for name in shown]
    yield Table([Column.of("Parameter", names), Column.of("Value", map(_spelled, shown.values()))])
    if data.base_margin is not None:
        yield "Each training row starts at its own base margin."
    origin = "given" if params.base_score else "fitted to the labels"
    margins = model.objective.to_margin(float32(model.base_score))
    yield (
        f"base_score is {_spelled(tuple(model.base_score.tolist()))} ({origin}), "
        f"which is a margin of {_spelled(tuple(margins.tolist()))}."
    )
    yield from _formulas(params)

    yield Heading(3, "Training data")
    count = min(len(data), material.limits.rows)
    table = {
        material.name(each): data.rows[:, each] for each in range(data.feature_count)[:FEATURES]
    }
    columns = [Column.of("Row", range(count))]
    columns += [_values(name, values[:count]) for name, values in table.items()]
    columns += [_values("Label", labels[:count]) for labels in data.labels.T[:FEATURES]]
    if data.weights is not None:
        columns.append(_values("Weight", data.row_weights[:count]))
    yield Table(columns)
    if count < len(data):
        yield f"The tables show the first {count} of {len(data):,} rows; --full shows all."
    if len(table) < data.feature_count:
        yield f"This table shows the first {len(table)} of {data.feature_count:,} features."


def _formulas(params: Params) -> Iterator[Block]:
    terms = {
        "g, h": "a row's gradient and hessian at its margin, as the objective defines them",
        "G, H": "their sums over a node's rows; H is also called the cover",
        "w": "a node's weight, −G / (H + λ); a leaf adds η·w to the margin",
        "score": "a node's similarity score, G² / (H + λ)",
        "gain": "score left + score right − the node's score",
        "net gain": "gain − γ",
        "LR": "the node reached by going left, then right; left is where a condition holds",
    }
    yield Table([Column.of("Term", terms), Column.of("Meaning", terms.values())])
    if params.reg_alpha:
        yield "Here reg_alpha (α) first moves G toward 0, by at most α."
    if params.max_delta_step or any(params.monotone_constraints):
        yield (
            "Here max_delta_step or a monotone constraint may clip w. "
            "The score is then −(2Gw + (H + λ)w² + 2α|w|)."
        )
    if params.num_parallel_tree > 1:
        yield f"The {params.num_parallel_tree} trees of a forest share η equally."


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        items = ", ".join(map(_spelled, value))
        return items if len(value) == 1 else f"[{items}]"
    return number(value) if isinstance(value, float) else str(value)


def _values(title: str, values: Floats) -> Column:
    return Column(title, [_value(each) for each in values], numeric=True)


def _value(value: float) -> str:
    return "missing" if np.isnan(value) else float32_text(value)


def _rounds(material: Material) -> Iterator[Block]:
    working, shown = material.working, material.limits.rounds
    for index, this in enumerate(working.rounds[:shown]):
        yield Heading(2, f"Round {index}")
        start, end = working.after(index), working.after(index + 1)
        before, after = (
            working.trainer.margins(without(start, this.dropped)),
            working.trainer.margins(end),
        )
        if this.dropped:
            yield (
                f"DART drops these trees from the margins before: {_spelled(tuple(this.dropped))}. "
                f"After the round the trees weigh {_spelled(tuple(end.tree_weights.tolist()))}."
            )
        for tree in this.trees:
            output = working.model.tree_outputs[tree.index]
            if this.tree_count > 1:
                several = working.model.output_count > 1
                yield Heading(3, f"Tree {tree.index}" + f", for output {output}" * several)
            yield from tree_blocks(material, tree, before[:, output], after[:, output])
        if left_out := this.tree_count - len(this.trees):
            yield f"The round has {plural(left_out, 'more tree')}; --full shows all."
        yield f"The loss goes from {number(working.loss(start))} to {number(working.loss(end))}."
    if left_out := len(working.rounds[shown:]):
        yield f"Training goes on for {plural(left_out, 'more round')}; --full shows all."


def _losses(material: Material) -> Iterator[Block]:
    working, official, rounds = material.working, material.official, material.job.rounds
    counts = sorted({*range(min(rounds, material.limits.rounds) + 1), rounds})
    models = [working.after(count) for count in counts]
    columns = [
        Column.of("After", [f"round {count - 1}" if count else "the start" for count in counts]),
        Column.of("Reference", map(working.loss, models), 8),
    ]
    # xgboost reports only DART's final weights, which give no loss along the way.
    if official and official.trees and official.tree_weights is None:
        assert official.base_score is not None
        base_score = np.resize(official.base_score, working.model.output_count)
        theirs = [
            replace(model, trees=official.trees[: len(model.trees)], base_score=base_score)
            for model in models
        ]
        columns.append(Column.of("On xgboost's trees", map(working.loss, theirs), 8))
    yield Heading(2, "Loss")
    yield "The objective's loss, summed over the training rows, without the penalties."
    yield Table(columns)


def _probes(material: Material) -> Iterator[Block]:
    probe, model, official = material.job.probe, material.working.model, material.official
    if len(probe):
        yield Heading(2, "Predictions")
    for index, row in enumerate(probe[: material.limits.probes]):
        values = [f"{material.name(place)} = {_value(each)}" for place, each in enumerate(row)]
        listed = ", ".join(values[:FEATURES] + ["…"] * (len(values) > FEATURES))
        yield Heading(4, f"Probe row {index}: {listed}")
        yield _journey(material, row)
        scores = {"The reference": [model.predict([row], margin)[0] for margin in (True, False)]}
        if official and official.margins is not None and official.predictions is not None:
            scores["xgboost"] = [official.margins[index], official.predictions[index]]
        yield " ".join(
            f"{who} gives margin {_spelled(tuple(np.ravel(margin).tolist()))} "
            f"and prediction {_spelled(tuple(np.ravel(prediction).tolist()))}."
            for who, (margin, prediction) in scores.items()
        )
    if left_out := len(probe[material.limits.probes :]):
        yield f"The case has {plural(left_out, 'more probe row')}; --full shows all."


def _journey(material: Material, row: Floats) -> Table:
    """A row's way through the first trees, with the margin and the prediction so far."""
    model, limits = material.working.model, material.limits
    count = min(len(model.trees), limits.rounds * limits.trees)
    margins = model.objective.to_margin(float32(model.base_score)).copy()
    lines: list[dict[str, Cell]] = []
    for index, tree in enumerate(model.trees[:count]):
        way, leaf = _way(material, tree, row)
        output, weight = model.tree_outputs[index], model.tree_weights[index]
        margins[output] += weight * float32(leaf)
        line: dict[str, Cell] = {"Tree": index, "Way": way, "Leaf": leaf}
        if (model.tree_weights != 1).any():
            line["Tree weight"] = float(weight)
        line["Margin"] = float(margins[output])
        if model.output_count > 1:
            line["Of output"] = output
        else:
            line["Prediction"] = float(model.objective.transform(margins[None]).item())
        lines.append(line)
    if count < len(model.trees):
        lines.append({"Way": f"… and {plural(len(model.trees) - count, 'more tree')}"})
    return Table([Column.of(title, [line.get(title) for line in lines]) for title in lines[0]])


def _way(material: Material, node: Node, row: Floats) -> tuple[str, float]:
    turns = []
    while split := node.split:
        left = split.goes_left(row[[split.feature]])[0]
        if np.isnan(row[split.feature]):
            turns.append(
                f"{material.name(split.feature)} is missing: {'left' if left else 'right'}"
            )
        else:
            turns.append(f"{material.question(split)}: {'yes' if left else 'no'}")
        node = node.children[not left]
    return "; ".join(turns) or "a lone leaf", node.leaf
