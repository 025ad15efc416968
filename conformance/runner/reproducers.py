"""The smallest example of each group of failures: shrunk, saved, and ready to rerun."""

import json
import os
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from conformance.cases import case_text, load_case
from conformance.report.files import FAILURES
from conformance.report.grouping import Cluster, Member, example_of, size
from conformance.report.outcome import Outcome
from conformance.report.record import Example
from conformance.runner.options import Options
from conformance.runner.rerun import rerun_command
from conformance.runner.trials import Trials
from refimpl.releases import Release

SMALL = 10  # rows: at this size only the first group's generated example is bettered
SHRUNK_GROUPS = 5
MAX_TEXT = 20_000  # characters of a case kept in the report


@dataclass
class Reproducers:
    options: Options
    trials: Trials
    release: Release
    shrinks: int = SHRUNK_GROUPS  # still allowed
    files: dict[Path, bytes] = field(default_factory=dict)  # to be written beside the report

    def example(self, cluster: Cluster) -> Example:
        member = cluster.best
        smaller = self._shrunk(cluster)
        if smaller and size(smaller) <= size(member):
            member = smaller
        outcome, failure = member
        text = _case(outcome, failure.rule)
        if text is None:
            saved = self._save(outcome, ".json", outcome.model)
        else:
            saved = self._save(outcome, ".yaml", text.encode())
        request = dict(outcome.request or {})
        if outcome.model and saved:
            request["model"] = str(saved.resolve())
        line = json.dumps(request).encode() + b"\n" if request else None
        saved_request = self._save(outcome, ".request.jsonl", line)
        path = outcome.path if outcome.path and not outcome.refitted else saved
        details = {
            "shrunk": member is smaller,
            "command": rerun_command(self.options, path, failure),
            "case_file": saved and str(saved),
            "case_text": text if text and len(text) <= MAX_TEXT else None,
            "request_file": saved_request and str(saved_request),
        }
        plain = example_of(member, self.release, self.options.criteria)
        return plain.model_copy(update=details)

    def _shrunk(self, cluster: Cluster) -> Member | None:
        """The group's smallest generated example, made smaller while it fails in the same way."""
        best, start = cluster.best[0], cluster.smallest.get("example")
        small = best.job and len(best.job.data) <= SMALL
        if not (self.shrinks and start and start[0].job):
            return None
        if small and (best.source == "case" or self.shrinks < SHRUNK_GROUPS):
            return None
        if start[0].broken and start[0].seconds > 1:  # each try would wait as long
            return None
        from conformance.runner.shrinking import shrunk  # imports Hypothesis

        self.shrinks -= 1
        # One example may show several causes, and shrink to another job for each.
        name = f"{start[0].id}-shrunk-{SHRUNK_GROUPS - self.shrinks}"
        return shrunk(start, cluster.key, name, self.trials, self.options.criteria)

    def _save(self, outcome: Outcome, suffix: str, content: bytes | None) -> Path | None:
        if self.options.out is None or content is None:
            return None
        path, numbers = self.options.out / FAILURES / f"{outcome.id}{suffix}", count(2)
        if outcome.path and path.resolve() == outcome.path.resolve():
            return path
        while os.path.lexists(path):  # the last run's files are gone, so this is the user's
            path = path.with_name(f"{outcome.id}-{next(numbers)}{suffix}")
        self.files[path] = content
        return path


def _case(outcome: Outcome, rule: str) -> str | None:
    """A case's own text where that stands alone, else its job's."""
    own = outcome.source == "case" and outcome.path and not outcome.refitted
    if own and outcome.path and load_case(outcome.path).train.csv is None:
        return outcome.path.read_text(encoding="utf-8")
    if outcome.job is None:
        return None
    title = f"{outcome.id} breaks {rule}"
    return case_text(outcome.job, title, [rule], feature_names=outcome.feature_names or None)
