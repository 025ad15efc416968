"""A hypothesis about a trainer, and the list in which a module keeps its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from conformance.causes.aspects import Aspect
from conformance.causes.scene import Scene

Supposition: TypeAlias = Callable[[Scene], Iterable[Scene]]
OBJECTIVE = "objective"  # stands for the rule of the job's objective


@dataclass(frozen=True)
class Hypothesis:
    cause: str  # short and stable: findings are grouped by it
    rule: str | None  # the one that is then broken, if it says more than the finding's
    affects: Aspect  # the findings that it could account for
    suppose: Supposition  # the forms that it may take: none where it cannot apply
    broad: bool  # if so, it is named only where it accounts for more than the others


class Catalogue(list[Hypothesis]):
    def __call__(
        self, cause: str, rule: str | None, affects: Aspect, broad: bool = False
    ) -> Callable[[Supposition], Supposition]:
        """A decorator that adds a supposition."""

        def add(suppose: Supposition) -> Supposition:
            self.append(Hypothesis(cause, rule, affects, suppose, broad))
            return suppose

        return add
