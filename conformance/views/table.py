"""A table that a page, the terminal and Markdown can each show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from conformance.views.text import aligned, markdown_text

Cell: TypeAlias = str | int | float | None


@dataclass(frozen=True)
class Column:
    title: str
    cells: list[str]
    numeric: bool

    @classmethod
    def of(cls, title: str, values: Iterable[Cell], digits: int = 7) -> Self:
        cells = list(values)
        reals = iter(aligned([cell for cell in cells if isinstance(cell, float)], digits))
        texts = [
            next(reals) if isinstance(cell, float) else "" if cell is None else str(cell)
            for cell in cells
        ]
        return cls(title, texts, numeric=not any(isinstance(cell, str) for cell in cells))


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    marked: int | None = None  # the row that matters most

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    def markdown(self) -> str:
        head = [markdown_text(column.title) for column in self.columns]
        rule = ["--:" if column.numeric else "---" for column in self.columns]
        body = [[*map(markdown_text, row)] for row in self.rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *body])
