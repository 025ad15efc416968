"""Which behaviours of the table of releases an implementation has, and what they do not explain."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from itertools import pairwise

from conformance.cases import Case
from conformance.implementations.connection import Connection, Target
from conformance.implementations.declaration import Declaration
from conformance.implementations.reference import Reference
from conformance.judge.defects import DEFECTS
from conformance.replies import BadReply
from conformance.report.outcome import Criteria, Outcome
from conformance.runner.batches import Patience
from conformance.runner.models import ModelTrials
from conformance.runner.options import Options
from conformance.runner.sides import judged_by, misfit, telling_cases, trains, with_release
from conformance.runner.trials import Trials
from conformance.runtimes import ModelCase
from refimpl.errors import InvalidInput
from refimpl.releases import RELEASES, Release


@dataclass(frozen=True)
class Change:
    """One behaviour in which two neighbours of the table differ."""

    behaviour: str
    before: Release
    after: Release

    def applied(self, side: Release, release: Release) -> Release:
        """`release`, with this behaviour as `side` has it."""
        return replace(release, **{self.behaviour: getattr(side, self.behaviour)})


@dataclass(frozen=True)
class Side:
    change: Change
    taken: Release | None  # `before` or `after`; None if the answers do not tell
    cases: tuple[str, ...]  # the first that shows it, or one for each side if they disagree

    def departs_from(self, release: Release) -> bool:
        return self.taken is not None and self.change.applied(self.taken, release) != release


@dataclass(frozen=True)
class Survey:
    declared: Declaration
    sides: list[Side]
    unexplained: list[Outcome]  # these fail, also with the behaviours that were found
    defects_gone: list[str]  # of the declared release, whose cases get the right answer

    @property
    def departures(self) -> list[Side]:
        return [side for side in self.sides if side.departs_from(self.declared.release)]


def changes() -> Iterator[Change]:
    """The newest first."""
    for before, after in reversed(list(pairwise(RELEASES.values()))):
        for name in (each.name for each in fields(Release) if each.type is bool):
            if getattr(before, name) != getattr(after, name):
                yield Change(name, before, after)


def survey(target: Target, progress: Callable[[int, int], None] = lambda *_: None) -> Survey:
    options = Options(target)
    with Connection(target) as connection:
        try:
            declared = with_release(connection)
        except BadReply as error:
            raise InvalidInput(f"the adapter gave no valid reply to hello: {error}") from None
        if "train" not in declared.capabilities.operations:
            raise InvalidInput("the behaviours are those of training, and this is only a runtime")
        surveyor = _Surveyor(Trials(connection))
        sides, found = surveyor.sides(declared.release)
        unexplained, gone = [], dict[str, bool]()
        cases = options.cases(declared.capabilities)
        for done, case in enumerate(cases, 1):
            outcome = surveyor.as_checked(case, declared.release)
            if misfit(outcome) and not (
                isinstance(case, Case) and surveyor.explains(case, found, declared.release)
            ):
                unexplained.append(outcome)
            if isinstance(case, Case) and (
                defect := _defect_tried(case, outcome, declared.release)
            ):
                gone[defect] = gone.get(defect, True) and _is_right(outcome)
            progress(done, len(cases))
    return Survey(declared, sides, unexplained, sorted(filter(gone.get, gone)))


def _defect_tried(case: Case, outcome: Outcome, release: Release) -> str | None:
    defect = DEFECTS.get(case.defect or "")
    if not defect or release.name not in defect.releases or outcome.unjudged or outcome.refitted:
        return None
    return defect.id


def _is_right(outcome: Outcome) -> bool:
    """Without the excuse of a defect."""
    return not misfit(outcome) and not any(each.defect for each in outcome.judgement.findings)


def _reference_fails(case: Case, release: Release) -> bool:
    reference = Reference()
    reference.release = release
    with Connection(Target(reference)) as connection:
        return bool(misfit(Trials(connection).case(case, lambda _: False)))


@dataclass
class _Surveyor:
    trials: Trials
    patience: Patience = field(default_factory=Patience)
    _fits: dict[tuple[str, Release], bool | None] = field(default_factory=dict)

    def sides(self, release: Release) -> tuple[list[Side], Release]:
        """Also `release` with those sides. A case may hang on several, so this goes in passes."""
        tried: set[Release] = set()
        while release not in tried:
            tried.add(release)
            sides = []
            for change in changes():
                sides.append(side := self._side(change, release))
                if side.taken:
                    release = change.applied(side.taken, release)
        return sides, release

    def explains(self, case: Case, found: Release, declared: Release) -> bool:
        return self.fits(case, found) is True and self.fits(case, declared) is False

    def as_checked(self, case: Case | ModelCase, release: Release) -> Outcome:
        trials = self.trials
        trials.connection.follow(release)
        if isinstance(case, Case):
            return self._patiently(trials.case(case, lambda _: False))
        return self._patiently(ModelTrials(trials).saved(case))

    def fits(self, case: Case, release: Release) -> bool | None:
        """Whether the answer is right for this release. None if there is no telling."""
        if (case.id, release) not in self._fits:
            outcome = self._patiently(judged_by(release, case, self.trials))
            fits = None if outcome.unjudged else not misfit(outcome)
            if outcome.unjudged == "unsupported" and self.trials.connection.target.official:
                fits = not trains(case, release)  # it declares every objective that it has
            self._fits[case.id, release] = fits
        return self._fits[case.id, release]

    def _pins(self, case: Case, release: Release, varied: Release) -> bool:
        """Whether an expectation that the answer meets rules out what the judge alone allows."""
        if not (case.expect and case.applies_to(release)):
            return False
        if not _reference_fails(case, varied) or _reference_fails(case, release):
            return False
        outcome = self.as_checked(case, release)
        return not (outcome.unjudged or outcome.refitted or misfit(outcome))

    def _patiently(self, outcome: Outcome) -> Outcome:
        if not self.patience.lasts_after(outcome, Criteria()):
            raise InvalidInput("the adapter keeps giving no valid reply; `check` shows why")
        return outcome

    def _side(self, change: Change, release: Release) -> Side:
        """A side is taken if some answer is right only on that side, and none only on the other."""
        own, other = change.before, change.after
        if change.applied(own, release) != release:
            own, other = other, own
        varied, cases = change.applied(other, release), telling_cases([own, other])

        def first(fit: bool) -> str | None:
            same = (case for case in cases if self.fits(case, release) is fit)
            return next((case.id for case in same if self.fits(case, varied) is (not fit)), None)

        shown = {side: case for side, case in ((own, first(True)), (other, first(False))) if case}
        pinning = (case.id for case in cases if self._pins(case, release, varied))
        if not shown and (pinned := next(pinning, None)):
            shown = {own: pinned}
        return Side(change, next(iter(shown)) if len(shown) == 1 else None, tuple(shown.values()))
