"""`xgb-conformance audit`, and the guide's examples."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import xgboost
from click.testing import CliRunner

from conformance.cli import main
from tests.auditing.support import LOGISTIC, needs_frames, table, train
from tests.guides import blocks, page

ROWS, SCORE = table(120, 3, missing=0.1)
FRAME = pd.DataFrame(ROWS, columns=["a", "b", "c"])
LABELS = (SCORE > 0) * 1
DEPTH = "--param max_depth=3"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "300")
    train(LOGISTIC, FRAME, LABELS, 2).save_model("model.json")
    FRAME.assign(y=LABELS).to_csv("data.csv", index=False)


def run(words, status=0):
    result = CliRunner().invoke(main, ["audit", *shlex.split(words)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_the_guide():
    names = {}
    examples = blocks(page("audit-a-model.md"), "python", "console")
    assert len(examples) == 4
    for language, text in examples:
        if language == "python":
            exec(text, names)
            continue
        command, *shown = text.splitlines()
        output = run(command.removeprefix("$ xgb-conformance audit"), int("FAIL" in text))
        assert all(line in output for line in shown), output


def test_the_rows_of_a_ref_matrix_come_from_a_file():
    weights = np.arange(len(FRAME)) % 3 + 1
    ref = xgboost.QuantileDMatrix(FRAME[:30], weight=weights[:30], max_bin=8)
    matrix = xgboost.QuantileDMatrix(FRAME, LABELS, weight=weights, ref=ref, max_bin=8)
    xgboost.train(LOGISTIC | {"max_bin": 8}, matrix, 3).save_model("model.json")
    FRAME.assign(y=LABELS, w=weights).to_csv("data.csv", index=False)
    FRAME.assign(w=weights)[:30].to_csv("ref.csv", index=False)
    words = f"model.json data.csv --label y --weight w {DEPTH} --param max_bin=8"
    assert "PARTIAL" in run(words, 3)
    run(f"{words} --ref ref.csv")
    run(f"{words} --ref data.csv", 1)


def test_no_file_tells_a_rows_values_unless_asked():
    FRAME.assign(y=LABELS)[1:].to_csv("data.csv", index=False)
    for option in "", "--show-values":
        run(f"model.json data.csv --label y {DEPTH} {option}", 1)
        files = {each.name: each.read_text(encoding="utf-8") for each in Path("report").iterdir()}
        telling = {name for name, text in files.items() if "The row has" in text}
        assert telling == ({"report.json", "report.html", "summary.md"} if option else set())


def test_the_report_files():
    run(f"model.json data.csv --label y {DEPTH} --param eta=0.2 --out here", 1)
    report = json.loads(Path("here/report.json").read_text())
    assert (report["verdict"], report["counts"]["failed"]) == ("fail", 1)
    assert report["findings"][0]["cause"] == "the leaves fit eta=0.3, not 0.2"
    assert "eta=0.3" in Path("here/report.html").read_text(encoding="utf-8")
    assert "<failure" in Path("here/junit.xml").read_text(encoding="utf-8")


@needs_frames
def test_a_spreadsheet_file_with_a_changed_label_names_its_line():
    frame = FRAME.assign(y=LABELS, note="x")[["note", "y", "c", "a", "b"]]
    frame.loc[5, "y"] ^= 1
    text = frame.to_csv(sep=";", decimal=",", na_rep="N/A", index=False, lineterminator="\r\n")
    Path("data.csv").write_bytes(f"\ufeffExport\r\n\r\n{text};;;;\r\n".encode())
    train({"max_depth": 6, "min_child_weight": 0}, FRAME, LABELS, 12).save_model("model.json")
    assert "line 9" in run("model.json data.csv --label y --param min_child_weight=0", 1)


@needs_frames
def test_parquet_and_categories():
    frame = FRAME.assign(
        kind=pd.Categorical(np.where(SCORE > 1, "z", np.where(SCORE > -1, "é", "b")))
    )
    train({"max_depth": 3}, frame, SCORE, 2, enable_categorical=True).save_model("model.ubj")
    frame.assign(y=SCORE).to_csv("data.csv", index=False)
    run(f"model.ubj data.csv --label y {DEPTH}")
    Path("data.csv").write_bytes(
        Path("data.csv").read_bytes().replace("é".encode(), "e\u0301".encode())
    )
    if xgboost.__version__ >= "3.4":  # earlier ones garble names beyond ASCII
        run(f"model.ubj data.csv --label y {DEPTH}")
    pytest.importorskip("pyarrow")
    frame.assign(y=SCORE).to_parquet("data.parquet")
    run(f"model.ubj data.parquet --label y {DEPTH}")


@pytest.mark.parametrize(
    "text",
    [
        "max_depth: 3\nlearning_rate: 3e-1\nn_estimators: 2\n",
        '\ufeff{\r\n\t"max_depth": 3,\r\n\t"eta": "0.3", "gamma": null, "missing": NaN}',
    ],
)
def test_parameter_files(text):
    Path("params").write_bytes(text.encode())
    run("model.json data.csv --label y --params params")
    run("model.json data.csv --label y --params params --param eta=1", 1)


def test_a_dump_and_a_model_without_names():
    booster = train(LOGISTIC, ROWS, LABELS, 2)
    booster.dump_model("dump.json", with_stats=True, dump_format="json")
    booster.save_model("model.json")
    FRAME.assign(id=7, y=LABELS).to_csv("data.csv", index=False)
    assert "--drop" in run(f"model.json data.csv --label y {DEPTH}", 2)
    run(f"model.json data.csv --label y --drop id {DEPTH}")
    rest = f"--param objective=binary:logistic --release {xgboost.__version__}"
    run(f"dump.json data.csv --label y --drop id {DEPTH} {rest}")


def test_weights_base_margins_and_a_missing_marker():
    more = {"weight": 1 + LABELS, "base_margin": np.float32(SCORE / 5)}
    train(LOGISTIC, FRAME, LABELS, 2, **more).save_model("model.json")
    FRAME.fillna(-99).assign(y=LABELS, **more).to_csv("data.csv", index=False)
    flags = "--weight weight --base-margin base_margin --missing -99"
    run(f"model.json data.csv --label y {DEPTH} {flags}")


def test_ranking():
    ids, weights = np.arange(120) // 10, np.arange(12) % 3 + 1
    params = {"objective": "rank:ndcg", "max_depth": 3, "min_child_weight": 0}
    train(params, FRAME, LABELS, 2, qid=ids, weight=weights).save_model("model.json")
    frame = FRAME.assign(y=LABELS, q=[f"q{9 - each}" for each in ids], w=weights[ids])
    frame.to_csv("data.csv", index=False)
    words = f"model.json data.csv --label y {DEPTH} --param min_child_weight=0 --group q --weight w"
    run(words)
    frame[::-1].sort_values("a").to_csv("data.csv", index=False)
    assert "must stand together" in run(words, 2)


def test_survival_bounds():
    low = np.float32(np.exp(SCORE / 3))
    high = np.where(LABELS, np.inf, low)
    bounds = {"label_lower_bound": low, "label_upper_bound": high}
    train({"objective": "survival:aft", "max_depth": 3}, FRAME, None, 2, **bounds).save_model(
        "m.json"
    )
    FRAME.assign(low=low, high=high).to_csv("data.csv", index=False)
    run(f"m.json data.csv --label low --label-upper high {DEPTH}")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("absent.json data.csv --label y", "absent.json: No such file"),
        ("data.csv data.csv --label y", "not a JSON or UBJSON model"),
        ("text.txt data.csv --label y", "this is a text dump"),
        ("deep.json data.csv --label y", "nested too deeply"),
        ("model.json data.csv --label z", "no column is named 'z'"),
        ("model.json data.csv --label a", "has no value"),
        ("model.json bad.csv --label y", "bad.csv:3: "),
        ("model.json huge.csv --label y", "huge.csv:2: the value in column 'b' is infinite"),
        ("model.json data.csv --label y --label y", "needs a label for each"),
        ("model.json data.csv --label y --param etaa=1", "did you mean eta"),
        ("model.json data.csv --label y --param eta=0,1", "must be a finite number"),
        ("model.json data.csv --label y --param eta=1 --param learning_rate=1", "a second time"),
        ("model.json data.csv --label y --params model.json", "not the output of"),
        ("model.json data.csv --label y --params deep.json", "nest"),
        ("model.json data.csv --label y --release 1.6", "is not covered"),
        ("model.json data.csv --label y --param sampling_method=gradient_based", "not implement"),
    ],
)
def test_bad_input(words, message):
    Path("text.txt").write_text("booster[0]:\n0:leaf=1\n")
    Path("deep.json").write_text("[" * 100_000)
    Path("huge.csv").write_text("a,b,c,y\n1,1e39,3,0\n")
    Path("bad.csv").write_text("a,b,c,y\n1,2,3,0\n1,2,3,7\n")
    assert message in run(words, 2)
