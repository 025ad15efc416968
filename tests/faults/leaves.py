"""Faults in weights, leaves and covers."""

from tests.faults.fault import Fault, changed_params

FAULTS = [
    Fault(
        "lambda-ignored",
        "leaf.l2",
        "reg_lambda is ignored",
        request=changed_params(lambda params: {"reg_lambda": 0}),
    ),
]
