"""The sizes of jobs and of saved models, which an implementation may limit in `hello`."""

from collections.abc import Mapping

import numpy as np

from conformance.job import Job
from refimpl.model import Model
from refimpl.objectives import find_objective
from refimpl.objectives.ranking import group_sizes
from refimpl.releases import NEWEST

# Each name, with the words that follow a number of it.
LIMITS = {
    "rows": "training rows",
    "predict_rows": "rows in a predict request",
    "features": "features",
    "classes": "classes",
    "targets": "targets",
    "rounds": "rounds",
    "trees": "trees",
    "parallel_trees": "parallel trees",
    "depth": "levels of splits",
    "leaves": "leaves in a tree",
    "bins": "bins for a feature",
    "categories": "category codes",
    "groups": "query groups",
    "group_size": "rows in a query group",
}


def worded(name: str, count: int) -> str:
    return f"{count:,} {LIMITS.get(name, name)}"


def excess(sizes: Mapping[str, int], limits: Mapping[str, int]) -> str | None:
    """The first limit that these sizes go beyond, in words."""
    beyond = (name for name, size in sizes.items() if size > limits.get(name, size))
    return next((f"more than the declared {worded(name, limits[name])}" for name in beyond), None)


def job_sizes(job: Job) -> dict[str, int]:
    """Depth, leaves and bins are the most that the parameters allow on this data."""
    params, data = job.params, job.data
    histograms = params.tree_method != "exact"
    leaves = min(len(data), params.max_leaves if histograms and params.max_leaves else len(data))
    depth = min(leaves - 1, params.max_depth or leaves)
    outputs = find_objective(params, NEWEST).output_count(data)
    codes = data.rows[:, sorted(data.categorical)]
    sizes = {
        "rows": len(data),
        "features": data.feature_count,
        _outputs_name(params.objective): outputs,
        "rounds": job.rounds,
        "trees": job.rounds * outputs * params.num_parallel_tree,
        "parallel_trees": params.num_parallel_tree,
        "depth": depth,
        "leaves": min(leaves, 2**depth),
        "bins": min(params.max_bin, most_values(job, categories=False)) if histograms else 0,
        "categories": int(np.nanmax(codes, initial=-1)) + 1,
    }
    if params.objective.startswith("rank:"):
        groups = group_sizes(data)
        sizes |= {"groups": len(groups), "group_size": int(groups.max())}
    return sizes


def model_sizes(model: Model) -> dict[str, int]:
    trees = [list(tree.walk()) for tree in model.trees]
    splits = [node.split for nodes in trees for _, node in nodes if node.split]
    return {
        "features": model.feature_count,
        _outputs_name(model.objective.name): model.output_count,
        "rounds": len(model.round_bounds) - 1,
        "trees": len(trees) // (model.output_count if model.vector_leaves else 1),
        "parallel_trees": model.trees_per_round // model.output_count,
        "depth": max((len(nodes[-1][0]) for nodes in trees), default=0),
        "leaves": max(((len(nodes) + 1) // 2 for nodes in trees), default=0),
        "categories": max((max(each.categories or [-1]) for each in splits), default=-1) + 1,
    }


def most_values(job: Job, categories: bool = True) -> int:
    """The number of distinct values of the feature that has the most."""
    skipped = [] if categories else sorted(job.data.categorical)
    ordered = np.sort(np.delete(job.data.rows, skipped, axis=1), axis=0)  # missing values last
    counts = ~np.isnan(ordered[0]) + (ordered[1:] > ordered[:-1]).sum(axis=0)
    return int(counts.max(initial=0))


def _outputs_name(objective: str) -> str:
    return "classes" if objective.startswith("multi:") else "targets"
