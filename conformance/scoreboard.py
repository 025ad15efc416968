"""Many reports in one table: implementations by the topics of the specification."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self, get_args

from conformance.report import wording
from conformance.report.record import Report, RuleResult
from conformance.rules import Level
from conformance.text import listing, plural, shortened
from conformance.views.pages import page, signature
from conformance.views.table import Column, Table
from conformance.views.text import markdown_text

# Libraries with a design of their own, by a word of their name.
INDEPENDENT = frozenset({"lightgbm", "sklearn", "scikit-learn", "forust"})
LISTED_CAUSES = 8

INTRODUCTION = (
    "How each implementation compares with the specification of XGBoost, at the version named. "
    "A cell counts the rules that passed, out of all its rules. The rest were not checked, "
    "unless the sign says otherwise."
)
SIGNATURES = {".html": signature("scoreboard"), ".md": r"# Scoreboard\n\nHow each implementation "}
LEGEND = {
    "passed": ("✓", "every rule that was checked passed"),
    "known": ("●", "a known failure, such as a defect of xgboost itself"),
    "partial": ("◐", "nothing wrong was found, but part is unproved"),
    "unclear": ("?", "no clear result, as when a case fails under another rule"),
    "failed": ("✕", "a rule is broken"),
    "differs": ("≠", "a different design, in a library that never claimed to be XGBoost"),
    "unchecked": ("–", "not checked"),
}


@dataclass(frozen=True)
class Mark:
    status: str  # a key of LEGEND
    text: str = ""
    reach: str = ""  # of a verdict

    @property
    def label(self) -> str:
        return f"{LEGEND[self.status][0]} {self.text}".strip()

    def __str__(self) -> str:
        return f"{self.label}, {self.reach}" if self.reach else self.label


@dataclass(frozen=True)
class Entry:
    report: Report
    independent: bool
    topics: Sequence[str]  # of the whole board

    @property
    def title(self) -> str:
        return f"{self.report.subject.name} {self.report.subject.version or '(no version given)'}"

    @property
    def scope(self) -> str:
        operations = listing(self.report.subject.operations)
        scope = f"{wording.scope(self.report)} Operations: {operations or 'none'}."
        return f"{wording.preface(self.report)} {scope}".strip()

    @property
    def marks(self) -> dict[str, Mark]:
        """By column: the two levels, then the topics."""
        rules = wording.by_topic(self.report.rules)
        marks = {level.capitalize(): self._verdict(level) for level in get_args(Level)}
        return marks | {topic: self._mark(rules.get(topic, [])) for topic in self.topics}

    @property
    def remarks(self) -> list[str]:
        report = self.report
        verb, past = ("Differs", "differed") if self.independent else ("Fails", "failed")
        if report.newer and report.verdict != "fail":
            verb = "Moved"
        remarks = [f"Jobs: {wording.counted(report.counts).replace('failed', past)}"]
        if report.stopped:
            remarks.append(f"Stopped early: {report.stopped}")
        remarks += [
            f"{verb} in {plural(group.count, 'job')}: "
            f"{shortened(wording.headline(group), 300).rstrip('.')} ({', '.join(group.rules)})"
            for group in report.groups[:LISTED_CAUSES]
        ]
        if len(report.groups) > LISTED_CAUSES:
            remarks.append(f"And {plural(len(report.groups) - LISTED_CAUSES, 'smaller group')}")
        remarks += [
            f"Unproved: {wording.unproved(gap)}"
            for gap in report.unproved[:LISTED_CAUSES]
            if gap.decisive
        ]
        if report.defects:
            names = ", ".join(defect.id for defect in report.defects)
            remarks.append(f"Shows known defects of xgboost {report.subject.release}: {names}")
        return remarks

    def _verdict(self, level: Level) -> Mark:
        reach = self.report.levels[level]
        status, text = {
            "pass": ("passed", "conforms"),
            "fail": ("differs", "differs") if self.independent else ("failed", "fails"),
            "partial": ("partial", "partly proved"),
            "undecided": ("unclear", "undecided"),
        }[reach.verdict]
        return Mark(
            status, text, f"{len(reach.passed)}/{len(wording.rules_at(self.report, level))}"
        )

    def _mark(self, rules: list[RuleResult]) -> Mark:
        tally = wording.tally(rules)
        score = f"{tally.get('passed', 0)}/{len(rules)}"
        if "failed" in tally:
            return Mark("differs" if self.independent else "failed", score)
        if "moved" in tally:
            return Mark("partial", score)
        worst = next(
            (each for each in ("unclear", "known", "partial", "passed") if each in tally), None
        )
        return Mark(worst, score) if worst else Mark("unchecked")


@dataclass(frozen=True)
class Scoreboard:
    entries: list[Entry]

    @classmethod
    def of(cls, reports: Sequence[Report], independent: Collection[str] = ()) -> Self:
        """`independent` names more implementations that never claimed to be XGBoost."""
        topics = list(dict.fromkeys(rule.topic for report in reports for rule in report.rules))

        def is_independent(name: str) -> bool:
            words = re.findall(r"scikit-learn|[a-z]+", name.lower())
            return name in independent or not INDEPENDENT.isdisjoint(words)

        return cls([Entry(each, is_independent(each.subject.name), topics) for each in reports])

    def html(self) -> str:
        return page(
            "scoreboard.html", entries=self.entries, introduction=INTRODUCTION, legend=LEGEND
        )

    def markdown(self) -> str:
        marks = [entry.marks for entry in self.entries]
        columns = [
            Column.of("Implementation", [entry.title for entry in self.entries]),
            Column.of("Against", [entry.report.subject.release for entry in self.entries]),
            *(Column.of(title, [str(each[title]) for each in marks]) for title in marks[0]),
        ]
        legend = "\n".join(f"- {sign} {meaning}" for sign, meaning in LEGEND.values())
        blocks = ["# Scoreboard", INTRODUCTION, Table(columns).markdown(), legend]
        for entry in self.entries:
            remarks = "\n".join(f"- {markdown_text(remark)}" for remark in entry.remarks)
            blocks += [f"## {markdown_text(entry.title)}", markdown_text(entry.scope), remarks]
        return "\n\n".join(blocks) + "\n"
