"""`explain`, read as a user reads it: from the text of its tables.

The published figures are Cengiz Zopluoglu's and Josh Starmer's; cases/worked gives the sources.
"""

import json
from functools import cache

import numpy as np
import pytest

from conformance.cases import find_cases, load_case
from conformance.explain import html
from conformance.explain.blocks import Heading, Plot
from conformance.explain.solution import solve
from conformance.explain.working import Limits, Working
from conformance.protocol import tree_message
from conformance.views.table import Table
from refimpl.releases import NEWEST
from refimpl.trainer import fit
from tests.test_worked_examples import PUBLISHED, ROWS


@cache
def shipped(name):
    return load_case(next(path for path in find_cases() if path.stem == name))


@cache
def solution(name):
    return solve(shipped(name), Limits())


def section(name, *headings):
    """The blocks under each heading in turn."""
    blocks = solution(name).blocks
    for words in headings:
        marks = [(index, each) for index, each in enumerate(blocks) if isinstance(each, Heading)]
        start, level = next((i, each.level) for i, each in marks if each.text.startswith(words))
        end = next((i for i, each in marks if i > start and each.level <= level), None)
        blocks = blocks[start + 1 : end]
    return blocks


def table(name, *headings):
    found = next(block for block in section(name, *headings) if isinstance(block, Table))
    return {column.title: column.cells for column in found.columns}


def prose(name, *headings):
    return " ".join(block for block in section(name, *headings) if isinstance(block, str))


def agree(shown, published):
    """Whether the figures are equal, but for each one's last digit and our rounding to float32."""

    def close(ours, theirs):
        decimals = [len(text.partition(".")[2]) for text in (ours, theirs)]
        # Ours has fewer decimals only where it leaves off zeros.
        rounding = (10.0 ** -max(decimals) + 10.0 ** -decimals[1]) / 2
        return abs(float(ours) - float(theirs)) <= rounding + abs(float(theirs)) * 2**-24

    return all(close(*pair) for pair in zip(shown, published.split(), strict=True))


NODES = ["The root", "Node L", "Node R", "The root", "Node R", "Node L"]
NODES += ["The root", "Node R", "Node L", "The root"]


@pytest.mark.parametrize(("node", "published"), list(zip(NODES, PUBLISHED, strict=True)))
def test_item_preknowledge_candidates(node, published):
    round_index, where, entries = published
    rows = shipped("item-preknowledge").job().data.rows
    rows = rows[where(*rows.T)]
    shown = table("item-preknowledge", f"Round {round_index}", node)
    net_gains = {
        (split.split()[0], int(count)): net_gain
        for split, count, net_gain in zip(
            *map(shown.get, ["Split", "Rows left", "Net gain"]), strict=True
        )
    }
    for feature, threshold, net_gain in map(str.split, entries.split(", ")):
        left = np.sum(rows[:, ["RT1", "RT2"].index(feature)] < float(threshold))
        assert agree([net_gains[feature, left]], net_gain)


def test_item_preknowledge_rows():
    first, second, third = (
        table("item-preknowledge", f"Round {index}", "Gradients") for index in range(3)
    )
    assert (first["g"], first["h"]) == (["-0.5"] * 10 + ["0.5"] * 20, ["0.25"] * 30)
    for observation, figures in ROWS.items():
        shown = [each[key] for each in (second, third) for key in ("Margin before", "g", "h")]
        published = " ".join(f"{figure:.3f}" for figure in figures)
        assert agree([column[observation - 1] for column in shown], published)
    assert agree(
        third["Margin after"],
        "-0.143 -1.763 0.811 -0.143 0.811 -1.029 -0.259 1.581 1.581 -0.143 -0.143 -1.029 -1.763 "
        "-0.143 -1.763 -1.763 -1.763 -1.029 -1.763 -1.763 -1.763 -1.763 -1.029 -1.029 -0.993 "
        "-0.143 -1.763 -1.029 -0.143 -1.029",
    )


def test_item_preknowledge_leaves_losses_and_prediction():
    name = "item-preknowledge"
    leaves = ["-1.04 0.8 -0.1538462", "0.4744527 -0.2951779", "0.3063322 -0.4275847"]
    for index, published in enumerate(leaves):
        assert agree(table(name, f"Round {index}", "Leaves")["w"], published)
    assert agree(table(name, "Round 0", "Leaves")["H"], "4.75 1.00 1.75")
    for column in ("Reference", "On xgboost's trees"):
        assert agree(table(name, "Loss")[column][:4], "20.79442 15.15075 14.34646 13.5685")
    split, *figures = table(name, "Round 0", "Beside")["xgboost"][:3]
    assert split == "RT2 < 42.5"
    assert agree(figures, "4.512 7.5")  # 3.512 + γ; releases differ in the last bit
    journey = table(name, "Probe row 1")
    assert agree([journey["Margin"][2], journey["Prediction"][2]], "1.58 0.83")


