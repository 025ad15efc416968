"""An adapter that is a Python object, with the protocol's operations as methods."""

import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from conformance.protocol import Message
from conformance.replies import BadReply
from conformance.spelling import spell


class _Late(BaseException):
    """Not an Exception, so that an adapter's own handlers let it through."""


class InProcess:
    def __init__(self, adapter: Any) -> None:
        self._adapter = adapter
        self.stderr = ""  # the traceback of the last request, if it raised

    def ask(self, request: Message, timeout: float) -> Any:
        self.stderr = ""
        try:
            with _time_limit(timeout):
                return _call(self._adapter, request)
        except _Late:
            self.stderr = traceback.format_exc(limit=-5)
            raise BadReply("the adapter timed out", f"after {timeout:g} s") from None
        except (Exception, SystemExit) as error:
            self.stderr = traceback.format_exc(limit=-5)[-4000:]
            raise BadReply(f"the adapter raised {type(error).__name__}", str(error)[:500]) from None

    def close(self) -> None:
        """The object is its owner's to close."""


def serve(adapter: Any) -> None:
    """Answer requests from stdin with a Python adapter, until stdin ends.

    Whatever else the process prints, from Python or from C, goes to stderr.
    """
    sys.stdout.flush()
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)
        for line in sys.stdin:
            try:
                reply = _call(adapter, json.loads(line))
            except Exception as error:
                traceback.print_exc()
                reply = {"status": "error", "message": f"{type(error).__name__}: {error}"}
            sys.stdout.flush()
            text = json.dumps(spell(reply), default=lambda array: spell(array.tolist()))
            print(text, file=replies, flush=True)


def _call(adapter: Any, request: Message) -> Any:
    return adapter.hello() if request["op"] == "hello" else getattr(adapter, request["op"])(request)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Only the main thread gets signals, and only between the instructions of Python code."""
    if threading.current_thread() is not threading.main_thread() or sys.platform == "win32":
        yield
        return

    def late(*_: object) -> NoReturn:
        raise _Late

    handler = signal.signal(signal.SIGALRM, late)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
