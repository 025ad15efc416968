"""YAML as people mean it, within limits, and the line on which each value stands.

libyaml parses; the values are built here, because PyYAML's own rules read `1e-6` and `nan` as
text, `010` as 8 and `no` as false, and silently keep the last of two equal keys.
"""

import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from refimpl.errors import InvalidInput

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
MAX_VALUES = 1_000_000  # an alias counts as all that it stands for

Place = Sequence[str | int]  # the keys and indices that lead to a value

_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_NULLS = ("", "~", "null")
_WORDS = dict.fromkeys(_NULLS) | {"true": True, "false": False, "-0": -0.0}
_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")
_REAL = re.compile(r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|\.?(inf|nan)|infinity)")


class Document:
    """One file. Values below the `text_keys` stay text, so that 3.10 is not 3.1."""

    def __init__(self, path: Path, text: str, text_keys: Container[str] = ()) -> None:
        self.path, self.text = path, text
        self._text_keys = text_keys
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self._count = self._deepest = 0
        try:
            self.value = self._root(yaml.parse(text, yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise self._error(line, f"not valid YAML: {error.reason}") from None

    def error(self, place: Place, cause: str) -> InvalidInput:
        """An error that names the line of `place`, or of as much of it as the file has."""
        node = yaml.compose(self.text, yaml.CBaseLoader)
        line = node.start_mark.line if node else 0
        for step in place:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
                node = node.value[int(step)]
                line = node.start_mark.line
        return self._error(line + 1, cause)

    def _root(self, events: Iterator[Any]) -> Any:
        next(events)
        if isinstance(next(events), yaml.StreamEndEvent):
            return None
        value = self._build(next(events), events, depth=0, as_text=False)
        next(events)
        if not isinstance(after := next(events), yaml.StreamEndEvent):
            raise self._refuse(after, "a second YAML document begins here; a file holds one")
        return value

    def _build(self, event: Any, events: Iterator[Any], depth: int, as_text: bool) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(event, f"the alias *{event.anchor} has no anchor before it")
            value, size, height = self._anchors[event.anchor]
            self._spend(event, size, depth + height)
            return value
        count_before, deepest_before, self._deepest = self._count, self._deepest, 0
        self._spend(event, 1, depth)
        if event.tag is not None:
            raise self._refuse(event, f"YAML tags such as {event.tag!r:.80} are not supported")

        if isinstance(event, yaml.ScalarEvent):
            keep = event.style or (as_text and event.value not in _NULLS)
            value = event.value if keep else plain_scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._build(item, events, depth + 1, as_text))
        else:
            value = {}
            while not isinstance(key := next(events), yaml.MappingEndEvent):
                if not isinstance(key, yaml.ScalarEvent):
                    raise self._refuse(key, "a key must be a plain word")
                if key.value in value:
                    raise self._refuse(key, f"the key {key.value!r:.80} is repeated")
                is_text = key.value in self._text_keys
                value[key.value] = self._build(next(events), events, depth + 1, is_text)
        if event.anchor is not None:
            self._anchors[event.anchor] = value, self._count - count_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _spend(self, event: Any, values: int, depth: int) -> None:
        self._count += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._refuse(event, _TOO_DEEP)
        if self._count > MAX_VALUES:
            cause = f"more than {MAX_VALUES:,} values, aliases expanded; put large data in `csv:`"
            raise self._refuse(event, cause)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InvalidInput:
        lines = self.text.rstrip().split("\n")
        line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
        cause = f"not valid YAML: {error.problem}"
        if "nesting depth" in cause:  # libyaml reads ahead, and may meet its own limit first
            cause = _TOO_DEEP
        elif re.match(r" *\t", lines[line]):
            cause += "; indent with spaces, not tabs"
        elif "\xa0" in "".join(lines[max(line - 1, 0) : line + 1]):
            cause += "; replace the no-break space on this line or the one before"
        elif lines[line].count(": ") > 1 and "mapping values" in cause:
            cause += "; put quotes around text that holds a colon"
        elif lines[line].startswith("```"):
            cause += "; remove the Markdown fence"
        elif error.context_mark and error.context_mark.line != line:
            cause += f" {error.context} that begins on line {error.context_mark.line + 1}"
        return self._error(line + 1, cause)

    def _refuse(self, event: Any, cause: str) -> InvalidInput:
        return self._error(event.start_mark.line + 1, cause)

    def _error(self, line: int, cause: str) -> InvalidInput:
        return InvalidInput(f"{self.path}:{line}: {cause}")


def read_text(path: Path) -> str:
    """The file's text with its own line ends and byte-order mark, which libyaml accepts."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise InvalidInput(f"{path}: larger than the limit of {MAX_BYTES // 2**20} MiB")
        return content.decode()
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InvalidInput(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def plain_scalar(text: str) -> Any:
    """What a value without quotes means."""
    lower = text.lower()
    if lower in _WORDS:
        return _WORDS[lower]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _REAL.fullmatch(lower):
        return float(lower.replace(".inf", "inf").replace(".nan", "nan"))
    return text
