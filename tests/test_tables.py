import numpy as np
import pandas as pd
import pytest

from conformance import tables
from conformance.tables import read_table
from refimpl.errors import InvalidInput

CLEAN = "age,income,city,y\n34,1250.5,Lyon,1\n51,,Köln,0\n28,-0.25,Lyon,1\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "data.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, "y")

    return read


def assert_clean(table):
    expected = [[34, 1250.5, 1], [51, np.nan, 0], [28, -0.25, 1]]
    np.testing.assert_array_equal(table.numbers(["age", "income", "y"]), expected)
    assert table.column("city").tolist() == ["Lyon", "Köln", "Lyon"]
    assert table.other_columns("y") == ["age", "income", "city"]


SAVED = {
    "clean": CLEAN,
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("1250.5", '"1250,5"').replace("-0.25", '"-0,25"'),
    "tabs": CLEAN.replace(",", "\t"),
    "title": 'Survey, "2024\n,,,\n' + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "spaces": CLEAN.replace(",", " , "),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "row numbers": "".join(f"{i or ''},{line}\n" for i, line in enumerate(CLEAN.splitlines())),
    "label in capitals": CLEAN.replace(",y", ",Y"),
    "true and false": CLEAN.replace(",1\n", ",TRUE\n").replace(",0\n", ",FALSE\n") + "\n",
    "minus sign": CLEAN.replace("-", "−"),
} | {word: CLEAN.replace(",,", f",{word},") for word in ("NA", "n/a", "#N/A", "null", "?", "-")}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it(read, form):
    assert_clean(read(SAVED[form]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + "\n7,8\n", ":6: the header has 4 columns, but this row has 2"),
        (CLEAN + "1,2,Lyon,0,5\n", ":5: the header has 4 columns, but this row has 5"),
        ("Title\n\n" + CLEAN + "Total,1250,,2\n", ":7: 'Total' in column 'age' is not a number"),
        (CLEAN.replace("1250.5", '"1,250"'), ":2: '1,250' .* no thousands separator"),
        ("age;income;y\n34;1.250;1\n", "decimal mark or a thousands separator"),
        ("age;income;y\n3,5;1.250;1\n", ":2: '1.250' .* no thousands separator"),
        (CLEAN.replace("Köln,0", "Köln,"), ":3: column 'y' has no value"),
        (CLEAN.replace("Lyon", '"Ly\non"').replace("Köln,0", "Köln,"), ":4: column 'y' has no"),
        (CLEAN.replace("Köln,0", "Köln,?"), ":3: column 'y' has no value"),
        (CLEAN.replace("city", "age"), ":1: two columns are named 'age'"),
        (CLEAN.replace("income", "incomes"), "did you mean 'incomes'"),
        (CLEAN.replace(",y", ",target"), "no column is named 'y'; the columns are 'age'"),
        (CLEAN.replace("Lyon,1\n51", '"Lyon,1\n51'), "data.csv"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("age,y\n", "no rows"),
        ("", "no header line"),
    ],
)
def test_a_doubtful_file_names_the_cause(read, content, cause):
    with pytest.raises(InvalidInput, match=cause):
        table = read(content)
        table.numbers(["age", "income"])
        table.numbers(["y"], complete=True)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_LINE"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(tables, limit, 10)
    with pytest.raises(InvalidInput, match=r"larger than|longer than"):
        read(CLEAN)


def test_a_text_column_that_begins_with_many_numbers_stays_text(read):
    table = read("code,y\n" + "007,1\n" * 300_000 + "x,0\n")
    assert set(table.column("code")) == {"007", "x"}


def test_parquet_keeps_categories(read, tmp_path):
    pytest.importorskip("pyarrow")
    cities = pd.CategoricalDtype(["Lyon", "Wien", "Köln"])
    read(CLEAN).frame.reset_index(drop=True).astype({"city": cities}).to_parquet(tmp_path / "a.pq")
    table = read_table(tmp_path / "a.pq", "y")
    assert_clean(table)
    assert table.column("city").cat.codes.tolist() == [0, 2, 0]
    with pytest.raises(InvalidInput, match="row 1: 'Lyon'"):
        table.numbers(["city"])


@pytest.mark.parametrize("name", ["absent.csv", "broken.parquet", "."])
def test_unreadable_files(tmp_path, name):
    (tmp_path / "broken.parquet").write_text(CLEAN)
    with pytest.raises(InvalidInput, match=tmp_path.name):
        read_table(tmp_path / name, "y")
