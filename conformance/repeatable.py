"""Makes Hypothesis's draws depend on the seed alone."""

from contextlib import AbstractContextManager
from unittest.mock import patch

from hypothesis.internal.conjecture.providers import HypothesisProvider


def repeatable_draws() -> AbstractContextManager[object]:
    """Hypothesis mixes in constants from the imported modules, and has no switch for it."""
    return patch.object(
        HypothesisProvider, "_maybe_draw_constant", lambda *_, **__: None, create=True
    )
