"""The two things about shell commands that Windows does in its own way."""

import sys
from collections.abc import Callable, Sequence

if sys.platform == "win32":
    import ctypes
    import subprocess

    import mslex

    NEW_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP  # which Ctrl-C does not reach
    _TO_ASSIGN = 0x0101  # the rights PROCESS_SET_QUOTA and PROCESS_TERMINATE

    def command_line(words: Sequence[str]) -> str:
        return mslex.join(list(words))

    def group_killer(leader: int) -> Callable[[], None]:
        """A job object holds the process and all that it starts."""
        kernel = ctypes.windll.kernel32
        job, process = (
            kernel.CreateJobObjectW(None, None),
            kernel.OpenProcess(_TO_ASSIGN, 0, leader),
        )
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

        return kill

else:
    import os
    import shlex
    import signal
    from contextlib import suppress

    NEW_GROUP = 0  # `start_new_session` makes it

    def command_line(words: Sequence[str]) -> str:
        return shlex.join(words)

    def group_killer(leader: int) -> Callable[[], None]:
        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS, if only zombies are left
                os.killpg(leader, signal.SIGKILL)

        return kill
