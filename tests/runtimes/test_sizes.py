"""A runtime that caps a size, or holds it in too few bits, fails the model of that size."""

import json

import numpy as np
import pytest

import conformance
from conformance.exporting import export_models
from conformance.implementations.official import Official
from conformance.runtimes import check_model
from conformance.runtimes.cases import built_cases
from tests.runtimes.faults import Port
from tests.runtimes.support import asking

BYTE, WORD = 2**8, 2**16
CASES = {case.id: case for case in built_cases().values()}


def edited(**changes):
    """The port, with these arrays of each tree changed."""

    def trees(self):
        for tree in self.model["trees"]:
            if not tree.get("edited"):
                tree |= {key: change(tree[key]) for key, change in changes.items()}
                tree["edited"] = True
        return self.model["trees"]

    return {"trees": trees}


def wrapped(width):
    return lambda values: [value % width if value >= 0 else value for value in values]


def first_nodes(count):
    """A node whose children lie beyond the cap is taken for a leaf."""
    return edited(left_children=lambda lefts: [each if each < count else -1 for each in lefts])


def first_trees(count):
    return {"trees": lambda self: self.model["trees"][:count]}


def output_modulo(width):
    return {"output": lambda self, index: Port.output(self, index) % width}


def codes_modulo(width):
    return {"listed": lambda self, value, codes: int(value) % width in codes}


def wrapped_rows(self, path, rows):
    return Port.score(self, path, np.resize(rows[:WORD], rows.shape))


def first_weights(self, rows):
    return Port.linear(self, rows * (np.arange(rows.shape[1]) < WORD))


CAPS = {
    "row indices in 16 bits": ("rows-70000", {"score": wrapped_rows}),
    "feature indices in 16 bits": ("features-70000", edited(split_indices=wrapped(WORD))),
    "weights capped at 16 bits": ("linear-features-70000", {"linear": first_weights}),
    "nodes capped at 8 bits": ("leaves-300", first_nodes(BYTE)),
    "nodes capped at 16 bits": ("leaves-35000", first_nodes(WORD)),
    "leaf ids in 16 bits": (
        "leaves-35000",
        {"leaf": lambda self, tree, node: Port.leaf(self, tree, node % WORD)},
    ),
    "depth capped at 8 bits": ("levels-300", first_nodes(2 * BYTE)),
    "rounds capped at 8 bits": ("rounds-300", first_trees(BYTE)),
    "rounds capped at 4096": ("rounds-5000", first_trees(4096)),
    "parallel trees capped at 8 bits": ("parallel-trees-300", first_trees(BYTE)),
    "targets in 8 bits": ("targets-300", output_modulo(BYTE)),
    "classes in 8 bits": ("classes-300", output_modulo(BYTE)),
    "predicted class in 8 bits": ("classes-300", {"link": lambda _, m: m.argmax(axis=1) % BYTE}),
    "classes in 10 bits": ("classes-1100", output_modulo(1024)),
    "codes in 8 bits": ("categories-600", codes_modulo(BYTE)),
    "set sizes in 8 bits": ("categories-600", edited(categories_sizes=wrapped(BYTE))),
    "codes in 16 bits": ("categories-70000", codes_modulo(WORD)),
    "set sizes in 16 bits": ("categories-70000", edited(categories_sizes=wrapped(WORD))),
    "set offsets in 16 bits": ("categories-70000", edited(categories_segments=wrapped(WORD))),
}


@pytest.mark.parametrize("name", CAPS)
def test_a_cap_fails_the_model_of_its_size(name):
    model, methods = CAPS[name]
    runtime = type("Capped", (Port,), methods)()
    [finding] = check_model(CASES[f"model-{model}"], asking(runtime), name_causes=False).findings
    assert "rows have a wrong" in finding.message and len(finding.message) < 200


def test_every_model_has_a_cap():
    assert {f"model-{model}" for model, _ in CAPS.values()} == set(CASES)


@pytest.mark.parametrize("runtime", [Official, Port])
def test_a_right_runtime_passes(runtime):
    for case in CASES.values():
        judgement = check_model(case, asking(runtime()))
        assert (judgement.findings, judgement.unproved, judgement.notes) == ([], [], []), case.id


def test_a_recipe_is_checked_by_its_path_with_its_own_rows():
    path, runtime = CASES["model-rows-70000"].path, type("Capped", (Port,), {"score": wrapped_rows})
    [group] = conformance.check(runtime, path).groups
    assert group.cases == ["model-rows-70000"] and "4375 of 70000" in group.example.finding.message


def test_the_exported_files_are_what_xgboost_answers(tmp_path):
    export_models(tmp_path)
    for name in CASES:
        record = json.loads((tmp_path / "models" / f"{name}.expected.json").read_text())
        request = {"model": str(tmp_path / "models" / record["model"]), "rows": record["rows"]}
        reply = Official().predict(request)
        for key in ("margins", "predictions"):
            np.testing.assert_array_equal(np.ravel(reply[key]), np.ravel(record[key]), name)
