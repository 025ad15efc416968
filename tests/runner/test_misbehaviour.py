"""A broken adapter gets a finding that names the cause, never a pass, and leaves nothing behind."""

import json
import signal
import subprocess
import sys
import time

import pytest

import conformance
from conformance.implementations.reference import Reference
from conformance.report.record import Report
from conformance.rules import SHIPPED

SPLIT = {"feature": 0, "threshold": 1, "left": {"leaf": 2}, "right": {"leaf": 2}}
POSIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals, or exec")


def replying(**fields):
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("crash", "crashed: exit status 3"),
        ("crash-leaving-a-child", "crashed: exit status 3"),
        ("quit", "exited without a reply"),
        pytest.param("killed", "crashed: signal 9", marks=POSIX_ONLY),
        ("hang", "timed out"),
        pytest.param("close-stdout", "closed its stdout", marks=POSIX_ONLY),  # cmd keeps it open
        ("flood-stdout", "too long"),
        ("flood-blank-lines", "timed out"),
        ("flood-stderr", "timed out"),
        ("log", "logs belong on stderr"),
        ("json-log", "logs belong on stderr"),
        ("twice", "more than one line"),
        ("binary", "not JSON"),
        ("deep", "too deep"),
        ("abyss", "too deep"),
        ("enormous", "too large"),
        (replying(margins=[float("nan")]), "NaN or Infinity"),
        (replying(margins=[None]), "margins holds None"),
        (replying(margins=[2, 2]), "2 margins for 1 rows"),
        (replying(trees=[SPLIT | {"feature": 7}]), "no feature 7"),
        (replying(trees=[SPLIT | {"left": {"value": 2}}]), "tree 0, node L"),
        (replying(status="fine"), "status holds 'fine'"),
        (replying(status="error", message="out of memory"), "out of memory"),
    ],
)
def test_the_cause_is_named_and_the_run_goes_on(fake, mode, words):
    slow = "timed out" in words
    report = conformance.check(
        paths=fake.cases(3, 2), command=fake.command(mode, "3"), timeout=0.5 if slow else 30
    )
    [finding] = report.findings
    assert (finding.case, finding.rule) == ("case-000", "protocol.reply")
    assert words in finding.message
    assert "last words" in report.groups[0].example.stderr
    assert (report.verdict, report.counts.passed) == ("fail", 1)
    assert not fake.survivors()


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"trees": []}, "boost.rounds"),
        ({"trees": [{"leaf": 2}, {"leaf": 0}]}, "boost.rounds"),
        ({"trees": [{"leaf": "nan"}]}, "leaf.value"),
        ({"margins": ["nan"]}, "predict.sum"),
        ({"trees": None, "margins": None}, "protocol.reply"),
        ({"status": "unsupported"}, "protocol.declared"),
        ({"status": "rejected"}, "protocol.declared"),
    ],
)
def test_a_wrong_reply_fails(fake, fields, rule):
    report = conformance.check(paths=fake.cases(2), command=fake.command(replying(**fields)))
    assert report.levels["equivalent"].verdict == "fail"
    assert report.findings[0].rule == rule


def test_a_right_adapter_is_started_once_however_much_it_logs(fake):
    report = conformance.check(paths=fake.cases(1, 2, 3), command=fake.command("chatty"))
    assert report.passed
    assert len(fake.lines("pids")) == 1
    hello, *trains = map(json.loads, fake.lines("requests"))
    assert hello == {"op": "hello", "protocol": 1}
    assert trains[0] == {
        "op": "train",
        "params": {
            "objective": "reg:squarederror",
            "tree_method": "exact",
            "base_score": 0.0,
            "max_depth": 6,
        },
        "rounds": 1,
        "rows": [[1.0]],
        "labels": [2.0],
        "weights": None,
        "probe": [[1.0]],
    }


def test_a_command_that_does_not_start(cli, tmp_path):
    result = cli("--command", "./no-such-trainer")
    assert result.exit_code == 2
    assert "did not start" in result.stdout
    assert (
        "no-such-trainer" in Report.load(tmp_path / "report/report.json").groups[0].example.stderr
    )


def test_the_run_gives_up_on_an_adapter_that_always_crashes(fake):
    report = conformance.check(paths=fake.cases(1, *[2] * 40), command=fake.command("crash", "2"))
    assert report.counts.passed == 1
    assert 3 <= report.counts.failed <= 25
    assert "no valid reply" in report.stopped
    assert len(report.groups) == 1


@POSIX_ONLY
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_writes_the_report_so_far(fake, tmp_path, sent):
    words = [fake.cases(1, 3, 1), "--command", fake.command("hang", "3"), "--out", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "conformance", "check", *words],
        cwd=SHIPPED,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # off in background jobs
    ) as harness:
        while harness.poll() is None and not (tmp_path / "hanging").exists():
            time.sleep(0.02)
        harness.send_signal(sent)
        output = harness.communicate()[0].decode()
    report = Report.load(tmp_path / "report.json")
    assert (harness.returncode, report.verdict, report.counts.passed) == (2, "undecided", 1), output
    assert "interrupted" in output
    assert not fake.survivors()


@pytest.mark.parametrize(
    ("train", "words"),
    [
        (lambda request: 1 / 0, "raised ZeroDivisionError"),
        (lambda request: sys.exit(0), "raised SystemExit"),
        pytest.param(lambda request: time.sleep(60), "timed out", marks=POSIX_ONLY),
        (lambda request: None, "not an object"),
    ],
)
def test_a_python_adapter_that_misbehaves(fake, train, words):
    adapter = Reference()
    adapter.train = train
    report = conformance.check(adapter, fake.cases(2), timeout=0.3)
    assert report.verdict == "fail"
    assert words in report.findings[0].message


def test_a_failure_of_the_judge_is_no_pass(fake, monkeypatch):
    from conformance.runner import trials

    judge = trials.judge
    monkeypatch.setattr(
        trials,
        "judge",
        lambda job, *rest, **more: judge(job, *rest, **more) if len(job.data) == 1 else 1 / 0,
    )
    report = conformance.check("reference", fake.cases(2, 1))
    assert (report.verdict, report.counts.passed) == ("undecided", 1)
    assert "ZeroDivisionError" in report.notes[0]
