"""An adapter that misbehaves as its first argument says. It trains lone leaves, and only those.

It notes its process ids and requests in the folder that its second argument names. With a third,
only jobs of that many rows meet the misbehaviour.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

mode, folder, trigger = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]
HELLO = {
    "status": "ok",
    "name": "fake",
    "xgboost": "3.5",
    "objectives": ["reg:squarederror"],
    "tree_methods": ["exact"],
    "params": ["max_depth"],
}


def note(name, line):
    with (folder / name).open("a") as file:
        print(line, file=file)


def say(text):
    print(text if isinstance(text, str) else json.dumps(text), flush=True)


def nested(depth):
    split = '{"feature": 0, "threshold": 1, "right": {"leaf": 0}, "left": '
    return split * depth + '{"leaf": 0}' + "}" * depth


def bushy(depth):
    child = bushy(depth - 1) if depth > 1 else {"leaf": 0}
    return {"feature": 0, "threshold": 1, "left": child, "right": child}


def right(request):
    mean = sum(request["labels"]) / len(request["labels"])
    leaf = {"leaf": mean - request["params"]["base_score"]}
    return {"status": "ok", "trees": [leaf], "margins": [mean] * len(request["probe"])}


def misbehave(reply):
    print("last words", file=sys.stderr, flush=True)
    match mode:
        case "crash":
            sys.exit(3)
        case "quit":
            sys.exit(0)
        case "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        case "hang" | "crash-leaving-a-child":
            child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
            note("pids", child.pid)
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            note("hanging", "")
            time.sleep(60) if mode == "hang" else sys.exit(3)
        case "close-stdout":
            os.close(1)
            time.sleep(60)
        case "flood-stdout" | "flood-blank-lines":
            while True:
                sys.stdout.write(("x" if mode == "flood-stdout" else "\n") * 2**16)
        case "flood-stderr":
            while True:
                sys.stderr.write("last words\n" * 5000)
        case "chatty":
            sys.stderr.write("x" * 2**21)
            say(reply)
        case "log":
            say("training on 2 rows\n" + json.dumps(reply))
        case "json-log":
            say('{"level": "info"}\n' + json.dumps(reply))
        case "twice":
            os.write(1, 2 * (json.dumps(reply) + "\n").encode())
        case "binary":
            os.write(1, b"\xff\xfe\x00\x1b[31m\n")
        case "deep" | "abyss":
            say(f'{{"status": "ok", "trees": [{nested(450 if mode == "deep" else 100_000)}]}}')
        case "enormous":
            say(reply | {"trees": [bushy(12)]})
        case _:
            say(reply | json.loads(mode.replace("'", '"')))


note("pids", os.getpid())
for line in sys.stdin:
    note("requests", line.strip())
    request = json.loads(line)
    if request["op"] == "hello":
        say(HELLO)
    elif mode == "right" or (trigger and len(request["rows"]) != int(trigger[0])):
        say(right(request))
    else:
        misbehave(right(request))
