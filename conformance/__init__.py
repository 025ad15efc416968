"""The conformance suite for XGBoost: `check` an implementation, or `audit` a model."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.api import check
    from conformance.auditing import audit
    from conformance.implementations.in_process import serve

__all__ = ["audit", "check", "serve"]

# Imported on first use, so that one command does not pay for another's libraries.
_HOMES = {
    "check": "conformance.api",
    "audit": "conformance.auditing",
    "serve": "conformance.implementations.in_process",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
