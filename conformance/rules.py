"""The rules, read from the specification so that each is stated once."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, cast

Level: TypeAlias = Literal["equivalent", "faithful"]

_PACKAGE = Path(__file__).parent
# A wheel holds the cases and the specification inside the package, a checkout beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
SIZE_CASES = SHIPPED / "cases" / "size"

_RULE = re.compile(r"^### `(\S+)` \((equivalent|faithful)\)\n(.*?)(?=^#|\Z)", re.M | re.S)


@dataclass(frozen=True)
class Rule:
    id: str
    level: Level
    topic: str  # the title of its chapter
    statement: str  # Markdown


@cache
def rules() -> dict[str, Rule]:
    """Every rule by its id, in the specification's order."""
    text = (SHIPPED / "docs" / "specification.md").read_text(encoding="utf-8")
    return {
        rule_id: Rule(rule_id, cast(Level, level), chapter.partition("\n")[0], statement.strip())
        for chapter in text.split("\n## ")
        for rule_id, level, statement in _RULE.findall(chapter)
    }


def objective_rule(name: str) -> str:
    """The id of the rule for an objective such as count:poisson."""
    return "objective." + name.partition(":")[2].replace("_", "-")


def level_of(rule: str) -> Level:
    return rules()[rule].level if rule in rules() else "equivalent"


def within(level: Level, required: Level) -> bool:
    """Whether a rule of this level counts towards the `required` verdict."""
    return level == "equivalent" or required == "faithful"
