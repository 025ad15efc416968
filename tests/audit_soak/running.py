"""Runs trials, and says what came of each."""

import json
import signal
import time
import traceback
import warnings
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from operator import call
from unittest.mock import patch

import numpy as np
import xgboost
from xgboost.core import XGBoostError

from conformance.auditing import fitting, run
from conformance.auditing.placing import Diagnosis, Placer
from refimpl.errors import InvalidInput, Unsupported
from tests.audit_soak.by_design import why_it_may_pass
from tests.audit_soak.oracle import Unusable, isolated
from tests.audit_soak.trials import WRONG, original, trial

AUDIT_SECONDS = 300  # of CPU time, after which an audit counts as hung
# Changed models that do not count as wrong.
HARMLESS, UNUSABLE = "harmless", "unusable"


@dataclass
class Result:
    name: str
    kind: str
    changes: tuple[str, ...] = ()
    shuffled: bool = False
    verdict: str = "not audited"  # or the report's, "refused" or "crash"
    reasons: tuple[str, ...] = ()
    by_design: str | None = None
    audit_seconds: float = 0


@contextmanager
def without_causes():
    """Leaves out the searches that can end only in `fail` or `partial`, and never in a pass."""
    searches = ["with_fitting_numbers", "with_fitting_shape", "with_own_cuts"]
    with (
        patch.multiple(fitting, **dict.fromkeys(searches, lambda *_: None)),
        patch.object(run, "other_release", lambda *_: None),  # which can pass only a dump
        patch.object(Placer, "diagnose", lambda _, faults: Diagnosis("not sought", faults[0])),
    ):
        yield


def run_batch(kind, seed, count):
    """One honest model, or changes to one until `count` of them are wrong."""
    if kind != WRONG:
        return [run_trial(f"{kind}/{seed}")]
    results = []
    while sum(result.kind == WRONG for result in results) < count:
        results.append(run_trial(f"{WRONG}/{seed}/{len(results)}"))
    return results


@np.errstate(all="ignore")
def run_trial(name):
    result = Result(name, kind=name.partition("/")[0])
    with warnings.catch_warnings(action="ignore"), xgboost.config_context(verbosity=0):
        try:
            if result.kind == WRONG:
                _run_changed(result)
            else:
                _audit(trial(name), result)
        except Exception:
            result.verdict, result.reasons = "crash", (traceback.format_exc(),)
    return result


def _run_changed(result):
    training, oracle = original(int(result.name.split("/")[1]))
    result.kind = UNUSABLE
    try:
        changed = trial(result.name)
    except XGBoostError:
        return
    file = json.loads(changed.model)
    result.changes, result.shuffled = changed.changes, changed.shuffled
    with suppress(Unusable):
        ask = call if changed.well_formed else isolated  # a fork costs more than the answer
        result.kind = WRONG if changed.changes and ask(oracle.differs, file) else HARMLESS
    if result.kind != HARMLESS:  # a file that xgboost cannot use must not crash the audit either
        _audit(changed, result)
    if result.kind == WRONG and result.verdict == "pass":
        with suppress(Unusable, ValueError):  # what xgboost cannot train is not excused
            arguments = (file, oracle.file, training)
            result.by_design = isolated(why_it_may_pass, *arguments, seconds=30)


def _audit(trial, result):
    start = time.process_time()
    try:
        with _time_limit(AUDIT_SECONDS):
            report = trial.audit()
    except (InvalidInput, Unsupported) as error:
        result.verdict, result.reasons = "refused", (str(error),)
    else:
        result.verdict, result.reasons = report.verdict, _reasons(report)
    result.audit_seconds = time.process_time() - start


def _reasons(report):
    if report.verdict == "fail":
        return tuple(f"{each.message} ({each.cause})" for each in report.findings[:1])
    return tuple(each.why for each in report.unproved) or tuple(report.notes[1:])


@contextmanager
def _time_limit(seconds):
    def give_up(*_):
        raise TimeoutError(f"the audit took over {seconds} s")

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
