"""What `hello` says, checked."""

from dataclasses import dataclass, replace
from typing import Self

from conformance.capabilities import ALWAYS_SENT, PARAMETERS, SUPPORTS, TREE_METHODS, Capabilities
from conformance.limits import LIMITS
from conformance.protocol import HelloReply
from conformance.replies import BadReply
from refimpl.errors import InvalidInput, Unsupported, suggestion
from refimpl.objectives import OBJECTIVES
from refimpl.params import ALIASES, ONLY_DEFAULT, Params
from refimpl.releases import Release, find_release, is_newer

# These objectives mean nothing without a parameter.
_REQUIRED = {
    "multi:softmax": "num_class",
    "multi:softprob": "num_class",
    "reg:quantileerror": "quantile_alpha",
    "reg:expectileerror": "expectile_alpha",
}


@dataclass(frozen=True)
class Declaration:
    name: str
    version: str
    release: Release
    capabilities: Capabilities
    notes: tuple[str, ...]  # what was declared, and cannot be tested as declared
    names_release: bool
    newer: str | None  # the version that it names, if that is beyond the table

    @classmethod
    def of(cls, hello: HelloReply) -> Self:
        try:
            release = find_release(hello.xgboost)
            capabilities = replace(_capabilities(hello), release=release)
        except (InvalidInput, Unsupported) as error:
            raise BadReply("the reply to hello is malformed", str(error)) from None
        notes, named = tuple(_notes(hello, capabilities)), hello.xgboost
        newer = named[:40] if named and is_newer(named) else None
        return cls(
            hello.name, hello.version or "", release, capabilities, notes, bool(named), newer
        )

    def following(self, release: Release) -> Self:
        capabilities = replace(self.capabilities, release=release)
        return replace(self, release=release, capabilities=capabilities)


def _capabilities(hello: HelloReply) -> Capabilities:
    operations = hello.operations or ["train" if hello.objectives else "predict"]
    for name in [*hello.params, *hello.fixed]:
        _check_name(name)
    params = frozenset(hello.params) - set(ALWAYS_SENT)
    if stray := set(hello.fixed) & {*params, *ALWAYS_SENT}:
        raise InvalidInput(f"{min(stray)} is sent with every request, so it cannot be fixed")
    parsed = Params.parse(hello.fixed)
    fixed = {name: getattr(parsed, name) for name in hello.fixed if name in PARAMETERS}
    objectives = {
        name
        for name in hello.objectives
        if name in OBJECTIVES and (name not in _REQUIRED or _REQUIRED[name] in {*params, *fixed})
    }
    methods = frozenset(hello.tree_methods) & set(TREE_METHODS)
    if "train" in operations and not objectives:
        raise InvalidInput("a trainer needs one of xgboost's objectives, such as reg:squarederror")
    if "train" in operations and not methods:
        raise InvalidInput(f"a trainer needs one of the tree_methods {', '.join(TREE_METHODS)}")
    supports = frozenset(hello.supports) & set(SUPPORTS)
    for name in hello.limits:
        if name not in LIMITS:
            hint = suggestion(name, LIMITS) or f"; the limits are {', '.join(LIMITS)}"
            raise InvalidInput(f"unknown limit {name[:100]!r}{hint}")
    limits = {name: hello.limits[name] for name in LIMITS if name in hello.limits}
    return Capabilities(
        frozenset(objectives), methods, params, supports, fixed, frozenset(operations), limits
    )


def _check_name(name: str) -> None:
    """A misspelt parameter would count as switched off, and a right trainer would fail."""
    if name in ALIASES:
        raise InvalidInput(f"the protocol's name for {name} is {ALIASES[name]}")
    names = [*PARAMETERS, *ALWAYS_SENT, *ONLY_DEFAULT]
    if name not in names:
        raise InvalidInput(f"unknown parameter {name[:100]!r}{suggestion(name, names)}")


def _notes(hello: HelloReply, capabilities: Capabilities) -> list[str]:
    notes = [
        f"Objective {name} was not tested: it needs the parameter {_REQUIRED[name]}."
        for name in _REQUIRED
        if name in hello.objectives and name not in capabilities.objectives
    ]
    unknown = {
        "objectives": set(hello.objectives) - set(OBJECTIVES),
        "tree_methods": set(hello.tree_methods) - set(TREE_METHODS),
        "supports": set(hello.supports) - set(SUPPORTS),
    }
    for key, words in unknown.items():
        if words:
            notes.append(
                f"Unknown words under {key} were ignored: {', '.join(sorted(words)):.300}."
            )
    return notes
