"""A planted fault, an adapter that has it, and the search for a shipped case that catches it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from conformance.cases import find_cases, load_case
from conformance.implementations.connection import Connection, Target
from conformance.implementations.reference import Reference
from conformance.rules import SIZE_CASES
from conformance.runner.trials import Trials
from conformance.variants import Variant
from refimpl.trainer import Trainer
from tests.faults.port import Port


def unchanged(first, *_):
    return first


@dataclass(frozen=True)
class Fault:
    """The reference, or another adapter, but for what is given here."""

    name: str
    rule: str  # the one that it breaks
    cause: str | None  # the words that should name it, from conformance/causes; None if none fit
    variant: Variant = unchanged  # (Trainer) -> Trainer
    request: Callable = unchanged  # (request) -> request
    reply: Callable = unchanged  # (reply, request) -> reply
    adapter: Callable | None = None  # makes an adapter that is faulty in itself
    release: str | None = None  # the one that it claims to follow; by default the newest


class Varied(Reference):
    def __init__(self, variant, release=None):
        super().__init__(release)
        self.variant = variant

    def fit(self, params, data, rounds):
        return self.variant(Trainer.of(params, data, self.release)).fit(rounds)


class Faulty:
    """The adapter of a trainer with this fault."""

    def __init__(self, fault):
        self.fault = fault
        self.inner = fault.adapter() if fault.adapter else Varied(fault.variant, fault.release)

    def hello(self):
        return self.inner.hello() | {"name": self.fault.name, "operations": ["train"]}

    def train(self, request):
        reply = self.inner.train(self.fault.request(request))
        return self.fault.reply(reply, request) if reply["status"] == "ok" else reply


@cache
def shipped_cases():
    """But for the cases of size, which are slow and have faults of their own in test_sizes.py."""
    return [load_case(path) for path in find_cases() if path.parent != SIZE_CASES]


def findings_by_case(fault):
    """Of each shipped case. Those that list the fault's rule come first, small before large."""
    cases = sorted(
        shipped_cases(),
        key=lambda case: (
            fault.rule not in case.rules,
            bool(case.train.csv),
            case.rules[0] != fault.rule,
        ),
    )
    with Connection(Target(Faulty(fault))) as connection:
        for case in cases:
            outcome = Trials(connection).case(case, explain=lambda _: True)
            assert outcome.unjudged != "undecided", f"{case.id}: {outcome.reason}"
            assert not any("failed" in note for note in outcome.judgement.notes), case.id
            yield case, [each for each in outcome.judgement.findings if not each.defect]


def names(finding, fault):
    """A fault in an objective is named only by a finding under that objective's rule."""
    return finding.cause and (finding.rule == fault.rule or not fault.rule.startswith("objective."))


@cache
def catches(fault):
    """The findings of the first case that fails.

    A small case often fits several causes, so until one is named this goes on through the cases
    of the fault's rule, as the reader of a report would.
    """
    found = {}
    for case, findings in findings_by_case(fault):
        if found and fault.rule not in case.rules:
            break
        if findings:
            found[case.id] = findings
        if findings and (fault.cause is None or any(names(each, fault) for each in findings)):
            break
    return found


def changed_params(change):
    """A change of the request. `change` takes its parameters, and gives those that differ."""
    return lambda request: request | {"params": request["params"] | change(request["params"])}


def mistranslated(name, rule, cause, change):
    """The port, behind an adapter that maps its parameters wrongly."""
    return Fault(name, rule, cause, adapter=Port, request=changed_params(change))


def changed_nodes(change):
    """A change of the reply. `change(node, request)` edits a node of its trees in place."""

    def reply(reply, request):
        nodes = list(reply["trees"])
        for node in nodes:
            nodes += [node[side] for side in ("left", "right") if side in node]
            change(node, request)
        return reply

    return reply


def planted(faults, rule, cause):
    """A decorator that adds a faulty adapter class to a list, under its own name."""

    def add(adapter):
        faults.append(Fault(adapter.__name__, rule, cause, adapter=adapter))
        return adapter

    return add
