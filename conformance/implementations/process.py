"""An adapter in a process of its own: one JSON object a line over its stdin and stdout."""

import json
import os
import selectors
import signal
import subprocess
import time
from contextlib import suppress
from typing import IO, Any, cast

from conformance.protocol import Message
from conformance.replies import BadReply, decode

MAX_REPLY_BYTES = 64 * 2**20
STDERR_BYTES = 4000
GRACE_SECONDS = 1.0  # to exit by itself once its stdin is closed

_CHUNK = 2**16
_POLL_SECONDS = 0.1


class Process:
    """Runs a shell command in its own process group, so that its children end with it."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(
            command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._pipes = cast(
            list[IO[bytes]], [self._child.stdin, self._child.stdout, self._child.stderr]
        )
        self._in, self._out, self._err = (pipe.fileno() for pipe in self._pipes)
        for descriptor in (self._in, self._out, self._err):
            os.set_blocking(descriptor, False)
        self._unread = bytearray()
        self._stderr = b""
        self._busy = self._answered = False

    @property
    def stderr(self) -> str:
        """The end of what it wrote there during the last request."""
        return self._stderr.decode(errors="replace")

    def ask(self, request: Message, timeout: float) -> Any:
        self._stderr = b""
        self._busy = True
        with suppress(BlockingIOError):
            self._unread += os.read(self._out, _CHUNK) if self._answered else b""
        self._refuse_more_lines()
        line = self._exchange(json.dumps(request, allow_nan=False).encode() + b"\n", timeout)
        reply = decode(line)
        self._refuse_more_lines()
        self._busy, self._answered = False, True
        return reply

    def close(self) -> None:
        try:
            self._pipes[0].close()
            if not self._busy:
                with suppress(subprocess.TimeoutExpired):
                    self._child.wait(GRACE_SECONDS)
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS, if only zombies are left
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()
            for pipe in self._pipes:
                pipe.close()

    def _exchange(self, request: bytes, timeout: float) -> bytes:
        """Write and read at once: either pipe may fill while the other is waited on."""
        started = time.monotonic()
        unsent, searched = memoryview(request), 0
        with selectors.DefaultSelector() as selector:
            selector.register(self._in, selectors.EVENT_WRITE)
            selector.register(self._out, selectors.EVENT_READ)
            selector.register(self._err, selectors.EVENT_READ)
            while True:
                if (end := self._unread.find(b"\n", searched)) >= 0:
                    line, self._unread, searched = self._unread[:end], self._unread[end + 1 :], 0
                    if line.strip():
                        self._read_stderr()
                        return bytes(line)
                    self._unread = self._unread.lstrip()
                    continue
                searched = len(self._unread)
                self._check_limits(started, timeout)
                ended = self._child.poll() is not None or self._out not in selector.get_map()
                ready = {key.fd for key, _ in selector.select(0 if ended else _POLL_SECONDS)}
                if self._err in ready and not self._read_stderr():
                    selector.unregister(self._err)
                if self._in in ready and not (unsent := self._write(unsent)):
                    selector.unregister(self._in)
                if self._out in ready:
                    if chunk := os.read(self._out, _CHUNK):
                        self._unread += chunk
                    else:
                        selector.unregister(self._out)
                elif ended:
                    raise self._ending()

    def _refuse_more_lines(self) -> None:
        """They would be taken for the replies to later requests."""
        if self._unread.strip():
            cause = "the adapter printed more than one line for a request (logs belong on stderr)"
            raise BadReply(cause, repr(self._unread[:100].decode(errors="replace")))

    def _check_limits(self, started: float, timeout: float) -> None:
        if len(self._unread) > MAX_REPLY_BYTES:
            detail = f"over {MAX_REPLY_BYTES // 2**20} MiB on stdout without a line end"
            raise BadReply("the reply is too long", detail)
        if time.monotonic() - started > timeout:
            hint = "no line end after it" if self._unread else "is stdout flushed after each reply?"
            partial = "part of a reply and " if self._unread else "no reply; "
            raise BadReply("the adapter timed out", f"after {timeout:g} s, {partial}{hint}")

    def _write(self, unsent: memoryview) -> memoryview:
        try:
            return unsent[os.write(self._in, unsent[:_CHUNK]) :]
        except BlockingIOError:
            return unsent
        except BrokenPipeError:  # its exit status will say more
            return unsent[:0]

    def _read_stderr(self) -> bool:
        """False at the end of the stream."""
        try:
            chunk = os.read(self._err, _CHUNK)
        except BlockingIOError:
            return True
        self._stderr = (self._stderr + chunk)[-STDERR_BYTES:]
        return bool(chunk)

    def _ending(self) -> BadReply:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(GRACE_SECONDS)
        self._read_stderr()
        status = self._child.returncode
        if status is None:
            return BadReply("the adapter closed its stdout")
        if status in (126, 127):  # the shell's words for "cannot execute" and "not found"
            return BadReply("the command did not start", f"exit status {status}")
        number = -status if status < 0 else status - 128  # as a shell passes a signal on
        if number in signal.valid_signals():
            return BadReply("the adapter crashed", f"signal {number}, {signal.strsignal(number)}")
        cause = "the adapter crashed" if status else "the adapter exited without a reply"
        return BadReply(cause, f"exit status {status}")
