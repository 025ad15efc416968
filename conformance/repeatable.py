"""Makes Hypothesis's draws depend on the seed alone.

Hypothesis mixes in constants from whichever modules are imported, and has no public switch for
that. So this patches a private method, which any release may drop.
"""

from contextlib import AbstractContextManager, nullcontext
from importlib import metadata
from pkgutil import resolve_name
from unittest.mock import patch

_METHOD = "hypothesis.internal.conjecture.providers.HypothesisProvider._maybe_draw_constant"


def repeatable_draws() -> AbstractContextManager[object]:
    return nullcontext() if unrepeatable() else patch(_METHOD, lambda *_, **__: None)


def unrepeatable() -> str | None:
    """A note for the report, if the installed Hypothesis lacks the method."""
    try:
        resolve_name(_METHOD)
    except (ImportError, AttributeError):
        return (
            f"With Hypothesis {metadata.version('hypothesis')}, a seed may give other examples in "
            "another run. Each is judged as usual, and a saved failure can still be replayed."
        )
    return None
