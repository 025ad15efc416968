"""Tables of data from CSV and Parquet files, as people and spreadsheets save them."""

import csv
import difflib
import os
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TextIO

import numpy as np
import pandas as pd

from refimpl.arrays import Floats
from refimpl.errors import InvalidInput

MAX_BYTES = 4 * 2**30
MAX_LINE = 2**20  # characters
HEADER_WITHIN = 50  # lines
SAMPLE_LINES = 1000  # from which the decimal mark is told

_DELIMITERS = ",;\t|"
# Beyond pandas' own spellings. In a text column they stay, since they may name a category.
_MISSING = frozenset(("", "na", "n/a", "n.a.", "nan", "null", "none", "missing", "?", "-", "."))
_TRUTH = {"true": "1", "false": "0"}
_UNNAMED = "Unnamed: "  # as pandas calls such a column


@dataclass(frozen=True, eq=False)
class Table:
    """`frame` keeps text and category columns as they are. Its index is the place in the file."""

    path: Path
    frame: pd.DataFrame
    place: Literal["line", "row"] = "row"  # what the index counts
    decimal: str = "."
    reread: Callable[[list[str]], pd.DataFrame] | None = None  # columns of a CSV file, verbatim

    def column(self, name: str) -> "pd.Series[Any]":
        """The column of that name or, failing that, the one that differs only in case."""
        names = list(self.frame.columns)
        matches = [name] if name in names else [each for each in names if _same(each, name)]
        if len(matches) != 1:
            raise InvalidInput(f"{self.path}: {_no_column(name, names)}")
        return self.frame[matches[0]]

    def as_written(self, names: Sequence[str]) -> dict[str, "pd.Series[Any]"]:
        """These columns with their text as the file has it: "007" is not 7, nor "NA" missing."""
        columns = {name: self.column(name) for name in names}
        if not (self.reread and columns):
            return columns
        cells = self.reread(list({str(column.name) for column in columns.values()}))
        return {name: cells[column.name] for name, column in columns.items()}

    def other_columns(self, *taken: str | None) -> list[str]:
        """The remaining names, without the nameless row numbers that pandas and R write first."""
        skipped = {self.column(name).name for name in taken if name is not None}
        return [name for name in self.frame.columns if name not in {*skipped, f"{_UNNAMED}0"}]

    def numbers(self, names: Sequence[str], complete: bool = False) -> Floats:
        """[row, name] in float64, with NaN for a missing value unless it has to be `complete`."""
        table = np.empty((len(self.frame), len(names)), order="F")
        for index, name in enumerate(names):
            column = self.column(name)
            if column.dtype.kind not in "biuf":
                column = self._from_text(column)
            table[:, index] = column.to_numpy(np.float64, na_value=np.nan)
            if complete and column.hasnans:
                raise self.error(int(column.isna().argmax()), f"column {name!r:.80} has no value")
        return table

    def _from_text(self, column: "pd.Series[Any]") -> "pd.Series[Any]":
        text = column.dropna().astype(str).str.strip().str.lower().str.replace("−", "-")
        text = text[~text.isin(_MISSING)].replace(_TRUTH)
        if self.decimal == ",":
            text = text.str.translate(str.maketrans(",.", ".,"))
        numbers = pd.to_numeric(text, errors="coerce")
        if numbers.hasnans:
            row = int(column.index.isin(numbers.index[numbers.isna()]).argmax())
            value = str(column.iloc[row])
            cause = f"{value!r:.80} in column {column.name!r:.80} is not a number"
            if re.fullmatch(r"[-+]?[\d.,'\s]+", value):
                cause += "; write all numbers with a decimal point and no thousands separator"
            raise self.error(row, cause)
        return numbers.reindex(column.index)

    def error(self, row: int | None, cause: str) -> InvalidInput:
        """An error that names the file, and the place in it of a row counted from 0."""
        if row is None:
            return InvalidInput(f"{self.path}: {cause}")
        where = f":{self.frame.index[row]}" if self.place == "line" else f": {self.row_name(row)}"
        return InvalidInput(f"{self.path}{where}: {cause}")

    def row_name(self, row: int) -> str:
        return f"{self.place} {self.frame.index[row]}"

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """An error about a row, such as "labels[3]: ...", gets that row's place in the file."""
        try:
            yield
        except InvalidInput as error:
            if error.row is None:
                raise
            cause = str(error).removeprefix(f"{error.field}[{error.row}]: ")
            raise self.error(error.row, cause) from None


def read_table(path: str | os.PathLike[str], label: str) -> Table:
    """Read a file that has the column `label`. In CSV, the line that names it is the header."""
    path = Path(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InvalidInput(f"{path}: larger than the limit of {MAX_BYTES // 2**30} GiB")
        is_parquet = path.suffix.lower() in (".parquet", ".pq")
        table = _read_parquet(path) if is_parquet else _read_csv(path, label)
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror or error}") from None
    except UnicodeDecodeError:
        raise InvalidInput(f"{path}: not UTF-8 text; save it as CSV in UTF-8") from None
    except (csv.Error, pd.errors.ParserError) as error:
        raise InvalidInput(f"{path}: not valid CSV: {str(error).strip()}") from None
    if table.frame.empty:
        raise InvalidInput(f"{path}: there are no rows of data")
    table.column(label)
    return table


def _read_parquet(path: Path) -> Table:
    try:
        frame = pd.read_parquet(path)
    except ImportError:
        raise InvalidInput(f"{path}: reading Parquet needs pyarrow: pip install pyarrow") from None
    except (ValueError, NotImplementedError) as error:
        raise InvalidInput(f"{path}: not a valid Parquet file: {error}") from None
    frame = frame.reset_index(drop=frame.index.name is None).rename(columns=str)
    return Table(path, frame.set_axis(pd.RangeIndex(1, len(frame) + 1)))


