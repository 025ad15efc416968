"""Variants of the reference trainer: the same, but for one part."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeAlias, TypeVar

from refimpl.constraints import Constraints
from refimpl.growing import Grower
from refimpl.methods import Methods
from refimpl.objectives import Objective
from refimpl.releases import Release
from refimpl.scoring import Scorer
from refimpl.splitting import Exact, Method
from refimpl.trainer import Trainer

Variant: TypeAlias = Callable[[Trainer], Trainer]
Part = TypeVar("Part", Scorer, Objective)


def mixed_in(change: type, base: type) -> Any:
    """A class with the methods of `change` over those of `base`, so that variants combine."""
    if issubclass(base, change):
        return base
    return change if issubclass(change, base) else type(change.__name__, (change, base), {})


def _changed(part: Part, change: type) -> Part:
    values = {each.name: getattr(part, each.name) for each in fields(part)}
    changed: Part = mixed_in(change, type(part))(**values)
    return changed


def with_scorer(change: type[Scorer]) -> Variant:
    return lambda trainer: replace(trainer, scorer=_changed(trainer.scorer, change))


def with_objective(change: type) -> Variant:
    return lambda trainer: replace(trainer, objective=_changed(trainer.objective, change))


def with_methods(change: type[Methods]) -> Variant:
    return lambda trainer: replace(trainer, methods=mixed_in(change, trainer.methods))


def with_exact(change: type[Exact]) -> Variant:
    def variant(trainer: Trainer) -> Trainer:
        exact = mixed_in(change, trainer.methods.exact)
        return replace(trainer, methods=type("Methods", (trainer.methods,), {"exact": exact}))

    return variant


def with_method(change: type[Method]) -> Variant:
    """Changes the candidates of every tree method."""

    def variant(trainer: Trainer) -> Trainer:
        methods = trainer.methods
        parts = {name: mixed_in(change, getattr(methods, name)) for name in ("exact", "histogram")}
        return replace(trainer, methods=type("Methods", (methods,), parts))

    return variant


def with_grower(change: type[Grower]) -> Variant:
    class Growing(Methods):
        def __init__(self, *given: Any) -> None:
            super().__init__(*given)
            self.grower = mixed_in(change, self.grower)

    return with_methods(Growing)


def with_constraints(change: type[Constraints]) -> Variant:
    def variant(trainer: Trainer) -> Trainer:
        changed = mixed_in(change, type(trainer.constraints))
        return replace(trainer, constraints=changed(trainer.params, trainer.data.feature_count))

    return variant


def with_params(**changes: Any) -> Variant:
    """Unlike a new trainer, this keeps the parts that other variants have changed."""

    def variant(trainer: Trainer) -> Trainer:
        params = replace(trainer.params, **changes)
        return replace(
            trainer,
            params=params,
            objective=replace(trainer.objective, params=params),
            scorer=replace(trainer.scorer, params=params),
            constraints=type(trainer.constraints)(params, trainer.data.feature_count),
        )

    return variant


def with_release(release: Release) -> Variant:
    return lambda trainer: replace(
        trainer,
        release=release,
        objective=replace(trainer.objective, release=release),
        scorer=replace(trainer.scorer, release=release),
    )


def with_data(**changes: Any) -> Variant:
    return lambda trainer: replace(trainer, data=replace(trainer.data, **changes))
