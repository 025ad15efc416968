"""Generated jobs, and how a failing one is made small."""

from conformance.generators.jobs import generate
from conformance.generators.shrinking import shrink

__all__ = ["generate", "shrink"]
