"""Trainers that mend an invalid job instead of refusing it."""

from refimpl.objectives import OBJECTIVES
from tests.faults.fault import Fault, changed_params


def clipped_labels(request):
    if request["params"]["objective"] != "binary:logistic":
        return request
    return request | {"labels": [min(label, 1) for label in request["labels"]]}


def absolute_weights(request):
    return request | {"weights": request["weights"] and list(map(abs, request["weights"]))}


def squared_error_by_default(params):
    return {} if params["objective"] in OBJECTIVES else {"objective": "reg:squarederror"}


def sorted_alphas(params):
    return {"quantile_alpha": sorted(params["quantile_alpha"])}


FAULTS = [
    Fault(name, "input.rejected", None, request=change)
    for name, change in {
        "labels-are-clipped": clipped_labels,
        "negative-weights-are-flipped": absolute_weights,
        "unknown-objective-is-squared-error": changed_params(squared_error_by_default),
        "alphas-are-sorted": changed_params(sorted_alphas),
    }.items()
]
