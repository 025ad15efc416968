"""A solution for a terminal. Everything goes through `Text`, so no name is read as markup."""

from rich import table as rich_table
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text
from rich.tree import Tree

from conformance.explain.blocks import Heading, Solution
from conformance.text import printable
from conformance.views.table import Table
from conformance.views.tree import Drawing


def show(solution: Solution, console: Console) -> None:
    console.print(_text(solution.title, "bold"))
    console.print(_text(solution.lead))
    for block in solution.blocks:
        shown: RenderableType
        match block:
            case Heading(level=2):
                shown = Rule(_text(block.text, "bold"), align="left", style="dim")
            case Heading():
                shown = _text(block.text, "bold")
            case Table():
                shown = Padding(_table(block), (0, 0, 0, 2), expand=False)
            case Drawing():
                shown = _tree(block)
            case str():
                shown = _text(block)
            case _:
                continue  # plots are for the page
        console.print()
        console.print(shown)


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _table(table: Table) -> rich_table.Table:
    shown = rich_table.Table(box=None, header_style="dim", pad_edge=False)
    for column in table.columns:
        shown.add_column(
            _text(column.title), justify="right" if column.numeric else "left", overflow="fold"
        )
    for index, row in enumerate(table.rows):
        shown.add_row(*map(_text, row), style="bold" if index == table.marked else None)
    return shown


def _tree(drawing: Drawing) -> Tree:
    branches: dict[str, Tree] = {}
    for path, box in drawing.boxes.items():
        head, *figures = box.lines
        label = _text(f"{box.answer}: " if path else "") + _text(head, "bold")
        label += _text(f"  {', '.join(figures)}")
        style = "dim" if "pruned" in box.kinds else ""
        branches[path] = branches[path[:-1]].add(label, style=style) if path else Tree(label)
    return branches[""]
