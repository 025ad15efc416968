"""Nothing beyond a limit in `hello` is sent, and the report states the limits."""

from pathlib import Path

import pytest
from rich.console import Console

import conformance
from conformance.cases import load_case
from conformance.generators import generate
from conformance.implementations.connection import Connection, Target
from conformance.implementations.reference import Reference
from conformance.limits import LIMITS, job_sizes
from conformance.replies import BadReply
from conformance.report import terminal
from conformance.rules import SHIPPED, SIZE_CASES
from conformance.scoreboard import Entry

DOSAGE = SHIPPED / "cases" / "worked" / "drug-dosage.yaml"
# A file, and exactly the size that it needs.
NEEDS = [
    ("group-size-600.yaml", "rows", 600),
    ("leaves-300.yaml", "features", 9),
    ("classes-300.yaml", "classes", 300),
    ("classes-300.yaml", "trees", 300),
    ("targets-300.yaml", "targets", 300),
    ("rounds-300.yaml", "rounds", 300),
    ("parallel-trees-300.yaml", "parallel_trees", 300),
    ("levels-300.yaml", "depth", 300),
    ("leaves-300.yaml", "leaves", 300),
    ("bins-600.yaml", "leaves", 64),
    ("bins-600-approx.yaml", "bins", 600),
    ("categories-600.yaml", "categories", 600),
    ("groups-5000.yaml", "groups", 5000),
    ("group-size-600.yaml", "group_size", 600),
    ("model-rows-70000.recipe.json", "predict_rows", 70000),
    ("model-features-70000.recipe.json", "features", 70000),
    ("model-classes-300.recipe.json", "classes", 300),
    ("model-targets-300.recipe.json", "targets", 300),
    ("model-rounds-300.recipe.json", "rounds", 300),
    ("model-targets-300.recipe.json", "trees", 300),
    ("model-parallel-trees-300.recipe.json", "parallel_trees", 300),
    ("model-levels-300.recipe.json", "depth", 300),
    ("model-leaves-300.recipe.json", "leaves", 300),
    ("model-categories-600.recipe.json", "categories", 600),
]


class Limited(Reference):
    def __init__(self, **limits):
        super().__init__()
        self.limits, self.requests = limits, 0

    def hello(self):
        return super().hello() | {"limits": self.limits}

    def train(self, request):
        self.requests += 1
        return super().train(request)

    def predict(self, request):
        self.requests += 1
        return super().predict(request)


@pytest.mark.parametrize(("file", "name", "size"), NEEDS)
def test_a_job_is_sent_up_to_the_limit_and_no_further(file, name, size):
    enough, short = Limited(**{name: size}), Limited(**{name: size - 1})
    assert conformance.check(enough, SIZE_CASES / file).counts.passed == enough.requests == 1
    report = conformance.check(short, SIZE_CASES / file)
    assert report.unsupported == {f"needs more than the declared {size - 1:,} {LIMITS[name]}": 1}
    assert short.requests == 0 and not report.passed


def test_every_limit_is_tried():
    assert {name for _, name, _ in NEEDS} == set(LIMITS)


def test_only_what_a_job_can_reach_counts():
    sizes = {
        name: job_sizes(load_case(SIZE_CASES / f"{name}.yaml").job())
        for name in ("levels-300", "categories-600", "leaves-300")
    }
    assert [each["bins"] for each in sizes.values()] == [0, 0, 2]


def test_generated_examples_keep_to_the_limits():
    adapter = Limited(rows=12, features=2, rounds=1, depth=2)
    with Connection(Target(adapter)) as connection:
        declared = connection.declaration
    jobs = generate(declared.capabilities, declared.release, 40, seed=0)
    assert sum(declared.capabilities.obstacle(job) is None for job in jobs) >= 30


@pytest.mark.parametrize(
    ("limits", "words"),
    [
        ({"clases": 4}, "unknown limit 'clases'.*classes"),
        ({"zzz": 4}, "the limits are rows, "),
        ({"rows": 0}, "limits holds 0"),
        ({"rows": True}, "limits holds True"),
        ({"rows": "9"}, "limits holds '9'"),
        ({"rows": 2.5}, "limits holds 2.5"),
    ],
)
def test_a_bad_limit_is_refused(limits, words):
    with Connection(Target(Limited(**limits))) as connection, pytest.raises(BadReply, match=words):
        _ = connection.declaration


def test_every_view_states_the_limits(tmp_path):
    report = conformance.check(Limited(bins=255, rows=65535), DOSAGE, out=tmp_path)
    console = Console(record=True, width=200)
    terminal.show(report, console, Path())
    views = [path.read_text() for path in tmp_path.iterdir() if path.suffix != ".json"]
    assert len(views) == 3 and report.passed
    for text in [*views, console.export_text(), Entry(report, False, []).scope]:
        assert "65,535 training rows and 255 bins for a feature" in text
    assert report.load(tmp_path / "report.json").subject.limits == {"rows": 65535, "bins": 255}
