"""Variants of the reference trainer: the same, but for one part."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeAlias, TypeVar

from refimpl.boost import Trainer
from refimpl.objectives import Objective
from refimpl.scoring import Scorer
from refimpl.splitting import Exact

Variant: TypeAlias = Callable[[Trainer], Trainer]
Part = TypeVar("Part", Scorer, Objective)


def mixed_in(change: type, base: type) -> Any:
    """A class with the methods of `change` over those of `base`, so that variants combine."""
    return change if issubclass(change, base) else type(change.__name__, (change, base), {})


def _changed(part: Part, change: type) -> Part:
    values = {each.name: getattr(part, each.name) for each in fields(part)}
    changed: Part = mixed_in(change, type(part))(**values)
    return changed


def with_scorer(change: type[Scorer]) -> Variant:
    return lambda trainer: replace(trainer, scorer=_changed(trainer.scorer, change))


def with_objective(change: type[Objective]) -> Variant:
    return lambda trainer: replace(trainer, objective=_changed(trainer.objective, change))


def with_exact(change: type[Exact]) -> Variant:
    def variant(trainer: Trainer) -> Trainer:
        exact = mixed_in(change, trainer.methods.exact)
        return replace(trainer, methods=type("Methods", (trainer.methods,), {"exact": exact}))

    return variant