def _read_csv(path: Path, label: str) -> Table:
    with path.open(encoding="utf-8-sig") as file:
        header_line, delimiter, names = _find_header(file, path, label)
        start = file.tell()
        decimal = _decimal_mark(list(islice(_lines(file, path), SAMPLE_LINES)), delimiter, path)
        file.seek(start)
        row_lines = None  # a file of whole rows, one a line, needs no second parser
        if any(line.count(delimiter) != len(names) - 1 for line in _lines(file, path)):
            file.seek(start)
            row_lines = np.fromiter(_row_lines(file, delimiter, len(names), path, header_line), int)

    def read(columns: list[str], **options: Any) -> pd.DataFrame:
        # The warnings are about the mixed columns, see below.
        with path.open(encoding="utf-8-sig") as file, warnings.catch_warnings(action="ignore"):
            file.seek(start)
            frame: pd.DataFrame = pd.read_csv(
                file,
                sep=delimiter,
                decimal=decimal,
                names=names,
                usecols=columns,
                index_col=False,
                skip_blank_lines=False,  # so that rows keep their line numbers
                **{"skipinitialspace": True, **options},
            )
        return frame.set_axis(frame.index + header_line + 1 if row_lines is None else row_lines)

    def reread(columns: list[str]) -> pd.DataFrame:
        # Only where spaces are skipped does a quote after them open a cell.
        with path.open(encoding="utf-8-sig") as file:
            padded = any(map(re.compile(f'(^|[{delimiter}]) +"(?!")').search, _lines(file, path)))
        return read(columns, dtype=str, na_filter=False, skipinitialspace=padded).loc[frame.index]

    frame = read(names)
    # pandas guesses types chunk by chunk, so a text column can hold numbers too.
    if mixed := [name for name in names if frame[name].dtype == object]:
        frame[mixed] = read(mixed, dtype=str)
    for name in names:
        if frame[name].dtype.kind == "O":
            frame[name] = frame[name].str.strip()

    blank = frame.isna()
    unused = [name for name in names if name.startswith(_UNNAMED) and blank[name].all()]
    if unused or blank.all(axis=1).any():
        frame = frame.loc[~blank.all(axis=1)].drop(columns=unused)
    return Table(path, frame, "line", decimal, reread)


def _lines(file: TextIO, path: Path) -> Iterator[str]:
    while line := file.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE:
            raise InvalidInput(f"{path}: a line is longer than {MAX_LINE:,} characters")
        yield line


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in row]


def _find_header(file: TextIO, path: Path, label: str) -> tuple[int, str, list[str]]:
    """The header's line number, its delimiter and its names. Titles may stand above it."""
    widest: list[str] = []
    for number, line in enumerate(islice(_lines(file, path), HEADER_WITHIN), start=1):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = _cells(line, delimiter)
            named = [cell for cell in cells if cell]
            if len(named) > 1 and any(_same(cell, label) for cell in named):
                if repeated := pd.Index(named)[pd.Index(named).duplicated()].tolist():
                    raise InvalidInput(
                        f"{path}:{number}: two columns are named {repeated[0]!r:.80}"
                    )
                names = [cell or f"{_UNNAMED}{index}" for index, cell in enumerate(cells)]
                return number, delimiter, names
            widest = max(widest, named, key=len)
    if len(widest) < 2:
        raise InvalidInput(
            f"{path}: no header line with two or more names between commas, semicolons or tabs"
        )
    raise InvalidInput(f"{path}: {_no_column(label, widest)}")


def _decimal_mark(sample: list[str], delimiter: str, path: Path) -> str:
    """A mark counts only where it cannot be a thousands separator, as it could in 1,234."""
    if delimiter == "," and not any('"' in line for line in sample):
        return "."
    cells = [cell for line in sample for cell in _cells(line, delimiter)]
    marked = [cell for cell in cells if re.fullmatch(r"[-+−]?\d*[.,]\d+([eE][-+]?\d+)?", cell)]
    certain = [cell for cell in marked if not re.fullmatch(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}", cell)]
    commas = sum("," in cell for cell in certain)
    if delimiter == ";" and marked and not certain:
        raise InvalidInput(
            f"{path}: {marked[0]!r} may hold a decimal mark or a thousands separator; "
            "save the file with commas between columns, decimal points and no thousands separator"
        )
    return "," if commas > len(certain) - commas else "."


def _row_lines(file: TextIO, delimiter: str, width: int, path: Path, skipped: int) -> Iterator[int]:
    """Where each row begins. Refuses one of another width, which pandas would fill or cut."""
    reader = csv.reader(_lines(file, path), delimiter=delimiter, skipinitialspace=True)
    line = skipped + 1
    for cells in reader:
        if "".join(cells[width:] if len(cells) >= width else cells).strip():
            cause = f"the header has {width} columns, but this row has {len(cells)}"
            raise InvalidInput(f"{path}:{line}: {cause}")
        yield line
        line = skipped + reader.line_num + 1  # a quoted cell may span lines


def _same(first: str, second: str) -> bool:
    return first.strip().casefold() == second.strip().casefold()


def _no_column(name: str, names: list[str]) -> str:
    close = difflib.get_close_matches(name, names, n=1)
    listed = ", ".join(repr(each[:40]) for each in names[:12]) + (", ..." if names[12:] else "")
    hint = f"did you mean {close[0]!r:.80}?" if close else f"the columns are {listed}"
    return f"no column is named {name!r:.80}; {hint}"
