"""The known ways to go wrong, a module for each subject.

A supposition yields the scene as it would be under its hypothesis: with the reference changed to
share the fault, with the answer mended, or with the findings waived that it has accounted for.
"""

from conformance.causes.hypotheses import (
    binning,
    candidates,
    constraints,
    conventions,
    fitted,
    gradients,
    inputs,
    intercepts,
    leaves,
    parameters,
    prediction,
    pruning,
    randomness,
    reporting,
    scores,
)

# Suspects are listed in this order.
_MODULES = (
    parameters,
    inputs,
    gradients,
    intercepts,
    scores,
    constraints,
    leaves,
    candidates,
    pruning,
    binning,
    conventions,
    reporting,
    prediction,
    randomness,
    fitted,
)
HYPOTHESES = [each for module in _MODULES for each in module.cause]
