"""A command that a report prints gives the shell the very words that went into it."""

import json
import subprocess
import sys

from conformance.shell import command_line


def test_words_stay_words():
    words = ["a b", "x&echo y", "$HOME", "it's", "back\\slash\\", "", "a|b>c^"]
    if sys.platform != "win32":  # Wine's cmd fails on these
        words += ["%PATH%", 'say "so"']
    show = "import json, sys; print(json.dumps(sys.argv[1:]))"
    line = command_line([sys.executable, "-c", show, *words])
    assert json.loads(subprocess.check_output(line, shell=True)) == words
