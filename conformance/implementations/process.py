"""An adapter in a process of its own: one JSON object a line over its stdin and stdout."""

import json
import os
import signal
import subprocess
import time
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any

from conformance.protocol import Message
from conformance.replies import BadReply, decode
from conformance.shell import NEW_GROUP, group_killer

MAX_REPLY_BYTES = 64 * 2**20
STDERR_BYTES = 4000
GRACE_SECONDS = 1.0  # to exit by itself once its stdin is closed

_CHUNK = 2**16
_POLL_SECONDS = 0.1
_NOT_STARTED = (126, 127, 9009)  # "cannot execute" and "not found", as sh and cmd say it


class Process:
    """Runs a shell command in its own process group, so that its children end with it.

    Any pipe may fill while another is waited on, and Windows cannot wait on several. So each has
    a thread.
    """

    def __init__(self, command: str) -> None:
        self._log = _Log()
        self._child = subprocess.Popen(
            command,
            bufsize=0,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log.inlet,
            start_new_session=True,
            creationflags=NEW_GROUP,
        )
        self._kill_group = group_killer(self._child.pid)
        self._requests: Queue[bytes] = Queue()  # an empty one closes its stdin
        self._chunks: Queue[bytes] = Queue(16)  # of its stdout, which an empty one ends
        self._unread = bytearray()
        self._busy = self._answered = self._closed = False
        self.stderr = ""  # the end of what it wrote there during the last request
        for work in (self._write, self._read):
            Thread(target=work, daemon=True).start()

    def ask(self, request: Message, timeout: float) -> Any:
        self._busy = True
        try:
            with suppress(Empty):
                self._unread += self._chunks.get_nowait() if self._answered else b""
            self._refuse_more_lines()
            self._requests.put(json.dumps(request, allow_nan=False).encode() + b"\n")
            reply = decode(self._next_line(timeout))
            self._refuse_more_lines()
        finally:
            self.stderr = self._log.take()
        self._busy, self._answered = False, True
        return reply

    def close(self) -> None:
        try:
            self._requests.put(b"")
            if not self._busy:
                with suppress(subprocess.TimeoutExpired):
                    self._child.wait(GRACE_SECONDS)
        finally:
            self._closed = True
            self._kill_group()
            self._child.kill()
            self._child.wait()
            self._log.inlet.close()
            with suppress(Empty):  # frees a reader that waits for room
                self._chunks.get_nowait()

    def _write(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:  # its exit status will say more
            while unsent := memoryview(self._requests.get()):
                while unsent:
                    unsent = unsent[pipe.write(unsent[:_CHUNK]) :]

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while not self._closed:  # at its end a pipe gives empty chunks, again and again
                self._chunks.put(pipe.read(_CHUNK))

    def _next_line(self, timeout: float) -> bytes:
        """That is not blank."""
        started = time.monotonic()
        while True:
            self._check_limits(started, timeout)
            # A child of the command may hold its stdout open after it has ended.
            ended = self._child.poll() is not None
            try:
                chunk = self._chunks.get(timeout=GRACE_SECONDS if ended else _POLL_SECONDS)
            except Empty:
                if not ended:
                    continue
                chunk = b""
            if not chunk:
                raise self._ending()
            chunk = chunk if self._unread else chunk.lstrip()
            self._unread += chunk
            if b"\n" in chunk:
                line, _, self._unread = self._unread.partition(b"\n")
                return bytes(line)

    def _refuse_more_lines(self) -> None:
        """They would be taken for the replies to later requests."""
        if self._unread.strip():
            cause = "the adapter printed more than one line for a request (logs belong on stderr)"
            raise BadReply(cause, repr(self._unread[:100].decode(errors="replace")))
        self._unread.clear()

    def _check_limits(self, started: float, timeout: float) -> None:
        if len(self._unread) > MAX_REPLY_BYTES:
            detail = f"over {MAX_REPLY_BYTES // 2**20} MiB on stdout without a line end"
            raise BadReply("the reply is too long", detail)
        if time.monotonic() - started > timeout:
            hint = "no line end after it" if self._unread else "is stdout flushed after each reply?"
            partial = "part of a reply and " if self._unread else "no reply; "
            raise BadReply("the adapter timed out", f"after {timeout:g} s, {partial}{hint}")

    def _ending(self) -> BadReply:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(GRACE_SECONDS)
        status = self._child.returncode
        if status is None:
            return BadReply("the adapter closed its stdout")
        if status in _NOT_STARTED:
            return BadReply("the command did not start", f"exit status {status}")
        number = -status if status < 0 else status - 128  # as a shell passes a signal on
        if number in signal.valid_signals():
            return BadReply("the adapter crashed", f"signal {number}, {signal.strsignal(number)}")
        cause = "the adapter crashed" if status else "the adapter exited without a reply"
        return BadReply(cause, f"exit status {status}")


class _Log:
    """A pipe that is always being emptied, and the end of what came through it."""

    def __init__(self) -> None:
        outlet, inlet = os.pipe()
        self.inlet = os.fdopen(inlet, "wb", buffering=0)
        self._end, self._caught_up = b"", Event()
        Thread(target=self._read, args=[outlet], daemon=True).start()

    def take(self) -> str:
        """Once a mark of our own has come through, so has all that was written before it."""
        self._caught_up.clear()
        self.inlet.write(b"\0")
        self._caught_up.wait(GRACE_SECONDS)
        end, self._end = self._end, b""
        return end.decode(errors="replace").replace("\r\n", "\n")

    def _read(self, outlet: int) -> None:
        with os.fdopen(outlet, "rb", buffering=0) as pipe:
            while chunk := pipe.read(_CHUNK):
                self._end = (self._end + chunk.replace(b"\0", b""))[-STDERR_BYTES:]
                if b"\0" in chunk:
                    self._caught_up.set()
