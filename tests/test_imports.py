"""Modules depend on each other in one direction, and the reference stands alone."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("refimpl", "conformance")
    for path in (ROOT / package).rglob("*.py")
}


def imports(node):
    """Those inside functions too, but not those that only a type checker follows."""
    if isinstance(node, ast.Import):
        yield from (each.name for each in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        names = (f"{node.module}.{each.name}" for each in node.names)
        yield from (name if name in MODULES else node.module for name in names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


GRAPH = {name: set(imports(ast.parse(path.read_bytes()))) for name, path in MODULES.items()}


def test_there_is_no_cycle():
    order = list(TopologicalSorter(GRAPH).static_order())  # a CycleError names the modules
    assert order.index("refimpl.tree") < order.index("conformance.job")


def test_there_is_no_cycle_between_the_packages_of_the_harness():
    graph = defaultdict(set)
    for name, used in GRAPH.items():
        graph[package(name)] |= set(map(package, used)) - {package(name)}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("conformance.views") < order.index("conformance.report")


def package(module):
    return ".".join(module.split(".")[:2]) if module.startswith("conformance.") else "outside"


def test_the_reference_stands_alone():
    used = {each for name in GRAPH if name.startswith("refimpl") for each in GRAPH[name]}
    packages = {each.partition(".")[0] for each in used}
    assert "numpy" in packages
    assert not packages & {"xgboost", "pandas", "conformance"}
