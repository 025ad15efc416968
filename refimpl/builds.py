"""What differs between builds of one release: the draws that C++ leaves to its library.

The order in which it sorts equal values differs too. That seldom moves a cut, and the reference
always takes libstdc++'s (introsort.py).
"""

from dataclasses import dataclass, replace
from typing import Literal

from refimpl.errors import InvalidInput


@dataclass(frozen=True)
class Build:
    """random_stream.py has the methods that these words name."""

    name: str
    integers: Literal["divide", "multiply", "mask"] = "divide"  # from a word to a number below n
    shuffle: Literal["in pairs", "one by one", "from the rest"] = "in pairs"
    lone_weight_draws: bool = False  # a weighted choice among one item takes a uniform
    rows_skip_states: bool = False  # so a row sample of hist or approx depends on the threads


GCC_10 = Build("libstdc++-10")  # and earlier: PyPI's xgboost for Linux up to 3.4
GCC_11 = Build("libstdc++-11", integers="multiply")  # and later: from 3.5, or xgboost-cpu from 3.0
_MSVC = Build(
    "msvc-14.42",
    integers="multiply",
    shuffle="one by one",
    lone_weight_draws=True,
    rows_skip_states=True,
)
BUILDS = (
    GCC_11,
    GCC_10,
    Build("libc++", "mask", "from the rest", lone_weight_draws=True),  # macOS
    _MSVC,  # Windows from xgboost 3.0
    replace(_MSVC, name="msvc-14.35", rows_skip_states=False),  # Windows up to xgboost 2.1
)


def find_build(name: str) -> Build:
    for build in BUILDS:
        if name == build.name:
            return build
    names = ", ".join(build.name for build in BUILDS)
    raise InvalidInput(f"there is no build {name!r:.80}; the builds are {names}", "build")