@pytest.mark.parametrize(
    ("name", "heading", "column", "published"),
    [
        ("drug-dosage", "Gradients", "g", "10.5 -6.5 -7.5 7.5"),
        ("drug-dosage", "Gradients", "Margin after", "-2.65 2.60"),
        ("drug-dosage", "The root", "Score left", "110.25"),
        ("drug-dosage", "The root", "Score right", "14.08"),
        ("drug-dosage", "The root", "Gain", "120.33 56.33 4.00"),
        ("drug-dosage", "Node R", "Gain", "140.17 28.17"),
        ("drug-dosage", "Leaves", "w", "-10.5 7.0 -7.5"),
        ("drug-dosage-lambda-1", "The root", "Score left", "55.12"),
        ("drug-dosage-lambda-1", "The root", "Score right", "10.56"),
        ("drug-dosage-lambda-1", "Leaves", "w", "-5.25"),
        ("drug-dosage-lambda-1-depth-3", "Node R ", "Score left", "65.3"),
        ("drug-dosage-lambda-1-depth-3", "Node RL", "Score left", "21.12"),
        ("drug-dosage-lambda-1-depth-3", "Node RL", "Score right", "28.12"),
    ],
)
def test_drug_dosage_figures(name, heading, column, published):
    assert agree(table(name, heading)[column][: len(published.split())], published)


def test_drug_dosage_scores_and_pruning():
    assert "score 4." in prose("drug-dosage", "The root")
    assert "score 3.2." in prose("drug-dosage-lambda-1", "The root")
    kept = table("drug-dosage-gamma-130", "Pruning")
    assert kept["Node"] == ["R", "root"]
    assert kept["Decision"] == ["kept", "kept: a split below it stays"]
    for name in ("drug-dosage-gamma-150", "drug-dosage-lambda-1-gamma-130"):
        assert table(name, "Pruning")["Decision"] == ["pruned: its net gain is negative"] * 2


def test_gain_is_plotted_against_every_threshold():
    [plot] = [each for each in section("drug-dosage", "The root") if isinstance(each, Plot)]
    points = {split.threshold: round(gain, 2) for split, gain in plot.curves["dosage"]}
    assert points == {15: 120.33, 22.5: 4, 30: 56.33}


@pytest.mark.parametrize(
    "name",
    [
        "categories-among-numbers",
        "dart-drops-some-trees",
        "forest-is-ordered-by-output",
        "lossguide-samples-as-it-searches",
        "both-constraints-in-a-deep-tree",
        "refit-leaves-out-unsampled-rows",
        "ndcg-within-groups",
        "aft-normal",
    ],
)
def test_taking_notes_changes_nothing(name):
    job = shipped(name).job()
    noted, plain = Working.of(job, NEWEST, Limits()), fit(job.params, job.data, job.rounds, NEWEST)
    assert [*map(tree_message, noted.model.trees)] == [*map(tree_message, plain.trees)]
    for step in (step for each in noted.rounds for tree in each.trees for step in tree.steps):
        if step.grown.split:
            assert step.best[0].gain == step.grown.gain
            assert step.best[0].left.rows == len(
                step.grown.split.divide(job.data.rows, step.site.members)[0]
            )
    assert "<svg" in html.render(solution(name))


def test_a_large_case_is_shortened_unless_asked_for_in_full(cli, tmp_path):
    rows = np.random.default_rng(0).integers(0, 99, (40, 2))
    train = {"rows": rows.tolist(), "labels": (rows.sum(axis=1) % 7).tolist()}
    case = {"params": {"max_depth": 1}, "rounds": 7, "train": train}
    (tmp_path / "large.yaml").write_text(json.dumps(case))
    short, full = cli("explain", "large.yaml").stdout, cli("explain", "large.yaml", "--full").stdout
    assert "first 30 of 40 rows" in short and "2 more rounds" in short and "Round 6" not in short
    assert "Round 6" in full and "--full" not in full


def test_the_command(cli, tmp_path, odd_case):
    printed = cli("explain", odd_case).stdout
    assert "[bold]title" in printed and "<script> < 2.5" in printed
    assert cli("explain", "drug-dosage", "--out", "out/page.html").exit_code == 0
    assert "140.167" in (tmp_path / "out/page.html").read_text(encoding="utf-8")
    for words, message in [
        (["negative-lambda-is-refused"], "invalid on purpose"),
        (["absent.yaml"], "absent.yaml"),
        ([odd_case, "--out", odd_case], "ending in .html"),
    ]:
        result = cli("explain", *words)
        assert (result.exit_code, message in result.stderr) == (2, True)
